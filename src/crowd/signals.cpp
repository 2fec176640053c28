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

void Signals::hold(const Gate& gate) {
    for (const GatePost& post : gate.posts) {
        Claims& claims = claims_on(post);
        ++claims.holders[post.side];
        claims.turn_length = std::max(claims.turn_length, gate.waited);
    }
}

Signals::Bar Signals::bar_to(const Gate& gate) {
    Bar bar = Bar::nothing;
    for (const GatePost& post : gate.posts) {
        const auto& [holders, longest_wait, turn_length] = claims_on(post);
        const bool has_turn = holders[post.side] > 0;
        const double theirs = longest_wait[1 - post.side];
        if (holders[1 - post.side] > 0 ||
            (theirs > turn_seconds && (has_turn ? turn_length > turn_seconds : theirs > longest_wait[post.side]))) {
            return Bar::other_side;
        }
        bar = gate.is_link && has_turn ? Bar::own_side : bar;
    }
    return bar;
}

void Signals::answer(Agent& agent, double seconds) {
    constexpr double radii_of_notice = 8;
    Gate& gate = agent.gate;
    const AgentParameters& params = agent.params;
    const Bar bar = bar_to(gate);
    const Claims first = claims_on(gate.posts.front());
    const bool has_turn = first.holders[gate.posts.front().side] > 0;
    gate.signal = bar == Bar::nothing ? Gate::Signal::open : Gate::Signal::opposed;
    if (bar == Bar::other_side) {
        gate.waited += seconds;
    } else if (has_turn) {
        gate.waited = 0;
    }
    if (bar == Bar::nothing &&
        agent.distance_to_gate() < radii_of_notice * params.radius + cell_pitches + params.braking_distance()) {
        gate.signal = Gate::Signal::held;
        gate.waited = has_turn ? first.turn_length : 0;
        hold(gate);
    }
}

void Signals::set(std::span<Agent* const> agents, double seconds) {
    number_of_post_.clear();
    claims_.clear();
    asking_.clear();
    for (Index number = 0; number < count(agents); ++number) {
        Gate& gate = agents[number]->gate;
        if (gate.signal == Gate::Signal::held) {
            gate.waited += seconds;
            hold(gate);
            continue;
        }
        asking_.push_back(number);
        for (const GatePost& post : gate.posts) {
            double& longest = claims_on(post).longest_wait[post.side];
            longest = std::max(longest, gate.waited);
        }
    }
    std::sort(asking_.begin(), asking_.end(), [&](Index a, Index b) {
        return std::tuple(agents[b]->params.priority, agents[a]->distance_to_gate(), a) <
               std::tuple(agents[a]->params.priority, agents[b]->distance_to_gate(), b);
    });
    for (const Index number : asking_) {
        answer(*agents[number], seconds);
    }
}

} // namespace wend::detail
