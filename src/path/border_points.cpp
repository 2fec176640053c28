#include "path/border_points.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

namespace wend::detail {
namespace {

constexpr double gaps_in_a_path = 12;
constexpr double gaps_in_a_flood = 64;
constexpr int gaps_in_a_focus = 4; // To either side.
constexpr double least_spacing = 8;

} // namespace

void BorderPoints::spread_everywhere(Point start, Point goal, double least_length) {
    start_ = start;
    goal_ = goal;
    least_length_ = least_length;
    gaps_ = gaps_in_a_path;
    closeness_ = 1;
    foci_.clear();
}

void BorderPoints::spread_round(Point start) {
    spread_everywhere(start, start, 0);
    gaps_ = gaps_in_a_flood;
}

void BorderPoints::gather_round(const Route& route) {
    const auto leg_to = [&](std::size_t i) { return length(route[i].spot.at - route[i - 1].spot.at); };
    foci_.clear();
    for (std::size_t i = 1; i + 1 < route.size(); ++i) {
        const Point at = route[i].spot.at;
        foci_.push_back({at, std::min(spacing_at(to_vec2d(at)), std::max(leg_to(i), leg_to(i + 1))) / closeness_});
    }
    closeness_ *= gaps_in_a_focus;
}

bool BorderPoints::admits(Point point) const {
    return foci_.empty() || std::any_of(foci_.begin(), foci_.end(), [point](const Focus& focus) {
               return squared(to_vec2d(point - focus.at)) <= focus.reach * focus.reach;
           });
}

std::span<const Point> BorderPoints::on(const Mesh& mesh, Index edge, double dearness) {
    WEND_ASSERT(mesh.edges[edge].twin != none);
    const Vec2d from = to_vec2d(mesh.edges[edge].from);
    const Vec2d to = to_vec2d(mesh.to(edge));
    // On costly ground, a goal is best approached square on.
    fractions_.assign(1, nearest_fraction(from, to, to_vec2d(goal_)));
    if (foci_.empty()) {
        // Half a gap on the dearer ground mustn't tell on the whole, where no second search follows.
        space_out(from, to, gaps_ == gaps_in_a_flood ? std::clamp(3 / dearness, 1.0 / 16, 1.0) : 1);
        face_near_vertices(mesh, edge);
    } else {
        space_round_foci(from, to);
    }
    quicksort(fractions_.begin(), fractions_.end());
    points_.clear();
    for (const double fraction : fractions_) {
        const std::optional<Point> point = point_along(mesh, edge, fraction);
        if (point && (points_.empty() || points_.back() != *point) && admits(*point)) {
            points_.push_back(*point);
        }
    }
    return points_;
}

// A path that strays far from both its ends is long, and can bear a coarser choice.
double BorderPoints::spacing_at(Vec2d point) const {
    const double astray = std::min(length(point - to_vec2d(start_)), length(point - to_vec2d(goal_)));
    return std::max(least_spacing, (least_length_ + astray) / gaps_);
}

void BorderPoints::space_out(Vec2d from, Vec2d to, double share) {
    const double size = length(to - from);
    double fraction = 0;
    while (true) {
        const double step = std::min(0.5, std::max(least_spacing, share * spacing_at(mix(from, to, fraction))) / size);
        if (fraction + step >= 1) {
            return;
        }
        fraction += std::min(step, (1 - fraction) / 2);
        fractions_.push_back(fraction);
    }
}

// Where the dearer ground all but pinches out, the place to cross is narrower than the spacing.
void BorderPoints::face_near_vertices(const Mesh& mesh, Index edge) {
    const Vec2d from = to_vec2d(mesh.edges[edge].from);
    const Vec2d to = to_vec2d(mesh.to(edge));
    const Index twin = mesh.edges[edge].twin;
    for (Index other = mesh.edges[mesh.edges[twin].next].next; other != twin; other = mesh.edges[other].next) {
        const Vec2d vertex = to_vec2d(mesh.edges[other].from);
        const double fraction = nearest_fraction(from, to, vertex);
        if (length(mix(from, to, fraction) - vertex) < spacing_at(vertex) / 8) {
            fractions_.push_back(fraction);
        }
    }
}

void BorderPoints::space_round_foci(Vec2d from, Vec2d to) {
    for (const Focus& focus : foci_) {
        const double middle = nearest_fraction(from, to, to_vec2d(focus.at));
        if (squared(mix(from, to, middle) - to_vec2d(focus.at)) <= focus.reach * focus.reach) {
            const double step = std::max(1.0, focus.reach / (gaps_in_a_focus + 0.5)) / length(to - from);
            for (int steps = -gaps_in_a_focus; steps <= gaps_in_a_focus; ++steps) {
                fractions_.push_back(middle + steps * step);
            }
        }
    }
}

std::optional<Point> point_along(const Mesh& mesh, Index edge, double fraction) {
    constexpr double end_margin = 4;
    const Vec2d from = to_vec2d(mesh.edges[edge].from);
    const Vec2d to = to_vec2d(mesh.to(edge));
    if (std::min(fraction, 1 - fraction) * length(to - from) < end_margin) {
        return {};
    }
    const Vec2d point = mix(from, to, fraction);
    const Spot spot = snap_to_lattice(mesh, mesh.edges[edge].polygon, point);
    const bool is_there = spot.polygon == mesh.edges[edge].polygon && squared(to_vec2d(spot.at) - point) <= 2;
    return is_there ? std::optional(spot.at) : std::nullopt;
}

} // namespace wend::detail
