#include "support/visibility_graph.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

namespace wend::test {
namespace {

constexpr double epsilon = 1e-9;
constexpr double infinity = std::numeric_limits<double>::infinity();

bool coincide(Vec2 a, Vec2 b) { return std::abs(a.x - b.x) < epsilon && std::abs(a.y - b.y) < epsilon; }

double counter_clockwise_angle(Vec2 from, Vec2 to) {
    const double angle = std::atan2(cross(from, to), dot(from, to));
    return angle > 0 ? angle : angle + radians(360);
}

/// Whether the line starts part-way along the wall and heads behind it.
bool leaves_through(const Segment& wall, Vec2 from, Vec2 to) {
    return distance_to(wall, from) < epsilon && !coincide(from, wall.from) && !coincide(from, wall.to) &&
           offset_from(wall, to) < -epsilon;
}

bool lies_aside(const Segment& wall, Vec2 origin, Vec2 direction) {
    const double from = cross(direction, wall.from - origin);
    const double to = cross(direction, wall.to - origin);
    return std::min(from, to) > epsilon || std::max(from, to) < -epsilon;
}

} // namespace

bool VisibilityGraph::Wedge::is_reflex() const { return cross(first, last) < -1e-12 || coincide(first, last); }

bool VisibilityGraph::Wedge::opens_toward(Vec2 point) const {
    const Vec2 direction = point - apex;
    const bool after_first = cross(first, direction) > -epsilon;
    const bool before_last = cross(direction, last) > -epsilon;
    return is_reflex() ? after_first || before_last : after_first && before_last;
}

VisibilityGraph::VisibilityGraph(std::vector<Segment> walls) : walls_(std::move(walls)) {
    for (const Segment& wall : walls_) {
        wedges_.push_back(wedge_from(wall));
        if (wedges_.back().is_reflex()) {
            corners_.push_back(wedges_.back());
        }
    }
    visible_corners_.resize(corners_.size());
    for (std::size_t a = 0; a < corners_.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (corners_[a].opens_toward(corners_[b].apex) && sees_corner(corners_[a].apex, corners_[b])) {
                visible_corners_[a].push_back(b);
                visible_corners_[b].push_back(a);
            }
        }
    }
}

VisibilityGraph::Wedge VisibilityGraph::wedge_from(const Segment& wall) const {
    Wedge wedge{.apex = wall.from, .first = unit(wall.to - wall.from)};
    double narrowest = infinity;
    for (const Segment& arriving : walls_) {
        if (coincide(arriving.to, wall.from)) {
            const Vec2 back = unit(arriving.from - arriving.to);
            const double angle = counter_clockwise_angle(wedge.first, back);
            wedge.last = angle < narrowest ? back : wedge.last;
            narrowest = std::min(narrowest, angle);
        }
    }
    return wedge;
}

bool VisibilityGraph::is_pinched(Vec2 point) const {
    return std::ranges::count_if(wedges_, [&](const Wedge& wedge) { return coincide(wedge.apex, point); }) > 1;
}

bool VisibilityGraph::passes_vertex(Vec2 vertex, const Segment& line) const {
    return std::ranges::any_of(wedges_, [&](const Wedge& wedge) {
        return coincide(wedge.apex, vertex) && wedge.opens_toward(line.from) && wedge.opens_toward(line.to);
    });
}

bool VisibilityGraph::sees(Vec2 from, Vec2 to) const {
    const Segment line{from, to};
    const Vec2 direction = unit(to - from);
    const auto blocks = [&](const Segment& wall) {
        return !lies_aside(wall, from, direction) &&
               (crossing(line, wall, epsilon) || leaves_through(wall, from, to) || leaves_through(wall, to, from) ||
                (distance_to(line, wall.from) < epsilon && !passes_vertex(wall.from, line)));
    };
    return coincide(from, to) || std::ranges::none_of(walls_, blocks);
}

bool VisibilityGraph::sees_corner(Vec2 from, const Wedge& corner) const {
    return corner.opens_toward(from) && sees(from, corner.apex);
}

std::optional<Route> VisibilityGraph::shortest(Vec2 from, Vec2 to) const {
    if (sees(from, to)) {
        return Route{distance(from, to), 2};
    }
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<Route> best(corners_.size(), {infinity, 0});
    const auto offer = [&](std::size_t corner, Vec2 previous, Route route) {
        route = {route.length + distance(previous, corners_[corner].apex), route.points + 1};
        if (route.length < best[corner].length) {
            best[corner] = route;
            open.emplace(route.length + distance(corners_[corner].apex, to), corner);
        }
    };
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
        if (sees_corner(from, corners_[corner])) {
            offer(corner, from, {0, 1});
        }
    }
    // Entries are ordered by the length with a straight last leg, so the first that sees the goal is the best.
    while (!open.empty()) {
        const auto [total, corner] = open.top();
        open.pop();
        if (sees_corner(to, corners_[corner])) {
            return Route{total, best[corner].points + 1};
        }
        for (const std::size_t next : visible_corners_[corner]) {
            offer(next, corners_[corner].apex, best[corner]);
        }
    }
    return std::nullopt;
}

} // namespace wend::test
