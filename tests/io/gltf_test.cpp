#include "io/model_files.hpp"
#include "io/scratch.hpp"

#include <wend/io/failure.hpp>
#include <wend/random.hpp>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace wend::test {
namespace {

GltfFile with_primitive(const GltfFile& file, const std::string& keys) {
    return file.with("meshes", R"({"primitives":[{)" + keys + "}]}");
}

GltfFile instanced_file(const std::string& attributes) {
    GltfFile file;
    file.add_view(packed_numbers<float>({10, 0, 0, 20, 0, 0}));
    file.add_accessor(R"({"bufferView":1,"componentType":5126,"count":2,"type":"VEC3"})");
    file.add_view(packed_numbers<float>({1, 1, 1, -3, 1, 1}));
    file.add_accessor(R"({"bufferView":2,"componentType":5126,"count":2,"type":"VEC3"})");
    file.add_view(packed_numbers<std::int8_t>({0, 127, 0, 0, 0, 0, 0, 127}));
    file.add_accessor(R"({"bufferView":3,"componentType":5120,"normalized":true,"count":2,"type":"VEC4"})");
    return file.with("nodes",
                     R"({"mesh":0,"translation":[0,5,0],"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{)" +
                         attributes + "}}}}");
}

GltfFile draco_file() {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int positions = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    const std::array<float, 9> points{0, 0, 0, 0, 0, 4, 2, 0, 0};
    builder.SetAttributeValuesForFace(positions, draco::FaceIndex{0}, points.data(), &points[3], &points[6]);
    draco::EncoderBuffer buffer;
    EXPECT_TRUE(draco::Encoder{}.EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
    GltfFile file;
    file.add_view({buffer.data(), buffer.size()});
    file.add_accessor(
        R"({"componentType":5126,"count":3,"type":"VEC3"},{"componentType":5123,"count":3,"type":"SCALAR"})");
    return with_primitive(file, R"("attributes":{"POSITION":1},"indices":2,"extensions":{"KHR_draco_mesh_compression":
                                   {"bufferView":1,"attributes":{"POSITION":0}}})");
}

GltfFile meshopt_file(const std::string& layout = R"("count":3,"byteStride":12,"mode":"ATTRIBUTES")") {
    GltfFile file;
    std::vector<unsigned char> bytes(meshopt_encodeVertexBufferBound(3, 12));
    bytes.resize(meshopt_encodeVertexBuffer(bytes.data(), bytes.size(), file.binary.data(), 3, 12));
    file.binary = packed_numbers(bytes);
    const std::string size = R"("byteLength":)" + std::to_string(bytes.size());
    return file
        .with("buffers",
              "{" + size + R"(},{"byteLength":36,"extensions":{"EXT_meshopt_compression":{"fallback":true}}})")
        .with("bufferViews", R"({"buffer":1,"byteLength":36,"extensions":{"EXT_meshopt_compression":{"buffer":0,)" +
                                 size + "," + layout + "}}}");
}

TEST(Gltf, FindsItsBufferWhereverItIs) {
    const GltfFile file;
    const Scratch scratch;
    scratch.write("caf\xC3\xA9 data.bin", file.binary);
    EXPECT_TRUE(covers_area(file.read(), 0.5));
    EXPECT_TRUE(
        covers_area(io::attempt([&] { return io::read_model(scratch.write("misnamed.gltf", file.glb())); }), 0.5));
    for (const char* uri : {"caf%C3%A9%20data.bin", "caf\xC3\xA9 data.bin",
                            "data:application/gltf-buffer;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}) {
        EXPECT_TRUE(covers_area(
            io::attempt([&] { return io::read_model(scratch.write("LEVEL.GLTF", "\xEF\xBB\xBF" + file.json(uri))); }),
            0.5))
            << uri;
    }
    scratch.write("short.bin", "1234");
    for (const auto& [uri, words] :
         std::vector<Refusal>{{"absent.bin", R"("absent.bin", which is missing)"},
                              {"short.bin", "it has 4 of its 36 bytes"},
                              {(scratch / "short.bin").generic_string(), "must be a path relative"}}) {
        EXPECT_TRUE(
            refused(io::attempt([&] { return io::read_model(scratch.write("level.gltf", file.json(uri))); }), words));
    }
}

TEST(Gltf, IgnoresWhatOnlyChangesTheLook) {
    const GltfFile file = GltfFile{}.with("images", R"({"uri":"absent.png"})");
    EXPECT_TRUE(
        covers_area(file.with("extensionsRequired", R"("EXT_texture_webp","KHR_materials_unlit")").read(), 0.5));
    EXPECT_TRUE(refused(file.with("extensionsRequired", R"("X_new_meshes")").read(), R"(extension "X_new_meshes")"));
}

TEST(Gltf, ScalesTurnsAndMovesThroughTheHierarchy) {
    const auto model =
        GltfFile{}
            .with("nodes", R"({"name":"hall","children":[1],"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,100,0,0,1]},
        {"name":"tile","mesh":0,"scale":[2,1,3],"rotation":[0,0.70710678,0,0.70710678],"translation":[0,5,0]})")
            .read({.only = {"hall"}});
    ASSERT_TRUE(covers_area(model, 3));
    EXPECT_TRUE(has_vertex_at(model, {100, 5, -2}));
    EXPECT_TRUE(has_vertex_at(model, {103, 5, 0}));
    EXPECT_EQ(names_and_counts(model->names.objects), "hall:1 tile:1 ");
}

TEST(Gltf, KeepsTheFrontOfAMirroredMesh) {
    EXPECT_TRUE(covers_area(GltfFile{}.with("nodes", R"({"mesh":0,"scale":[-1,1,1]})").read(), 0.5));
    EXPECT_TRUE(covers_area(
        GltfFile{}.with("nodes", R"({"scale":[1,1,-1],"children":[1]},{"mesh":0,"scale":[-1,1,1]})").read(), 0.5));
}

TEST(Gltf, ReadsOnlyTheDefaultSceneAndSaysSo) {
    const auto model =
        GltfFile{}.with("nodes", R"({"mesh":0},{"mesh":0})").with("scenes", R"({"nodes":[0]},{"nodes":[1]})").read();
    ASSERT_TRUE(covers_area(model, 0.5));
    EXPECT_TRUE(says(model->warnings.at(0).message, "2 scenes"));
}

TEST(Gltf, PlacesInstancesWithinTheirNode) {
    const auto model = instanced_file(R"("TRANSLATION":1,"SCALE":2,"ROTATION":3)").read();
    EXPECT_TRUE(covers_area(model, 2));
    EXPECT_TRUE(has_vertex_at(model, {9, 5, 0}));
    EXPECT_TRUE(has_vertex_at(model, {17, 5, 0}));
    EXPECT_TRUE(refused(instanced_file(R"("TRANSLATION":1,"SCALE":0)").read(), "lists of one length"));
}

TEST(Gltf, ReadsQuantisedAndInterleavedPositions) {
    GltfFile file;
    file.add_view(packed_numbers<std::int16_t>({0, 0, 0, 9, 0, 0, -32768, 9, -32767, 0, 0, 9}), R"("byteStride":8,)");
    file.add_accessor(R"({"bufferView":1,"componentType":5122,"normalized":true,"count":3,"type":"VEC3"})");
    file.add_accessor(R"({"bufferView":1,"componentType":5122,"count":3,"type":"VEC3"})");
    EXPECT_TRUE(covers_area(with_primitive(file, R"("attributes":{"POSITION":1})").read(), 0.5));
    EXPECT_TRUE(has_vertex_at(with_primitive(file, R"("attributes":{"POSITION":2})").read(), {0, 0, -32768}));
}

TEST(Gltf, AppliesSparseChanges) {
    const auto changed_at = [](std::uint8_t place) {
        GltfFile file;
        file.add_view(packed_numbers<std::uint8_t>({place}));
        file.add_view(packed_numbers<float>({6, 0, 0}));
        return file
            .with("accessors", R"({"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","sparse":{"count":1,
            "indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":2}}})")
            .read();
    };
    EXPECT_TRUE(covers_area(changed_at(2), 3));
    EXPECT_TRUE(refused(changed_at(3), "replaces an element that it doesn't have"));
}

TEST(Gltf, WindsStripsAndFansAlike) {
    GltfFile file;
    file.add_view(packed_numbers<float>({0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 0, 2}));
    file.add_accessor(R"({"bufferView":1,"componentType":5126,"count":4,"type":"VEC3"})");
    file.add_view(packed_numbers<std::uint8_t>({0, 1, 3, 2}));
    file.add_accessor(R"({"bufferView":2,"componentType":5121,"count":4,"type":"SCALAR"})");
    EXPECT_TRUE(covers_area(with_primitive(file, R"("attributes":{"POSITION":1},"mode":5)").read(), 4));
    EXPECT_TRUE(covers_area(with_primitive(file, R"("attributes":{"POSITION":1},"mode":6,"indices":2)").read(), 4));
    EXPECT_TRUE(
        refused(with_primitive(file, R"("attributes":{"POSITION":0},"indices":2)").read(), "vertex 3, but has only 3"));
    EXPECT_TRUE(refused(with_primitive(file, R"("attributes":{"POSITION":1},"mode":1)").read(), "no triangles"));
}

TEST(Gltf, DecodesDraco) {
    GltfFile file = draco_file();
    EXPECT_TRUE(covers_area(file.read(), 4));
    file.binary[36] = '?';
    EXPECT_TRUE(refused(file.read(), "Draco data is damaged"));
}

TEST(Gltf, DecodesMeshopt) {
    EXPECT_TRUE(covers_area(meshopt_file().read(), 0.5));
    EXPECT_TRUE(refused(meshopt_file(R"("count":3,"byteStride":7,"mode":"ATTRIBUTES")").read(), "don't fit together"));
    EXPECT_TRUE(refused(meshopt_file(R"("count":9000000,"byteStride":12,"mode":"ATTRIBUTES")").read(), "is damaged"));
    EXPECT_TRUE(
        refused(meshopt_file(R"("count":900000000,"byteStride":12,"mode":"ATTRIBUTES")").read(), "decoded geometry"));
}

TEST(Gltf, TrustsTheWindingOfDoubleSidedFacesUnlessItIsWrong) {
    const auto faces_of = [](const char* material, const char* node) {
        const auto model = with_primitive({}, R"("attributes":{"POSITION":0},"material":0)")
                               .with("materials", material)
                               .with("nodes", node)
                               .read();
        return model->declared.faces;
    };
    const char* const upside_down = R"({"mesh":0,"rotation":[1,0,0,0]})";
    EXPECT_EQ(faces_of(R"({"doubleSided":true})", upside_down), Faces::both);
    EXPECT_EQ(faces_of(R"({"doubleSided":true})", R"({"mesh":0})"), std::nullopt);
    EXPECT_EQ(faces_of(R"({"name":"one side"})", upside_down), std::nullopt);
}

TEST(Gltf, NamesTheCauseOfAFault) {
    const GltfFile file;
    for (const auto& [bytes, words] : std::vector<Refusal>{
             {"", "level.glb: the file is empty"},
             {"<html>", "not a GLB file"},
             {file.glb().substr(0, 100), "cut off"},
             {file.glb().replace(4, 1, "\1"), "version is 1"},
             {file.glb().replace(14, 1, "\1"), "a chunk runs past its end"},
             {"{}", "not glTF"},
             {file.with("extras", times_over("[", 200) + times_over("]", 200)).glb(), "nested more than 128 deep"},
             {file.with("nodes", R"({"mesh":"0"})").glb(), "nodes[0].mesh must be a whole number"},
             {"{\n\"asset\":", "line 2"},
             {R"({"asset":{"version":"1.0"}})", "export it as 2.0"},
             {file.with("nodes", R"({"mesh":4})").glb(), "mesh 4, but has only 1"},
             {file.with("nodes", R"({"mesh":0,"scale":[1]})").glb(), "wrong count of numbers"},
             {file.with("nodes", R"({"children":[1]},{"mesh":0,"scale":[1e300,1,1],"children":[1]})").glb(),
              "its own ancestor"},
             {file.with("nodes", R"({"scale":[1e300,1,1],"children":[1]},{"mesh":0,"scale":[1e300,1,1]})").glb(),
              "not a finite number"},
             {file.with("bufferViews", R"({"buffer":0,"byteLength":40})").glb(), "past the end of buffer 0"},
             {file.with("bufferViews", R"({"buffer":0,"byteLength":32})").glb(), "past the end of buffer view 0"},
             {file.with("accessors", R"({"componentType":5126,"count":3,"type":"VEC2"})").glb(), "wrong type"},
             {with_primitive(file, R"("attributes":{"POSITION":0},"mode":9)").glb(), "unknown mode 9"}}) {
        EXPECT_TRUE(refused(parsed_model(bytes, "level.glb"), words)) << words;
    }
}

TEST(Gltf, RefusesWhatIsOverALimit) {
    std::string chain;
    for (int i = 1; i <= 1000; ++i) {
        chain += R"({"children":[)" + std::to_string(i) + "]},";
    }
    GltfFile instanced = instanced_file(R"("TRANSLATION":4)");
    instanced.add_accessor(R"({"componentType":5126,"count":6000000,"type":"VEC3"})");
    GltfFile dense = with_primitive(instanced_file(R"("TRANSLATION":4)"), R"("attributes":{"POSITION":4},"mode":5)");
    dense.add_accessor(R"({"componentType":5126,"count":8000,"type":"VEC3"})");
    const GltfFile file;
    for (const auto& [bytes, words] : std::vector<Refusal>{
             {file.with("nodes", chain + R"({"mesh":0})").glb(), "1000 levels of nested nodes"},
             {file.with("buffers", R"({"byteLength":3000000000})").glb(), "bytes in buffers"},
             {file.with("accessors", R"({"componentType":5126,"count":4000000000,"type":"VEC3"})").glb(),
              "decoded geometry"},
             {instanced.glb(), "5000000 instances"},
             {dense.glb(), "50000000 triangles"}}) {
        const auto model = parsed_model(bytes, "level.glb");
        ASSERT_TRUE(refused(model, words)) << words;
        EXPECT_EQ(model.error().code, ErrorCode::limit_exceeded);
    }
}

TEST(Gltf, GivesAnErrorOrSoundTrianglesForAChangedDigit) {
    Random random{3};
    for (const GltfFile& file : {instanced_file(R"("TRANSLATION":1,"SCALE":2,"ROTATION":3)"), meshopt_file()}) {
        for (int round = 0; round < 300; ++round) {
            std::string bytes = file.glb();
            bytes[static_cast<std::size_t>(random.fraction() * static_cast<double>(bytes.size()))] =
                static_cast<char>('0' + round % 10);
            const auto model = parsed_model(bytes, "level.glb");
            const auto is_sound = [&](const auto& triangle) {
                return std::ranges::max(triangle) < model->triangles.vertices.size();
            };
            EXPECT_TRUE(model ? std::ranges::all_of(model->triangles.indices, is_sound)
                              : model.error().message.starts_with("level.glb"));
        }
    }
}

} // namespace
} // namespace wend::test
