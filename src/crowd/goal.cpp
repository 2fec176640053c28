#include "crowd/goal.hpp"

#include "base/vec3.hpp"
#include "crowd/legs.hpp"
#include "query/locate.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr double goal_inset = 8; // In pitches, so that rounding never leaves a path's end outside the region.

// A mesh's radius is rounded up, and its holes are a little larger than the obstacles.
GoalRegion region_round(const Carving& shape, const Agent& agent, double range, const Parameters& parameters) {
    const double radius = agent.mesh != nullptr ? agent.mesh->radius : agent.params.radius;
    return {.shape = &shape,
            .reach = shape.rounding + radius + std::max(range, max_carving_overshoot + 2 * goal_inset),
            .parameters = &parameters};
}

bool is_off_mesh(const Agent& agent) {
    const Mesh& mesh = *agent.mesh;
    return !locate(mesh, agent.navigator->grounded(agent.trip.destination), snap_distance_of(mesh)).spot.found();
}

// One who points just inside an obstacle means that side of it.
const Carving* obstacle_round_destination(const Agent& agent, const Parameters& parameters,
                                          const ObstacleShapes& obstacles) {
    const Vec2d point = parameters.to_lattice(agent.trip.destination);
    const Carving* shape = agent.mesh != nullptr && !agent.has_leader()
                               ? obstacles.carving_at(point, parameters.height_of(agent.trip.destination))
                               : nullptr;
    if (shape == nullptr) {
        return nullptr;
    }
    const bool is_deep = shape->depth_of(point) >= shape->depth_of(shape->middle()) / 2;
    return is_deep || is_off_mesh(agent) ? shape : nullptr;
}

struct Ending {
    double length = infinity;
    std::size_t points = 0; ///< Of the path, that are kept before it.
    Vec3 end{};
};

class PathCutter {
public:
    PathCutter(Agent& agent, const GoalRegion& region)
        : agent_(&agent), mesh_(agent.mesh), parameters_(region.parameters), region_(region) {}

    // It tries where each leg enters the region, and the straight walk to the region from each corner.
    Ending find() {
        const Vector<Vec3>& points = agent_->path.points;
        double walked = 0;
        for (std::size_t leg = 0; leg < points.size() && walked < best_.length; ++leg) {
            const Vec2d from = parameters_->to_lattice(points[leg]);
            const double level = parameters_->height_of(points[leg]);
            const bool is_last = leg + 1 == points.size();
            if (region_.gap(from, level) <= 0) {
                return {walked, leg + 1, points[leg]};
            }
            if (mesh_ != nullptr) {
                const Spot start = locate(*mesh_, points[leg], parameters_->height / 2).spot;
                if (!is_last && agent_->link_at(leg) == nullptr) {
                    try_walk(start, entry_of(points[leg], points[leg + 1]), leg, walked);
                }
                if (!agent_->has_costs()) {
                    try_walk(start, region_.nearest_to(from, level), leg, walked);
                }
            }
            walked += is_last ? 0
                              : horizontal_distance(*parameters_, points[leg],
                                                    agent_->frames().seen_from(points[leg], points[leg + 1]));
        }
        return best_;
    }

private:
    // No point within the gap is in the region, so it may stride that far.
    [[nodiscard]] Vec2d entry_of(const Vec3& from, const Vec3& to) const {
        constexpr int most_strides = 64;
        const double size = parameters_->to_pitches(distance_of(from, to));
        Vec3 point = from;
        double along = 0;
        for (int stride = 0; stride < most_strides && along < size; ++stride) {
            const double gap = region_.gap(parameters_->to_lattice(point), parameters_->height_of(point));
            if (gap <= -goal_inset / 2) {
                break;
            }
            along += gap + goal_inset;
            point = between(from, to, std::min(1.0, along / size));
        }
        return parameters_->to_lattice(point);
    }

    void try_walk(Spot start, Vec2d to, std::size_t leg, double walked) {
        if (!start.found() || walked + length(to - to_vec2d(start.at)) >= best_.length) {
            return;
        }
        const Stop stop =
            raycast(*mesh_, start, rounded_within_lattice(to), barred_from(*mesh_, start.polygon, agent_->excluded));
        const Located end = located_at(*mesh_, stop.spot);
        if (region_.gap(to_vec2d(end.spot.at), end.ground.height) <= 0) {
            best_ = {walked + length(end.spot.at - start.at), leg + 1, end.position};
        }
    }

    Agent* agent_;
    const Mesh* mesh_;
    const Parameters* parameters_;
    GoalRegion region_;
    Ending best_;
};

bool cut_at(Agent& agent, const Ending& ending) {
    if (ending.points == 0) {
        return false;
    }
    PathData& path = agent.path;
    path.points.resize(ending.points);
    std::erase_if(path.links, [&](const PathLink& link) { return link.point + 1 >= ending.points; });
    if (path.points.size() == 1 || path.points.back() != ending.end) {
        path.points.push_back(ending.end);
    }
    return true;
}

bool cut_at(Agent& agent, const GoalRegion& region) { return cut_at(agent, PathCutter(agent, region).find()); }

// All sides of a hole in the floor may be about as near to its middle, and then the first that it meets will do.
bool cut_at_hole(Agent& agent, const Parameters& parameters) {
    const Vec3 destination = agent.navigator->grounded(agent.trip.destination);
    GoalRegion region{nullptr, parameters.to_lattice(destination), parameters.height_of(destination), 0, &parameters};
    const Vec2d end = parameters.to_lattice(agent.path.points.back());
    const double least = region.gap(end, parameters.height_of(agent.path.points.back()));
    region.reach = std::max(agent.params.stopping_distance, least + cell_pitches / 2.0);
    const Ending ending = PathCutter(agent, region).find();
    const bool is_other_side =
        dot(normalized(end - region.centre), normalized(parameters.to_lattice(ending.end) - region.centre)) < 0.7;
    return (is_other_side || agent.params.stopping_distance >= least) && cut_at(agent, ending);
}

} // namespace

double GoalRegion::gap(Vec2d at, double level) const {
    if (shape != nullptr) {
        const double rise = std::max({0.0, level - shape->high, shape->low - level});
        const double outside = std::max(0.0, shape->rounding - shape->depth_of(at));
        return rise > 0 && reach < parameters->to_pitches(parameters->height)
                   ? std::max(outside - reach, parameters->to_pitches(rise))
                   : length(Vec2d{outside, parameters->to_pitches(rise)}) - reach;
    }
    const double rise = std::max(0.0, std::abs(level - height) - parameters->height / 2);
    return length(Vec2d{length(at - centre), parameters->to_pitches(rise)}) - reach;
}

Vec2d GoalRegion::nearest_to(Vec2d at, double level) const {
    const Vec2d core = shape != nullptr ? shape->nearest_to(at) : centre;
    const double rise =
        shape != nullptr ? 0 : parameters->to_pitches(std::max(0.0, std::abs(level - height) - parameters->height / 2));
    return core +
           normalized(at - core) * std::max(0.0, std::sqrt(std::max(0.0, reach * reach - rise * rise)) - goal_inset);
}

std::optional<GoalRegion> region_of(const Agent& agent, const Parameters& parameters) {
    const GoalExtent& extent = agent.trip.extent;
    if (!extent.is_set) {
        return {};
    }
    if (extent.shape != nullptr) {
        return region_round(*extent.shape, agent, extent.range, parameters);
    }
    const Vec3 centre = agent.sees_at(agent.navigator->grounded(agent.trip.destination));
    return GoalRegion{nullptr, parameters.to_lattice(centre), parameters.height_of(centre), extent.range, &parameters};
}

Vec3 search_target(const Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles) {
    const Trip& trip = agent.trip;
    const Carving* shape =
        trip.extent.is_set ? trip.extent.shape : obstacle_round_destination(agent, parameters, obstacles);
    if (shape == nullptr || agent.mesh == nullptr) {
        return trip.destination;
    }
    const GoalRegion face = region_round(*shape, agent, 0, parameters);
    const Vec3 near = parameters.to_world(face.nearest_to(agent.foothold.at, agent.foothold.height),
                                          parameters.height_of(trip.destination));
    const Located floor = locate(*agent.mesh, near, snap_distance_of(*agent.mesh));
    return floor.spot.found() && face.gap(to_vec2d(floor.spot.at), floor.ground.height) <= 0 &&
                   agent.navigator->can_reach(agent.position, agent.progress, floor.position)
               ? floor.position
               : trip.destination;
}

Course cut_at_goal(Agent& agent, const Parameters& parameters, const ObstacleShapes& obstacles) {
    PathData& path = agent.path;
    if (const std::optional<GoalRegion> region = region_of(agent, parameters)) {
        // One who keeps up with a moving leader only moves its path's end.
        if (agent.mesh != nullptr && path.status == PathStatus::complete && has_moving_leader(agent)) {
            return Course::planned;
        }
        if (cut_at(agent, *region)) {
            path.status = PathStatus::complete;
            return Course::cut;
        }
        path.status = region->shape != nullptr ? PathStatus::partial : path.status;
        return Course::planned;
    }
    if (const Carving* shape = obstacle_round_destination(agent, parameters, obstacles)) {
        const bool is_cut = cut_at(agent, region_round(*shape, agent, 0, parameters));
        path.status = PathStatus::partial;
        return is_cut ? Course::cut : Course::planned;
    }
    const bool ends_at_hole = agent.mesh != nullptr && path.status == PathStatus::partial && is_off_mesh(agent);
    return ends_at_hole && cut_at_hole(agent, parameters) ? Course::cut : Course::planned;
}

bool has_way_to_goal(const Agent& agent, const Vec3& from, Progress progress, const Parameters& parameters,
                     const ObstacleShapes& obstacles) {
    return !agent.trip.extent.is_set && obstacle_round_destination(agent, parameters, obstacles) == nullptr &&
           agent.navigator->can_reach(from, progress, agent.trip.destination);
}

bool is_near_enough(const Agent& agent) {
    if (agent.params.stopping_distance == 0 || agent.trip.extent.is_set) {
        return false;
    }
    const Parameters& parameters = agent.mesh->parameters();
    const Vec3 destination = agent.navigator->grounded(agent.trip.destination);
    const GoalRegion region{nullptr, parameters.to_lattice(destination), parameters.height_of(destination),
                            agent.params.stopping_distance, &parameters};
    return region.gap(agent.foothold.at, agent.foothold.height) <= 0 &&
           (agent.trip.course == Course::cut || is_off_mesh(agent));
}

} // namespace wend::detail
