#include "world/detours.hpp"

#include "crowd/detour.hpp"
#include "crowd/goal.hpp"
#include "crowd/legs.hpp"
#include "crowd/trip.hpp"
#include "crowd/watchdog.hpp"
#include "navmesh/changes.hpp"
#include "world/crouching.hpp"

namespace wend::detail {
namespace {

constexpr std::size_t most_in_a_step = 2;

bool takes_same_link(const Agent& agent, const PathData& way) {
    const auto next = std::find_if(agent.path.links.begin(), agent.path.links.end(),
                                   [&](const PathLink& link) { return link.point >= agent.progress.leg; });
    return next != agent.path.links.end() && !way.links.empty() && is_same_link(way.links.front().tag, next->tag);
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

// A mitre reaches beyond the radius, and may be all that shuts the way past a blocker.
bool opens_gaps(const Agent& agent, const Detour& detour, LiveGround& ground) {
    Vector<Point> corners;
    for (const Carving& shape : detour.met()) {
        list_tight_corners(*agent.mesh, shape, corners);
    }
    return !corners.empty() && ground.round_off(corners);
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
    const bool has_moved = before == none ? agent.watch.wait.reason != WaitReason::no_room_to_turn
                                          : length(throng.bodies[before].at - agent.watch.blocker_at) > size_of(agent);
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
    if (is_held && (way == nullptr || agent.watch.vain_detours >= 2) && !detour.has_met_trapped() &&
        opens_gaps(agent, detour, ground)) {
        agent.trip.wants_detour = true;
        return;
    }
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
    // Once one has rounded a corner, the rest wait until all have seen that.
    for (std::size_t done = 0;
         done < std::min(most_in_a_step, wanting.size()) && jobs.has_credit() && !ground.is_behind(); ++done) {
        const Index slot = *std::max_element(wanting.begin(), wanting.end(),
                                             [&](Index a, Index b) { return urgency(a) < urgency(b); });
        if (const Agent& agent = *crowd.agents().at(slot); urgency(slot) >= 0) {
            const NavMesh mesh = ground.mesh_of(agent.mesh->key());
            const bool has_graph =
                jobs.upkeep().graph_for(mesh, walking_filter(*agent.settings, ground.kind_of(agent.settings->values)),
                                        false) != nullptr;
            Detour detour(crowd.throng(), crowd.link_queues(), slot, has_graph);
            plan_detour(crowd, ground, slot, detour, events);
            jobs.charge(detour.work() + jobs.upkeep().take_work());
            work += detour.work();
        }
    }
    return work;
}

} // namespace wend::detail
