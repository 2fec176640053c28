#include "crowd/deadlock.hpp"

namespace wend::detail {

namespace {

constexpr double shove_reach = 0.6; // In summed radii.
constexpr double patience = 1.5;    // In seconds, as is the next.
constexpr double yielding_time = 0.5;

// Whether the other only wants to join one that rests, in its queue or at its goal.
bool is_with(const Body& rester, const Body& other) {
    return other.avoidance.yielding <= 0 &&
           (shares_queue(rester, other) || (rester.has_settled && shares_goal(rester, other)));
}

// One that stands in the way of another who is ahead of it in their queue would otherwise wait for that for ever.
const Neighbour* find_one_held_up(const Body& self, std::span<Neighbour> neighbours) {
    for (Neighbour& other : neighbours) {
        const Body& body = *other.body;
        if (other.gap() < other.radii * shove_reach / 2 && body.avoidance.stalled > 2 * patience &&
            dot(body.heading, other.toward) < -0.4 && shares_queue(self, body) && comes_first(body, self) &&
            is_seen(self, other)) {
            return &other;
        }
    }
    return nullptr;
}

struct Shoves {
    const Neighbour* strongest = nullptr; ///< Of those that push it, and outrank it.
    bool is_yielded_to = false;
};

Shoves find_shoves(const Body& self, const Rank& own, std::span<Neighbour> neighbours) {
    // A shove whose source has gone would otherwise circle for ever.
    constexpr Index most_hops = 24;
    const bool rests = self.stance == Stance::resting;
    Shoves found;
    for (Neighbour& other : neighbours) {
        const AvoidanceState& theirs = other.body->avoidance;
        if (theirs.shove.slot == none || other.gap() > other.radii * shove_reach ||
            theirs.shove.priority < self.priority || (rests && is_with(self, *other.body)) || !is_seen(self, other)) {
            continue;
        }
        found.is_yielded_to =
            found.is_yielded_to || (theirs.shove == own && theirs.yielding > 0 && dot(other.toward, self.heading) > 0);
        if (theirs.shove_hops < most_hops && dot(theirs.shove_way, other.toward) < -0.4 &&
            theirs.shove.beats(found.strongest != nullptr ? found.strongest->body->avoidance.shove : own)) {
            found.strongest = &other;
        }
    }
    return found;
}

} // namespace

void pass_on_shove(const StepContext& context, Index slot, std::span<Neighbour> neighbours, AvoidanceState& avoidance) {
    const Body& self = context.bodies[slot];
    const bool rests = self.stance == Stance::resting;
    const Rank own = rests ? Rank{} : Rank{self.priority, self.holds_gate, slot};
    const auto [shover, is_yielded_to] = find_shoves(self, own, neighbours);
    avoidance.yielding = std::max(0.0, avoidance.yielding - context.seconds);
    if (const Neighbour* held_up = avoidance.stalled > patience ? find_one_held_up(self, neighbours) : nullptr) {
        avoidance.yielding = yielding_time;
        avoidance.shove = {};
        avoidance.shove_way = normalized(held_up->body->heading - held_up->toward);
        return;
    }
    if (shover == nullptr) {
        avoidance.shove = avoidance.yielding <= 0 && (avoidance.stalled > patience || is_yielded_to) ? own : Rank{};
        avoidance.shove_way = avoidance.yielding > 0 ? avoidance.shove_way : self.heading;
        avoidance.shove_hops = 0;
        return;
    }
    const AvoidanceState& theirs = shover->body->avoidance;
    const bool goes_along = shares_queue(self, *shover->body) && theirs.yielding <= 0;
    // Streams that cross can lock each other too, as cars do at a junction.
    const bool is_locked = avoidance.stalled > 3 * patience || avoidance.yielding > 0;
    if (rests || (!goes_along && dot(theirs.shove_way, self.heading) < (is_locked ? 0.5 : -0.4))) {
        avoidance.yielding = yielding_time;
    }
    avoidance.shove = theirs.shove;
    avoidance.shove_hops = theirs.shove_hops + 1;
    avoidance.shove_way = avoidance.yielding > 0 ? normalized(theirs.shove_way - shover->toward) : self.heading;
}

} // namespace wend::detail
