#include "geometry/snap_round.hpp"

#include "base/assert.hpp"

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
    std::sort(sweep_.begin(), sweep_.end(), [](const Swept& a, const Swept& b) {
        return a.box.min.x != b.box.min.x ? a.box.min.x < b.box.min.x : a.segment < b.segment;
    });
    find_points(segments);

    pieces_.clear();
    Index first_point = 0;
    for (const Swept& swept : sweep_) {
        while (points_[first_point].x < swept.box.min.x) {
            ++first_point;
        }
        route(segments[swept.segment], swept, first_point);
    }
}

void SnapRounding::find_points(std::span<const Segment> segments) {
    points_.clear();
    for (auto first = sweep_.begin(); first != sweep_.end(); ++first) {
        const Segment& segment = segments[first->segment];
        points_.push_back(segment.from);
        points_.push_back(segment.to);
        for (auto second = first + 1; second != sweep_.end() && second->box.min.x < first->box.max.x; ++second) {
            if (second->box.min.y < first->box.max.y && first->box.min.y < second->box.max.y) {
                add_crossing(segment, segments[second->segment], points_);
            }
        }
    }
    std::sort(points_.begin(), points_.end());
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
}

void SnapRounding::route(const Segment& segment, const Swept& swept, Index first_point) {
    stops_.clear();
    for (Index i = first_point; i < count(points_) && points_[i].x <= swept.box.max.x; ++i) {
        if (points_[i].y >= swept.box.min.y && points_[i].y <= swept.box.max.y && meets_pixel(segment, points_[i])) {
            stops_.push_back(i);
        }
    }
    const Point delta = segment.to - segment.from;
    std::sort(stops_.begin(), stops_.end(), [&](Index a, Index b) { return dot(delta, points_[b] - points_[a]) > 0; });
    WEND_ASSERT(stops_.size() >= 2);
    for (std::size_t i = 1; i < stops_.size(); ++i) {
        pieces_.push_back({stops_[i - 1], stops_[i], swept.segment});
    }
}

} // namespace wend::detail
