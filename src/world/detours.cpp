#include "world/detours.hpp"

#include "crowd/legs.hpp"
#include "crowd/trip.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t most_in_a_step = 2;
constexpr int most_rounds = 8;

Carving shape_of(const Body& body, const Parameters& parameters) {
    return body.shape != nullptr ? *body.shape
                                 : Carving{{body.at},
                                           std::max(body.radius, 2.0),
                                           body.base - parameters.height * 0.9,
                                           body.base + parameters.height * 0.9};
}

class Detour {
public:
    Detour(Crowd& crowd, LiveGround& ground, Index slot)
        : ground_(&ground), agent_(crowd.agents().at(slot)), parameters_(&agent_->mesh->parameters()) {
        const Body& self = crowd.bodies()[slot];
        // Those who would make way count only if they have had time to, and are right in front of it.
        const bool has_waited = agent_->avoidance.stalled > 3 || agent_->state == AgentState::blocked;
        for (const Body& body : crowd.bodies()) {
            const bool is_wedged = has_waited && body.stance == Stance::resting && !body.is_blocked && is_still(body) &&
                                   length(body.at - self.at) < body.radius + 2 * self.radius;
            if (&body != &self && (is_wedged || is_blocker(body, self.priority))) {
                blockers_.push_back(&body);
            }
        }
    }

    /// Null if every way is blocked.
    PathData* find(const Vec3& goal) {
        PathData* way = agent_->navigator->find_way(agent_->position, goal, never);
        const Vec3 end = way != nullptr ? way->points.back() : goal;
        const PathStatus status = way != nullptr ? way->status : PathStatus::partial;
        for (int round = 0; way != nullptr && round < most_rounds && carve_blockers_on(*way); ++round) {
            way = agent_->navigator->find_way(agent_->position, end, never);
            // A goal that is taken needn't be reached by one that stops before it.
            const double spare = status == PathStatus::complete ? distance_kept(*agent_) : 0;
            if (way != nullptr && horizontal_distance(*parameters_, way->points.back(), end) > spare + cell_pitches) {
                way = nullptr;
            }
        }
        for (; !carved_.empty(); carved_.pop_back()) {
            ground_->carve_for_now(*agent_->mesh, carved_.back(), false);
        }
        if (way != nullptr) {
            way->status = status;
            way->points.back() =
                horizontal_distance(*parameters_, way->points.back(), end) == 0 ? end : way->points.back();
            if (way->points.back() != end) {
                way->points.push_back(end);
            }
        }
        return way;
    }

private:
    [[nodiscard]] bool is_on(const PathData& way, const Carving& shape) const {
        const Box near = shape.bounds().grown(agent_->mesh->radius + cell_pitches);
        for (std::size_t i = 1; i < way.points.size(); ++i) {
            const Vec2d from = parameters_->to_lattice(way.points[i - 1]);
            const Vec2d to = parameters_->to_lattice(way.points[i]);
            const auto [low, high] =
                std::minmax({parameters_->height_of(way.points[i - 1]), parameters_->height_of(way.points[i])});
            if (Box::of(rounded(from), rounded(to)).meets(near) && high >= shape.low && low <= shape.high &&
                !shape.grown(agent_->params.radius, near).passage_of(from, to).empty()) {
                return true;
            }
        }
        return false;
    }

    // Those beside one that is in the way are taken too, since a wall of them would otherwise take a round each.
    bool carve_blockers_on(const PathData& way) {
        Vector<Carving> shapes;
        const auto take_if = [&](const auto& test) {
            const std::size_t before = shapes.size();
            std::erase_if(blockers_, [&](const Body* body) {
                Carving shape = shape_of(*body, *parameters_);
                const bool is_taken = test(shape);
                if (is_taken) {
                    shapes.push_back(std::move(shape));
                }
                return is_taken;
            });
            return shapes.size() > before;
        };
        const auto is_beside = [&](const Carving& shape) {
            const Box near = shape.bounds().grown(2 * agent_->mesh->radius + cell_pitches);
            return std::any_of(shapes.begin(), shapes.end(),
                               [&](const Carving& taken) { return taken.bounds().meets(near); });
        };
        if (!take_if([&](const Carving& shape) { return is_on(way, shape); })) {
            return false;
        }
        constexpr std::size_t most_shapes = 64;
        while (shapes.size() < most_shapes && take_if(is_beside)) {
        }
        ground_->carve_for_now(*agent_->mesh, carved_.emplace_back(std::move(shapes)), true);
        return true;
    }

    LiveGround* ground_;
    Agent* agent_;
    const Parameters* parameters_;
    Vector<const Body*> blockers_; ///< Those not yet carved.
    Vector<Vector<Carving>> carved_;
};

// One that is held up there soon counts as arrived, unless detours keep giving it new hope.
bool is_beside_goal(const Agent& agent) { return agent.path.links.empty() && agent.remaining < size_of(agent); }

void plan_detour(Crowd& crowd, LiveGround& ground, Index slot, Vector<Event>& events) {
    Agent& agent = *crowd.agents().at(slot);
    const bool was_blocked = agent.state == AgentState::blocked;
    if (!was_blocked && is_beside_goal(agent)) {
        agent.trip.wants_detour = false;
        return;
    }
    Detour detour(crowd, ground, slot);
    agent.trip.is_asking = agent.trip.wants_detour = false;
    agent.trip.timer = agent.avoidance.stalled = 0;
    if (PathData* way = detour.find(agent.trip.destination)) {
        std::swap(agent.path, *way);
        agent.trip.planned_for = agent.trip.destination;
        start_path(agent, agent.mesh->parameters());
    } else if (!was_blocked) {
        end_trip(agent, AgentState::blocked, {{crowd.agents().id_of(slot)}, &events});
    }
}

} // namespace

void plan_detours(Crowd& crowd, LiveGround& ground, Vector<Event>& events) {
    // Those who have been held up longest come first. One that has had its turn starts again from nothing.
    const auto urgency = [&](Index slot) {
        const Agent& agent = *crowd.agents().at(slot);
        const double waited = agent.state == AgentState::blocked ? agent.trip.timer / 4 : agent.avoidance.stalled;
        return agent.trip.wants_detour ? waited : -1;
    };
    const std::span<const Index> wanting = crowd.wanting_detours();
    for (std::size_t done = 0; done < std::min(most_in_a_step, wanting.size()); ++done) {
        plan_detour(crowd, ground,
                    *std::max_element(wanting.begin(), wanting.end(),
                                      [&](Index a, Index b) { return urgency(a) < urgency(b); }),
                    events);
    }
}

} // namespace wend::detail
