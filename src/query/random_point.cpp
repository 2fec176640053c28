#include "query/random_point.hpp"

#include "base/assert.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr int straight_walk_tries = 8;

Vec2d draw_heading(Random& random) {
    while (true) {
        const Vec2d point{2 * random.fraction() - 1, 2 * random.fraction() - 1};
        if (squared(point) > 0 && squared(point) <= 1) {
            return normalized(point);
        }
    }
}

} // namespace

Spot RingSampler::sample(const Mesh& mesh, const AreaSet& excluded, Spot centre, double inner, double outer,
                         Random& random, Scope scope) {
    // Rounding to the lattice moves a point by up to 1.5 pitches, so draws keep that far inside the ring.
    constexpr double rounding = 1.5;
    if (outer < 2 * rounding) {
        return centre;
    }
    const double middle = (inner + outer) / 2;
    inner_ = inner == 0 ? 0 : std::min(inner + rounding, middle - 0.5);
    outer_ = std::max(outer - rounding, middle + 0.5);
    reach_.begin(mesh, excluded, centre.polygon);
    gather(mesh, centre, scope);
    while (!candidates_.empty()) {
        const std::size_t candidate = pick(random);
        const auto [a, b, c] = candidates_[candidate].corners;
        const double u = random.fraction();
        const double v = random.fraction();
        const Vec2d point = u + v <= 1 ? a + (b - a) * u + (c - a) * v : a + (b - a) * (1 - u) + (c - a) * (1 - v);
        if (length(point) >= inner_ && length(point) <= outer_) {
            return snap_to_lattice(mesh, candidates_[candidate].polygon, to_vec2d(centre.at) + point);
        }
        refine(candidate);
    }
    return {};
}

void RingSampler::gather(const Mesh& mesh, Spot centre, Scope scope) {
    const Vec2d origin = to_vec2d(centre.at);
    const auto height_of = [&](Index polygon) {
        return ground_at(mesh, polygon, nearest_in(mesh, polygon, origin)).height;
    };
    const double level = height_of(centre.polygon);
    const Box box = Box::around(origin, outer_).within(reach_.bounds());
    candidates_.clear();
    mesh.each_polygon(box, [&](Index polygon) {
        if (!(scope == Scope::all ? reach_.holds(polygon) : reach_.holds_on_foot(polygon)) ||
            (scope == Scope::storey && std::abs(height_of(polygon) - level) >= mesh.parameters().height)) {
            return;
        }
        mesh.corners_of(polygon, corners_);
        clipped_.assign(corners_);
        if (const Box bounds = Box::of(corners_); bounds.within(box) != bounds) {
            clipped_.keep_inside(box.corners());
        }
        const auto fan = clipped_.corners();
        for (std::size_t i = 2; i < fan.size(); ++i) {
            add(fan[0] - origin, fan[i - 1] - origin, fan[i] - origin, polygon);
        }
    });
}

// Keeps the triangle if it meets the ring.
void RingSampler::add(Vec2d a, Vec2d b, Vec2d c, Index polygon) {
    constexpr double least_area = 1.0 / 16;
    const double area = cross(b - a, c - a) / 2;
    const bool holds_centre = cross(a, b) >= 0 && cross(b, c) >= 0 && cross(c, a) >= 0;
    const double nearest = std::min({squared(nearest_on_segment(a, b, {})), squared(nearest_on_segment(b, c, {})),
                                     squared(nearest_on_segment(c, a, {}))});
    const double furthest = std::max({squared(a), squared(b), squared(c)});
    if (area >= least_area && furthest > inner_ * inner_ && (holds_centre || nearest < outer_ * outer_)) {
        candidates_.push_back({{a, b, c}, area, polygon});
    }
}

void RingSampler::refine(std::size_t candidate) {
    const auto [a, b, c] = candidates_[candidate].corners;
    const Index polygon = candidates_[candidate].polygon;
    candidates_[candidate] = candidates_.back();
    candidates_.pop_back();
    const Vec2d ab = mix(a, b, 0.5);
    const Vec2d bc = mix(b, c, 0.5);
    const Vec2d ca = mix(c, a, 0.5);
    add(a, ab, ca, polygon);
    add(ab, b, bc, polygon);
    add(ca, bc, c, polygon);
    add(ab, bc, ca, polygon);
}

std::size_t RingSampler::pick(Random& random) const {
    WEND_ASSERT(!candidates_.empty());
    double total = 0;
    for (const Candidate& candidate : candidates_) {
        total += candidate.area;
    }
    double rest = random.fraction() * total;
    std::size_t candidate = 0;
    for (; candidate + 1 < candidates_.size() && rest >= candidates_[candidate].area; ++candidate) {
        rest -= candidates_[candidate].area;
    }
    return candidate;
}

Spot random_straight_walk(const Mesh& mesh, const AreaSet& excluded, Spot from, double inner, double outer,
                          Random& random) {
    Vec2d most_open;
    double most_room = 0;
    const auto walk = [&](Vec2d heading, double furthest) {
        const double distance = std::sqrt(inner * inner + (furthest * furthest - inner * inner) * random.fraction());
        const Point to = rounded_within_lattice(to_vec2d(from.at) + heading * distance);
        const Stop stop = raycast(mesh, from, to, excluded);
        const double walked = length(stop.spot.at - from.at);
        if (walked > most_room) {
            most_room = walked;
            most_open = heading;
        }
        // The start was rounded to the lattice, hence the pitch to spare.
        return stop.wall == none && walked >= inner + 1 && walked <= outer - 1 ? stop.spot : Spot{};
    };
    for (int i = 0; i < straight_walk_tries; ++i) {
        if (const Spot spot = walk(draw_heading(random), outer); spot.found()) {
            return spot;
        }
    }
    // Indoors most draws lie beyond a wall, yet there may be room enough before it.
    return most_room > inner ? walk(most_open, most_room) : Spot{};
}

} // namespace wend::detail
