#include "world/detours.hpp"

#include "crowd/goal.hpp"
#include "crowd/legs.hpp"
#include "crowd/trip.hpp"
#include "crowd/watchdog.hpp"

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
    Detour(Crowd& crowd, LiveGround& ground, Upkeep& upkeep, Index slot)
        : throng_(&crowd.throng()), ground_(&ground), upkeep_(&upkeep), agent_(crowd.agents().at(slot)),
          parameters_(&agent_->mesh->parameters()) {
        const Throng& throng = crowd.throng();
        for (Index other = 0; other < count(throng.bodies); ++other) {
            const Body& body = throng.bodies[other];
            const Agent* theirs = throng.agent_of(other);
            const bool is_trapped =
                theirs != nullptr && theirs->claim.trapped > 0 && (is_still(body) || theirs->claim.is_boxed_in);
            if (other != slot && other != throng.bodies[slot].leader && body.stance != Stance::absent &&
                (agent_->trip.wants_detour ? is_trapped || is_blocker(body, agent_->params.priority)
                                           : agent_->trip.is_detouring && is_blocker(body, agent_->params.priority))) {
                blockers_.push_back(&body);
            }
        }
        crowd.link_queues().list_tolls(*agent_, slot, tolls_);
        search_.tolls = tolls_;
        search_.is_quick =
            !agent_->settings->values.exact_paths &&
            upkeep.graph_for(ground.mesh_in_pitches(agent_->mesh->radius), agent_->settings->filter, false) != nullptr;
    }

    [[nodiscard]] std::uint64_t work() const { return search_.effort; }

    /// The first that it found in the way, or null.
    [[nodiscard]] const Body* blocker() const { return blocker_; }

    /// Whether any of those in the way may yet find room to move.
    [[nodiscard]] bool has_met_trapped() const { return has_met_trapped_; }
    [[nodiscard]] bool has_met_boxed_in() const { return has_met_boxed_in_; }

    /// Null if every way is blocked.
    PathData* find(const Vec3& goal) {
        PathData* way = agent_->navigator->find_way({agent_->position, goal}, search_);
        const Vec3 end = way != nullptr ? way->points.back() : goal;
        const PathStatus status = way != nullptr ? way->status : PathStatus::partial;
        const Vec3 start = step_back();
        for (int round = 0; way != nullptr && round < most_rounds && carve_blockers_on(*way); ++round) {
            way = agent_->navigator->find_way({start, end}, search_);
            // A goal that is taken needn't be reached by one that stops before it.
            const double spare = status == PathStatus::complete ? distance_kept(*agent_) : 0;
            if (way != nullptr &&
                horizontal_distance(*parameters_, way->points.back(), end) > spare + size_of(*agent_) / 8) {
                way = nullptr;
            }
        }
        // One that is wedged between a blocker and a wall may have been snapped to the far side.
        if (way != nullptr && horizontal_distance(*parameters_, way->points.front(), start) > 2 &&
            passes_through_blocker(way->points.front())) {
            way = nullptr;
        }
        for (; !carved_.empty(); carved_.pop_back()) {
            ground_->carve_for_now(*agent_->mesh, carved_.back(), false);
            for (const Carving& shape : carved_.back()) {
                upkeep_->note_change(shape.bounds());
            }
            search_.effort += 400 + 100 * carved_.back().size();
        }
        if (way != nullptr) {
            way->status = status;
            if (way->points.front() != agent_->position) {
                way->points.insert(way->points.begin(), agent_->position);
                std::for_each(way->links.begin(), way->links.end(), [](PathLink& link) { ++link.point; });
            }
            way->points.back() =
                horizontal_distance(*parameters_, way->points.back(), end) == 0 ? end : way->points.back();
            if (way->points.back() != end) {
                way->points.push_back(end);
            }
        }
        return way;
    }

private:
    // A hole is a little larger than what it stands for. A search from within one might begin on its far side.
    [[nodiscard]] Vec3 step_back() const {
        const Foothold& foothold = agent_->foothold;
        const double clear = agent_->mesh->radius + 1.5 * max_carving_overshoot;
        Stride at{foothold.at, foothold.polygon};
        for (int round = 0; round < 4; ++round) {
            for (const Body* body : blockers_) {
                if (const double gap = distance_to_body(*body, at.at) - clear;
                    gap < 0 && is_on_storey_of(*body, *agent_, foothold.height, *parameters_)) {
                    const Vec2d nearest = body->shape != nullptr ? body->shape->nearest_to(at.at) : body->at;
                    at = stride(*agent_->mesh, agent_->excluded, at, at.at - normalized(at.at - nearest) * gap);
                }
            }
        }
        return squared(at.at - foothold.at) > 0 ? position_of(*agent_->mesh, at.polygon, at.at) : agent_->position;
    }

    [[nodiscard]] bool passes_through_blocker(const Vec3& to) const {
        const Vec2d from = agent_->foothold.at;
        const Vec2d end = parameters_->to_lattice(to);
        const auto is_passed = [&](const Carving& shape) {
            const double least = std::min(-shape.depth_of(from), -shape.depth_of(end));
            return -shape.depth_of(mix(from, end, 0.5)) < std::min(least, agent_->params.radius) - 2;
        };
        return std::any_of(carved_.begin(), carved_.end(), [&](const Vector<Carving>& shapes) {
            return std::any_of(shapes.begin(), shapes.end(), is_passed);
        });
    }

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
                    const Agent* theirs = throng_->agent_of(static_cast<Index>(body - throng_->bodies.data()));
                    const bool is_trapped = theirs != nullptr && !is_blocker(*body, agent_->params.priority);
                    has_met_boxed_in_ = has_met_boxed_in_ || (is_trapped && theirs->claim.is_boxed_in);
                    has_met_trapped_ = has_met_trapped_ || is_trapped;
                    const auto apart = [&](const Body* one) { return squared(one->at - agent_->foothold.at); };
                    blocker_ =
                        blocker_ == nullptr || (carved_.empty() && apart(body) < apart(blocker_)) ? body : blocker_;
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

    const Throng* throng_;
    LiveGround* ground_;
    Upkeep* upkeep_;
    Agent* agent_;
    const Parameters* parameters_;
    Vector<const Body*> blockers_; ///< Those not yet carved.
    const Body* blocker_ = nullptr;
    bool has_met_trapped_ = false;
    bool has_met_boxed_in_ = false;
    Vector<Vector<Carving>> carved_;
    Vector<LinkToll> tolls_;
    WaySearch search_;
};

bool takes_same_link(const Agent& agent, const PathData& way) {
    const auto next = std::find_if(agent.path.links.begin(), agent.path.links.end(),
                                   [&](const PathLink& link) { return link.point >= agent.progress.leg; });
    return next != agent.path.links.end() && !way.links.empty() && way.links.front().tag == next->tag;
}

// A plain search leads it back to the blocker, and one that has left opens a shorter way.
bool is_worth_taking(const Agent& agent, const PathData& way) {
    const auto length_from = [&](const PathData& path, std::size_t first) {
        double size = 0;
        Vec3 from = agent.position;
        for (std::size_t i = first; i < path.points.size(); ++i) {
            size += horizontal_distance(agent.mesh->parameters(), std::exchange(from, path.points[i]), path.points[i]);
        }
        return size;
    };
    return agent.trip.path_age < 0.5 ||
           length_from(way, 1) < 0.95 * length_from(agent.path, agent.progress.leg + 1) - 4 * size_of(agent);
}

void take_way(Agent& agent, PathData& way, LiveGround& ground) {
    const Parameters& parameters = agent.mesh->parameters();
    std::swap(agent.path, way);
    agent.trip.planned_for = agent.trip.destination;
    const Course course = cut_at_goal(agent, parameters, ground);
    agent.trip.activity == Activity::resting ? try_again(agent, parameters, course)
                                             : start_path(agent, parameters, course);
}

// Its search comes again every half second while it is held up, and one that stands in the way may soon go.
bool has_tried_enough(Agent& agent, double weight) {
    constexpr double most_vain_detours = 8;
    Watch& watch = agent.watch;
    if (length(watch.detoured_at - agent.foothold.at) > 2 * size_of(agent)) {
        watch.detoured_at = agent.foothold.at;
        watch.vain_detours = 0;
    }
    watch.vain_detours += weight;
    return watch.vain_detours >= most_vain_detours;
}

void retry_blocked(Agent& agent, const Throng& throng, const Detour& detour, PathData* way, LiveGround& ground) {
    const Index before = throng.body_of(agent.watch.wait);
    if (way == nullptr) {
        agent.trip.timer = 0;
        if (const Body* blocker = detour.blocker()) {
            agent.watch.wait = throng.wait_for(static_cast<Index>(blocker - throng.bodies.data()), WaitReason::agent);
            agent.watch.blocker_at = blocker->at;
        }
        return;
    }
    const bool has_moved = before == none || length(throng.bodies[before].at - agent.watch.blocker_at) > size_of(agent);
    take_way(agent, *way, ground);
    agent.trip.is_detouring = detour.blocker() != nullptr && !detour.has_met_trapped();
    if (has_moved && agent.trip.retries == 0) {
        get_unblocked(agent);
    }
}

void plan_detour(Crowd& crowd, LiveGround& ground, Index slot, Detour& detour, Vector<Event>& events) {
    Agent& agent = *crowd.agents().at(slot);
    const Throng& throng = crowd.throng();
    const bool is_held = std::exchange(agent.trip.wants_detour, false);
    agent.trip.weighs_ways = false;
    agent.trip.search = std::min(agent.trip.search, Search::wanted);
    PathData* way = detour.find(search_target(agent, agent.mesh->parameters(), ground));
    if (agent.trip.activity == Activity::resting) {
        retry_blocked(agent, throng, detour, way, ground);
        return;
    }
    const bool was_detouring = agent.trip.is_detouring;
    agent.trip.is_detouring = way != nullptr && detour.blocker() != nullptr && !detour.has_met_trapped();
    if (way != nullptr && is_held && detour.blocker() != nullptr) {
        take_way(agent, *way, ground);
        agent.watch.stalled = agent.watch.gained = 0;
        agent.watch.setbacks += 1;
    } else if (way != nullptr && !is_held &&
               (was_detouring ? is_worth_taking(agent, *way) : !takes_same_link(agent, *way))) {
        // A path that has just come from a plain search is no setback to lose.
        agent.watch.setbacks += agent.trip.path_age > 0.5 ? 1 : 0;
        take_way(agent, *way, ground);
    }
    if (const Index blocker = throng.body_of(agent.watch.wait);
        way == nullptr && detour.has_met_boxed_in() && blocker != none) {
        give_up(agent, throng.bodies[blocker].at, {throng.id_of(slot), &events});
        agent.trip.retries = std::max(agent.trip.retries, Trip::most_retries);
        return;
    }
    // A way that it is given again and again is too tight to walk.
    if (is_held && detour.blocker() != nullptr && !detour.has_met_trapped() &&
        has_tried_enough(agent, way == nullptr ? 2 : 1)) {
        Index blocker = throng.body_of(agent.watch.wait);
        if (blocker == none || !is_blocker(throng.bodies[blocker], agent.params.priority)) {
            blocker = static_cast<Index>(detour.blocker() - throng.bodies.data());
        }
        agent.watch.wait = throng.wait_for(blocker, WaitReason::agent);
        give_up(agent, throng.bodies[blocker].at, {throng.id_of(slot), &events});
    }
}

bool can_take_detour(const Agent& agent) {
    return (agent.trip.wants_detour || agent.trip.weighs_ways) && !agent.is_on_link && agent.foothold.polygon != none &&
           (agent.has_trip_path() || (agent.state == AgentState::blocked && agent.trip.activity == Activity::resting));
}

} // namespace

std::uint64_t plan_detours(Crowd& crowd, LiveGround& ground, JobQueue& jobs, Vector<Event>& events) {
    // Those who have been held up longest come first. One that has had its turn starts again from nothing.
    const auto urgency = [&](Index slot) {
        const Agent& agent = *crowd.agents().at(slot);
        const double waited = agent.trip.activity == Activity::resting ? agent.trip.timer / 4 : agent.watch.stalled;
        // Of those who weigh the queues at links, the last has most to gain.
        const double claim = agent.trip.wants_detour ? waited : 1 - 1 / (1 + agent.remaining);
        return can_take_detour(agent) ? claim : -1;
    };
    const std::span<const Index> wanting = crowd.wanting_detours();
    std::uint64_t work = 0;
    for (std::size_t done = 0; done < std::min(most_in_a_step, wanting.size()) && jobs.has_credit(); ++done) {
        const Index slot = *std::max_element(wanting.begin(), wanting.end(),
                                             [&](Index a, Index b) { return urgency(a) < urgency(b); });
        Agent& agent = *crowd.agents().at(slot);
        if (urgency(slot) >= 0) { // The last detour may have carved the mesh.
            refresh_polygon(*agent.mesh, agent.excluded, agent.foothold);
        }
        if (urgency(slot) >= 0) {
            Detour detour(crowd, ground, jobs.upkeep(), slot);
            plan_detour(crowd, ground, slot, detour, events);
            jobs.charge(detour.work() + jobs.upkeep().take_work());
            work += detour.work();
        }
    }
    return work;
}

} // namespace wend::detail
