// What a link needs besides its ends, when those are in two frames and so tell nothing of its direction or length.
#pragma once

#include "geometry/point.hpp"

#include <wend/link.hpp>

#include <array>

namespace wend::detail {

/// The direction of a link's width at each of its ends, of unit length.
using Across = std::array<Vec2d, 2>;

struct LinkSpan {
    Across across{};
    double longest = 0; ///< It is closed while its ends are further apart than this, in the game's units.
    double climb = 0;   ///< A passage is only for the kinds that have this one.
    bool is_passage = false;
};

} // namespace wend::detail
