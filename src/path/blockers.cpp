#include "path/blockers.hpp"

#include "query/walk.hpp"

namespace wend::detail {
namespace {

// Touching is no entering. The line may have no length.
bool enters(std::span<const Point> corners, Point from, Point to) {
    bool has_left = from == to;
    bool has_right = from == to;
    for (Point before = corners.back(); const Point corner : corners) {
        if (side(before, corner, from) <= 0 && side(before, corner, to) <= 0) {
            return false;
        }
        has_left = has_left || side(from, to, corner) > 0;
        has_right = has_right || side(from, to, corner) < 0;
        before = corner;
    }
    return has_left && has_right;
}

Point nearest_just_outside(std::span<const Point> corners, Point inside) {
    Vec2d nearest = to_vec2d(corners.front());
    for (Point before = corners.back(); const Point corner : corners) {
        const Vec2d foot = nearest_on_segment(to_vec2d(before), to_vec2d(corner), to_vec2d(inside));
        nearest = squared(foot - to_vec2d(inside)) < squared(nearest - to_vec2d(inside)) ? foot : nearest;
        before = corner;
    }
    return rounded(nearest + normalized(nearest - to_vec2d(inside)) * 2);
}

} // namespace

void Blockers::add(const Carving& shape, double squeeze) {
    const Vec2d start = to_vec2d(start_.at);
    ConvexPolygon grown = squeeze > 0 ? shape.grown(mesh_->radius - squeeze, whole_lattice, std::max(2.0, squeeze / 4))
                                      : shape.grown(mesh_->radius, whole_lattice);
    // An outline is a little larger than what it stands for, so it is cut off just before a start that touches that.
    if (is_on_storey(shape, start_.polygon, start)) {
        if (shape.depth_of(start) >= shape.rounding) {
            return;
        }
        const Vec2d outward = normalized(start - shape.nearest_to(start));
        grown.keep_left_of(start - outward * 2, left_of(outward));
    }
    Vector<Vec2d> on_lattice;
    for (const Vec2d corner : grown.corners()) {
        on_lattice.push_back(to_vec2d(rounded(corner)));
    }
    Vector<Point> corners;
    for (const Vec2d corner : convex_hull(std::move(on_lattice))) {
        corners.push_back(rounded(corner));
    }
    if (corners.size() < 3) {
        return;
    }
    const Outline& outline = outlines_.emplace_back(Outline{shape, corners, Box::of(corners)});
    bounds_.add(outline.box);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point before = corners[(i + corners.size() - 1) % corners.size()];
        add_tip(outline, corners[i], before - corners[i], corners[(i + 1) % corners.size()] - corners[i]);
    }
    if (enters(corners, goal_, goal_)) {
        add_tip(outline, nearest_just_outside(corners, goal_), {}, {});
    }
}

void Blockers::add_tip(const Outline& outline, Point at, Point to_before, Point to_after) {
    ++tests_;
    mesh_->each_holding(at, [&](Index polygon) {
        if (is_on_storey(outline.shape, polygon, to_vec2d(at))) {
            tips_.push_back({{polygon, at}, to_before, to_after, std::exchange(first_tips_[polygon], count(tips_))});
        }
    });
}

bool Blockers::is_on_storey(const Carving& shape, Index polygon, Vec2d at) const {
    const double height = ground_at(*mesh_, polygon, at).height;
    return height >= shape.low && height <= shape.high;
}

bool Blockers::bar(Spot from, Point to) const {
    const Box box = Box::of(from.at, to);
    if (!box.meets(bounds_)) {
        return false;
    }
    const double share = std::min(1.0, slack_ / std::max(length(to - from.at), 1.0));
    const Passage counted{from.at == goal_ ? share : 0, to == goal_ ? 1 - share : 1};
    tests_ += outlines_.size() / 8;
    return std::any_of(outlines_.begin(), outlines_.end(), [&](const Outline& outline) {
        if (!box.meets(outline.box)) {
            return false;
        }
        ++tests_;
        if (!enters(outline.corners, from.at, to)) {
            return false;
        }
        const Passage inside = passage_through(outline.corners, from.at, to);
        const double enter = std::max(inside.enter, counted.enter);
        const double leave = std::min(inside.leave, counted.leave);
        if (enter >= leave) {
            return false;
        }
        Walk walk(*mesh_, from, to);
        for (tests_ += 2; walk.exit_fraction() < (enter + leave) / 2 && walk.advance(); ++tests_) {
        }
        return is_on_storey(outline.shape, walk.polygon(), mix(to_vec2d(from.at), to_vec2d(to), (enter + leave) / 2));
    });
}

bool Blockers::cover(Spot spot) const {
    return std::any_of(outlines_.begin(), outlines_.end(), [&](const Outline& outline) {
        return outline.box.holds(spot.at) && enters(outline.corners, spot.at, spot.at) &&
               is_on_storey(outline.shape, spot.polygon, to_vec2d(spot.at));
    });
}

} // namespace wend::detail
