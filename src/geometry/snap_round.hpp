// Turns segments that may cross and overlap into pieces that meet only at lattice points. This is snap rounding (Greene
// and Yao, 1986; Hobby, 1999).
//
// A sweep along x in each band of y finds every crossing. The unit square round each end and each rounded crossing is a
// "hot pixel", and a segment is rerouted through the centre of every hot pixel that it meets. That makes no new
// crossings, and no piece strays more than 0.71 of a pitch.
#pragma once

#include "base/buckets.hpp"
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

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(sweep_, points_, pieces_, stops_, swept_in_band_, points_in_band_, passed_);
    }

private:
    struct Swept {
        Box box;
        Index segment;
    };

    struct NumberedPoint {
        Point at;
        Index number;
    };

    void choose_bands();
    [[nodiscard]] Index band_of(std::int32_t y) const { return static_cast<Index>(y - bottom_) >> band_shift_; }
    void find_points(std::span<const Segment> segments);
    void add_crossings(std::span<const Segment> segments, Index band);
    void route(const Segment& segment, const Swept& swept);

    std::int32_t bottom_ = 0;
    Index band_shift_ = 0;
    Index bands_ = 0;
    Buckets<Swept> swept_in_band_;
    Buckets<NumberedPoint> points_in_band_;
    Vector<Index> passed_; ///< For each band, how many of its points the sweep has left behind.
    Vector<Swept> sweep_;
    Vector<Point> points_;
    Vector<Piece> pieces_;
    Vector<Index> stops_;
};

} // namespace wend::detail
