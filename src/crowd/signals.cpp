#include "crowd/signals.hpp"

#include "base/sort.hpp"
#include "base/vec3.hpp"
#include "crowd/legs.hpp"
#include "crowd/link_queues.hpp"

namespace wend::detail {
namespace {

// A side is stopped once it has had the gate this long, and somebody on the other has waited as long.
constexpr double turn_seconds = 10;
// Rooms may wait for each other in a ring, so one whose wait shows no hope for this long goes in.
constexpr double longest_wait_for_room = 6;
constexpr double longest_wait_for_jam = 14; // It would only add to one that is real.
constexpr double longest_wait_for_idlers = 8;

// On its path, with this much of that still to go.
Vec3 point_before_end(const Agent& agent, double to_go) {
    const Vector<Vec3>& points = agent.path.points;
    for (std::size_t leg = points.size() - 1; leg-- > agent.progress.leg;) {
        const double size = leg_length(agent, agent.mesh->parameters(), leg);
        if (to_go < size) {
            return between(points[leg + 1], points[leg], to_go / size);
        }
        to_go -= size;
    }
    return agent.position;
}

// Whether all that it waits for, however indirectly, only wait for their turns too.
bool waits_in_ring(const Throng& throng, Index slot) {
    constexpr int longest_chain = 48;
    for (int hop = 0; hop < longest_chain && slot != none; ++hop) {
        const Agent* agent = throng.agent_of(slot);
        if (agent == nullptr || agent->gate.signal == Gate::Signal::held || agent->is_yielding()) {
            return false;
        }
        slot = throng.body_of(agent->watch.wait);
    }
    return true;
}

} // namespace

Signals::Claims& Signals::claims_on(const GatePost& post) {
    Index& number = number_of_post_[post.key];
    if (number == none) {
        number = count(claims_);
        claims_.emplace_back();
    }
    return claims_[number];
}

void Signals::hold(const Throng& throng, Index slot) {
    const Gate& gate = throng.agent_of(slot)->gate;
    const auto hope_of = [&](Index one) {
        return std::pair(throng.agent_of(one)->rank().priority == Rank::least_priority, throng.bodies[one].stuck);
    };
    for (const GatePost& post : gate.posts) {
        Claims& claims = claims_on(post);
        Index& holder = claims.holder[post.side];
        holder = holder == none || hope_of(slot) < hope_of(holder) ? slot : holder;
        claims.turn_length = std::max(claims.turn_length, gate.waited);
        claims.covered[post.side] += throng.bodies[slot].radius * throng.bodies[slot].radius;
    }
}

Index Signals::bar_to(const Gate& gate) {
    Index waiter = none;
    for (const GatePost& post : gate.posts) {
        const auto& [holder, longest_waiter, longest_wait, turn_length, covered] = claims_on(post);
        if (holder[1 - post.side] != none) {
            return holder[1 - post.side];
        }
        const bool has_turn = holder[post.side] != none;
        const double theirs = longest_wait[1 - post.side];
        if (theirs > turn_seconds && (has_turn ? turn_length > turn_seconds : theirs > longest_wait[post.side])) {
            waiter = longest_waiter[1 - post.side];
        }
    }
    return waiter;
}

// A room that filled up with those who wait for another way out would leave none for those who come in by that way.
Index Signals::find_jam_beyond(const Throng& throng, Index slot) {
    constexpr double jammed_density = 0.25;
    constexpr double share_of_oncoming = 0.5; // They will leave once it lets them.
    const Agent& agent = *throng.agent_of(slot);
    // A small one must see the whole room too.
    const double size = std::max(size_of(agent), throng.parameters->to_pitches(throng.parameters->height) / 5);
    const double to_go = agent.gate.posts.back().to_go;
    if (!agent.is_travelling() || to_go < 8 * size_of(agent)) {
        return none;
    }
    const Vec2d exit = throng.parameters->to_lattice(point_before_end(agent, to_go));
    const Vec3 beyond = point_before_end(agent, std::max(0.0, to_go - 5 * size));
    const double reach = 7 * size;
    double covered = 0;
    Index hopeful = none;
    for (const Index other : throng.grid->near(throng.parameters->to_lattice(beyond), reach, room_)) {
        const Body& body = throng.bodies[other];
        if (other != slot && body.has_opening && (is_waiting(body) || body.stalled > 1) &&
            would_meet(body, agent, throng.parameters->height_of(beyond), *throng.parameters)) {
            covered += body.radius * body.radius * (length(body.opening - exit) > 3 * size ? 1 : share_of_oncoming);
            hopeful = hopeful == none || body.stuck < throng.bodies[hopeful].stuck ? other : hopeful;
        }
    }
    // Those who are on their way there need room too.
    const GatePost& last = agent.gate.posts.back();
    const double coming = std::min(claims_on(last).covered[last.side], 2 * covered);
    return covered + coming > jammed_density * reach * reach ? hopeful : none;
}

void Signals::answer(const Throng& throng, Index slot, Move& move) {
    constexpr double radii_of_notice = 8;
    Agent& agent = *throng.agent_of(slot);
    Gate& gate = agent.gate;
    const AgentParameters& params = agent.params;
    // Those who have arrived may shuffle to and fro for long, so one who is on a trip goes in and has them make way.
    const auto is_only_shuffling = [&](Index other) {
        return agent.is_on_trip() && gate.waited > longest_wait_for_idlers &&
               throng.agent_of(other)->rank().priority == Rank::least_priority;
    };
    // One who is about to give up would take all who wait with it.
    const bool is_starving =
        std::min(std::max(agent.watch.stuck, agent.watch.starved), agent.watch.tried) > longest_wait_for_jam;
    const auto is_giving_up = [&](Index other) {
        return is_starving && throng.bodies[other].starved > longest_wait_for_jam &&
               throng.agent_of(other)->gate.signal == Gate::Signal::held;
    };
    if (const Index bar = bar_to(gate); bar != none && !is_only_shuffling(bar) && !is_giving_up(bar) &&
                                        !is_ignored(params.ignored_teams, throng.bodies[bar].team)) {
        gate.signal = Gate::Signal::opposed;
        gate.waited += agent.state != AgentState::arrived ? throng.seconds : 0; // Going back to a place can wait.
        move.reason = WaitReason::turn;
        move.waits_for = bar;
        return;
    }
    const double notice = radii_of_notice * params.radius + cell_pitches + params.braking_distance();
    const bool is_due = (gate.waits_here || agent.distance_to_gate() < notice) && !is_gate_closed(agent);
    if (const Index jammed = is_due && !is_starving ? find_jam_beyond(throng, slot) : none;
        jammed != none && (agent.watch.vain() < longest_wait_for_room || !waits_in_ring(throng, jammed))) {
        gate.waited = 0; // It passes up its turn.
        gate.signal = Gate::Signal::opposed;
        move.reason = WaitReason::turn;
        move.waits_for = jammed;
        return;
    }
    const Claims first = claims_on(gate.posts.front());
    const bool has_turn = first.holder[gate.posts.front().side] != none;
    gate.signal = Gate::Signal::open;
    gate.waited = has_turn ? 0 : gate.waited;
    if (is_due) {
        gate.signal = Gate::Signal::held;
        gate.waits_here = false;
        gate.waited = has_turn ? first.turn_length : 0;
        hold(throng, slot);
    }
}

void Signals::set(const Throng& throng, std::span<const Index> slots, std::span<Move> moves) {
    number_of_post_.clear();
    claims_.clear();
    asking_.clear();
    for (const Index slot : slots) {
        Gate& gate = throng.agent_of(slot)->gate;
        if (is_gate_closed(*throng.agent_of(slot))) {
            gate.signal = Gate::Signal::open;
            gate.waited = 0;
        } else if (throng.agent_of(slot)->rank().boost > 0) {
            // One for whom another backs out mustn't wait for that one in turn.
            gate.signal = Gate::Signal::held;
            gate.waits_here = false;
        }
        if (gate.signal == Gate::Signal::held) {
            gate.waited += throng.seconds;
            hold(throng, slot);
            continue;
        }
        asking_.push_back(slot);
        for (const GatePost& post : gate.posts) {
            if (Claims& claims = claims_on(post); gate.waited > claims.longest_wait[post.side]) {
                claims.longest_wait[post.side] = gate.waited;
                claims.longest_waiter[post.side] = slot;
            }
        }
    }
    quicksort(asking_.begin(), asking_.end(), [&](Index a, Index b) {
        const Agent& first = *throng.agent_of(a);
        const Agent& second = *throng.agent_of(b);
        return std::tuple(second.params.priority, first.distance_to_gate(), a) <
               std::tuple(first.params.priority, second.distance_to_gate(), b);
    });
    for (const Index slot : asking_) {
        answer(throng, slot, moves[slot]);
    }
}

} // namespace wend::detail
