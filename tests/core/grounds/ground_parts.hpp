// Floors and poses that the tests of placed surfaces and platforms share.
#pragma once

#include "agents/stage.hpp"
#include "support/shuttle.hpp"

namespace wend::test {

inline Surface deck_of(double length, double width) { return must(deck_surface({length, width})); }

inline PlatformId run_shuttle(Stage& stage, const Shuttle& shuttle) {
    const PlatformId id = must(shuttle.add_to(stage));
    stage.before_step = [shuttle, id](World& world) { must(world.move_platform(id, shuttle.at(world.time()))); };
    return id;
}

/// Two banks 20 by 20, with water from x = 20 to 40.
inline Floor river() { return {{rectangle({0, 0}, {20, 20}), rectangle({40, 0}, {60, 20})}}; }
inline Shuttle ferry() { return {{Pose{{22.1, 0, 10}}, Pose{{37.9, 0, 10}}}}; }

} // namespace wend::test
