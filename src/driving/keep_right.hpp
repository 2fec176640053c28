// Shortest paths hug the same corners in both directions. In traffic a vehicle drives to the right of its path instead,
// wherever that leaves room for another to pass.
#pragma once

#include "query/spot.hpp"

#include <span>

namespace wend::detail {

/// Working memory.
class KeepRight {
public:
    /// Shifts the route, which begins in sight of `start`, for a body of this radius. Its end stays where it is.
    void shift(const Mesh& mesh, const AreaSet& barred, Spot start, double radius, double spacing,
               Vector<Vec2d>& route);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(posts_); }

private:
    struct RoutePost {
        Vec2d at;
        Vec2d rightward{};
        double room = 0; ///< That way.
        double shift = 0;
    };

    void place_posts(std::span<const Vec2d> route, double spacing);

    Vector<RoutePost> posts_;
};

} // namespace wend::detail
