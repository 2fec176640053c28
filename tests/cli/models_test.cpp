// 3D levels: their parts, and the glTF that Wend and gltfpack exchange.
#include "cli/program.hpp"
#include "io/model_files.hpp"

#include <wend/io/failure.hpp>

namespace wend::test {
namespace {

class Models : public Program {
protected:
    void SetUp() override {
        Program::SetUp();
        folder.write("moat.obj", "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nv 20 0 10\nv 20 0 0\nv 30 0 10\nv 30 0 0\n"
                                 "o West\nusemtl Stone\nf 1 2 3 4\no Moat\nusemtl Water\nf 4 3 5 6\n"
                                 "o East\nusemtl Stone\nf 6 5 7 8\n");
    }

    /// Of the mesh that `wend export` writes as OBJ.
    double exported_area(const std::string& source) {
        output("wend export " + source + " -o reference.obj");
        return area_facing_up(io::attempt([&] { return io::read_model(folder / "reference.obj"); })->triangles);
    }
};

TEST_F(Models, ListsChoosesAndPricesParts) {
    const std::string text = output("wend info moat.obj");
    EXPECT_TRUE(says(text, "objects   West (2), Moat (2), East (2)\nmaterials Stone (4), Water (2)\n"));
    const std::string trip = "wend path moat.obj --from 5,0,5 --to 25,0,5 --json";
    EXPECT_TRUE(says(output(trip + " --skip water", 1), "partial"));
    EXPECT_TRUE(says(output(trip + " --object-area moat=3 --exclude-area 3", 1), "partial"));
    EXPECT_NEAR(exported_area("moat.obj --radius 0 --only stone --bounds 5,0,25,4"), 40, 0.5);
    folder.write("moat.json", R"({"level": "moat.obj", "model": {"skip": "West", "bounds": [[0, 0], [25, 4]]}})");
    EXPECT_NEAR(exported_area("moat.json --radius 0"), 60, 0.5);
}

TEST_F(Models, TakesAFilesUnitUnlessToldAnother) {
    folder.write("a.dae", R"(<COLLADA version="1.4.1"><asset><unit meter="0.1"/><up_axis>Z_UP</up_axis></asset>
        <library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="9">0 0 0 90 0 0 0 90 0</float_array>
        <technique_common><accessor source="#a" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/>
        </accessor></technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
        </library_geometries><library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node>
        </visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)");
    EXPECT_TRUE(says(output("wend info a.dae"), "up z, unit 0.1 m, height 20"));
    EXPECT_TRUE(says(output("wend info a.dae --unit m"), "up z, unit 1 m, height 2,"));
}

TEST_F(Models, ExportsGltfWithIslandsAndAreas) {
    const std::string source = "moat.obj --skip Moat --object-area East=3";
    const double area = exported_area(source);
    for (const char* name : {"mesh.gltf", "mesh.GLB"}) {
        output("wend export " + source + " -o " + name);
        const auto model = io::attempt([&] { return io::read_model(folder / name); });
        ASSERT_TRUE(covers_area(model, area));
        EXPECT_EQ(model->names.objects.size(), 2U);
        EXPECT_TRUE(
            covers_area(io::attempt([&] { return io::read_model(folder / name, {.only = {"area_3"}}); }), area / 2));
    }
    EXPECT_TRUE(folder.read("mesh.GLB").starts_with("glTF"));
    EXPECT_TRUE(says(run("wend export moat.obj -o mesh.fbx").err, "writes a .obj, .gltf or .glb file"));
}

TEST_F(Models, ExportsFarFromTheOriginWithoutLosingPrecision) {
    folder.write("far.obj", "v 900000.3 0 0\nv 900000.3 0 9\nv 900009.4 0 0\nf 1 2 3\n");
    output("wend export far.obj -o far.glb");
    EXPECT_TRUE(covers_area(io::attempt([&] { return io::read_model(folder / "far.glb"); }), exported_area("far.obj")));
}

TEST_F(Models, WalksUpOutsideLevels) {
    if (run("test -d $DATA/levels").status != 0) {
        GTEST_SKIP() << "no outside data";
    }
    // The tower holds a drawn navmesh too, which is no part of the level.
    for (const char* trip : {"tower-big.glb --skip navmesh --climb 0.25 --from 2.5,1,2.5 --to 1.5,11,1.5",
                             "bridges.glb --climb 0.49 --from -8,1,0 --to 8,1,0"}) {
        EXPECT_TRUE(
            says(output(std::string{"wend path $DATA/levels/"} + trip + " --radius 0.1 --height 0.5"), "complete"));
    }
}

TEST_F(Models, ReadsWhatGltfpackMakesOfItsExport) {
    if (run("command -v gltfpack").status != 0) {
        GTEST_SKIP() << "gltfpack is not installed";
    }
    const std::string source = "$REPOSITORY/examples/keep.obj --follow-ground";
    const double area = exported_area(source);
    output("wend export " + source + " -o mesh.glb");
    for (const char* flags : {"-noq", "-vp 16", "-vp 16 -c", "-vp 16 -cc -mi"}) {
        output(std::string{"gltfpack -i mesh.glb -o packed.glb "} + flags);
        const auto model = io::attempt([&] { return io::read_model(folder / "packed.glb"); });
        ASSERT_TRUE(accepted(model));
        EXPECT_NEAR(area_facing_up(model->triangles), area, area / 1000) << flags;
    }
}

} // namespace
} // namespace wend::test
