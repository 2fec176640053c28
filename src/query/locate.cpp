#include "query/locate.hpp"

#include "base/checks.hpp"
#include "base/vec3.hpp"
#include "query/near_obstacles.hpp"
#include "query/way_out.hpp"
#include "surface/cracks.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

// A point this little beneath the floor still stands on it: heights are only so exact.
double sink_allowance(const Parameters& parameters) {
    return std::max(parameters.cell / 2, std::min(parameters.climb, parameters.height / 8));
}

// Whether a body that stands on a floor `drop` beneath a point contains that point.
bool is_within_body(const Parameters& parameters, double drop) {
    return drop >= -sink_allowance(parameters) && drop < parameters.height;
}

// Searches outward for the polygon with the least score, which is never below its horizontal distance.
class NearestSearch {
public:
    NearestSearch(const Mesh& mesh, const Vec3& point, double max_distance)
        : mesh_(&mesh), horizontal_(mesh.parameters().to_lattice(point)), height_(mesh.parameters().height_of(point)),
          limit_(mesh.parameters().to_pitches(max_distance)) {}

    /// `vertical(drop)` gives the distance that a floor's drop counts as, or infinity to rule that floor out.
    template <class Admits, class Vertical>
    Located run(double max_reach, const Box& bounds, const Admits& admits, const Vertical& vertical) {
        const double outside = std::max(gap_to(bounds).x, gap_to(bounds).y);
        max_reach = std::min(max_reach, limit_);
        const double first_step = mesh_->parameters().to_pitches(mesh_->info.radius) + cell_pitches;
        for (double step = 3 * first_step < max_reach ? first_step : max_reach;; step *= 3) {
            const double reach = std::min({outside + step, best_score_, max_reach});
            const Box box = Box::around(horizontal_, reach).within(bounds);
            mesh_->each_layer(box, [&](const MeshTile::LayerIndex& layer) {
                if (!is_near(layer.polygon_grid.bounds(), max_reach) ||
                    is_level_beyond_limit(mesh_->heights_under(layer.first_polygon))) {
                    return;
                }
                layer.polygon_grid.each(box, [&](Index item) {
                    if (is_near(layer.polygon_grid.box(item), max_reach) && admits(layer.first_polygon + item)) {
                        consider(layer.first_polygon + item, max_reach, vertical);
                    }
                });
            });
            if (best_score_ <= reach || reach == max_reach || box == bounds) {
                return result();
            }
        }
    }

private:
    [[nodiscard]] bool is_level_beyond_limit(const HeightField& heights) const {
        return heights.is_level() && mesh_->parameters().to_pitches(std::abs(height_ - heights.level())) > limit_;
    }

    [[nodiscard]] Vec2d gap_to(const Box& box) const {
        return {std::max({box.min.x - horizontal_.x, horizontal_.x - box.max.x, 0.0}),
                std::max({box.min.y - horizontal_.y, horizontal_.y - box.max.y, 0.0})};
    }

    [[nodiscard]] bool is_near(const Box& box, double max_reach) const {
        const double most = std::min(best_score_, max_reach) + 1; // A pitch more, for rounding.
        return squared(gap_to(box)) <= most * most;
    }

    template <class Vertical> void consider(Index polygon, double max_reach, const Vertical& vertical) {
        const Vec2d nearest = nearest_in(*mesh_, polygon, horizontal_);
        const double apart = length(nearest - horizontal_);
        if (apart > best_score_ || apart > max_reach) {
            return;
        }
        const double drop = height_ - ground_at(*mesh_, polygon, nearest).height;
        const double score = length(Vec2d{apart, mesh_->parameters().to_pitches(vertical(drop))});
        // The order of the polygons depends on an island's bounds, and so on the changes that led to it.
        const bool is_better =
            score < best_score_ || (score == best_score_ && best_polygon_ != none && is_lower(nearest, best_point_));
        if (is_better && length(Vec2d{apart, mesh_->parameters().to_pitches(drop)}) <= limit_) {
            best_score_ = score;
            best_polygon_ = polygon;
            best_point_ = nearest;
        }
    }

    [[nodiscard]] Located result() const {
        return best_polygon_ == none ? Located{}
                                     : located_at(*mesh_, snap_to_lattice(*mesh_, best_polygon_, best_point_));
    }

    const Mesh* mesh_;
    Vec2d horizontal_;
    double height_;
    double limit_;
    double best_score_ = infinity;
    Index best_polygon_ = none;
    Vec2d best_point_;
};

// Height counts for little within a body's height of a floor, and double beyond it.
double storey_distance(const Parameters& parameters, double drop) {
    return is_within_body(parameters, drop) ? drop / 4 : 2 * drop;
}

// For a point under a table: the floor round that, if it is at the point's own height and has no way onto the table.
template <class Admits>
Located floor_round_table(const Mesh& mesh, const Vec3& point, const Located& top, double max_distance,
                          const Admits& admits) {
    const Parameters& parameters = mesh.parameters();
    const Islands& islands = mesh.islands.whole();

    const auto is_apart = [&](Index polygon) {
        return islands.of(polygon) != islands.of(top.spot.polygon) && admits(polygon);
    };
    return NearestSearch(mesh, point, max_distance)
        .run(parameters.to_pitches(snap_distance_of(mesh)),
             mesh.surface->tile_grid.bounds_round(parameters.to_lattice(point)), is_apart,
             [&](double drop) { return std::abs(drop) <= sink_allowance(parameters) ? drop : infinity; });
}

// For a point that stands on no mesh. `straight` is any that is further above or beneath it.
Located locate_beside(const Mesh& mesh, const Vec3& point, const Located& straight, double max_distance,
                      const AreaSet& excluded) {
    const Parameters& parameters = mesh.parameters();
    const double straight_drop = parameters.height_of(point) - straight.ground.height;
    NearestSearch search(mesh, point, max_distance);
    const Box bounds = mesh.surface->tile_grid.bounds_round(parameters.to_lattice(point));
    const auto is_allowed = [&](Index polygon) { return !excluded[mesh.polygons[polygon].area]; };
    if (!straight.spot.found()) {
        return search.run(infinity, bounds, is_allowed, [&](double drop) { return storey_distance(parameters, drop); });
    }
    if (-straight_drop > std::max(parameters.climb, parameters.height / 4) && -straight_drop < parameters.height) {
        if (const Located round = floor_round_table(mesh, point, straight, max_distance, is_allowed);
            round.spot.found()) {
            return round;
        }
    }
    if (2 * std::abs(straight_drop) <= parameters.height) { // Too near this one for any other to win.
        return straight;
    }
    // The point may stand on another storey, in the margin that the radius has taken off it.
    const double margin = parameters.to_pitches(2 * mesh.info.radius + parameters.height / 2);
    const auto is_other = [&](Index polygon) { return polygon != straight.spot.polygon && is_allowed(polygon); };
    const Located beside = search.run(margin, bounds, is_other, [&](double drop) {
        const bool is_other_storey = std::abs(drop - straight_drop) > 0.9 * parameters.height;
        const double distance = storey_distance(parameters, drop);
        return is_other_storey && std::abs(distance) < 2 * std::abs(straight_drop) - parameters.height ? distance
                                                                                                       : infinity;
    });
    return beside.spot.found() ? beside : straight;
}

// Nothing unless the point is in a crack. One that opens too far off leaves it off the mesh.
std::optional<Located> leave_crack(const Mesh& mesh, HighPoint point, HighPoint nearest, double reach,
                                   const AreaSet& excluded) {
    const Parameters& parameters = mesh.parameters();
    reach = std::min(reach, parameters.to_pitches(snap_distance_of(mesh)));
    if (std::abs(nearest.height - point.height) > parameters.climb || length(nearest.at - point.at) >= reach) {
        return {};
    }
    const std::optional<HighPoint> end = find_end_of_crack(*mesh.surface, point, nearest.at, reach);
    if (!end) {
        return {};
    }
    return length(end->at - point.at) < reach ? find_way_out(mesh, *end, reach, excluded) : Located{};
}

} // namespace

Located locate_vertically(const Mesh& mesh, const Vec3& point, double max_distance, const AreaSet& excluded) {
    const Parameters& parameters = mesh.parameters();
    const Vec2d horizontal = parameters.to_lattice(point);
    if (std::abs(horizontal.x) > lattice_limit || std::abs(horizontal.y) > lattice_limit) {
        return {};
    }
    const Point at = rounded(horizontal);
    Located best;
    std::pair<bool, double> best_rank{true, infinity};
    mesh.each_holding(at, [&](Index polygon) {
        if (excluded[mesh.polygons[polygon].area]) {
            return;
        }
        const Ground ground = ground_at(mesh, polygon, to_vec2d(at));
        const double drop = parameters.height_of(point) - ground.height;
        const std::pair rank{drop < -sink_allowance(parameters), std::abs(drop)};
        if (rank < best_rank && parameters.to_pitches(std::abs(drop) - max_distance) <= 1) {
            best_rank = rank;
            best = {{polygon, at},
                    ground,
                    parameters.compose(parameters.horizontal_of(point), ground.height + parameters.base_height)};
        }
    });
    return best;
}

Located locate(const Mesh& mesh, const Vec3& point, double max_distance, const AreaSet& excluded) {
    const Parameters& parameters = mesh.parameters();
    const Located straight = locate_vertically(mesh, point, max_distance, excluded);
    const double height = parameters.height_of(point);
    if (straight.spot.found() && is_within_body(parameters, height - straight.ground.height)) {
        return straight;
    }
    const Located nearest = locate_beside(mesh, point, straight, max_distance, excluded);
    if (!nearest.spot.found()) {
        return nearest;
    }
    const Point at = rounded_within_lattice(parameters.to_lattice(point));
    const double apart = length(nearest.spot.at - at);
    // No wall comes within a radius of the mesh.
    if (apart <= std::max(2, mesh.radius) && is_within_body(parameters, height - nearest.ground.height)) {
        return nearest;
    }
    const double reach =
        std::min(parameters.to_pitches(max_distance), 4 * (apart + parameters.to_pitches(parameters.height)));
    const HighPoint found{nearest.spot.at, static_cast<float>(nearest.ground.height)};
    const double sunk = std::max(sink_allowance(parameters), std::min(parameters.climb, parameters.height / 4));
    const std::optional<float> floor =
        floor_at(*mesh.surface, at, height - std::min(parameters.height, max_distance), height + sunk);
    if (!floor) {
        const bool is_doubtful = found.height > height + parameters.height / 4 ||
                                 (found.height < height - parameters.climb &&
                                  highest_on_way(*mesh.surface, found, at) > height + parameters.climb);
        const Located down =
            is_doubtful ? find_way_down(mesh, {at, static_cast<float>(height)},
                                        std::min(reach, parameters.to_pitches(snap_distance_of(mesh))), excluded)
                        : Located{};
        if (down.spot.found()) {
            return down;
        }
        const std::optional<Located> out = leave_crack(mesh, {at, static_cast<float>(height)}, found, reach, excluded);
        if (out && out->spot.found() && distance_of(point, out->position) <= max_distance) {
            return *out;
        }
        return out && max_distance < infinity ? Located{} : nearest;
    }
    if (walks_straight(*mesh.surface, {at, *floor}, found) &&
        !NearObstacles(mesh, {at, *floor}, apart + 2).bar({at, *floor}, found)) {
        return nearest;
    }
    const Located way_out = find_way_out(mesh, {at, *floor}, reach, excluded);
    if (!way_out.spot.found()) {
        return max_distance < infinity ? way_out : nearest;
    }
    // The walk was measured from the floor beneath the point.
    return distance_of(point, way_out.position) <= max_distance + parameters.to_units(2) ? way_out : Located{};
}

Located locate_among(const Mesh& mesh, const Vec3& point, const Box& bounds, FunctionRef<bool(Index)> admits) {
    return NearestSearch(mesh, point, infinity).run(infinity, bounds, admits, [](double drop) { return drop; });
}

} // namespace wend::detail
