#include "navmesh/buried.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t least_crowded_walls = 256;
constexpr double most_squares_for_a_wall = 128;
// In pitches. It keeps all that is buried so far from the free floor that rounding can't join them.
constexpr std::int32_t burial_depth = 8;

} // namespace

bool Burial::start(std::span<const BoundaryEdge> walls, const Box& box, double radius) {
    if (walls.size() < least_crowded_walls) {
        return false;
    }
    Box bounds;
    for (const BoundaryEdge& wall : walls) {
        bounds.add(Box::around(to_vec2d(wall.from), radius));
    }
    // A shape that reaches the rectangle's side may cut other layers too.
    bounds = bounds.within(box.grown(-burial_depth));
    const double area = 1.0 * bounds.size().x * bounds.size().y;
    const double side = std::max(radius / 6, std::sqrt(area / most_squares_for_a_wall / count(walls)));
    if (bounds.empty() || side > radius / 2) {
        return false;
    }
    origin_ = bounds.min;
    side_ = floor_to_int(side) + 1;
    size_ = {bounds.size().x / side_, bounds.size().y / side_};
    used_ = {};
    squares_.assign(static_cast<std::size_t>(size_.x) * size_.y, Square::open);
    for (const BoundaryEdge& wall : walls) {
        if (wall.is_wall()) {
            cover_disc(wall.from, radius - burial_depth);
        }
    }
    return true;
}

void Burial::cover_disc(Point centre, double radius) {
    const Vec2d middle = to_vec2d(centre - origin_) * (1.0 / side_);
    const double reach = radius / side_;
    const std::int32_t end_row = std::min(floor_to_int(middle.y + reach), size_.y);
    for (std::int32_t y = std::max(floor_to_int(middle.y - reach) + 1, 0); y < end_row; ++y) {
        const double apart = std::max(middle.y - y, y + 1 - middle.y);
        const double half = std::sqrt(std::max(reach * reach - apart * apart, 0.0));
        const std::int32_t first = std::max(floor_to_int(middle.x - half) + 1, 0);
        if (const std::int32_t end = std::min(floor_to_int(middle.x + half), size_.x); first < end) {
            std::ranges::fill(row(y, first, end), Square::covered);
        }
    }
}

bool Burial::bury(const Box& bounds) {
    const Box grown = bounds.grown(burial_depth);
    const auto square_of = [this](Point at) {
        return Point{floor_divide(at.x - origin_.x, side_), floor_divide(at.y - origin_.y, side_)};
    };
    const Box under{square_of(grown.min), square_of(grown.max)};
    if (under.within({{}, size_ - Point{1, 1}}) != under) {
        return false;
    }
    for (std::int32_t y = under.min.y; y <= under.max.y; ++y) {
        if (std::ranges::count(row(y, under.min.x, under.max.x + 1), Square::open) > 0) {
            return false;
        }
    }
    for (std::int32_t y = under.min.y; y <= under.max.y; ++y) {
        std::ranges::fill(row(y, under.min.x, under.max.x + 1), Square::used);
    }
    used_.add(under);
    return true;
}

Vector<Segment> Burial::outline() const {
    Vector<Segment> outline;
    if (!used_.empty()) {
        trace_along(false, outline);
        trace_along(true, outline);
    }
    return outline;
}

// Adds the edges on each line of the grid that runs this way.
void Burial::trace_along(bool is_vertical, Vector<Segment>& outline) const {
    const auto turned = [is_vertical](Point p) { return is_vertical ? Point{p.y, p.x} : p; };
    const auto is_used = [&](Point square) {
        const Point at = turned(square);
        return used_.holds(at) && squares_[at.y * size_.x + at.x] == Square::used ? 1 : 0;
    };
    const Box range{turned(used_.min), turned(used_.max)};
    for (std::int32_t line = range.min.y; line <= range.max.y + 1; ++line) {
        Point start;
        int sense = 0; // Of the edge that is under way.
        for (std::int32_t along = range.min.x; along <= range.max.x + 1; ++along) {
            const int here = is_used({along, line}) - is_used({along, line - 1});
            if (here == sense) {
                continue;
            }
            const Point end = origin_ + turned({along, line}) * side_;
            if (sense != 0) {
                outline.push_back((sense > 0) != is_vertical ? Segment{start, end} : Segment{end, start});
            }
            start = end;
            sense = here;
        }
    }
}

} // namespace wend::detail
