// Turns segments that may cross and overlap into pieces that meet only at lattice points.
// This is snap rounding (Greene and Yao, 1986; Hobby, 1999): no piece strays more than 0.71 of a pitch.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "geometry/box.hpp"

#include <span>

namespace wend::detail {

struct Segment {
    Point from;
    Point to;

    friend bool operator==(const Segment&, const Segment&) = default;

    [[nodiscard]] Segment reversed() const { return {to, from}; }
};

class SnapRounding {
public:
    /// A stretch of one segment, in its direction, between two of `points()`.
    struct Piece {
        Index from;
        Index to;
        Index segment;
    };

    void round(std::span<const Segment> segments);

    /// Every end and crossing once, sorted.
    [[nodiscard]] std::span<const Point> points() const { return points_; }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(sweep_, points_, pieces_, stops_); }

private:
    struct Swept {
        Box box;
        Index segment;
    };

    void find_points(std::span<const Segment> segments);
    void route(const Segment& segment, const Swept& swept, Index first_point);

    Vector<Swept> sweep_;
    Vector<Point> points_;
    Vector<Piece> pieces_;
    Vector<Index> stops_;
};

} // namespace wend::detail
