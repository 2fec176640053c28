// Surfaces from navmeshes that an artist drew.
#include "checks.hpp"
#include "support/level_parts.hpp"
#include "support/mesh_faults.hpp"
#include "support/plain_mesh.hpp"

#include <algorithm>

namespace wend::test {
namespace {

NavMesh drawn_mesh(const Triangles& navmesh, double radius, std::uint32_t tile_cells = 128) {
    NavMesh mesh = must(cut(must(surface_from_navmesh(navmesh, {.tile_cells = tile_cells})), radius));
    EXPECT_EQ(mesh_faults(mesh), "") << "radius " << radius << ", tile " << tile_cells;
    return mesh;
}

constexpr int sectors_per_turn = 24;

Vec3 on_helix(double sector, double radius) {
    return lift(heading(360 * sector / sectors_per_turn) * radius, 3 * sector / sectors_per_turn);
}

/// A ribbon from radius 3 to 7 that rises 3 a turn, for three turns.
Triangles helix() {
    Triangles ribbon{.vertices = {on_helix(0, 3), on_helix(0, 7)}};
    for (std::uint32_t sector = 1; sector <= 3 * sectors_per_turn; ++sector) {
        ribbon.vertices.insert(ribbon.vertices.end(), {on_helix(sector, 3), on_helix(sector, 7)});
        const std::uint32_t inner = 2 * sector;
        ribbon.indices.push_back({inner - 2, inner, inner + 1});
        ribbon.indices.push_back({inner - 2, inner - 1, inner + 1}); // Faces the other way, which mustn't matter.
    }
    return ribbon;
}

/// From radius 5 along a tangent to a circle, round it, and out again.
double two_turns_round(double inner) {
    return (2 * std::sqrt(25 - (inner * inner))) + (inner * (radians(720) - (2 * std::acos(inner / 5))));
}

TEST(DrawnNavmesh, ARibbonThatOverlapsItselfKeepsItsStoreys) {
    for (const std::uint32_t tile_cells : {8U, 40U, 1024U}) {
        for (const double radius : {0.0, 1.0}) {
            SCOPED_TRACE(describe("radius", radius, "tile", tile_cells));
            const NavMesh mesh = drawn_mesh(helix(), radius, tile_cells);
            EXPECT_EQ(mesh.info().islands, 1U);
            for (int sector = 2; sector < 71; ++sector) {
                const Vec3 point = on_helix(sector, 5);
                ASSERT_NEAR(found(mesh.height(point + Vec3{0, 1, 0})), point.y, default_cell / 2) << point;
            }
            const Path two_turns = must(mesh.find_path(on_helix(5, 5), on_helix(53, 5)));
            EXPECT_NEAR(two_turns.plan_length, two_turns_round(3 + radius), 0.25);
        }
    }
}

TEST(DrawnNavmesh, TJunctionsJoin) {
    for (const double yaw : {0, 20, 45, 77}) {
        Triangles sheets;
        add_ground(sheets, {0, 0}, {10, 9});
        add_ground(sheets, {10, 0}, {20, 2});
        add_ground(sheets, {10, 2}, {20, 5.5});
        add_ground(sheets, {10, 5.5}, {20, 9});
        const auto place = [&](Vec3 point) { return lift(turned(plan(point), yaw), 0.1 * point.z); };
        SCOPED_TRACE(describe("yaw", yaw));
        const NavMesh mesh = drawn_mesh(transformed(sheets, place), 0.5, 32);
        EXPECT_NEAR(mesh.info().floor_area, 19 * 8, 0.05);
        EXPECT_TRUE(matches(must(mesh.find_path(place({1, 0, 1}), place({19, 0, 8}))), Route{std::hypot(18, 7), 2}));
    }
}

TEST(DrawnNavmesh, CornersWhoseHeightsDifferByRoundingJoin) {
    Triangles sheets;
    add_ground(sheets, {0, 0}, {10, 9}, 0.3);
    add_ground(sheets, {10, 0}, {20, 9}, 0.30001);
    EXPECT_TRUE(walks(drawn_mesh(sheets, 0.5, 32), {1, 0.3, 1}, {19, 0.3, 8}));
}

TEST(DrawnNavmesh, EdgesThatMeetOnlyInPlanAreWalls) {
    Triangles sheets = ground(10);
    add_ground(sheets, {10, 0}, {20, 10}, 3);
    const NavMesh mesh = drawn_mesh(sheets, 0.5);
    EXPECT_EQ(mesh.info().islands, 2U);
    EXPECT_NEAR(mesh.info().floor_area, 2 * 9 * 9, 0.02);
}

TEST(DrawnNavmesh, AWallWithNoThicknessBlocksAtRadiusZero) {
    // The ramp leaves the floor along x = 5, so its side and the floor's edge share the line z = 5 beyond that.
    Triangles sheets;
    add_ground(sheets, {0, 0}, {5, 10});
    add_ground(sheets, {5, 0}, {15, 5});
    add_ground(sheets, {5, 5}, {15, 10});
    const auto raise = [](Vec3& point) { point.y = point.x > 5 ? 5 : 0; };
    std::for_each(sheets.vertices.end() - 4, sheets.vertices.end(), raise);
    const Path path = must(drawn_mesh(sheets, 0).find_path({13, 0, 4}, {13, 4, 6}));
    EXPECT_TRUE(matches(path, Route{2 * std::hypot(8, 1), 3}));
}

TEST(DrawnNavmesh, TrianglesKeepTheirAreas) {
    Triangles sheets;
    add_ground(sheets, {0, 0}, {10, 10}, 0, 3);
    add_ground(sheets, {10, 0}, {20, 10}, 0, 255);
    const NavMesh mesh = drawn_mesh(sheets, 0.5);
    EXPECT_EQ(found(mesh.nearest({9.99, 0, 5})).area, 3);
    EXPECT_EQ(found(mesh.nearest({10.01, 0, 5})).area, 255);
    EXPECT_TRUE(walks(mesh, {1, 0, 1}, {19, 0, 9}));
}

TEST(DrawnNavmesh, ARampThatOnlyStandsOnTheFloorGetsAWarning) {
    Triangles ramp;
    add_ground(ramp, {4, 4}, {9, 6});
    ramp = transformed(ramp, [](Vec3 point) { return point + Vec3{0, (point.x - 4) / 2, 0}; });
    EXPECT_TRUE(must(surface_from_navmesh(ramp)).warnings().empty());
    add_ground(ramp, {0, 0}, {10, 10});
    EXPECT_EQ(must(surface_from_navmesh(ramp)).warnings().size(), 1U);
}

TEST(DrawnNavmesh, PiecesThatOverlapAtOneHeightAreOneFloor) {
    for_each_seed(20, [](Random& random) {
        Triangles drawn;
        Floor exact;
        const double unevenness = draw_from(random, std::array{0.0, 0.05, 0.3});
        for (int piece = 0; piece < 10; ++piece) {
            const Outline outline = outline_of(
                {draw_point(random, -8, 8), {draw(random, 5, 14), draw(random, 1.5, 4)}, draw(random, 0, 180)});
            add_sheet(drawn, outline, unevenness * random.fraction());
            exact.outlines.push_back(outline);
        }
        const NavMesh mesh =
            must(cut(must(surface_from_navmesh(drawn, {.tile_cells = draw_from(random, std::array{16U, 128U})})), 0));
        const NavMesh reference = exact_mesh(exact, 0);
        // Uneven pieces each keep their own triangles for heights, so `ground` covers some floor twice.
        EXPECT_EQ(unevenness == 0 ? mesh_faults(mesh) : "", "");
        EXPECT_NEAR(mesh.info().floor_area, reference.info().floor_area, 0.05);
        const PlainMesh plain{reference};
        for (int trip = 0; trip < 10; ++trip) {
            const PathEnds ends{plain.draw_point(random), plain.draw_point(random)};
            const Path path = must(mesh.find_path(ends.from, ends.to, {.follow_ground = true}));
            const Path shortest = must(reference.find_path(ends.from, ends.to));
            ASSERT_EQ(path.status, shortest.status) << ends.from << ends.to;
            EXPECT_TRUE(path.status != PathStatus::complete || std::abs(path.plan_length - shortest.plan_length) < 0.02)
                << ends.from << ends.to;
        }
    });
}

} // namespace
} // namespace wend::test
