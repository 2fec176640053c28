// The run that every binding repeats in its own language. It prints the world's hash, which theirs must equal.
// Given a folder, it leaves there its surface, and a snapshot from half-way.
#include <wend/wend.hpp>

#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>

namespace {

template <class T> void check(const wend::Result<T>& result) {
    if (!result.ok()) {
        std::cerr << result.error().message << '\n';
        std::_Exit(EXIT_FAILURE);
    }
}

void must(const wend::Result<>& result) { check(result); }

template <class T> T must(wend::Result<T> result) {
    check(result);
    return *std::move(result);
}

/// A yard, a ramp up from it, and a terrace beyond a gap.
wend::Triangles level() {
    return {.vertices = {{0, 0, 0},
                         {0, 0, 20},
                         {20, 0, 20},
                         {20, 0, 0},
                         {30, 3, 20},
                         {30, 3, 0},
                         {32, 3, 0},
                         {32, 3, 20},
                         {40, 3, 20},
                         {40, 3, 0}},
            .indices = {{0, 1, 2}, {0, 2, 3}, {3, 2, 4}, {3, 4, 5}, {6, 7, 8}, {6, 8, 9}}};
}

void write(const std::string& file, const std::vector<std::byte>& bytes) {
    std::ofstream out(file, std::ios::binary);
    for (const std::byte byte : bytes) {
        out.put(static_cast<char>(byte));
    }
}

} // namespace

int main(int count, char** words) {
    const std::string folder = count > 1 ? words[1] : "";
    const wend::Surface surface = must(wend::bake(level()));
    wend::World world{surface};
    must(world.add_link({.from = {29, 2.7, 10}, .to = {33, 3, 10}, .width = 6}));
    must(world.add_area_volume({.outline = {{14, 0}, {18, 0}, {18, 12}, {14, 12}}, .area = 1}));
    const wend::ObstacleId crate =
        must(world.add_obstacle({.shape = wend::BoxShape{{2, 1, 6}}, .pose = {{10, 0, 10}, 30}}));
    for (int i = 0; i < 12; ++i) {
        const double row = 2 + (1.5 * i);
        const wend::AgentId walker =
            must(world.add_agent({.position = {2, 0, row}, .speed = 3 + (0.125 * i), .filter = {.costs = {{1, 4}}}}));
        must(world.set_destination(walker, {38, 3, 21 - row}));
    }
    const wend::AgentId guard = must(world.add_agent({.position = {6, 0, 3}}));
    must(wend::start_patrol(world, guard, {.points = {{{6, 0, 17}, 1}, {{24, 1.2, 3}}}}));
    const wend::AgentId bear = must(world.add_agent({.position = {18, 0, 18}, .radius = 0.75}));
    must(wend::start_enemy(world, bear, {.target = guard, .senses = {.detect_distance = 8, .needs_sight = true}}));
    for (int step = 0; step < 600; ++step) {
        if (step == 60) {
            must(world.move_obstacle(crate, {{12, 0, 15}, 90}));
        }
        if (step == 300 && !folder.empty()) {
            write(folder + "/parade.wend", surface.to_bytes());
            write(folder + "/snapshot.wend", world.snapshot());
        }
        must(wend::think(world));
        must(world.step(1.0 / 30));
    }
    std::cout << std::hex << std::setfill('0') << std::setw(16) << world.hash() << '\n';
}
