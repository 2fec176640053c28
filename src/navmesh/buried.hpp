// Finds the walls of a crowded layer whose grown shapes can't show in the mesh, as in a field of grass.
//
// Shapes that overlap cross each other by the square of their number. But no floor is left within the radius of any
// wall's end, and a grid of small squares shows cheaply where that is. A shape that lies wholly on such squares is
// buried. The cut takes out those squares in place of the buried shapes, and gets the same floor.
#pragma once

#include "geometry/snap_round.hpp"
#include "surface/boundary.hpp"

namespace wend::detail {

class Burial {
public:
    /// `walls` are all the edges of a layer, and `box` is its rectangle. False if they are too few or too far apart to
    /// be worth it.
    bool start(std::span<const BoundaryEdge> walls, const Box& box, double radius);
    /// Whether a shape with these bounds is buried. If so, it counts for the outline.
    bool bury(const Box& bounds);
    /// Closed, counter-clockwise chains round the buried shapes.
    [[nodiscard]] Vector<Segment> outline() const;

private:
    enum class Square : std::uint8_t { open, covered, used };

    void cover_disc(Point centre, double radius);
    void trace_along(bool is_vertical, Vector<Segment>& outline) const;
    [[nodiscard]] std::span<Square> row(std::int32_t y, std::int32_t first, std::int32_t end) {
        return std::span(squares_).subspan(y * size_.x + first, end - first);
    }

    Point origin_;
    Point size_; ///< In squares.
    std::int32_t side_ = 0;
    Box used_;
    Vector<Square> squares_;
};

} // namespace wend::detail
