#include "bake/link_clearance.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

namespace wend::detail {
namespace {

using BodyCorner = LinkClearance::Corner;
using BodyObstacle = LinkClearance::Obstacle;

// What is left of a triangle between two heights, with a trajectory's start as its horizontal origin.
class BodyFragment {
public:
    BodyFragment(const BodyObstacle& obstacle, double along, double bottom, double top) {
        for (const BodyCorner& corner : obstacle.corners) {
            corners_[size_++] = {{corner.at.x - along, corner.at.y}, corner.height};
        }
        keep_positive([&](const BodyCorner& corner) { return corner.height - bottom; });
        keep_positive([&](const BodyCorner& corner) { return top - corner.height; });
    }

    template <class Measure> void keep_positive(const Measure& measure) {
        const BodyFragment whole = *this;
        size_ = 0;
        whole.each_side([&](const BodyCorner& a, const BodyCorner& b) {
            const double at_a = measure(a);
            const double at_b = measure(b);
            if ((at_a > 0) != (at_b > 0)) {
                const double share = at_a / (at_a - at_b);
                corners_[size_++] = {mix(a.at, b.at, share), a.height + (b.height - a.height) * share};
            }
            if (at_b > 0) {
                corners_[size_++] = b;
            }
        });
    }

    /// The least of `measure(from, to)` over its sides, seen from above; 0 if it lies over `point`.
    template <class Measure> [[nodiscard]] double least(Vec2d point, const Measure& measure) const {
        double found = infinity;
        bool is_inside = false;
        each_side([&](const BodyCorner& a, const BodyCorner& b) {
            found = std::min(found, measure(a.at, b.at));
            const bool is_abreast = (a.at.x <= point.x) != (b.at.x <= point.x);
            is_inside = is_inside != (is_abreast && (cross(b.at - a.at, point - a.at) > 0) == (a.at.x < b.at.x));
        });
        return is_inside ? 0 : found;
    }

private:
    template <class Visit> void each_side(const Visit& visit) const {
        for (std::size_t i = 0; i < size_; ++i) {
            visit(corners_[i == 0 ? size_ - 1 : i - 1], corners_[i]);
        }
    }

    std::array<BodyCorner, 9> corners_; // Three cuts leave at most six, but rounding may dent the shape.
    std::size_t size_ = 0;
};

// From a segment to the one that leads `out` from the origin.
double distance_to_way(Vec2d a, Vec2d b, double out) {
    if ((a.x < 0) != (b.x < 0)) {
        if (const double crossing = mix(a, b, a.x / (a.x - b.x)).y; crossing >= 0 && crossing <= out) {
            return 0;
        }
    }
    const Vec2d end{0, out};
    const auto to_way = [&](Vec2d point) { return squared({point.x, point.y - std::clamp(point.y, 0.0, out)}); };
    return std::sqrt(std::min(
        {to_way(a), to_way(b), squared(nearest_on_segment(a, b, {})), squared(nearest_on_segment(a, b, end) - end)}));
}

// The radius at which a disc meets the segment, as it grows along y with its rear on the origin.
double radius_ahead(Vec2d a, Vec2d b) {
    const auto through = [](Vec2d point) { return point.y > 0 ? squared(point) / (2 * point.y) : infinity; };
    Vec2d normal = normalized(left_of(b - a));
    normal = dot(normal, a) > 0 ? normal * -1 : normal;
    const double radius = normal.y < 1 ? -dot(normal, a) / (1 - normal.y) : 0;
    const Vec2d contact = Vec2d{0, radius} - normal * radius;
    const bool touches = normal.y < 1 && dot(contact - a, b - a) > 0 && dot(contact - b, a - b) > 0;
    return std::min({through(a), through(b), touches ? radius : infinity});
}

// Whether it is floor that only slopes up beside the way.
bool is_rising_ground(const BodyObstacle& obstacle, Vec2d from, Vec2d to, double bottom) {
    const auto& [a, b, c] = obstacle.corners;
    const auto passes_under = [&](Vec2d point) {
        const double rise = cross(point - a.at, c.at - a.at) * (b.height - a.height) +
                            cross(b.at - a.at, point - a.at) * (c.height - a.height);
        return a.height + rise / cross(b.at - a.at, c.at - a.at) <= bottom;
    };
    return obstacle.is_floor && passes_under(from) && passes_under(to);
}

// The heights that a body takes up above floor from `low` to `high`. Floor is never quite where its heights say.
HeightRange body_over(double low, double high, const Rules& rules) {
    const Slab slab = rules.slab(static_cast<float>(low), static_cast<float>(high));
    return {std::max(slab.bottom, static_cast<float>(high) + rules.cell / 2), slab.top};
}

HeightRange body_on_the_level(const Trajectory& trajectory, const Rules& rules) {
    const auto [low, high] =
        std::minmax({trajectory.from_height, trajectory.falls ? trajectory.from_height : trajectory.to_height});
    const HeightRange body = body_over(low, high, rules);
    return {body.bottom, static_cast<float>(body.top + trajectory.rise)};
}

bool reaches(const BodyObstacle& obstacle, HeightRange range) {
    return obstacle.max.height > range.bottom && obstacle.min.height < range.top;
}

double room_on_the_level(const BodyObstacle& obstacle, const Trajectory& trajectory, HeightRange body) {
    if (is_rising_ground(obstacle, {trajectory.along, 0}, {trajectory.along, trajectory.out}, body.bottom)) {
        return infinity;
    }
    BodyFragment fragment(obstacle, trajectory.along, body.bottom, body.top);
    // The side of a ramp rises with it.
    if (obstacle.max.at.y <= LinkRules::slack) {
        fragment.keep_positive(
            [&](const BodyCorner& corner) { return corner.height - body.bottom - trajectory.tilt * corner.at.x; });
    }
    return fragment.least({}, [&](Vec2d a, Vec2d b) {
        const bool is_passed_before_falling =
            trajectory.falls && a.y > trajectory.out && a.y - trajectory.out < std::abs(a.x);
        return std::min(distance_to_way(a, b, trajectory.out), is_passed_before_falling ? std::abs(a.x) : infinity);
    });
}

double room_to_fall(const BodyObstacle& obstacle, const Trajectory& trajectory, HeightRange body) {
    if (is_rising_ground(obstacle, {trajectory.along, trajectory.out}, {trajectory.along, trajectory.out},
                         body.bottom)) {
        return infinity;
    }
    const Vec2d rear{0, trajectory.out};
    return BodyFragment(obstacle, trajectory.along, body.bottom, body.top).least(rear, [&](Vec2d a, Vec2d b) {
        return radius_ahead(a - rear, b - rear);
    });
}

// Over the place where the body stands before or after its hop, which is just short of `out` or just past it.
double room_to_rise(const BodyObstacle& obstacle, double along, double out, double sense, HeightRange head) {
    const auto ahead = [&](Vec2d point) { return Vec2d{point.x, (point.y - out) * sense}; };
    return BodyFragment(obstacle, along, head.bottom, head.top).least({0, out}, [&](Vec2d a, Vec2d b) {
        return radius_ahead(ahead(a), ahead(b));
    });
}

BodyObstacle obstacle_of(const Soup& soup, Index triangle, const Ledge& ledge) {
    BodyObstacle obstacle{{},
                          {{infinity, infinity}, infinity},
                          {{-infinity, -infinity}, -infinity},
                          soup.facings[triangle] == Facing::floor};
    for (std::size_t i = 0; i < 3; ++i) {
        const HighPoint& vertex = soup.vertices[soup.triangles[triangle][i]];
        const auto [at, height] = obstacle.corners[i] = {ledge.from_lattice(to_vec2d(vertex.at)), vertex.height};
        BodyCorner& min = obstacle.min;
        BodyCorner& max = obstacle.max;
        min = {{std::min(min.at.x, at.x), std::min(min.at.y, at.y)}, std::min(min.height, height)};
        max = {{std::max(max.at.x, at.x), std::max(max.at.y, at.y)}, std::max(max.height, height)};
    }
    return obstacle;
}

} // namespace

LinkClearance::LinkClearance(const Soup& soup, std::span<const Index> triangles, const Box& box, const LinkRules& rules)
    : soup_(&soup), triangles_(triangles), rules_(&rules) {
    Vector<Box> boxes;
    for (const Index triangle : triangles) {
        const auto corner = [&](std::size_t i) { return soup.vertices[soup.triangles[triangle][i]]; };
        boxes.push_back(Box::of(std::array{corner(0).at, corner(1).at, corner(2).at}).within(box));
        const auto [low, high] = std::minmax({corner(0).height, corner(1).height, corner(2).height});
        heights_.push_back({low, high});
    }
    grid_ = BoxGrid(std::move(boxes));
}

void LinkClearance::gather(const Ledge& ledge, std::span<const Trajectory> trajectories, double most_rise) {
    WEND_ASSERT(!trajectories.empty());
    double low = infinity;
    double high = -infinity;
    for (const Trajectory& trajectory : trajectories) {
        low = std::min({low, trajectory.from_height, trajectory.to_height});
        high = std::max({high, trajectory.from_height, trajectory.to_height});
    }
    const double widest = rules_->widest;
    const Vec2d min{trajectories.front().along - widest - LinkRules::spacing, -2 * widest};
    const Vec2d max{trajectories.back().along + widest + LinkRules::spacing, trajectories.front().out + 2 * widest};
    near_.clear();
    grid_.each(ledge.box_round(min, max), [&](Index item) {
        if (heights_[item].top > low + rules_->body.climb &&
            heights_[item].bottom < high + rules_->body.height + most_rise) {
            near_.push_back(obstacle_of(*soup_, triangles_[item], ledge));
        }
    });
}

double LinkClearance::radius_for(const Trajectory& trajectory) const {
    const HeightRange level = body_on_the_level(trajectory, rules_->body);
    const HeightRange fall{body_over(trajectory.to_height, trajectory.to_height, rules_->body).bottom, level.top};
    double radius = rules_->widest;
    for (const BodyObstacle& obstacle : near_) {
        const double beyond = obstacle.min.at.y - trajectory.out;
        if (std::max({obstacle.min.at.x - trajectory.along, trajectory.along - obstacle.max.at.x, -obstacle.max.at.y,
                      trajectory.falls ? beyond / 2 : beyond}) >= radius) {
            continue;
        }
        if (reaches(obstacle, level)) {
            radius = std::min(radius, room_on_the_level(obstacle, trajectory, level));
        }
        if (trajectory.falls && reaches(obstacle, fall) && obstacle.max.at.y > trajectory.out) {
            radius = std::min(radius, room_to_fall(obstacle, trajectory, fall));
        }
    }
    return radius;
}

// A body may stand lower than the ledge, as behind a kerb, so a roof can be in its way that is lower than its head.
double LinkClearance::radius_to_rise(const Trajectory& trajectory, double limit) const {
    const double height = rules_->body.height;
    const auto room_at = [&](double out, double sense, double bottom, double top, double radius) {
        const HeightRange head{static_cast<float>(bottom), static_cast<float>(top)};
        for (const BodyObstacle& obstacle : near_) {
            const auto [near, far] =
                std::minmax({(obstacle.min.at.y - out) * sense, (obstacle.max.at.y - out) * sense});
            if (reaches(obstacle, head) && far > 0 &&
                std::max({obstacle.min.at.x - trajectory.along, trajectory.along - obstacle.max.at.x, near / 2}) <
                    radius) {
                radius = std::min(radius, room_to_rise(obstacle, trajectory.along, out, sense, head));
            }
        }
        return radius;
    };
    // Those who have no room to stand there don't count, since they never come.
    const auto limit_at = [&](double out, double sense, double floor) {
        const double lowest_head = floor + height * 2 / 3;
        const double room = room_at(out, sense, lowest_head, body_on_the_level(trajectory, rules_->body).top, limit);
        return room < limit && room < room_at(out, sense, floor + height / 2, lowest_head, limit) - 2 ? room : limit;
    };
    return std::min(limit_at(0, -1, trajectory.from_height),
                    trajectory.falls ? limit : limit_at(trajectory.out, 1, trajectory.to_height));
}

} // namespace wend::detail
