#include "crowd/neighbours.hpp"

#include "base/prefetch.hpp"
#include "query/walk.hpp"

#include <wend/random.hpp>

namespace wend::detail {
namespace {

constexpr double seconds_between_counts = 0.5;

bool is_on_storey(const Body& self, const Body& other, double distance, const Parameters& parameters) {
    if (other.shape != nullptr) {
        return self.base <= other.shape->high && self.base >= other.shape->low + parameters.height - self.height;
    }
    return are_on_one_storey({self.base, self.height}, {other.base, other.height}, distance, parameters);
}

Nearness nearness_of_shape(Vec2d at, double radius, const Carving& shape) {
    const Vec2d offset = shape.nearest_to(at) - at;
    const double distance = shape.rounding - shape.depth_of(at);
    return {distance != 0 ? offset * (1 / distance) : Vec2d{1, 0}, distance, radius + shape.rounding};
}

} // namespace

Nearness odd_nearness_of(const StepContext& context, Index slot, Vec2d at, Index other) {
    const double radius = context.bodies[slot].radius;
    if (const Carving* shape = context.bodies[other].shape) {
        return nearness_of_shape(at, radius, *shape);
    }
    Random random{std::uint64_t{std::min(slot, other)} << 32U | std::max(slot, other)};
    const Vec2d way{random.fraction() - 0.5, random.fraction() - 0.5};
    return {normalized(way) * (slot < other ? 1 : -1), 0, radius + context.bodies[other].radius};
}

void Neighbourhood::find(const StepContext& context, Index slot, AvoidanceState& avoidance) {
    constexpr double farthest_seconds = 2;

    const Body& self = context.bodies[slot];
    const double least = contact_reach(self, context.seconds) + self.radius;
    const double most = least + self.speed * farthest_seconds * (self.stance == Stance::walking ? 1 : 0.4);
    const double sight =
        self.avoidance.sight == 0 ? std::min(most, 2 * least) : std::clamp(self.avoidance.sight, least, most);
    // It looks further ahead than behind.
    const double lead = self.stance == Stance::walking ? (sight - least) * 0.4 : 0;
    neighbours.clear();
    const std::span<const Index> near =
        context.grid->near(self.at + self.heading * lead, sight - lead + self.radius, room);
    for (const Index other : near) {
        prefetch(context.bodies[other], 128);
    }
    for (const Index other : near) {
        if (const Body& body = context.bodies[other]; other != slot && !is_ignored(self.ignored_teams, body.team)) {
            const Nearness nearness = nearness_of(context, slot, self.at, other, body.at);
            if ((nearness.radii > 0 || body.shape != nullptr) &&
                is_on_storey(self, body, nearness.distance, *context.parameters)) {
                neighbours.push_back({nearness, &body, other});
            }
        }
    }
    avoidance.sight = sight;
    avoidance.sight_age += context.seconds;
    if (avoidance.sight_age >= seconds_between_counts) {
        adapt_sight(self, avoidance);
    }
}

// Those behind a wall mustn't shorten its sight. Finding them is slow, so it is done seldom.
void Neighbourhood::adapt_sight(const Body& self, AvoidanceState& avoidance) {
    constexpr double usual_neighbours = 8;
    double seen = 0;
    for (std::size_t i = 0; i < neighbours.size() && seen < 3 * usual_neighbours; ++i) {
        seen += is_seen(self, neighbours[i]) ? 1 : 0;
    }
    avoidance.sight *= std::clamp(std::sqrt(usual_neighbours / std::max(seen, 1.0)), 0.6, 1.5);
    // Its place decides when it next counts, so that not all do in one step.
    avoidance.sight_age = seconds_between_counts / 16 * ((rounded(self.at).x + rounded(self.at).y) & 7);
}

// The mesh's walls stand a radius from the real ones. So a real wall parts the two only if the other is both radii
// beyond the one that the line meets; otherwise the line just clips a corner.
bool is_behind_wall(const Body& self, const Neighbour& neighbour) {
    const Body& other = *neighbour.body;
    if (neighbour.gap() <= 0 || (other.mesh == self.mesh && other.polygon == self.polygon)) {
        return false;
    }
    const Mesh& mesh = *self.mesh;
    const Vec2d there = self.at + neighbour.toward * neighbour.distance;
    Walk walk(mesh, {self.polygon, rounded(self.at)}, rounded_within_lattice(there));
    while (walk.advance()) {
    }
    if (walk.wall() == none) {
        return false;
    }
    const Vec2d from = to_vec2d(mesh.edges[walk.wall()].from);
    return cross(there - from, normalized(to_vec2d(mesh.to(walk.wall())) - from)) > neighbour.radii * 0.98;
}

} // namespace wend::detail
