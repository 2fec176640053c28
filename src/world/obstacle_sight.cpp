#include "world/obstacle_sight.hpp"

namespace wend::detail {
namespace {

bool enters_polygon(const SightRay& ray, std::span<const Vec2d> corners) {
    bool has_left = false;
    bool has_right = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2d side = corners[(i + 1) % corners.size()] - corners[i];
        if (cross(side, ray.from - corners[i]) < 0 && cross(side, ray.to - corners[i]) < 0) {
            return false;
        }
        const double offset = cross(ray.to - ray.from, corners[i] - ray.from);
        has_left = has_left || offset >= 0;
        has_right = has_right || offset <= 0;
    }
    return has_left && has_right;
}

// The square of the least distance from a level axis at height 0. The ray's heights are in pitches.
double squared_gap_to_axis(const SightRay& ray, Vec2d first, Vec2d last) {
    const auto gap_at = [&](double fraction) {
        const Vec2d point = ray.at(fraction);
        const double height = ray.height_at(fraction);
        return squared(nearest_on_segment(first, last, point) - point) + height * height;
    };
    // The nearest approach is that to one of the axis's ends, or to the line through them.
    const Vec2d along = ray.to - ray.from;
    const double rise = ray.to_height - ray.from_height;
    const auto nearest = [&](Vec2d offset, Vec2d motion) {
        const double speed = squared(motion) + rise * rise;
        return speed > 0 ? std::clamp(-(dot(offset, motion) + ray.from_height * rise) / speed, 0.0, 1.0) : 0;
    };
    const Vec2d across = normalized(left_of(last - first));
    return std::min({gap_at(nearest(ray.from - first, along)), gap_at(nearest(ray.from - last, along)),
                     gap_at(nearest({dot(ray.from - first, across), 0}, {dot(along, across), 0}))});
}

// An end that is on an obstacle, but for rounding, isn't inside it.
SightRay without_ends(const SightRay& ray, const Parameters& parameters) {
    const double size =
        length(Vec2d{length(ray.to - ray.from), parameters.to_pitches(ray.to_height - ray.from_height)});
    const double share = 1 / std::max(size, 2.0);
    return {ray.at(share), ray.at(1 - share), ray.height_at(share), ray.height_at(1 - share)};
}

} // namespace

ObstacleSight::Solid ObstacleSight::Solid::of(ObstacleId id, const Obstacle& obstacle, const Carving& plan,
                                              const Parameters& parameters) {
    const double bottom = parameters.height_of(obstacle.settings.pose.position);
    return {&plan,
            bottom,
            bottom + obstacle.footprint.height,
            std::holds_alternative<CapsuleShape>(obstacle.settings.shape),
            obstacle.settings.carve,
            id};
}

bool ObstacleSight::Solid::meets(const SightRay& ray, const Parameters& parameters) const {
    const auto part = ray.within(bottom, top);
    if (!part) {
        return false;
    }
    if (plan->core.size() > 2) {
        return enters_polygon(*part, plan->core);
    }
    // Only a capsule is round in section.
    const auto above_axis = [&](double height) {
        return is_capsule ? parameters.to_pitches(height - (bottom + top) / 2) : 0;
    };
    return squared_gap_to_axis({part->from, part->to, above_axis(part->from_height), above_axis(part->to_height)},
                               plan->core.front(), plan->core.back()) <= plan->rounding * plan->rounding;
}

// The face is the one that the end is furthest outside.
SightHit ObstacleSight::Solid::hit_by(const SightRay& ray, const Parameters& parameters) const {
    SightHit hit{ray.to, ray.to_height};
    const double above_middle = parameters.to_pitches(ray.to_height - (bottom + top) / 2);
    const std::span<const Vec2d> core = plan->core;
    double outside = -infinity;
    if (core.size() <= 2) {
        hit.normal_across = ray.to - nearest_on_segment(core.front(), core.back(), ray.to);
        outside = length(hit.normal_across) - plan->rounding;
    }
    for (std::size_t i = 0; core.size() > 2 && i < core.size(); ++i) {
        const Vec2d normal = normalized(left_of(core[i] - core[(i + 1) % core.size()]));
        hit.normal_across = dot(normal, ray.to - core[i]) > outside ? normal : hit.normal_across;
        outside = std::max(outside, dot(normal, ray.to - core[i]));
    }
    if (is_capsule) {
        hit.normal_up = above_middle;
    } else if (std::abs(above_middle) - parameters.to_pitches(top - bottom) / 2 > outside) {
        hit = {ray.to, ray.to_height, {}, above_middle};
    }
    return hit;
}

template <class Test>
bool ObstacleSight::any_near(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters,
                             const Test& test) {
    index(obstacles, parameters);
    const auto test_loose = [&](std::uint64_t id) {
        const Obstacle& obstacle = *obstacles.slots().find(id);
        const Vec2d centre = parameters.to_lattice(obstacle.settings.pose.position);
        const double apart = parameters.to_units(length(nearest_on_segment(ray.from, ray.to, centre) - centre));
        const auto reaches = [&](Vec2d corner) { return length(corner) + obstacle.footprint.rounding >= apart; };
        if (std::none_of(obstacle.footprint.core.begin(), obstacle.footprint.core.end(), reaches)) {
            return false;
        }
        obstacle.footprint.place(obstacle.settings.pose, parameters, placed_);
        return test(Solid::of({id}, obstacle, placed_, parameters));
    };
    const BoxGrid& grid = grid_.round(ray.at(0.5));
    const auto near = ray.over(grid.bounds());
    return (near && near->any_in(grid, 64 * cell_pitches, [&](Index solid) { return test(solids_[solid]); })) ||
           std::any_of(loose_.begin(), loose_.end(), test_loose);
}

std::optional<ObstacleSight::Hit> ObstacleSight::first_hit(const SightRay& ray, Obstacles& obstacles,
                                                           const Parameters& parameters) {
    std::optional<Hit> first;
    SightRay clear = without_ends(ray, parameters);
    (void)any_near(ray, obstacles, parameters, [&](const Solid& solid) {
        if (const auto near = solid.is_opaque ? clear.over(solid.plan->bounds()) : std::nullopt;
            near && solid.meets(*near, parameters)) {
            const SightRay part =
                near->shortest_blocked([&](const SightRay& start) { return solid.meets(start, parameters); });
            first = {solid.hit_by(part, parameters), solid.id};
            clear = {clear.from, part.to, clear.from_height, part.to_height};
        }
        return false;
    });
    return first;
}

bool ObstacleSight::blocks(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters) {
    return any_near(ray, obstacles, parameters, [&](const Solid& solid) {
        const auto near = solid.is_opaque ? without_ends(ray, parameters).over(solid.plan->bounds()) : std::nullopt;
        return near && solid.meets(*near, parameters);
    });
}

bool ObstacleSight::has_any_on(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters) {
    return any_near(ray, obstacles, parameters, [&](const Solid& solid) {
        return solid.plan->depth_of(ray.from) <= 0 && solid.plan->depth_of(ray.to) <= 0 && solid.meets(ray, parameters);
    });
}

void ObstacleSight::index(Obstacles& obstacles, const Parameters& parameters) {
    if (std::exchange(revision_, obstacles.revision()) == obstacles.revision()) {
        return;
    }
    solids_.clear();
    loose_.clear();
    Vector<Box> boxes;
    obstacles.slots().each([&](std::uint64_t id, const Obstacle& obstacle) {
        if (obstacle.is_where_it_carves()) {
            solids_.push_back(Solid::of({id}, obstacle, *obstacle.carving, parameters));
            boxes.push_back(obstacle.carving->bounds());
        } else {
            loose_.push_back(id);
        }
    });
    grid_ = SplitGrid(std::move(boxes));
}

} // namespace wend::detail
