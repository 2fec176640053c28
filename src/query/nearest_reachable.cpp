#include "query/nearest_reachable.hpp"

namespace wend::detail {

// Any reachable point bounds the distance, and then only the polygons within that bound need an exact look.
Located NearestReachable::find(const Mesh& mesh, const AreaSet& excluded, const Located& start, const Vec3& to,
                               double max_distance) {
    if (!reach_.begin_at_allowed(mesh, excluded, start).spot.found()) {
        return {};
    }
    const Frames& frames = mesh.frames();
    if (frames.empty()) {
        return find_near(mesh, excluded, to, max_distance);
    }
    Located best;
    for (const auto& [frame, bounds] : reach_.bounds_by_frame()) {
        const Vec3 there = frames.from_world(frame, to);
        const bool is_near =
            mesh.parameters().to_units(bounds.distance_to(mesh.parameters().to_lattice(there))) <= max_distance;
        if (const Located near = is_near ? find_near(mesh, excluded, there, max_distance) : Located{};
            near.spot.found() && frames.of(near.position) == frame) {
            best = near;
            max_distance = distance_of(there, near.position) - mesh.parameters().cell / 64;
        }
    }
    return best;
}

Located NearestReachable::find_near(const Mesh& mesh, const AreaSet& excluded, const Vec3& to, double max_distance) {
    const Parameters& parameters = mesh.parameters();
    mesh_ = &mesh;
    horizontal_ = parameters.to_lattice(to);
    height_ = parameters.height_of(to);
    least_ = parameters.to_pitches(max_distance) + 1;
    best_polygon_ = none;
    if (Located straight = locate_vertically(mesh, to, max_distance, excluded); reach_.admit(straight.spot)) {
        offer(straight.spot.polygon, horizontal_, straight.ground.height);
        if (best_polygon_ != none && least_ <= 1) {
            return straight;
        }
    }
    if (least_ > parameters.to_pitches(2 * parameters.height)) {
        const Box bounds = Box::around(horizontal_, least_).within(reach_.bounds());
        const auto holds = [this](Index polygon) { return reach_.holds(polygon); };
        if (const Located near = bounds.empty() ? Located{} : locate_among(mesh, to, bounds, holds);
            near.spot.found()) {
            offer(near.spot.polygon, to_vec2d(near.spot.at), near.ground.height);
        }
    }
    mesh.each_polygon(Box::around(horizontal_, least_), [this](Index polygon) { consider(polygon); });
    return best_polygon_ == none ? Located{} : located_at(mesh, snap_to_lattice(mesh, best_polygon_, best_point_));
}

void NearestReachable::consider(Index polygon) {
    if (!reach_.holds(polygon)) {
        return;
    }
    const Vec2d nearest = nearest_in(*mesh_, polygon, horizontal_);
    if (length(nearest - horizontal_) > least_) {
        return;
    }
    offer(polygon, nearest, ground_at(*mesh_, polygon, nearest).height);
    if (const HeightField& heights = mesh_->heights_under(polygon); !heights.is_level()) {
        mesh_->corners_of(polygon, corners_);
        heights.grid().each(Box::around(horizontal_, least_).within(Box::of(corners_)),
                            [&](Index triangle) { consider_slope(polygon, triangle); });
    }
}

// The part of a polygon over one triangle is flat: its nearest point is the foot of the perpendicular, or on a side.
void NearestReachable::consider_slope(Index polygon, Index triangle) {
    const HeightField& heights = mesh_->heights_under(polygon);
    const auto corners = heights.corners(triangle);
    const double scale = mesh_->parameters().pitches_per_unit();
    const Ground ground = heights.on(triangle, to_vec2d(corners[0]));
    const Vec2d rise = ground.rise * scale;
    const auto above = [&](Vec2d at) {
        return (ground.height - height_) * scale + dot(rise, at - to_vec2d(corners[0]));
    };
    const double gap = above(horizontal_);
    if (gap * gap > least_ * least_ * (1 + squared(rise))) {
        return;
    }
    piece_.assign(corners_);
    piece_.keep_inside(corners);
    if (piece_.empty() || piece_.area() < 1) {
        return;
    }
    // The height is read as it will be reported, which differs where a wall is a drop within the layer.
    const auto offer_at = [&](Vec2d at) {
        if (squared(at - horizontal_) + above(at) * above(at) < least_ * least_) {
            offer(polygon, at, ground_at(*mesh_, polygon, at).height);
        }
    };
    const Vec2d foot = horizontal_ - rise * (gap / (1 + squared(rise)));
    bool holds_foot = true;
    Vec2d from = piece_.corners().back();
    for (const Vec2d to : piece_.corners()) {
        if (cross(to - from, foot - from) < 0) {
            holds_foot = false;
            const double climb = dot(rise, to - from);
            const double along = dot(horizontal_ - from, to - from) - above(from) * climb;
            offer_at(mix(from, to, std::clamp(along / (squared(to - from) + climb * climb), 0.0, 1.0)));
        }
        from = to;
    }
    if (holds_foot) {
        offer_at(foot);
    }
}

void NearestReachable::offer(Index polygon, Vec2d at, double height) {
    const double rise = mesh_->parameters().to_pitches(height - height_);
    const double distance = std::sqrt(squared(at - horizontal_) + rise * rise);
    if (distance < least_ || (distance == least_ && best_polygon_ != none && is_lower(at, best_point_))) {
        least_ = distance;
        best_polygon_ = polygon;
        best_point_ = at;
    }
}

} // namespace wend::detail
