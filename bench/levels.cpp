#include "levels.hpp"

#include "support/plain_mesh.hpp"
#include "support/random_levels.hpp"

#include <wend/io/model.hpp>

#include <fmt/core.h>

#include <span>

namespace wend::bench {
namespace {

constexpr double town_size = 500;

Level load(const test::OutsideLevel& level) {
    return {level.name, io::read_model(level.file()).triangles, level.agent};
}

std::vector<Level> load_present(std::span<const test::OutsideLevel> wanted) {
    std::vector<Level> levels;
    for (const test::OutsideLevel& level : wanted) {
        if (std::filesystem::exists(level.file())) {
            levels.push_back(load(level));
        }
    }
    return levels;
}

} // namespace

Level load_town() {
    if (std::filesystem::exists(test::outside_town.file())) {
        return load(test::outside_town);
    }
    fmt::print("{} is absent, so a generated town stands in. Set WEND_DATA to the folder of outside data.\n",
               test::outside_town.file().string());
    Random random{1};
    return {"generated town", test::random_town(random, {.size = town_size, .boxes = 1500}), test::coarse_agent};
}

std::vector<Level> load_other_levels() { return load_present(std::span{test::outside_levels}.subspan(1)); }

std::vector<Level> load_shooters() { return load_present(test::shooter_levels); }

Level with_long_walls(Level town) {
    constexpr double length = 0.9 * town_size;
    town.name += " with walls";
    test::add_box(town.triangles, {{length / 2, town_size / 3}, {length, 1}}, -10, 20);
    test::add_box(town.triangles, {{town_size - (length / 2), 2 * town_size / 3}, {length, 1}}, -10, 20);
    town.triangles.areas.clear();
    return town;
}

NavMesh bake_and_cut(const Level& level, const Scheduler& scheduler) {
    const Surface surface = value_of(bake(level.triangles, test::settings_for(level.agent), scheduler));
    return value_of(cut(surface, level.agent.radius, scheduler));
}

std::vector<PathEnds> draw_connected_trips(const NavMesh& mesh, std::size_t count,
                                           const std::function<bool(const PathEnds&)>& accepts) {
    const test::PlainMesh plain{mesh};
    Random random{1};
    std::vector<PathEnds> trips;
    while (trips.size() < count) {
        const PathEnds ends{plain.draw_point(random), plain.draw_point(random)};
        if (value_of(mesh.connected(ends.from, ends.to)) && (!accepts || accepts(ends))) {
            trips.push_back(ends);
        }
    }
    return trips;
}

} // namespace wend::bench
