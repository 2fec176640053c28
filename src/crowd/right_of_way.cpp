#include "crowd/right_of_way.hpp"

#include "crowd/legs.hpp"
#include "crowd/trip.hpp"
#include "crowd/watchdog.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

// In seconds.
constexpr double patience = Claim::patience;
constexpr double between_looks = Claim::between_looks;

constexpr double patience_in_queue = 1.5;
constexpr double patience_with_queue = 8; // Then it asks even those ahead of it to make way.

constexpr double claim_lasts = 2;
constexpr double trap_lasts = 4;
constexpr double longest_vain_yielding = 5; // Then all is thought out afresh.
constexpr double longest_vain_claim = 9;    // Then others get a try.

constexpr std::size_t work_in_a_step = 2000; // Nodes of searches.
constexpr std::size_t work_of_a_look = 8;
constexpr int longest_chain = 48;
constexpr double most_changes_of_part = 6;

bool can_be_moved(const Body& body) { return body.stance == Stance::resting || body.stance == Stance::walking; }

bool is_waiting_for_turn(const Agent& agent) { return agent.gate.signal == Gate::Signal::opposed; }

void lend(Agent& agent, const Rank& rank, AgentId patron) {
    agent.claim.rank = rank;
    agent.claim.patron = patron;
    agent.claim.seconds = claim_lasts;
    agent.claim.trapped = agent.claim.next_look = 0;
}

// Two that belong in one corridor, in the other order, would push each other beyond their places for ever.
bool is_only_put_off(const Agent& claimant, const Agent& other, const Refuge& refuge, double spare) {
    return !claimant.is_on_trip() && claimant.has_trip_path() &&
           length(other.trip.end - claimant.leg.goal) > claimant.params.radius + other.params.radius &&
           has_place(other) && length(refuge.junction - claimant.leg.goal) < size_of(claimant) + spare &&
           !is_in_the_open(other, other.foothold.spot());
}

} // namespace

bool wants_a_look(Agent& agent, Index slot, const Move& move, const StepContext& context) {
    Claim& claim = agent.claim;
    const Watch& watch = agent.watch;
    const Body& self = context.bodies[slot];
    const bool has_part = claim.seconds > 0 || agent.is_yielding() || agent.state == AgentState::blocked;
    if (!has_part && claim.trapped <= 0 && move.waits_for == none) {
        claim.next_look = 0;
        return false;
    }
    claim.seconds = std::max(0.0, claim.seconds - context.seconds);
    claim.trapped = std::max(0.0, claim.trapped - context.seconds);
    claim.yielded += agent.is_yielding() ? context.seconds : 0;
    claim.next_look = std::max(claim.next_look - context.seconds, -60.0);
    if (claim.next_look > 0 || !can_be_moved(self)) {
        return false;
    }
    if (has_part || move.waits_for == none || self.stance != Stance::walking) {
        return has_part;
    }
    const Body& other = context.bodies[move.waits_for];
    const bool may_be_in_passage = self.holds_gate || other.stance == Stance::resting;
    return std::min(watch.stuck, watch.stalled) > patience_in_queue ||
           ((watch.stalled > patience || (may_be_in_passage && move.reason == WaitReason::agent)) &&
            !goes_along(self, other));
}

void RightOfWay::settle(const Throng& throng, std::span<Index> slots, Vector<Event>& events) {
    throng_ = &throng;
    events_ = &events;
    // Those who were left out of the last step come first, and of the rest those who have waited longest.
    const auto order_of = [&](Index slot) {
        const Agent& agent = *throng.agent_of(slot);
        return std::tuple(floor_to_int(agent.claim.next_look / between_looks + 0.5), agent.rank().ticket,
                          -agent.watch.stalled, slot);
    };
    std::sort(slots.begin(), slots.end(), [&](Index a, Index b) { return order_of(a) < order_of(b); });
    std::size_t work = 0;
    for (std::size_t i = 0; i < slots.size() && work < work_in_a_step; ++i) {
        look_at(slots[i]);
        work += work_of_a_look + refuges_.take_work() + gathering_.take_work();
    }
}

void RightOfWay::look_at(Index slot) {
    Agent& agent = *throng_->agent_of(slot);
    agent.claim.next_look = between_looks;
    if (agent.is_on_link || agent.foothold.polygon == none) {
        return;
    }
    if (agent.is_yielding() && may_stop_yielding(slot)) {
        end_retreat(agent);
    } else if (agent.trip.activity == Activity::resting) {
        if (agent.state == AgentState::blocked) {
            watch_blocker(agent, *throng_);
        }
    } else if (agent.has_path && !is_waiting_for_turn(agent)) {
        clear_way(slot);
    }
}

bool RightOfWay::may_stop_yielding(Index slot) {
    Claim& claim = throng_->agent_of(slot)->claim;
    Agent* patron = throng_->agents->find(claim.patron.value);
    if (patron == nullptr || patron->mesh == nullptr || patron->is_paused || is_waiting_for_turn(*patron)) {
        return true;
    }
    const Agent& agent = *throng_->agent_of(slot);
    const bool waits_for_idler = agent.is_on_trip() && claim.rank.priority == Rank::least_priority;
    if (std::min(claim.yielded, waits_for_idler ? agent.watch.stalled / 2 : agent.watch.stuck) >
        longest_vain_yielding) {
        return true;
    }
    if (claim.is_coming_out && agent.trip.activity == Activity::retreating) {
        return false;
    }
    // In the open it needn't wait for one who is held up by others.
    if (agent.is_on_trip() && agent.trip.activity == Activity::aside && patron->foothold.polygon != none &&
        patron->watch.stalled > patience && !patron->is_yielding() &&
        patron->watch.wait.agent != throng_->id_of(slot) && is_in_the_open(*patron, patron->foothold.spot())) {
        return true;
    }
    if (patron->is_yielding()) {
        const bool is_same_claim = patron->claim.rank.ticket == claim.rank.ticket;
        claim.rank = patron->claim.rank;
        return !is_same_claim || ends_ring(slot);
    }
    if (!patron->has_path) {
        return !patron->is_travelling();
    }
    arm(*patron);
    claim.rank = patron->rank();
    claim.is_coming_out = false;
    const double size = size_of(*throng_->agent_of(slot));
    way_.clear();
    way_.add(*patron, claim.to_junction + 20 * (size + size_of(*patron)));
    const SweptWay::Nearest nearest = way_.nearest(claim.junction, claim.junction_height);
    if (nearest.gap > 1.2 * size) {
        return true;
    }
    claim.to_junction = nearest.along;
    return false;
}

// After a change of parts, they yield to each other in a ring. Once all stand aside, the one who backed off goes on.
bool RightOfWay::ends_ring(Index slot) const {
    bool has_come_out = false;
    Index other = slot;
    for (int hop = 0; hop < longest_chain && other != none; ++hop) {
        const Agent& agent = *throng_->agent_of(other);
        if (agent.trip.activity != Activity::aside) {
            return false;
        }
        has_come_out = has_come_out || agent.claim.is_coming_out;
        other = throng_->body_of(agent.claim.patron);
        if (other == slot) {
            return agent.claim.is_coming_out || !has_come_out;
        }
    }
    return false;
}

void RightOfWay::clear_way(Index slot) {
    Agent& agent = *throng_->agent_of(slot);
    if (const double vain = std::min(agent.watch.stalled, agent.watch.stuck);
        vain > longest_vain_claim && !agent.claim.has_stood_down && agent.claim.ticket != never &&
        !agent.is_yielding()) {
        agent.claim = {.has_stood_down = true, .next_look = 1};
        return;
    }
    const Index hinderer = throng_->body_of(agent.watch.wait);
    if (hinderer != none && gathering_.join(*throng_, slot, hinderer, refuges_, {throng_->id_of(slot), events_})) {
        return;
    }
    list_those_in_way(slot);
    for (const InWay& other : in_way_) {
        if (!deal_with(slot, other)) {
            break;
        }
    }
}

// The nearest first. What it waits for counts though it be only beside the way.
void RightOfWay::list_those_in_way(Index slot) {
    const Agent& agent = *throng_->agent_of(slot);
    const Body& self = throng_->bodies[slot];
    const Index hinderer = agent.watch.stalled > patience ? throng_->body_of(agent.watch.wait) : none;
    way_.clear();
    way_.add(agent, 4 * size_of(agent) + (agent.claim.seconds > 0 || agent.is_yielding() ? agent.params.speed : 0));
    in_way_.clear();
    const auto consider = [&](Index other) {
        const Body& body = throng_->bodies[other];
        if (other == slot || body.stance == Stance::absent ||
            std::any_of(in_way_.begin(), in_way_.end(), [&](const InWay& known) { return known.body == other; })) {
            return;
        }
        const bool is_shape = body.shape != nullptr;
        const Vec2d at = is_shape ? body.shape->nearest_to(self.at) : body.at;
        const SweptWay::Nearest place = way_.nearest(at, is_shape ? self.base : body.base);
        const bool is_in_way = place.gap < (is_shape ? body.shape->rounding : 0.95 * body.radius) && place.along > 0 &&
                               (!is_shape || is_on_storey_of(body, agent, self.base, *throng_->parameters));
        if (place.stretch != nullptr && (is_in_way || other == hinderer)) {
            in_way_.push_back({place, other});
        }
    };
    for (const SweptWay::Stretch& stretch : way_.stretches()) {
        const Vec2d from = to_vec2d(stretch.start.at);
        for (const Index other :
             throng_->grid->near(mix(from, stretch.to, 0.5), length(stretch.to - from) / 2 + self.radius, room_)) {
            consider(other);
        }
    }
    if (hinderer != none) {
        consider(hinderer);
    }
    std::sort(in_way_.begin(), in_way_.end(), [&](const InWay& a, const InWay& b) {
        return std::tuple(a.body != hinderer, a.place.along, a.body) <
               std::tuple(b.body != hinderer, b.place.along, b.body);
    });
}

bool RightOfWay::deal_with(Index slot, const InWay& other) {
    Agent& agent = *throng_->agent_of(slot);
    const Body& self = throng_->bodies[slot];
    const Body& body = throng_->bodies[other.body];
    const bool bars_link = agent.watch.wait == throng_->wait_for(other.body, WaitReason::link);
    const bool is_held =
        agent.watch.stalled > patience && (bars_link || other.place.along < 3 * size_of(agent) + body.radius);
    if (is_immovable(*throng_, other.body, agent, agent.rank())) {
        const bool is_known_trap = throng_->agent_of(other.body) != nullptr && !is_blocker(body, self.priority);
        if (is_held || (is_known_trap && !can_pass(agent, other))) {
            meet_immovable(slot, other.body);
        }
        return false;
    }
    if (!can_be_moved(body) || (other.body == self.leader && !agent.is_yielding())) {
        return false;
    }
    Agent& theirs = *throng_->agent_of(other.body);
    if (theirs.is_on_link || theirs.foothold.polygon == none) {
        return false;
    }
    if (theirs.trip.activity == Activity::retreating && theirs.rank() == agent.rank() &&
        (theirs.claim.patron == throng_->id_of(slot) || theirs.trip.path_age < 1) && theirs.watch.stalled < 3 &&
        !theirs.claim.is_coming_out) {
        return false;
    }
    const Vec2d direction = normalized(other.place.stretch->to - to_vec2d(other.place.stretch->start.at));
    const bool passes_waiter =
        is_waiting_for_turn(theirs) && (agent.is_yielding() || self.holds_gate || !shares_queue(self, body));
    const bool is_ahead =
        !passes_waiter && agent.claim.patron != throng_->id_of(other.body) && theirs.has_path &&
        !(takes_other_link(self, body) && can_pass(agent, other)) &&
        (shares_queue(self, body) || dot(body.heading, squared(direction) > 0 ? direction : self.heading) > 0.2);
    if (is_ahead && !(is_held && (std::min(agent.watch.stuck, agent.watch.stalled) > patience_with_queue ||
                                  waits_for(other.body, slot)))) {
        if (theirs.watch.stalled > patience / 2 && theirs.is_travelling() && !is_waiting_for_turn(theirs) &&
            (is_held || agent.is_yielding() || agent.claim.seconds > 0)) {
            arm(agent);
            if (agent.rank().beats(theirs.rank())) {
                lend(theirs, agent.rank(), throng_->id_of(slot));
            } else if (theirs.rank() == agent.rank()) {
                theirs.claim.seconds = claim_lasts;
            }
        }
        return false;
    }
    if (!is_held && can_pass(agent, other)) {
        return true;
    }
    // What stops the one in front of it may well stop it too.
    if (theirs.state == AgentState::blocked && theirs.trip.activity == Activity::resting && !agent.is_yielding() &&
        agent.watch.stalled < 3 && agent.watch.setbacks < 2) {
        agent.trip.wants_detour = is_held;
        return false;
    }
    arm(agent);
    if (agent.trip.activity == Activity::retreating && !agent.claim.is_coming_out && is_held &&
        theirs.rank() == agent.rank() && outranks(other.body, slot)) {
        // Its patron has wedged it in, and must back off first.
        agent.claim.is_coming_out = true;
        ++agent.claim.rank.boost;
        theirs.watch.setbacks += 1;
    }
    if (outranks(other.body, slot)) {
        if (theirs.is_travelling()) {
            arm(theirs);
        }
        // One who pushes it along isn't held up, and would never ask.
        if (is_held && theirs.has_path && theirs.watch.stalled < patience && !agent.is_yielding() &&
            dot(body.heading, self.heading) < -0.3) {
            tell(other.body, slot);
        }
        return false;
    }
    tell(slot, other.body);
    return false;
}

// Whether it stands in a queue for a gate. Those who hold one never do.
bool RightOfWay::is_queued(Index slot) const {
    for (int hop = 0; hop < longest_chain && slot != none; ++hop) {
        const Agent* agent = throng_->agent_of(slot);
        if (agent == nullptr || agent->gate.signal != Gate::Signal::open) {
            return agent != nullptr && is_waiting_for_turn(*agent);
        }
        slot = throng_->body_of(agent->watch.wait);
    }
    return false;
}

// Directly, or through others.
bool RightOfWay::waits_for(Index slot, Index other) const {
    for (int hop = 0; hop < longest_chain && slot != none && slot != other; ++hop) {
        const Agent* agent = throng_->agent_of(slot);
        slot = agent != nullptr ? throng_->body_of(agent->watch.wait) : none;
    }
    return slot == other;
}

bool RightOfWay::outranks(Index other, Index slot) const {
    const Agent& agent = *throng_->agent_of(slot);
    const Agent& theirs = *throng_->agent_of(other);
    if (agent.claim.is_coming_out && agent.claim.patron == throng_->id_of(other) &&
        !theirs.rank().beats(agent.rank())) {
        return false;
    }
    if (theirs.is_yielding() && theirs.claim.patron == throng_->id_of(slot)) {
        return theirs.claim.is_coming_out && theirs.trip.activity == Activity::retreating &&
               !agent.rank().beats(theirs.rank());
    }
    if (theirs.rank() == agent.rank()) { // They serve one claim, so only those that it serves do.
        AgentId patron = agent.claim.patron;
        for (int hop = 0; hop < longest_chain && patron != throng_->id_of(other); ++hop) {
            const Agent* next = throng_->agents->find(patron.value);
            patron = next != nullptr && next->rank() == agent.rank() ? next->claim.patron : AgentId{};
        }
        return patron == throng_->id_of(other);
    }
    const bool is_active =
        theirs.is_yielding() || (theirs.has_trip_path() && !is_queued(other) && throng_->bodies[other].leader != slot);
    return is_active && theirs.rank().beats(agent.rank());
}

// Whether there is floor beside the body, on either side.
bool RightOfWay::can_pass(const Agent& agent, const InWay& other) const {
    const Body& body = throng_->bodies[other.body];
    const SweptWay::Stretch& stretch = *other.place.stretch;
    const Vec2d across = left_of(normalized(stretch.to - to_vec2d(stretch.start.at)));
    const Spot beside = snap_to_lattice(*agent.mesh, stretch.start.polygon,
                                        nearest_in(*agent.mesh, stretch.start.polygon, other.place.at));
    const double clearance = 1.05 * (agent.params.radius + body.radius);
    const auto has_floor = [&](double side) {
        return raycast(*agent.mesh, beside, rounded_within_lattice(body.at + across * side), agent.excluded).wall ==
               none;
    };
    return has_floor(clearance) || has_floor(-clearance);
}

void RightOfWay::arm(Agent& agent) {
    Claim& claim = agent.claim;
    if (agent.is_yielding()) {
        return;
    }
    if (claim.seconds <= 0) {
        claim.ticket = claim.ticket == never ? ++tickets_ : claim.ticket;
        claim.rank = agent.own_rank();
        claim.patron = {};
    }
    claim.seconds = claim_lasts;
}

// Appends it, and all whom it yields to or clears the way for.
void RightOfWay::list_patrons(Index first, Index yielder) {
    for (Index slot = first; slot != none && slot != yielder && patrons_.size() < longest_chain &&
                             std::find(patrons_.begin(), patrons_.end(), slot) == patrons_.end();) {
        const Agent& patron = *throng_->agent_of(slot);
        if (patron.mesh == nullptr) {
            return;
        }
        patrons_.push_back(slot);
        slot = patron.is_yielding() || patron.claim.seconds > 0 ? throng_->body_of(patron.claim.patron) : none;
    }
}

void RightOfWay::tell(Index slot, Index other) {
    Agent& agent = *throng_->agent_of(slot);
    Agent& theirs = *throng_->agent_of(other);
    const Rank rank = agent.rank();
    patrons_.clear();
    list_patrons(slot, other);
    const Index root = agent.is_yielding() && !patrons_.empty() ? patrons_.back() : slot;
    if (theirs.is_yielding() && theirs.rank() == rank) {
        list_patrons(throng_->body_of(theirs.claim.patron), other);
    }
    std::optional<Refuge> refuge = refuges_.find(*throng_, other, patrons_, rank);
    refuge = refuge ? refuge : refuges_.find_by_nudging(*throng_, other, patrons_, rank);
    agent.claim.next_look = 0;
    if (!refuge || is_only_put_off(*throng_->agent_of(root), theirs, *refuge,
                                   3 * size_of(theirs) * static_cast<double>(root != slot ? patrons_.size() : 0))) {
        theirs.claim.trapped = trap_lasts;
        theirs.claim.trapped_for = rank;
        theirs.claim.is_put_off = refuge.has_value();
        theirs.claim.is_boxed_in = false;
        return;
    }
    if (refuge->cost == 0 || refuges_.route().points.back() == theirs.position) {
        agent.claim.next_look = between_looks;
    }
    std::swap(route_, refuges_.route());
    if (!yield_instead(slot, other, refuge->cost)) {
        std::swap(route_, refuges_.route());
        send_off(other, slot, rank, *refuge);
    }
}

// Out of courtesy, where that is much less trouble. It does so only a few times, so that it still gets on.
bool RightOfWay::yield_instead(Index slot, Index other, double their_cost) {
    Agent& agent = *throng_->agent_of(slot);
    Agent& theirs = *throng_->agent_of(other);
    const double most = (their_cost - 6 * size_of(agent)) / 2;
    if (most <= 0 || agent.is_yielding() || agent.claim.patron.value != 0 || agent.claim.rank.boost > 0 ||
        agent.claim.courtesies >= 2 || !theirs.is_on_trip() || !theirs.has_trip_path() || is_queued(other) ||
        theirs.params.priority != agent.params.priority || throng_->bodies[other].leader == slot) {
        return false;
    }
    Rank boosted = agent.rank();
    ++boosted.boost;
    const std::optional<Refuge> refuge = refuges_.find(*throng_, slot, {&other, 1}, boosted, most);
    if (refuge) {
        ++agent.claim.courtesies;
        lend(theirs, boosted, {});
        send_off(slot, other, boosted, *refuge);
    }
    return refuge.has_value();
}

void RightOfWay::send_off(Index slot, Index patron, const Rank& rank, const Refuge& refuge) {
    Agent& agent = *throng_->agent_of(slot);
    const bool was_resting = agent.trip.activity == Activity::resting;
    start_retreat(agent, refuges_.route());
    Claim& claim = agent.claim;
    if (agent.state == AgentState::arrived) {
        // Those on trips pass by. One who only goes back to its own place, again, will keep doing so.
        const int repeats = was_resting && agent.trip.ouster == throng_->id_of(patron) ? 2 : 0;
        agent.trip.retries = rank.priority > Rank::least_priority ? 0 : more_returns(agent, repeats);
    }
    agent.trip.ouster = throng_->id_of(patron);
    agent.watch.setbacks += rank.ticket == claim.ticket ? 0.5 : 0;
    claim.rank = rank;
    claim.patron = throng_->id_of(patron);
    claim.next_look = claim.trapped = claim.seconds = 0;
    claim.junction = refuge.junction;
    claim.junction_height = refuge.junction_height;
    claim.to_junction = refuge.to_junction;
    claim.is_coming_out = false;
}

void RightOfWay::meet_immovable(Index slot, Index other) {
    Agent& agent = *throng_->agent_of(slot);
    if (agent.is_yielding()) {
        const Index patron = throng_->body_of(agent.claim.patron);
        patrons_.clear();
        list_patrons(patron, slot);
        if (const auto refuge =
                patrons_.empty() ? std::nullopt : refuges_.find(*throng_, slot, patrons_, agent.rank())) {
            send_off(slot, patron, agent.rank(), *refuge);
            agent.claim.next_look = 2 * between_looks;
        } else {
            agent.claim.trapped = trap_lasts;
            agent.claim.trapped_for = agent.rank();
            reach_refuge(agent);
        }
    } else if (is_blocker(throng_->bodies[other], throng_->bodies[slot].priority) ||
               agent.watch.setbacks >= most_changes_of_part || agent.rank().boost >= most_changes_of_part) {
        agent.watch.wait = throng_->wait_for(other, WaitReason::agent);
        agent.trip.wants_detour = true;
        agent.claim.next_look = 2 * between_looks;
    } else {
        change_parts(slot, other);
    }
}

void RightOfWay::change_parts(Index slot, Index other) {
    Agent& agent = *throng_->agent_of(slot);
    Agent& theirs = *throng_->agent_of(other);
    arm(agent);
    Rank boosted = agent.rank();
    ++boosted.boost;
    agent.watch.setbacks += 1;
    agent.claim.next_look = 4 * between_looks;
    if (agent.state == AgentState::arrived) { // Such a return counts for several.
        agent.trip.retries = more_returns(agent, 2);
    }

    if (theirs.is_on_trip() && theirs.is_yielding()) {
        end_retreat(theirs);
        theirs.gate.waits_here = false;
    }
    const bool heads_out = theirs.is_on_trip() && (!theirs.has_path || dot(throng_->bodies[other].heading,
                                                                           agent.foothold.at - theirs.foothold.at) > 0);
    if (heads_out && agent.is_on_trip() && floor_to_int(agent.watch.setbacks) % 2 == 1) {
        lend(theirs, boosted, {});
        return;
    }
    // They pass at the nearest place where they can, on either side.
    const std::optional<Refuge> onward = refuges_.find_way_past(*throng_, slot, other);
    std::swap(route_, refuges_.route());
    const std::optional<Refuge> back = refuges_.find_way_past(*throng_, other, slot);
    if (back && (!onward || !theirs.claim.is_put_off || back->cost <= onward->cost)) {
        send_off(other, slot, boosted, *back);
        theirs.claim.is_coming_out = true;
    } else if (onward && theirs.claim.is_put_off) {
        std::swap(route_, refuges_.route());
        send_off(slot, other, boosted, *onward);
        agent.claim.is_coming_out = true;
        theirs.claim.trapped = 0;
    } else {
        theirs.claim.is_boxed_in = !onward;
        agent.watch.wait = throng_->wait_for(other, WaitReason::agent);
        agent.trip.wants_detour = true;
    }
}

} // namespace wend::detail
