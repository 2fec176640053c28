// Queries, beside Detour. Each one starts from positions, so locating them is timed on both sides.
#include "race.hpp"
#include "sections.hpp"
#include "support/level_parts.hpp"
#include "support/peer/detour_queries.hpp"
#include "support/plain_mesh.hpp"
#include "table.hpp"

#include <wend/io/source.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace wend::bench {
namespace {

using test::DetourQueries;

struct Trip {
    Vec3 from{};
    Vec3 to{};
};

/// Watershed regions give Detour its best polygons. Its search box is as small as the points here allow.
DetourQueries detour_for(const Level& level) {
    const test::RecastSettings settings{.agent = level.agent, .partition = test::Partition::watershed};
    return {recast_bake(test::RecastLevel{level.triangles}, settings), {1, 2, 1}};
}

/// The timed work: `query` on every item.
template <class Item, class Query> auto on_each(const std::vector<Item>& items, const Query& query) {
    return [&items, query] { std::ranges::for_each(items, query); };
}

double microseconds_each(double seconds, std::size_t count) { return seconds * 1e6 / static_cast<double>(count); }

/// Draws until `count` trips are accepted.
std::vector<Trip> draw_trips(std::size_t count, const std::function<std::optional<Trip>(Random&)>& draw) {
    Random random{1};
    std::vector<Trip> trips;
    for (std::size_t tries = 0; trips.size() < count; ++tries) {
        if (tries > 100 * count) {
            throw std::runtime_error{"the two meshes have too little in common to compare"};
        }
        if (const auto trip = draw(random)) {
            trips.push_back(*trip);
        }
    }
    return trips;
}

/// Trips that both libraries complete.
std::vector<Trip> reachable_trips(const NavMesh& mesh, DetourQueries& detour) {
    const test::PlainMesh plain{mesh};
    return draw_trips(1000, [&](Random& random) {
        const Trip trip{plain.draw_point(random), plain.draw_point(random)};
        const bool reachable = value_of(mesh.connected(trip.from, trip.to)) && detour.find_path(trip.from, trip.to);
        return reachable ? std::optional{trip} : std::nullopt;
    });
}

std::string compare_lengths(const NavMesh& mesh, DetourQueries& detour, const std::vector<Trip>& trips,
                            const PathOptions& options) {
    double ours = 0;
    double theirs = 0;
    for (const Trip& trip : trips) {
        ours += value_of(mesh.find_path(trip.from, trip.to, options)).plan_length;
        detour.find_path(trip.from, trip.to);
        theirs += detour.plan_length();
    }
    return fmt::format("Detour's paths are {:.4f}× as long", theirs / ours);
}

auto finding_paths(const NavMesh& mesh, const std::vector<Trip>& trips, const PathOptions& options, Path& path) {
    return on_each(trips, [&mesh, options, &path](const Trip& trip) {
        if (!mesh.find_path(trip.from, trip.to, options, path) || path.status != PathStatus::complete) {
            throw std::runtime_error{"a path that exists was not found"};
        }
    });
}

/// It prints what that took.
NavMesh prepared(const NavMesh& plain, const std::string& name) {
    NavMesh mesh = value_of(cut(plain.surface(), plain.info().radius));
    Preparation made;
    const double seconds = race({[&] { made = value_of(mesh.prepare()); }}, 1).front();
    fmt::print("  Preparing {} takes {:.1f} ms and {} kB\n", name, seconds * 1e3, made.bytes / 1000);
    return mesh;
}

void compare_paths(const Level& level, int rounds) {
    const NavMesh plain = bake_and_cut(level);
    const NavMesh quick = prepared(plain, level.name);
    DetourQueries detour = detour_for(level);
    const std::vector<Trip> trips = reachable_trips(plain, detour);
    struct Way {
        const char* name;
        const NavMesh* mesh;
        double tolerance;
    };
    const std::array<Way, 4> ways{
        {{"exact", &plain, 0}, {"2%", &plain, 0.02}, {"prepared", &quick, 0}, {"prepared, 2%", &quick, 0.02}}};
    Path path;
    std::vector<Work> rivals{on_each(trips, [&](const Trip& trip) { detour.find_path(trip.from, trip.to); })};
    for (const Way& way : ways) {
        rivals.emplace_back(finding_paths(*way.mesh, trips, {.tolerance = way.tolerance}, path));
    }
    const std::vector<double> seconds = race(rivals, rounds);
    for (std::size_t i = 0; i < ways.size(); ++i) {
        const Way& way = ways.at(i);
        print_row(level.name + ", " + way.name, microseconds_each(seconds[i + 1], trips.size()),
                  microseconds_each(seconds.front(), trips.size()),
                  compare_lengths(*way.mesh, detour, trips, {.tolerance = way.tolerance}));
    }
}

// Detour has the same crates and links baked in, so it keeps its best polygons.
void compare_paths_in_world(const Level& level, int rounds) {
    World world{value_of(bake(level.triangles, test::settings_for(level.agent)))};
    const NavMesh mesh = value_of(world.mesh(level.agent.radius));
    const test::PlainMesh plain{mesh};
    Random random{2};
    Level with_crates = level;
    for (int crate = 0; crate < 200; ++crate) {
        const Vec3 place = plain.draw_point(random);
        value_of(world.add_obstacle({BoxShape{{2, 2, 2}}, {place}}));
        must(world.step(0));
        test::add_box(with_crates.triangles, {test::plan(place), {2, 2}}, place.y - 1, place.y + 2);
    }
    test::RecastSettings settings{.agent = level.agent, .partition = test::Partition::watershed};
    while (settings.links.size() < 100) {
        const Vec3 from = plain.draw_point(random);
        const Vec2 reach = test::turned({test::draw(random, 3, 15), 0}, 360 * random.fraction());
        if (const auto to = value_of(mesh.nearest({from.x + reach.x, from.y, from.z + reach.y}))) {
            value_of(world.add_link(settings.links.emplace_back(Link{from, to->position})));
        }
    }
    must(world.step(0));
    DetourQueries detour{recast_bake(test::RecastLevel{with_crates.triangles}, settings), {1, 2, 1}};
    const std::vector<Trip> trips = reachable_trips(mesh, detour);
    Path path;
    const Work ours = finding_paths(mesh, trips, {}, path);
    const double first = race({ours}, 1).front();
    const std::vector<double> seconds =
        race({ours, on_each(trips, [&](const Trip& trip) { detour.find_path(trip.from, trip.to); })}, rounds);
    print_row(level.name + ", in a world", microseconds_each(seconds[0], trips.size()),
              microseconds_each(seconds[1], trips.size()),
              fmt::format("after 200 carves, with 100 links; {:.0f} for the first 1,000, with no step between",
                          microseconds_each(first, trips.size())));
}

/// Rays of 10 m, from half a metre over floor that both libraries have.
std::vector<Trip> short_rays(const NavMesh& mesh, const DetourQueries& detour) {
    const test::PlainMesh plain{mesh};
    return draw_trips(100000, [&](Random& random) {
        Vec3 from = plain.draw_point(random);
        from.y += 0.5;
        const Vec2 reach = test::turned({10, 0}, 360 * random.fraction());
        const Trip ray{from, {from.x + reach.x, from.y, from.z + reach.y}};
        return detour.nearest(from) ? std::optional{ray} : std::nullopt;
    });
}

} // namespace

void bench_paths(const Setup& setup) {
    print_heading("Path, µs", "Wend", "Detour");
    for (const Level& level : {setup.town, with_long_walls(setup.town)}) {
        compare_paths(level, setup.rounds);
        compare_paths_in_world(level, setup.rounds);
    }
}

void bench_queries(const Setup& setup) {
    const NavMesh mesh = bake_and_cut(setup.town);
    const DetourQueries detour = detour_for(setup.town);
    const std::vector<Trip> rays = short_rays(mesh, detour);
    const auto compare = [&](std::string_view name, const auto& ours, const auto& theirs) {
        const std::vector<double> seconds = race({on_each(rays, ours), on_each(rays, theirs)}, setup.rounds);
        print_row(name, microseconds_each(seconds[0], rays.size()), microseconds_each(seconds[1], rays.size()));
    };
    print_heading("Query, µs", "Wend", "Detour");
    compare(
        "nearest point, over the floor", [&](const Trip& ray) { return mesh.nearest(ray.from, 2); },
        [&](const Trip& ray) { return detour.nearest(ray.from); });
    compare(
        "nearest point, anywhere", [&](const Trip& ray) { return mesh.nearest(ray.to, 2); },
        [&](const Trip& ray) { return detour.nearest(ray.to); });
    compare(
        "raycast of 10 m", [&](const Trip& ray) { return mesh.raycast(ray.from, ray.to); },
        [&](const Trip& ray) { return detour.raycast(ray.from, ray.to); });
}

void bench_any_angle(const Setup& setup) {
    if (!std::filesystem::exists(test::any_angle_mesh_file())) {
        fmt::print("\nThe any-angle scenes are absent.\n");
        return;
    }
    const std::filesystem::path folder = test::any_angle_mesh_file().parent_path();
    print_heading("Any-angle path, µs", "Prepared", "Plain");
    for (const auto& [mesh_file, scenario] : {std::pair{"arena-merged.mesh", "arena.anyangle.scen"},
                                              {"aurora-merged.mesh", "aurora.anyangle.scen"},
                                              {"scene_mp_2p_01.v2.mesh", "scene_mp_2p_01.mesh.scen"}}) {
        const Triangles drawn = io::read_polygon_mesh(folder / mesh_file);
        const NavMesh plain = value_of(cut(value_of(surface_from_navmesh(drawn, {.up = Up::z})), 0));
        const NavMesh quick = prepared(plain, mesh_file);
        std::vector<Trip> trips;
        double worst_error = 0;
        for (const test::ScenarioRow& row : test::read_scenario(folder / scenario)) {
            trips.push_back({row.from, row.to});
            worst_error =
                std::max(worst_error, std::abs(value_of(quick.find_path(row.from, row.to)).plan_length - row.length));
        }
        Path path;
        const auto seconds =
            race({finding_paths(quick, trips, {}, path), finding_paths(plain, trips, {}, path)}, setup.rounds);
        print_row(mesh_file, microseconds_each(seconds[0], trips.size()), microseconds_each(seconds[1], trips.size()),
                  fmt::format("{} rows, within {:.5f} of the published lengths", trips.size(), worst_error));
    }
}

} // namespace wend::bench
