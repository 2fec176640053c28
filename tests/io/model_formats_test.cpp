// The formats that are read through assimp.
#include "io/model_files.hpp"

#include <wend/io/failure.hpp>

namespace wend::test {
namespace {

const std::string text_stl = "solid ramp\nfacet normal 0 1 0\nouter loop\nvertex 0 0 0\nvertex 0 0 1\nvertex 1 0 0\n"
                             "endloop\nendfacet\nendsolid ramp\n";
const std::string text_off = "OFF\n3 1 0\n0 0 0\n0 0 1\n1 0 0\n3 0 1 2\n";

std::string ply_header(const std::string& format, const std::string& vertices = "3") {
    return "ply\nformat " + format + " 1.0\nelement vertex " + vertices +
           "\nproperty float x\nproperty float y\nproperty float z\n"
           "element face 1\nproperty list uchar int vertex_indices\nend_header\n";
}

std::string text_ply() { return ply_header("ascii") + "0 0 0\n0 0 1\n1 0 0\n3 0 1 2\n"; }

std::string binary_ply() {
    return ply_header("binary_little_endian") + GltfFile{}.binary + "\3" + packed_numbers<int>({0, 1, 2});
}

std::string binary_stl() {
    return "solid" + std::string(75, ' ') + packed_numbers<int>({1, 0, 0, 0}) + GltfFile{}.binary +
           std::string(2, '\0');
}

std::string collada(const std::string& nodes, const std::string& library = "") {
    return R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="9">0 0 0 0 0 1 1 0 0</float_array><technique_common>
<accessor source="#a" count="3" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries><library_nodes>)" +
           library + R"(</library_nodes><library_visual_scenes><visual_scene id="s">)" + nodes +
           R"(</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

/// An L of area 3 in one concave face, moved by 10 in x and mirrored.
const std::string text_fbx = R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",2
        P: "UnitScaleFactor", "double", "Number", "",2.54
    }
}
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *18 {
            a: 0,0,2,1,0,2,1,0,1,2,0,1,2,0,0,0,0,0
        }
        PolygonVertexIndex: *6 {
            a: 0,1,2,3,4,-6
        }
    }
    Model: 2, "Model::Floor", "Mesh" {
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",10,0,0
            P: "Lcl Scaling", "Lcl Scaling", "", "A",-1,1,1
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
}
)";

/// Records that each hold the next, and last one with these properties.
std::string binary_fbx(std::uint32_t depth, const std::string& properties = "") {
    constexpr std::uint32_t null_record = 13; // It closes each list of records.
    const auto size = static_cast<std::uint32_t>(properties.size());
    const std::uint32_t end = 27 + 14 * depth + size;
    std::string bytes = std::string{"Kaydara FBX Binary  \0\x1A\0", 23} + packed_numbers<int>({7400});
    for (std::uint32_t within = depth - 1; within > 0; --within) {
        bytes += packed_numbers<std::uint32_t>({end + null_record * within, 0, 0}) + "\1A";
    }
    bytes += packed_numbers<std::uint32_t>({end, size > 0 ? 1U : 0U, size}) + "\1A" + properties;
    return bytes + std::string(null_record * depth + 200, '\0');
}

TEST(ModelFormats, ReadsATriangleInEach) {
    EXPECT_TRUE(covers_area(parsed_model(binary_stl(), "a.STL"), 0.5));
    EXPECT_TRUE(covers_area(parsed_model(binary_ply(), "a.ply"), 0.5));
    for (const auto& [text, name] :
         {std::pair{text_stl, "a.stl"}, std::pair{text_ply(), "a.ply"}, std::pair{text_off, "a.off"}}) {
        std::string wide = "\xFF\xFE";
        for (const char letter : text) {
            wide += letter == '\n' ? std::string{"\r\0\n\0", 4} : std::string{letter, '\0'};
        }
        for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, wide}) {
            EXPECT_TRUE(covers_area(parsed_model(saved, name), 0.5)) << name;
        }
    }
}

TEST(ModelFormats, KeepsAnFbxInItsOwnAxesAndUnit) {
    const auto model = parsed_model(text_fbx, "a.fbx");
    ASSERT_TRUE(covers_area(model, 3));
    EXPECT_TRUE(has_vertex_at(model, {8, 0, 1}));
    EXPECT_EQ(model->declared.up, Up::z);
    EXPECT_EQ(model->declared.unit, 0.0254);
    EXPECT_EQ(names_and_counts(model->names.objects), "Floor:4 ");
}

TEST(ModelFormats, KeepsColladaInItsOwnAxesAndUnit) {
    const auto model =
        parsed_model(collada(R"(<node name="Step"><translate>0 0 7</translate><instance_node url="#n"/></node>)",
                             R"(<node id="n" name="Slab"><instance_geometry url="#g"/></node>)"),
                     "a.dae");
    ASSERT_TRUE(covers_area(model, 0.5));
    EXPECT_TRUE(has_vertex_at(model, {1, 0, 7}));
    EXPECT_EQ(model->declared.up, Up::z);
    EXPECT_EQ(model->declared.unit, 0.01);
    EXPECT_EQ(names_and_counts(model->names.objects), "Step:1 Slab:1 ");
}

TEST(ModelFormats, RefusesAFileThatIsCutOffOrOfAnotherFormat) {
    for (const auto& [bytes, name] :
         {std::pair{text_stl, "a.stl"}, std::pair{binary_stl(), "a.stl"}, std::pair{text_ply(), "a.ply"},
          std::pair{binary_ply(), "a.ply"}, std::pair{text_off, "a.off"}, std::pair{collada(""), "a.dae"},
          std::pair{binary_fbx(3), "a.fbx"}}) {
        EXPECT_TRUE(refused(
            parsed_model(bytes.substr(0, bytes.size() - std::min<std::size_t>(bytes.size() / 3, 40)), name), name));
        EXPECT_TRUE(refused(parsed_model("<html>Not found</html>\n", name), name));
    }
    EXPECT_TRUE(
        refused(parsed_model(ply_header("ascii", "2000000000") + "0 0 0\n", "a.ply"), "less than its header says"));
    EXPECT_TRUE(
        refused(parsed_model(ply_header("ascii") + "0 0 0\n0 0 1\n1 0 0\n3 0 1 7\n", "a.ply"), "a face uses a vertex"));
}

TEST(ModelFormats, RefusesWhatIsOverALimit) {
    std::string doubling;
    for (int i = 0; i < 30; ++i) {
        const std::string next = R"(<instance_node url="#n)" + std::to_string(i + 1) + R"("/>)";
        doubling += R"(<node id="n)" + std::to_string(i) + R"(">)" + times_over(next, 2) + "</node>";
    }
    const std::string first = R"(<node id="top"><instance_node url="#n0"/></node>)";
    for (const std::string& library : {doubling, std::string{R"(<node id="n0"><instance_node url="#n0"/></node>)"}}) {
        EXPECT_TRUE(refused(parsed_model(collada(first, library), "a.dae"), "its size allows"));
    }
    EXPECT_TRUE(refused(parsed_model(collada(times_over("<node>", 2000) + times_over("</node>", 2000)), "a.dae"),
                        "1000 levels of nested nodes"));
    for (const auto& [bytes, words] : std::vector<Refusal>{
             {times_over("A: {\n", 2000), "unexpected end of file"},
             {binary_fbx(2000), "no FBXHeaderExtension"},
             {times_over("A: {\n", 200'000), "it nests or repeats its parts"},
             {binary_fbx(200'000), "it nests or repeats its parts"},
             {binary_fbx(2, "d" + packed_numbers<int>({400'000'000, 1, 0})), "no FBXHeaderExtension"}}) {
        EXPECT_TRUE(refused(parsed_model(bytes, "a.fbx"), words));
    }
}

} // namespace
} // namespace wend::test
