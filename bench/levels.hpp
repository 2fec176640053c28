// What the benchmark runs on.
#pragma once

#include "support/outside_data.hpp"

#include <wend/wend.hpp>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace wend::bench {

inline constexpr double step_seconds = 1.0 / 30;

struct Level {
    std::string name{};
    Triangles triangles{};
    test::AgentSize agent{};
};

/// town.obj with the coarse agent, or a generated town of its size if the outside data is absent.
Level load_town();
/// The outside OBJ levels other than the town.
std::vector<Level> load_other_levels();
std::vector<Level> load_shooters();
/// Adds two walls, nine tenths of the town long, that force paths into a zigzag.
Level with_long_walls(Level town);

/// From triangles in memory to a mesh that is ready for queries.
NavMesh bake_and_cut(const Level& level, const Scheduler& scheduler = {});

/// Between random points that the mesh connects, the same every time.
std::vector<PathEnds> draw_connected_trips(const NavMesh& mesh, std::size_t count,
                                           const std::function<bool(const PathEnds&)>& accepts = {});

template <class T> T value_of(Result<T> result) {
    if (!result.ok()) {
        throw std::runtime_error{result.error().message};
    }
    return std::move(*result);
}

inline void must(const Result<>& result) {
    if (!result.ok()) {
        throw std::runtime_error{result.error().message};
    }
}

} // namespace wend::bench
