// Obstacles in a world: the time until queries see one, and what many do to paths.
#include "race.hpp"
#include "sections.hpp"
#include "support/peer/detour_queries.hpp"
#include "support/peer/detour_tile_cache.hpp"
#include "support/plain_mesh.hpp"
#include "support/vectors.hpp"
#include "table.hpp"

#include <wend/wend.hpp>

#include <fmt/core.h>

namespace wend::bench {
namespace {

using test::DetourTileCache;

constexpr std::size_t crates = 200;
constexpr double crate_side = 2;
constexpr double crate_yaw = 30;

std::vector<Vec3> draw_places(const NavMesh& mesh, std::size_t count, Random& random) {
    const test::PlainMesh plain{mesh};
    std::vector<Vec3> places(count);
    for (Vec3& place : places) {
        place = plain.draw_point(random);
    }
    return places;
}

ObstacleId add_crate(World& world, Vec3 place) {
    return value_of(world.add_obstacle({BoxShape{{crate_side, crate_side, crate_side}}, {place, crate_yaw}}));
}

double microseconds_a_change(double seconds) { return 1e6 * seconds / (2 * crates); }

/// A world in which a crate comes and goes at each of some places.
struct ChangingWorld {
    /// An agent makes it keep the planner's tables up to date too.
    ChangingWorld(const Surface& surface, double radius, bool has_agent)
        : world(surface), mesh(value_of(world.mesh(radius))) {
        if (Random random{2}; has_agent) {
            value_of(world.add_agent({.position = draw_places(mesh, 1, random).front(), .radius = radius}));
        }
    }

    void add_and_remove(const std::vector<Vec3>& places) {
        for (const Vec3 place : places) {
            const ObstacleId crate = add_crate(world, place);
            must(world.step(0));
            must(world.remove_obstacle(crate));
            must(world.step(0));
        }
    }

    World world;
    NavMesh mesh;
};

void add_and_remove(DetourTileCache& cache, const std::vector<Vec3>& places) {
    for (const Vec3 place : places) {
        cache.remove(cache.add_box(place, crate_side, crate_yaw));
    }
}

/// Places on floor that both libraries have. It checks that Detour carves each one, and restores it.
std::vector<Vec3> draw_common_places(const NavMesh& mesh, DetourTileCache& cache) {
    const test::DetourQueries queries{cache.mesh(), {0.1, 1, 0.1}};
    const auto is_floor = [&](Vec3 place) {
        const std::optional<Vec3> nearest = queries.nearest(place);
        return nearest && test::plan_distance(*nearest, place) < 0.01;
    };
    Random random{1};
    std::vector<Vec3> places = draw_places(mesh, 2 * crates, random);
    std::erase_if(places, std::not_fn(is_floor));
    if (places.size() < crates) {
        throw std::runtime_error{"the two meshes have too little in common to compare"};
    }
    places.resize(crates);
    for (const Vec3 place : places) {
        const dtObstacleRef crate = cache.add_box(place, crate_side, crate_yaw);
        const bool is_carved = !is_floor(place);
        cache.remove(crate);
        if (!is_carved || !is_floor(place)) {
            throw std::runtime_error{"Detour's tile cache missed a change"};
        }
    }
    return places;
}

void compare_changes(const Level& level, const Surface& surface, int rounds) {
    ChangingWorld ours{surface, level.agent.radius, false};
    ChangingWorld with_tables{surface, level.agent.radius, true};
    DetourTileCache theirs{test::RecastLevel{level.triangles}, {.agent = level.agent, .tile_cells = 64}};
    const std::vector<Vec3> places = draw_common_places(ours.mesh, theirs);
    const std::vector<double> seconds =
        race({[&] { ours.add_and_remove(places); }, [&] { add_and_remove(theirs, places); },
              [&] { with_tables.add_and_remove(places); }},
             rounds);
    print_row(level.name, microseconds_a_change(seconds[0]), microseconds_a_change(seconds[1]));
    print_row("with the planner's tables", microseconds_a_change(seconds[2]), microseconds_a_change(seconds[1]));
}

void bench_bare_floor(double side, const test::AgentSize& agent, int rounds) {
    const Floor floor{{{{0, 0}, {side, 0}, {side, side}, {0, side}}}};
    ChangingWorld ours{value_of(surface_from_floor(floor, test::settings_for(agent))), agent.radius, false};
    Random random{1};
    const std::vector<Vec3> places = draw_places(ours.mesh, crates, random);
    const double seconds = race({[&] { ours.add_and_remove(places); }}, rounds).front();
    print_row(fmt::format("bare floor, {} m", side), microseconds_a_change(seconds));
}

void bench_paths_among_crates(const Surface& surface, double radius, int rounds) {
    const NavMesh bare = value_of(cut(surface, radius));
    Random random{1};
    World world{surface};
    for (const Vec3 place : draw_places(bare, crates, random)) {
        add_crate(world, place);
    }
    const NavMesh carved = value_of(world.mesh(radius));
    value_of(bare.prepare()); // As a world would do for its own.
    value_of(carved.prepare());
    const std::vector<Vec3> ends = draw_places(carved, 1001, random);
    Path path;
    const auto find_all = [&](const NavMesh& mesh) {
        for (std::size_t i = 1; i < ends.size(); ++i) {
            must(mesh.find_path(ends[i - 1], ends[i], {}, path));
        }
    };
    const std::vector<double> seconds = race({[&] { find_all(carved); }, [&] { find_all(bare); }}, rounds);
    print_heading("Path, µs", "200 boxes", "none");
    print_row("town", 1e3 * seconds[0], 1e3 * seconds[1]);
}

} // namespace

void bench_carving(const Setup& setup) {
    const Surface town = value_of(bake(setup.town.triangles, test::settings_for(setup.town.agent)));
    print_heading("Adding or removing a 2 m box, µs", "Wend", "Detour");
    compare_changes(setup.town, town, setup.rounds);
    for (const double side : {500.0, 1600.0}) {
        bench_bare_floor(side, setup.town.agent, setup.rounds);
    }
    bench_paths_among_crates(town, setup.town.agent.radius, setup.rounds);
}

} // namespace wend::bench
