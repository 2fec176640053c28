#include "shaping/leeway.hpp"

namespace wend::detail {
namespace {

constexpr double knot_rounding = 4; // A point on a wall or a border may lie a few pitches beyond it.

bool come_within(Vec2d a, Vec2d b, Vec2d c, Vec2d d, double reach) {
    const auto is_near = [reach](Vec2d from, Vec2d to, Vec2d point) {
        return squared(nearest_on_segment(from, to, point) - point) <= reach * reach;
    };
    return is_near(a, b, c) || is_near(a, b, d) || is_near(c, d, a) || is_near(c, d, b) ||
           (cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0);
}

} // namespace

bool Leeway::joins(const Knot& from, const Knot& to) {
    work_ += 2;
    const Spot end = raycast(*mesh_, from.spot, to.spot.at, barred_).spot;
    return length(end.at - to.spot.at) <= knot_rounding &&
           std::abs(ground_at(*mesh_, end.polygon, to_vec2d(end.at)).height - to.height) <
               mesh_->parameters().height / 2;
}

std::optional<Knot> Leeway::moved(const Knot& from, Vec2d to) {
    work_ += 2;
    const Spot end = slide(*mesh_, from.spot, rounded_within_lattice(to), barred_).spot;
    if (length(to_vec2d(end.at) - to) > knot_rounding) {
        return {};
    }
    return Knot{end, ground_at(*mesh_, end.polygon, to_vec2d(end.at)).height, from.clearance};
}

double Leeway::room_toward(const Knot& from, Vec2d to) {
    ++work_;
    return length(raycast(*mesh_, from.spot, rounded_within_lattice(to), barred_).spot.at - from.spot.at);
}

std::span<const Leeway::Wall> Leeway::gather(const Knot& from, Vec2d to, double reach) {
    reach_ = reach;
    walls_.clear();
    is_listed_.clear();
    is_listed_[from.spot.polygon] = 0;
    polygons_.assign(1, from.spot.polygon);
    for (std::size_t done = 0; done < polygons_.size();) { // The list grows as it goes.
        const MeshPolygon& polygon = mesh_->polygons[polygons_[done++]];
        for (Index edge = polygon.first; edge < polygon.end; ++edge) {
            const Wall line{to_vec2d(mesh_->edges[edge].from), to_vec2d(mesh_->to(edge))};
            if (!come_within(from.at(), to, line.from, line.to, reach)) {
                continue;
            }
            if (const Index twin = mesh_->open_twin(edge, barred_); twin == none) {
                walls_.push_back(line);
            } else if (std::exchange(is_listed_[mesh_->edges[twin].polygon], 0) == none) {
                polygons_.push_back(mesh_->edges[twin].polygon);
            }
        }
    }
    work_ += polygons_.size() + walls_.size();
    return walls_;
}

Vec2d Leeway::away_from_walls(Vec2d point) const {
    Vec2d least{reach_, 0};
    for (const Wall& wall : walls_) {
        const Vec2d away = point - nearest_on_segment(wall.from, wall.to, point);
        // The order of the walls depends on the edits that led to the mesh, and mustn't decide ties.
        if (squared(away) < squared(least) || (squared(away) == squared(least) && is_lower(away, least))) {
            least = away;
        }
    }
    return least;
}

double Leeway::clearance_along(const Knot& from, const Knot& to, double reach) {
    double least = reach;
    for (const Wall& wall : gather(from, to.at(), reach)) {
        for (const Vec2d corner : {wall.from, wall.to}) {
            if (const double share = nearest_fraction(from.at(), to.at(), corner); share > 0 && share < 1) {
                least = std::min(least, length(mix(from.at(), to.at(), share) - corner));
            }
        }
    }
    return least;
}

} // namespace wend::detail
