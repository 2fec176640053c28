// The floor's edges in short stretches, each with the place from which an agent would cross it.
#pragma once

#include "explain/ladder.hpp"

namespace wend::detail {

struct Rim {
    OutlineEdge edge{};
    Vec2d inward{};
    Stand stand{}; ///< Before its middle, on a rung for which all the edge that has this cause is wide enough.
};

Vector<Rim> find_rims(const Ladder& ladder);

} // namespace wend::detail
