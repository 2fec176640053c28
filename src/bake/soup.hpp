// A level's triangles on the lattice, each with what the bake needs to know about it.
#pragma once

#include "bake/level_view.hpp"
#include "bake/tiling.hpp"

#include <wend/bake.hpp>

namespace wend::detail {

enum class Facing : std::uint8_t {
    floor,    ///< Up, and no steeper than the slope.
    steep,    ///< Up, but too steep.
    upright,  ///< A line when seen from above.
    overhang, ///< Down, and steep.
    ceiling,  ///< Down, and no steeper than the slope.
};

struct Soup {
    Vector<HighPoint> vertices;
    std::span<const Corners> triangles;
    Vector<Facing> facings;
    std::span<const Area> areas; ///< Empty if all are 0.
    /// For each vertex, the connected part of the level that it is in. A solid's top and bottom share one.
    Vector<Index> parts;
};

/// Without facings and parts yet.
Soup make_soup(const LevelView& level, const Parameters& parameters);

/// Fills in those two, and only reads the rest. `faces` is not `automatic`.
void classify(Soup& soup, const LevelView& level, Faces faces, const Parameters& parameters);

} // namespace wend::detail
