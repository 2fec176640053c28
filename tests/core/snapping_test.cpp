// A point that the mesh hands out is one that it takes back, and on the right storey.
#include "checks.hpp"
#include "support/level_parts.hpp"
#include "support/random_floors.hpp"

namespace wend::test {
namespace {

void expect_snap_is_accepted(const NavMesh& mesh, Vec3 point, Vec3 centre) {
    SCOPED_TRACE(describe(point));
    const Vec3 snapped = found(mesh.nearest(point, 100)).position;
    EXPECT_EQ(found(mesh.nearest(snapped)).position, snapped);
    EXPECT_NEAR(found(mesh.height(snapped)), centre.y, 1e-3);
    EXPECT_FALSE(found(mesh.raycast(snapped, centre)).hit);
    const Path path = must(mesh.find_path(snapped, centre, {.snap_distance = 1e-3}));
    ASSERT_EQ(path.status, PathStatus::complete);
    EXPECT_EQ(path.points.front(), snapped);
}

void expect_snaps_are_accepted(const NavMesh& mesh, Vec3 centre) {
    Random random{1};
    for (int i = 0; i < 1000 && !testing::Test::HasFailure(); ++i) {
        const Vec2 outward = heading(draw(random, 0, 360));
        expect_snap_is_accepted(mesh, centre + lift(outward * draw(random, 7.1, 20), 1), centre);
    }
    for (const Vec3 vertex : mesh.polygons().vertices) {
        expect_snap_is_accepted(mesh, vertex, centre);
    }
}

TEST(Snapping, SnappedPointsAreAcceptedNearTheOriginAndFarFromIt) {
    for (const Vec3 centre : {Vec3{5, 0, 5}, Vec3{6005, 600, 6005}}) {
        for (const double yaw : {0, 17}) {
            SCOPED_TRACE(describe("centre", centre, "yaw", yaw));
            const Floor floor{.outlines = {outline_of({plan(centre), {10, 10}, yaw})}, .elevation = centre.y};
            expect_snaps_are_accepted(exact_mesh(floor, 0), centre);
            expect_snaps_are_accepted(exact_mesh(floor, 0.5, {.tile_cells = 16}), centre);
        }
    }
}

NavMesh two_storeys() {
    Triangles sheets = ground(20);
    add_ground(sheets, {5, 5}, {15, 15}, 2.5);
    return must(cut(must(surface_from_navmesh(sheets)), 0));
}

TEST(Snapping, TheStoreyBeneathIsPreferred) {
    const NavMesh mesh = two_storeys();
    EXPECT_NEAR(found(mesh.nearest({10, 1.7, 10})).position.y, 0, 1e-3);
    EXPECT_NEAR(found(mesh.nearest({10, 3, 10})).position.y, 2.5, 1e-3);
    EXPECT_NEAR(found(mesh.nearest({10, 2.45, 10})).position.y, 2.5, 1e-3) << "feet sunk a little into the floor";
    EXPECT_NEAR(found(mesh.nearest({10, 1.7, 10}, 1)).position.y, 2.5, 1e-3) << "the one beneath is too far";
    EXPECT_NEAR(found(mesh.height({10, 1.7, 10})), 0, 1e-3);
    EXPECT_NEAR(found(mesh.height({10, -1, 10})), 0, 1e-3);
}

TEST(Snapping, QueriesStayOnTheirStorey) {
    const NavMesh mesh = two_storeys();
    EXPECT_FALSE(found(mesh.raycast({10, 0, 10}, {18, 2.5, 10})).hit);
    EXPECT_NEAR(found(mesh.raycast({10, 2.5, 10}, {18, 0, 10})).distance, 5, 1e-3);
    EXPECT_NEAR(found(mesh.nearest_wall({10, 0, 10}, 20)).distance, 10, 1e-3);
    EXPECT_NEAR(found(mesh.nearest_wall({10, 2.5, 10}, 20)).distance, 5, 1e-3);
    EXPECT_FALSE(must(mesh.connected({10, 0, 10}, {10, 2.5, 10})));
}

TEST(Snapping, BeyondTheSnapDistanceIsAnOutcome) {
    const NavMesh mesh = exact_mesh(open_floor({10, 10}), 0.5);
    Random random{1};
    for (const Vec3 far : {Vec3{13, 0, 5}, Vec3{5, 3, 5}, Vec3{1e7, 0, -1e7}}) {
        EXPECT_FALSE(must(mesh.nearest(far)));
        EXPECT_FALSE(must(mesh.height(far)));
        EXPECT_FALSE(must(mesh.raycast(far, {5, 0, 5})));
        EXPECT_FALSE(must(mesh.slide(far, {5, 0, 5})));
        EXPECT_FALSE(must(mesh.nearest_wall(far, 100)));
        EXPECT_FALSE(must(mesh.random_point(far, 0, 100, random)));
    }
}

} // namespace
} // namespace wend::test
