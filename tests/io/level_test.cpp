#include "io/expectations.hpp"
#include "io/scratch.hpp"
#include "support/outside_data.hpp"

#include <wend/io/model.hpp>
#include <wend/io/source.hpp>
#include <wend/random.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace wend::test {
namespace {

using namespace std::string_literals;

const std::string corners = "v 0 0 0\nv 0 0 1\nv 1 0 0\n";

Result<Triangles> triangles_in(const std::filesystem::path& file) {
    const auto model = io::attempt([&] { return io::read_model(file); });
    return model ? Result<Triangles>{model->triangles} : model.error();
}

Result<Triangles> obj(std::string_view text) { return triangles_in(Scratch{}.write("level.obj", text)); }
Result<Triangles> map(std::string_view text) {
    return io::attempt([&] { return io::read_polygon_mesh(Scratch{}.write("map.mesh", text)); });
}

/// Of each triangle, seen from +y, or with `Up::z` from +z. Negative where it faces away.
std::vector<double> areas(const Triangles& mesh, Up up = Up::y) {
    const auto first = up == Up::y ? &Vec3::z : &Vec3::x;
    const auto second = up == Up::y ? &Vec3::x : &Vec3::y;
    std::vector<double> result;
    for (const auto& [i, j, k] : mesh.indices) {
        const Vec3 origin = mesh.vertices[i];
        const auto from_first = [&](std::uint32_t to, auto axis) { return mesh.vertices[to].*axis - origin.*axis; };
        result.push_back((from_first(j, first) * from_first(k, second) - from_first(j, second) * from_first(k, first)) /
                         2);
    }
    return result;
}

void expect_cover(const Result<Triangles>& mesh, double area, Up up = Up::y) {
    ASSERT_TRUE(accepted(mesh));
    double sum = 0;
    for (const double part : areas(*mesh, up)) {
        EXPECT_GT(part * area, 0) << "a triangle is flat or turned over";
        sum += part;
    }
    EXPECT_NEAR(sum, area, 1e-6);
}

std::string one_face(const std::vector<Vec2>& outline) {
    std::string vertices;
    std::string face = "f";
    for (std::size_t i = 0; i < outline.size(); ++i) {
        vertices += "v " + std::to_string(outline[i].y) + " 0 " + std::to_string(outline[i].x) + '\n';
        face += ' ' + std::to_string(i + 1);
    }
    return vertices + face + '\n';
}

std::string utf16(std::string_view ascii, bool big_endian) {
    std::string wide;
    for (const char letter : ascii) {
        wide += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return wide;
}

TEST(Obj, ReadsATriangleHoweverItWasSaved) {
    const std::string plain = corners + "f 1 2 3\n";
    for (const std::string& text :
         {plain, "\xEF\xBB\xBF" + plain, "\xFF\xFE" + utf16(plain, false), "\xFE\xFF" + utf16(plain, true),
          "v 0 0 0\r\nv 0 0 1\r\nv 1 0 0\r\nf 1 2 3\r\n"s, "v 0 0 0\rv 0 0 1\rv 1 0 0\rf 1 2 3\r"s,
          "\tv\t0 0 0 # first\n\nv  +0 -0 1e0 1\nv 1. .0 0 0.5 0.5 0.5\nf 1 2 3 # a face"s,
          corners + "f -3 -2 -1\nv 9 9 9\n", corners + "f 1/1/1 2//2 3/3\n", corners + "f 1 \\\n 2 3\n",
          "f 1 2 3\n" + corners,
          "mtllib absent.mtl\no caf\xE9\nusemtl stone\ns off\nvn nan nan nan\nl 1 2\n" + plain}) {
        SCOPED_TRACE(text);
        expect_cover(obj(text), 0.5);
    }
}

TEST(Obj, KeepsDoublePrecision) {
    const auto mesh = obj("v 5000000.001 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n");
    ASSERT_TRUE(accepted(mesh));
    EXPECT_NEAR(mesh->vertices[0].x, 5000000.001, 1e-8);
}

TEST(Obj, CoversAConcaveFaceFromAnyCornerAndEitherSide) {
    std::vector<Vec2> comb{{0, 0}, {5, 0}, {5, 3}, {4, 3}, {4, 1}, {3, 1},
                           {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}};
    for (std::size_t turn = 0; turn < comb.size(); ++turn) {
        std::ranges::rotate(comb, comb.begin() + 1);
        expect_cover(obj(one_face(comb)), 11);
        expect_cover(obj(one_face({comb.rbegin(), comb.rend()})), -11);
    }
}

TEST(Obj, CoversAFaceWithABridgedHole) {
    expect_cover(obj(one_face({{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}})), 12);
}

TEST(Obj, CoversRandomStarsOfManyCorners) {
    Random random{7};
    for (const int count : {5, 9, 40, 300, 1000}) {
        std::vector<Vec2> star;
        for (int i = 0; i < count; ++i) {
            const double reach = 1000 + 9000 * random.fraction();
            const double angle = 2 * std::numbers::pi * i / count;
            star.push_back({std::round(reach * std::cos(angle)), std::round(reach * std::sin(angle))});
        }
        double area = 0;
        for (int i = 0; i < count; ++i) {
            area += (star[i].x * star[(i + 1) % count].y - star[i].y * star[(i + 1) % count].x) / 2;
        }
        expect_cover(obj(one_face(star)), area);
    }
}

TEST(Obj, NamesTheCauseAndLineOfAFault) {
    for (const auto& [text, words] : std::vector<Refusal>{
             {"", "level.obj: the file is empty"},
             {" \r\n", "the file is empty"},
             {"v 0 0 0\n\x89PNG\0\0"s, "line 2: this is binary data"},
             {utf16(corners, false), "save it as UTF-8"},
             {"<html>Not found</html>\n", "not an OBJ level"},
             {corners, "vertices but no faces"},
             {"v 0 0 0\nv 0 nan 1\n", "line 2: the coordinate \"nan\" is not a finite number"},
             {"v 1e999 0 0\n", "line 1: the coordinate \"1e999\""},
             {"v 0,5 0 0\n", "decimal point"},
             {"v 0 0 0\nv 0 0", "line 2: a vertex needs 3 coordinates, but this one has 2; the file seems cut off"},
             {corners + "v1 2 3\nf 1 2 3\n", "line 4: \"v1\" is no OBJ statement"},
             {corners + "f 1 2", "line 4: a face needs from 3"},
             {corners + "f 1 2 x\n", "line 4: the corner \"x\""},
             {corners + "f 1 2 4294967299\n", "line 4: the corner"},
             {corners + "f 0 1 2\n", "line 4: the face uses vertex 0"},
             {corners + "f 1 2 3\n\nf 1 2 4\n", "line 6: the face uses vertex 4, but the file has only 3"},
             {corners + "f -1 -2 -4\n", "line 4: the face uses vertex -4"},
             {corners + corners + corners + corners + corners + "f 1 2 3\nf 11 12 1",
              "line 17: the file seems cut off"}}) {
        EXPECT_TRUE(refused(obj(text), words)) << words;
    }
}

TEST(Obj, SaysWhyAFileCannotBeRead) {
    const Scratch scratch;
    EXPECT_TRUE(refused(triangles_in(scratch / "absent.obj"), "absent.obj: can't be read: No such file"));
    EXPECT_TRUE(refused(triangles_in(scratch / ""), "Is a directory"));
}

TEST(Obj, ReadsOutsideFiles) {
    if (!std::filesystem::exists(data_folder() / "quirks")) {
        GTEST_SKIP() << "no outside data";
    }
    expect_cover(triangles_in(data_folder() / "quirks/byte-order-mark.obj"), 0.5);
    expect_cover(triangles_in(data_folder() / "quirks/negative-indices.obj"), 0.5);
    expect_cover(triangles_in(data_folder() / "quirks/concave-area-7.obj"), 7);
    expect_cover(triangles_in(data_folder() / "quirks/dart-area-5.obj"), 5);
    EXPECT_TRUE(refused(triangles_in(data_folder() / "quirks/missing-vertex.obj"), "line 5"));
    const auto many_cornered = triangles_in(data_folder() / "levels/nav_test.obj");
    ASSERT_TRUE(accepted(many_cornered));
    EXPECT_EQ(many_cornered->indices.size(), 1612U);
}

const std::string map_vertices = "mesh\n2\n6 1\n0 0 1 0\n1 0 1 0\n2 0 1 0\n3 0 1 0\n3 2 1 0\n1.5 1 1 0\n";

TEST(PolygonMesh, KeepsCornersAlongASideInUse) {
    const auto mesh = map(map_vertices + "6 0 1 2 3 4 5 -1 -1 -1 -1 -1 -1\n");
    expect_cover(mesh, 3, Up::z);
    std::set<std::uint32_t> used;
    for (const auto& triangle : mesh->indices) {
        used.insert(triangle.begin(), triangle.end());
    }
    EXPECT_EQ(used.size(), 6U);
}

TEST(PolygonMesh, NamesTheCauseAndLineOfAFault) {
    for (const auto& [text, words] :
         std::vector<Refusal>{{"MeshVersionFormatted 2\n", "line 1: expected the word \"mesh\""},
                              {"mesh\n3\n", "line 2: expected version 2"},
                              {"mesh\n2\n2000000000 2000000000\n0 0 0\n",
                               "line 4: expected a finite coordinate, but the file is cut off"},
                              {"mesh\n2\n3 1\nnan 0 0\n", "line 4: expected a finite coordinate, but found \"nan\""},
                              {map_vertices + "3 0 1 6 -1 -1 -1\n", "line 10: expected a vertex index from 0 to 5"},
                              {map_vertices + "3 0 1 4 -1 -1 -1\n3\n", "line 11: expected the end of the file"}}) {
        EXPECT_TRUE(refused(map(text), words)) << words;
    }
}

} // namespace
} // namespace wend::test
