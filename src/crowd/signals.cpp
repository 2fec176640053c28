#include "crowd/signals.hpp"

namespace wend::detail {
namespace {

// A side is stopped once it has had the gate this long, and somebody on the other has waited as long.
constexpr double turn_seconds = 10;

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
    for (const GatePost& post : gate.posts) {
        Claims& claims = claims_on(post);
        Index& holder = claims.holder[post.side];
        holder = holder == none || throng.bodies[slot].stuck < throng.bodies[holder].stuck ? slot : holder;
        claims.turn_length = std::max(claims.turn_length, gate.waited);
    }
}

Index Signals::bar_to(const Gate& gate) {
    Index waiter = none;
    for (const GatePost& post : gate.posts) {
        const auto& [holder, longest_waiter, longest_wait, turn_length] = claims_on(post);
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

void Signals::answer(const Throng& throng, Index slot, Move& move) {
    constexpr double radii_of_notice = 8;
    Agent& agent = *throng.agent_of(slot);
    Gate& gate = agent.gate;
    const AgentParameters& params = agent.params;
    if (const Index bar = bar_to(gate); bar != none) {
        gate.signal = Gate::Signal::opposed;
        gate.waited += agent.state != AgentState::arrived ? throng.seconds : 0; // Going back to a place can wait.
        move.reason = WaitReason::turn;
        move.waits_for = bar;
        return;
    }
    const Claims first = claims_on(gate.posts.front());
    const bool has_turn = first.holder[gate.posts.front().side] != none;
    gate.signal = Gate::Signal::open;
    gate.waited = has_turn ? 0 : gate.waited;
    if (gate.waits_here ||
        agent.distance_to_gate() < radii_of_notice * params.radius + cell_pitches + params.braking_distance()) {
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
        // One for whom another backs out mustn't wait for that one in turn.
        if (throng.agent_of(slot)->rank().boost > 0) {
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
    std::sort(asking_.begin(), asking_.end(), [&](Index a, Index b) {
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
