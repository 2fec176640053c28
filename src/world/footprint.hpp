// An obstacle's shape as it covers the floor, whichever kind it is.
#pragma once

#include "navmesh/carving.hpp"
#include "surface/parameters.hpp"

#include "base/heap_bytes.hpp"
#include <wend/obstacle.hpp>

namespace wend::detail {

/// All within `rounding` of a convex core, in the game's units, from the obstacle's position and before its yaw.
struct Footprint {
    Vector<Vec2d> core;
    double rounding = 0;
    double height = 0;

    /// `outline` stands for that of a convex shape.
    static Result<Footprint> of(const Shape& shape, std::span<const Vec2> outline, const Parameters& parameters);

    /// It reuses the carving's memory.
    void place(const Pose& pose, const Parameters& parameters, Carving& carving) const;
    /// The furthest that any part goes from one pose to the other.
    [[nodiscard]] double displacement(const Pose& from, const Pose& to, const Parameters& parameters) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(core); }
};

/// Empty unless it is convex.
inline std::span<const Vec2> outline_of(const Shape& shape) {
    const auto* convex = std::get_if<ConvexShape>(&shape);
    return convex != nullptr ? convex->outline : std::span<const Vec2>();
}

} // namespace wend::detail
