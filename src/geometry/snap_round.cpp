#include "geometry/snap_round.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

#include <cstdlib>

namespace wend::detail {
namespace {

// delta × part / whole, rounded half up, for 0 < part < whole. The product may need 92 bits, but the remainder of
// a close estimate fits 64, so wrapping arithmetic finds it exactly.
std::int32_t scale_exactly(std::int32_t delta, std::int64_t part, std::int64_t whole) {
    WEND_ASSERT(0 < part && part < whole);
    std::int32_t quotient = floor_to_int(delta * (static_cast<double>(part) / static_cast<double>(whole)));
    const auto wrap = [](std::int64_t value) { return static_cast<std::uint64_t>(value); };
    const auto remainder = static_cast<std::int64_t>(wrap(delta) * wrap(part) - wrap(quotient) * wrap(whole));
    if (remainder >= whole - remainder) {
        ++quotient;
    }
    return quotient;
}

bool opposite(std::int64_t a, std::int64_t b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

void add_crossing(const Segment& a, const Segment& b, Vector<Point>& points) {
    const std::int64_t from_side = side(b.from, b.to, a.from);
    const std::int64_t to_side = side(b.from, b.to, a.to);
    if (opposite(from_side, to_side) && opposite(side(a.from, a.to, b.from), side(a.from, a.to, b.to))) {
        const std::int64_t part = std::abs(from_side);
        const std::int64_t whole = part + std::abs(to_side);
        const Point delta = a.to - a.from;
        points.push_back(a.from + Point{scale_exactly(delta.x, part, whole), scale_exactly(delta.y, part, whole)});
    }
}

// Whether the line meets the square of all that rounds to `p`. Of its four corners only the lowest belongs to it.
bool meets_pixel(const Segment& segment, Point p) {
    const Point delta = segment.to - segment.from;
    const std::int64_t offset = 2 * cross(delta, p - segment.from);
    return std::abs(offset) < std::abs(std::int64_t{delta.x}) + std::abs(std::int64_t{delta.y}) ||
           offset == std::int64_t{delta.x} - delta.y;
}

} // namespace

void SnapRounding::round(std::span<const Segment> segments) {
    sweep_.clear();
    for (Index i = 0; i < count(segments); ++i) {
        if (segments[i].from != segments[i].to) {
            sweep_.push_back({Box::of(segments[i].from, segments[i].to), i});
        }
    }
    quicksort(sweep_.begin(), sweep_.end(), [](const Swept& a, const Swept& b) {
        return a.box.min.x != b.box.min.x ? a.box.min.x < b.box.min.x : a.segment < b.segment;
    });
    choose_bands();
    find_points(segments);

    pieces_.clear();
    points_in_band_.fill(bands_, [this](const auto& put) {
        for (Index point = 0; point < count(points_); ++point) {
            put(band_of(points_[point].y), {points_[point], point});
        }
    });
    passed_.assign(bands_, 0);
    for (const Swept& swept : sweep_) {
        route(segments[swept.segment], swept);
    }
}

// Bands are higher than the mean segment, so that few segments are in several.
void SnapRounding::choose_bands() {
    constexpr std::uint64_t least_segments_in_band = 64;
    Box bounds;
    std::uint64_t heights = 0;
    for (const Swept& swept : sweep_) {
        bounds.add(swept.box);
        heights += static_cast<Index>(swept.box.size().y);
    }
    const std::uint64_t whole = sweep_.empty() ? 0 : static_cast<Index>(bounds.size().y);
    const std::uint64_t height = std::max(heights, whole * least_segments_in_band) / std::max(count(sweep_), 1U);
    bottom_ = bounds.min.y;
    band_shift_ = std::min(static_cast<Index>(std::bit_width(height)), 31U);
    bands_ = static_cast<Index>(whole >> band_shift_) + 1;
}

void SnapRounding::find_points(std::span<const Segment> segments) {
    points_.clear();
    swept_in_band_.fill(bands_, [this](const auto& put) {
        for (const Swept& swept : sweep_) {
            for (Index band = band_of(swept.box.min.y); band <= band_of(swept.box.max.y); ++band) {
                put(band, swept);
            }
        }
    });
    for (const Swept& swept : sweep_) {
        points_.push_back(segments[swept.segment].from);
        points_.push_back(segments[swept.segment].to);
    }
    for (Index band = 0; band < bands_; ++band) {
        add_crossings(segments, band);
    }
    quicksort(points_.begin(), points_.end());
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
}

// A pair that shares several bands is tested in the lowest.
void SnapRounding::add_crossings(std::span<const Segment> segments, Index band) {
    const std::span<const Swept> sweep = swept_in_band_[band];
    for (auto first = sweep.begin(); first != sweep.end(); ++first) {
        const Box box = first->box;
        for (auto second = first + 1; second != sweep.end() && second->box.min.x < box.max.x; ++second) {
            if (second->box.min.y < box.max.y && box.min.y < second->box.max.y &&
                band_of(std::max(box.min.y, second->box.min.y)) == band) {
                add_crossing(segments[first->segment], segments[second->segment], points_);
            }
        }
    }
}

void SnapRounding::route(const Segment& segment, const Swept& swept) {
    stops_.clear();
    const Box box = swept.box;
    for (Index band = band_of(box.min.y); band <= band_of(box.max.y); ++band) {
        const std::span<const NumberedPoint> points = points_in_band_[band];
        Index& first = passed_[band];
        while (first < count(points) && points[first].at.x < box.min.x) {
            ++first;
        }
        for (auto point = points.begin() + first; point != points.end() && point->at.x <= box.max.x; ++point) {
            if (point->at.y >= box.min.y && point->at.y <= box.max.y && meets_pixel(segment, point->at)) {
                stops_.push_back(point->number);
            }
        }
    }
    const Point delta = segment.to - segment.from;
    quicksort(stops_.begin(), stops_.end(), [&](Index a, Index b) { return dot(delta, points_[b] - points_[a]) > 0; });
    WEND_ASSERT(stops_.size() >= 2);
    for (std::size_t i = 1; i < stops_.size(); ++i) {
        pieces_.push_back({stops_[i - 1], stops_[i], swept.segment});
    }
}

} // namespace wend::detail
