// Moving platforms, and placing baked rooms.
#include "race.hpp"
#include "sections.hpp"
#include "support/level_parts.hpp"
#include "support/shuttle.hpp"
#include "table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace wend::bench {
namespace {

constexpr double room_side = 20;

/// With a door in each wall, pillars and a dais.
Surface bake_room() {
    constexpr double half = room_side / 2;
    Triangles room;
    test::add_ground(room, {-half, -half}, {half, half});
    for (const double yaw : {0, 90, 180, 270}) {
        for (const double side : {-5.5, 5.5}) {
            test::add_box(room, {test::turned({half - 0.25, side}, yaw), {0.5, 9}, yaw}, 0, 3);
        }
        test::add_box(room, {test::turned({5, 5}, yaw), {1, 1}, yaw}, 0, 3);
    }
    test::add_box(room, {{}, {4, 4}, 45}, 0, 0.25);
    return value_of(bake(room));
}

void print_times(std::string_view work, const std::vector<double>& seconds) {
    const double mean = std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size());
    print_row(work, 1e6 * mean, fmt::format("at worst {:.0f}", 1e6 * std::ranges::max(seconds)));
}

/// Each item's best over the rounds, so that the worst is Wend's own and not the machine's.
void keep_best(std::vector<double>& best, std::size_t item, const Work& work) {
    best.resize(std::max(best.size(), item + 1), HUGE_VAL);
    best[item] = std::min(best[item], race({work}, 1)[0]);
}

void bench_rooms(const Surface& room, double yaw, int rounds) {
    std::vector<double> placing;
    std::vector<double> cutting;
    for (int round = 0; round < rounds; ++round) {
        World world{room.blank()};
        const NavMesh mesh = value_of(world.mesh(0.5));
        for (int place = 0; place < 100; ++place) {
            const int row = place / 10;
            const Pose pose{test::lift(test::turned({room_side * (place % 10), room_side * row}, yaw)),
                            yaw + (90 * place)};
            keep_best(placing, place, [&] { value_of(world.add_surface(room, pose)); });
            keep_best(cutting, place, [&] { must(world.step(step_seconds)); });
        }
    }
    print_times(fmt::format("placing a 20 m room at {}°", yaw), placing);
    print_times("the next step, which cuts it", cutting);
}

// Lifts beside a quay of two storeys, which either never rest or do so each to its own timetable.
void bench_lifts(double rest, int riders, int rounds) {
    Triangles quay;
    for (const double height : {0, 8}) {
        test::add_ground(quay, {0, 0}, {1000, 10}, height);
    }
    const Surface ground = value_of(bake(quay));
    std::vector<double> best;
    for (int round = 0; round < rounds; ++round) {
        World world{ground};
        const NavMesh mesh = value_of(world.mesh(0.5));
        std::vector<std::pair<PlatformId, test::Shuttle>> lifts;
        for (int i = 0; i < 100; ++i) {
            const double x = 5 + (10 * i);
            const test::Shuttle lift{{Pose{{x, 0, 12.1}}, Pose{{x, 8, 12.1}}}, {4, 4}, rest, 3 + (i / 50.0)};
            lifts.emplace_back(value_of(lift.add_to(world)), lift);
            for (int rider = 0; rider < riders; ++rider) {
                value_of(world.add_agent({.position = {x - 1 + (2 * rider), 0, 12.1}}));
            }
        }
        must(world.step(step_seconds));
        for (std::size_t step = 0; step < 900; ++step) {
            keep_best(best, step, [&] {
                for (const auto& [id, lift] : lifts) {
                    must(world.move_platform(id, lift.at(world.time())));
                }
                must(world.step(step_seconds));
            });
        }
    }
    print_times(fmt::format("moving 100 lifts{}{}, and a step", rest > 0 ? " that dock" : "",
                            riders > 0 ? fmt::format(" with {} riders", 100 * riders) : ""),
                best);
}

} // namespace

void bench_platforms(const Setup& setup) {
    print_heading("Placed surfaces and platforms", "µs", {});
    bench_lifts(0, 0, setup.rounds);
    bench_lifts(3, 0, setup.rounds);
    bench_lifts(3, 2, setup.rounds);
    const Surface room = bake_room();
    for (const double yaw : {0, 25}) {
        bench_rooms(room, yaw, setup.rounds);
    }
}

} // namespace wend::bench
