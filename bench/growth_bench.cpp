// How time grows with what stands in one place: storeys, triangles and walls.
#include "race.hpp"
#include "sections.hpp"
#include "support/dense_levels.hpp"

#include <fmt/core.h>

#include <malloc.h>

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>

namespace wend::bench {
namespace {

constexpr double growth_radius = 0.5;

// `work(size)` does the small case for 0 and the large for 1, `repeats` times. Each run starts with no spare memory.
// Otherwise only the large would pay for fresh pages.
void print_growth(std::string_view name, const std::function<void(std::size_t)>& work, double factor, int rounds,
                  int repeats = 1) {
    std::array best{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t size = 0; size < best.size(); ++size) {
            malloc_trim(0);
            best[size] = std::min(best[size], race({[&] { work(size); }}, 1).front() / repeats);
        }
    }
    fmt::print("  {:<58} {:>9.1f} {:>9.1f} {:>9.2f}×\n", name, 1e3 * best[0], 1e3 * best[1],
               best[1] / best[0] / factor);
}

Surface baked(const Triangles& level) { return value_of(bake(level, {.check_level = false})); }

void measure_towers(std::string_view name, test::Tower tower, int rounds) {
    tower.floors = 10;
    const Triangles low = level_of(tower);
    tower.floors = 100;
    const Triangles high = level_of(tower);
    print_growth(
        name, [&](std::size_t size) { value_of(cut(baked(size == 0 ? low : high), growth_radius)); }, 10, rounds);
}

void measure_statues(std::string_view name, test::Statue statue, int rounds) {
    statue.triangles = 180'000;
    const Triangles coarse = level_of(statue);
    statue.triangles = 2'000'000;
    const Triangles fine = level_of(statue);
    print_growth(
        name, [&](std::size_t size) { value_of(cut(baked(size == 0 ? coarse : fine), growth_radius)); },
        2'000'000.0 / 180'000, rounds);
}

// The crate stands in several places, some of them at the field's edge, since only some make the tile be cut again.
void measure_blades(double radius, int rounds) {
    const std::array surfaces{baked(level_of(test::Blades{.count = 500})),
                              baked(level_of(test::Blades{.count = 5000}))};
    std::array worlds{World(surfaces[0]), World(surfaces[1])};
    const std::array meshes{value_of(worlds[0].mesh(radius)), value_of(worlds[1].mesh(radius))};
    constexpr std::array places{1.0, 2.5, 6.0, 10.0, 14.0};
    const auto add_and_remove = [&](std::size_t size) {
        World& world = worlds[size];
        for (const double x : places) {
            const ObstacleId crate = value_of(world.add_obstacle({BoxShape{{1, 1, 1}}, {{x, 0, 10}, 30}}));
            must(world.step(0));
            must(world.remove_obstacle(crate));
            must(world.step(0));
        }
    };
    print_growth(fmt::format("One carve among 500 and 5,000 blades, radius {}", radius), add_and_remove, 10, rounds,
                 2 * places.size());
    print_growth(
        "  cutting their whole tile", [&](std::size_t size) { value_of(cut(surfaces[size], radius)); }, 10, rounds);
}

} // namespace

void bench_growth(const Setup& setup) {
    fmt::print("\n  {:<58} {:>9} {:>9} {:>10}\n", "", "Small, ms", "Large, ms", "To linear");
    measure_towers("Bake and cut a tower of 10 and 100 floors", {}, setup.rounds);
    measure_towers("  with walls, pillars and stairs", {.has_walls = true, .has_pillars = true, .has_stairs = true},
                   setup.rounds);
    measure_statues("Bake and cut a statue of 0.18 and 2 million triangles", {}, setup.rounds);
    measure_statues("  bumpy and rough", {.bumps = 0.1, .roughness = 0.01}, setup.rounds);
    for (const double radius : {growth_radius, 0.2, 0.05}) {
        measure_blades(radius, setup.rounds);
    }
}

} // namespace wend::bench
