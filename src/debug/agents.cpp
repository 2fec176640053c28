// Agents, their paths and what they see.
#include "behaviour/enemy_state.hpp"
#include "debug/sketch.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

/// A pawn of radius 1 and height 1 that faces along x, with z up. Its nose shows past its base from above.
DebugGeometry make_figure() {
    constexpr int sides = 10;
    // Radius and height, from the base to the crown.
    constexpr std::array<Vec2d, 5> rings{{{1, 0}, {0.66, 0.13}, {0.32, 0.69}, {0.58, 0.8}, {0.44, 0.95}}};
    DebugGeometry figure;
    const Sketch sketch{.geometry = &figure, .up = Up::z};
    for (int side = 0; side < sides; ++side) {
        const auto at = [&](Vec2d ring, int step) {
            return Raised{heading_of_degrees(360.0 * (side + step) / sides) * ring.x, ring.y};
        };
        sketch.triangle({}, at(rings.front(), 1), at(rings.front(), 0));
        for (std::size_t i = 1; i < rings.size(); ++i) {
            sketch.quad(at(rings[i - 1], 0), at(rings[i - 1], 1), at(rings[i], 1), at(rings[i], 0));
        }
        sketch.triangle(at(rings.back(), 0), at(rings.back(), 1), {{}, 1});
    }
    constexpr std::array<Raised, 4> nose{
        {{{0.2, 0.46}, 0.84}, {{0.3, 0}, 0.95}, {{0.2, -0.46}, 0.84}, {{0.3, 0}, 0.75}}};
    for (std::size_t i = 0; i < nose.size(); ++i) {
        sketch.triangle(nose[i], nose[(i + 1) % nose.size()], {{1.35, 0}, 0.83});
    }
    sketch.quad(nose[3], nose[2], nose[1], nose[0]);
    return figure;
}

/// Calls `visit(transform, agent)` for each.
template <class Visit> void each_agent(const World& world, const Visit& visit) {
    world.state().crowd.agents().each(
        [&](std::uint64_t id, const Agent& agent) { visit(*world.transform({id}), agent); });
}

/// In degrees, from straight ahead to one side. One that is alert looks all round.
double half_view_of(const Enemy& enemy) {
    if (!enemy.perception.needs_sight || enemy.is_alert()) {
        return 180;
    }
    const double cosine = std::clamp(enemy.perception.view_cosine, -1.0, 1.0);
    const double acute = degrees_of_slope(std::sqrt(1 - cosine * cosine), std::abs(cosine));
    return cosine < 0 ? 180 - acute : acute;
}

void add_sector(const Sketch& sketch, double radius, double half_angle) {
    constexpr double widest_slice = 12;
    const int slices = 1 + floor_to_int(2 * half_angle / widest_slice - 1e-6);
    const Vec2d step = heading_of_degrees(2 * half_angle / std::max(slices, 1));
    Vec2d from = heading_of_degrees(-half_angle) * radius;
    for (int slice = 0; slice < slices; ++slice) {
        const Vec2d to = turned_to(step, from);
        sketch.triangle({}, {from}, {to});
        from = to;
    }
}

} // namespace

void draw_path(std::span<const Vec3> points, PathStatus status, DebugGeometry& geometry) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        geometry.lines.push_back({points[i - 1], points[i], tag_of(DebugKind::path, status)});
    }
}

void draw_agent(const AgentTransform& agent, double radius, double height, Up up, DebugGeometry& geometry) {
    static const DebugGeometry figure = make_figure();
    const Vec2d facing = raised_of(agent.facing, up).at;
    const Sketch sketch{&geometry, tag_of(DebugKind::agent, agent.state), up, agent.position,
                        (squared(facing) > 0 ? normalized(facing) : Vec2d{1, 0}) * radius};
    const auto raised = [&](const Vec3& corner) { return Raised{{corner.x, corner.y}, corner.z * height}; };
    for (const DebugTriangle& face : figure.triangles) {
        sketch.triangle(raised(face.corners[0]), raised(face.corners[1]), raised(face.corners[2]));
    }
}

void draw_agents(const World& world, DebugGeometry& geometry) {
    const Parameters& parameters = world.state().parameters();
    each_agent(world, [&](const AgentTransform& transform, const Agent& agent) {
        draw_agent(transform, parameters.to_units(agent.params.radius), agent.params.height, parameters.up, geometry);
    });
}

void draw_agent_paths(const World& world, DebugGeometry& geometry) {
    world.state().crowd.agents().each([&](std::uint64_t /*id*/, const Agent& agent) {
        if (agent.has_path && agent.is_on_trip()) {
            const Frames& frames = world.state().ground.frames();
            Vec3 from = frames.in_world(agent.position);
            for (const Vec3& point : std::span(agent.path.points).subspan(agent.progress.leg + 1)) {
                const std::array leg{from, frames.in_world(point)};
                draw_path(leg, agent.path.status, geometry);
                from = leg.back();
            }
        }
    });
}

void draw_velocities(const World& world, DebugGeometry& geometry) {
    constexpr double seconds = 0.5;
    each_agent(world, [&](const AgentTransform& agent, const Agent& /*state*/) {
        const auto [x, y, z] = agent.position;
        const Vec3& velocity = agent.velocity;
        if (velocity != Vec3{}) {
            const Vec3 later{x + velocity.x * seconds, y + velocity.y * seconds, z + velocity.z * seconds};
            geometry.lines.push_back({agent.position, later, {DebugKind::velocity}});
        }
    });
}

void draw_fields_of_view(const World& world, DebugGeometry& geometry) {
    const Up up = world.state().parameters().up;
    each_agent(world, [&](const AgentTransform& agent, const Agent& /*state*/) {
        if (Enemy enemy; load_if_sound(world, agent.id, enemy)) {
            const double radius = std::max(enemy.perception.distance, enemy.is_alert() ? enemy.reach : 0);
            add_sector({&geometry, tag_of(DebugKind::field_of_view, enemy.state), up, agent.position,
                        raised_of(agent.facing, up).at},
                       radius, half_view_of(enemy));
        }
    });
}

} // namespace wend
