#include "crowd/ghosts.hpp"

#include "crowd/link_queues.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

// Beneath its centre, or one of six points just inside its rim.
bool has_floor_beneath(const Agent& agent, const Motion& motion) {
    constexpr std::array<Vec2d, 7> probes{
        {{0, 0}, {0.98, 0}, {0.49, 0.85}, {-0.49, 0.85}, {-0.98, 0}, {-0.49, -0.85}, {0.49, -0.85}}};
    const SurfaceData& surface = *agent.mesh->surface;
    const double height = agent.foothold.height + motion.rise;
    const double range = surface.parameters.height / 2;
    const Vec2d at = motion.move(agent.foothold.at);
    const Box body = Box::around(at, agent.params.radius);
    bool is_near = false;
    surface.tile_grid.each(body, [&](Index number) {
        const Tile& tile = *surface.tiles[number];
        is_near = is_near || (tile.low <= height + range && tile.high >= height - range && tile.bounds.meets(body));
    });
    return is_near && std::any_of(probes.begin(), probes.end(), [&](Vec2d probe) {
               return floor_at(surface, rounded_within_lattice(at + probe * agent.params.radius), height - range,
                               height + range)
                   .has_value();
           });
}

} // namespace

std::span<const LooseObstacle> Ghosts::add_to(std::span<const LooseObstacle> obstacles, Slots<Agent>& agents,
                                              const Frames& frames) {
    if (frames.empty() || agents.size() < 2) {
        return obstacles;
    }
    bounds_.refill(frames.limit(), [&](Index frame) { return frames[frame].bounds; });
    all_.assign(obstacles.begin(), obstacles.end());
    used_ = 0;
    agents.each([&](std::uint64_t id, const Agent& agent) {
        if (agent.params.avoids && agent.presence == Presence::solid && !is_airborne(agent)) {
            list({id}, agent, frames);
        }
    });
    for (std::size_t ghost = 0; ghost < used_; ++ghost) {
        all_[obstacles.size() + ghost].shape = &shapes_[ghost];
    }
    return all_;
}

void Ghosts::list(AgentId id, const Agent& agent, const Frames& frames) {
    const Index own = frames.of(agent.foothold.at);
    if (agent.is_on_link) {
        for (const Vec3& end : std::span(agent.path.points).subspan(agent.progress.leg, 2)) {
            frames.of(end) != own ? add(id, agent, frames.between(own, frames.of(end))) : void();
        }
        if (const Vec3& landing = agent.path.points[agent.progress.leg + 1];
            is_link_of_ride(agent, agent.progress.leg)) {
            add(id, agent, agent.mesh->parameters().to_lattice(landing), agent.mesh->parameters().height_of(landing),
                {});
        }
        return;
    }
    const auto add_if_on = [&](Index frame) {
        if (frame != own && has_floor_beneath(agent, frames.between(own, frame))) {
            add(id, agent, frames.between(own, frame));
        }
    };
    add_if_on(none);
    bounds_.each(Box::around(frames.in(none, agent.foothold.at), agent.params.radius), add_if_on);
}

void Ghosts::add(AgentId id, const Agent& agent, const Motion& motion) {
    add(id, agent, motion.move(agent.foothold.at), agent.foothold.height + motion.rise,
        limited(motion.turn(agent.velocity), agent.params.speed));
}

void Ghosts::add(AgentId id, const Agent& agent, Vec2d at, double height, Vec2d velocity) {
    shapes_.resize(std::max(shapes_.size(), used_ + 1));
    Carving& shape = shapes_[used_++];
    shape.core.assign(1, at);
    shape.rounding = agent.params.radius;
    shape.low = height - agent.mesh->parameters().height;
    shape.high = height + 0.9 * agent.params.height;
    all_.push_back({nullptr, velocity, {}, id});
}

} // namespace wend::detail
