// Walking costs, and exact paths over areas and links.
#include "race.hpp"
#include "sections.hpp"
#include "support/plain_mesh.hpp"
#include "table.hpp"

#include <wend/wend.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::bench {
namespace {

NavMesh with_patches(const Surface& surface, double radius) {
    World world{surface};
    const test::PlainMesh plain{value_of(world.mesh(radius))};
    Random random{2};
    for (int patch = 0; patch < 100; ++patch) {
        const auto [x, y, z] = plain.draw_point(random);
        value_of(world.add_area_volume({{{x - 12, z}, {x - 3, z - 10}, {x + 11, z - 4}, {x + 6, z + 10}}, 1}));
    }
    return value_of(world.mesh(radius));
}

} // namespace

void bench_costs(const Setup& setup) {
    constexpr double range = 40;
    const NavMesh mesh = bake_and_cut(setup.town);
    const std::vector<PathEnds> trips = draw_connected_trips(mesh, 20);
    Random random{1};
    std::vector<std::vector<Vec3>> covers(trips.size(), std::vector<Vec3>(500));
    for (std::size_t i = 0; i < trips.size(); ++i) {
        std::ranges::generate(covers[i], [&] {
            return value_of(mesh.random_point(trips[i].from, 0, range, random)).value_or(MeshPoint{}).position;
        });
    }
    const auto from_each = [&](auto work) {
        return [&, work] {
            for (std::size_t i = 0; i < trips.size(); ++i) {
                work(trips[i].from, covers[i]);
            }
        };
    };
    const auto by_field = [&](Vec3 from, std::span<const Vec3> points) {
        const CostField field = value_of(mesh.cost_field(from, 1.5 * range));
        std::ranges::for_each(points, [&](Vec3 point) { value_of(field.cost(point)); });
    };
    const auto by_paths = [&](Vec3 from, std::span<const Vec3> points) {
        std::ranges::for_each(points, [&](Vec3 point) { value_of(mesh.find_path(from, point)); });
    };
    const auto by_list = [&](Vec3 from, std::span<const Vec3> points) { value_of(mesh.costs_to(from, points)); };
    const std::vector<double> seconds =
        race({from_each(by_list), from_each(by_field), from_each(by_paths)}, setup.rounds);
    const double scale = 1e6 / static_cast<double>(trips.size());
    print_heading("500 points within 40 m, µs", "One search", "500 paths");
    print_row("costs_to", scale * seconds[0], scale * seconds[2]);
    print_row("a cost_field of 60 m, sampled", scale * seconds[1], scale * seconds[2]);
}

void bench_areas(const Setup& setup) {
    const double radius = setup.town.agent.radius;
    BakeSettings settings = test::settings_for(setup.town.agent);
    const NavMesh patched = with_patches(value_of(bake(setup.town.triangles, settings)), radius);
    settings.drop_height = 4;
    settings.jump_distance = 3;
    const NavMesh linked = value_of(cut(value_of(bake(setup.town.triangles, settings)), radius));
    const std::vector<PathEnds> trips = draw_connected_trips(patched, 200);
    const auto paths_on = [&](const NavMesh& mesh, const Filter& filter) {
        return [&, filter] { value_of(mesh.find_paths(trips, {.filter = filter})); };
    };
    const std::vector<double> seconds =
        race({paths_on(patched, {}), paths_on(patched, {.excluded = {1}}), paths_on(patched, {{{1, 4}}}),
              paths_on(patched, {{{1, 0.5}}}), paths_on(linked, {})},
             setup.rounds);
    const std::array<std::string, 5> names{"100 patches, no filter", "patches excluded", "patches cost 4",
                                           "patches cost 0.5", fmt::format("{} baked links", linked.links().size())};
    print_heading("Path on the town, µs", "Wend", {});
    for (std::size_t i = 0; i < names.size(); ++i) {
        print_row(names[i], 1e6 * seconds[i] / static_cast<double>(trips.size()));
    }
}

} // namespace wend::bench
