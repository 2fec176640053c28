#include "crowd/junctions.hpp"

#include "base/sort.hpp"
#include "crowd/legs.hpp"
#include "crowd/manoeuvring.hpp"

namespace wend::detail {
namespace {

constexpr double touching = 1.02; // In summed radii, as are the next two.
constexpr double standing_clear = 1.3;
constexpr double standing_back = 2.4;          // Then there is room to drive between those who wait.
constexpr double longest_wait_for_stream = 20; // In seconds, as is the next.
constexpr double longest_wait_for_queue = 8;

double lane_length_of(const Agent& agent) {
    return 8 * std::max(turn_radius_of(agent), size_of(agent)) + 2 * agent.params.braking_distance();
}

// One who is held up by a body may stand for long, and nobody should wait for that.
bool has_lane(const Agent& agent, const Body& body) {
    const Manoeuvre& manoeuvre = *agent.manoeuvre;
    return body.stance >= Stance::walking && body.stance != Stance::fixed && !manoeuvre.arcs.empty() &&
           manoeuvre.throttle > 0 && (manoeuvre.gives_way || agent.watch.stalled < 0.5);
}

// The one that is nearer to its goal goes first. That one then only gets nearer, so the order is steady.
auto order_of(const Agent& agent, Index slot) {
    return std::tuple(!agent.is_driven, !agent.is_yielding(), !agent.is_on_trip(), -std::int64_t{agent.params.priority},
                      agent.manoeuvre->waited < longest_wait_for_stream,
                      agent.is_on_track() ? agent.marching.to_go : agent.remaining, slot);
}

double seconds_to_drive(const Agent& agent, double distance, double share_of_speed) {
    const double top = agent.params.speed * share_of_speed;
    const double gain = std::max(0.0, top - length(agent.velocity));
    return (distance + gain * gain / (2 * agent.params.acceleration)) / top;
}

} // namespace

bool Junctions::comes_first(Index first, Index second) const {
    return order_of(*throng_->agent_of(first), first) < order_of(*throng_->agent_of(second), second);
}

void Junctions::survey(const Throng& throng, std::span<const Index> slots) {
    throng_ = &throng;
    lanes_.clear();
    points_.clear();
    longest_ = 0;
    if (slots.size() < 2) {
        return;
    }
    lane_of_.resize(throng.bodies.size());
    for (const Index slot : slots) {
        has_lane(*throng.agent_of(slot), throng.bodies[slot]) ? add_lane(slot) : void();
    }
}

void Junctions::add_lane(Index slot) {
    const Agent& agent = *throng_->agent_of(slot);
    const Vector<DrivenArc>& arcs = agent.manoeuvre->arcs;
    const double longest = lane_length_of(agent);
    DrivenLane lane{slot, count(points_)};
    VehiclePose pose{agent.foothold.at, agent.facing};
    points_.push_back({pose.at});
    Vec2d bearing;
    for (auto arc = arcs.rbegin(); arc != arcs.rend() && points_.back().along < longest; ++arc) {
        pose = pose.after(*arc);
        const LanePoint end{pose.at, points_.back().along + std::abs(arc->length)};
        if (dot(bearing, pose.facing * arc->sense()) > 0.998) {
            points_.back() = end;
        } else {
            bearing = normalized(pose.at - points_.back().at);
            points_.push_back(end);
        }
    }
    if (agent.manoeuvre->ending == Manoeuvre::Ending::onward && agent.has_path && !agent.is_driven) {
        extend_along_path(agent, longest);
    }
    lane.end = count(points_);
    end_at_first_waiter(lane);
    for (const LanePoint& point : points_of(lane)) {
        lane.bounds.add(Box::around(point.at, standing_clear * agent.params.radius));
    }
    longest_ = std::max(longest_, points_.back().along);
    lane_of_[slot] = count(lanes_);
    lanes_.push_back(lane);
}

void Junctions::extend_along_path(const Agent& agent, double longest) {
    const double planned = points_.back().along;
    Vec2d at = agent.foothold.at;
    double along = 0;
    for (std::size_t leg = agent.progress.leg;
         leg + 1 < agent.path.points.size() && agent.link_at(leg) == nullptr && along < longest; ++leg) {
        const Vec2d way = limited(throng_->parameters->to_lattice(agent.path.points[leg + 1]) - at, longest - along);
        at = at + way;
        along += length(way) + 1;
        if (along > planned + turn_radius_of(agent)) {
            points_.push_back({at, points_.back().along + length(at - points_.back().at)});
        }
    }
}

// It can't get past one who waits in its lane, so nobody should wait for it beyond that.
void Junctions::end_at_first_waiter(DrivenLane& lane) {
    const Agent& agent = *throng_->agent_of(lane.slot);
    double end = points_.back().along;
    for (const Index other : throng_->grid->near(agent.foothold.at, end, room_)) {
        const Body& body = throng_->bodies[other];
        if (other == lane.slot || !body.is_vehicle || !is_still(body) ||
            !would_meet(body, agent, agent.foothold.height, *throng_->parameters)) {
            continue;
        }
        const double radii = agent.params.radius + body.radius;
        const auto [apart, along] = nearest_on(lane, body.at);
        if (apart < radii && along > 0 && std::max(along - radii, 1.0) < end) {
            end = std::max(along - radii, 1.0);
            lane.waiter = other;
        }
    }
    while (count(points_) > lane.first + 2 && points_.end()[-2].along >= end) {
        points_.pop_back();
    }
    const LanePoint& before = points_.end()[-2];
    points_.back() = {before.at + limited(points_.back().at - before.at, end - before.along), end};
    lane.end = count(points_);
}

std::pair<double, double> Junctions::nearest_on(const DrivenLane& lane, Vec2d point) const {
    std::pair nearest{infinity, 0.0};
    for (Index i = lane.first + 1; i < lane.end; ++i) {
        const LanePoint& from = points_[i - 1];
        const LanePoint& to = points_[i];
        const double fraction = nearest_fraction(from.at, to.at, point);
        nearest = std::min(
            nearest, {squared(mix(from.at, to.at, fraction) - point), from.along + (to.along - from.along) * fraction});
    }
    return {std::sqrt(nearest.first), nearest.second};
}

// Those that begin within `reach`. In a lane that it is in already, waiting would help nobody.
void Junctions::add_conflicts(const DrivenLane& own, const DrivenLane& other, double reach) {
    constexpr double seconds_to_spare = 1;
    const Agent& agent = *throng_->agent_of(own.slot);
    const Agent& theirs = *throng_->agent_of(other.slot);
    const double radii = agent.params.radius + theirs.params.radius;
    const double least_step = std::max(radii, size_of(agent)) / 4;
    const double to_stop = squared(agent.velocity) / (2 * agent.params.acceleration);
    const bool has_right = comes_first(own.slot, other.slot);
    Conflict open{.enter = infinity};
    bool is_moot = false;
    double touch = infinity;
    double well_before = 0;
    const auto close = [&] {
        open.other != none && !is_moot && touch >= to_stop ? conflicts_.push_back(open) : void();
        open = {.enter = infinity};
        is_moot = false;
        touch = infinity;
    };
    Index leg = own.first + 1;
    for (double along = 0; along <= points_[own.end - 1].along && std::min(along, open.enter) <= reach;) {
        while (points_[leg].along < along) {
            ++leg;
        }
        const LanePoint& from = points_[leg - 1];
        const Vec2d way = points_[leg].at - from.at;
        const auto [apart, their_along] =
            nearest_on(other, from.at + way * ((along - from.along) / std::max(points_[leg].along - from.along, 1.0)));
        well_before = apart > standing_back * radii ? along : well_before;
        if (apart > standing_clear * radii) {
            close();
            along += std::max(apart - standing_back * radii, least_step);
            continue;
        }
        open.enter = std::min(open.enter, std::max(well_before, along - 2 * turn_radius_of(agent)));
        open.leave = along + least_step;
        if (apart < touching * radii) {
            const bool follows = their_along == 0 && dot(normalized(way), throng_->bodies[other.slot].heading) > 0.7;
            is_moot = is_moot || along == 0 || (open.other == none && follows);
            open.other = other.slot;
            touch = std::min(touch, along);
            open.is_ahead = open.is_ahead && (has_right || seconds_to_drive(agent, along, 0.7) + seconds_to_spare <
                                                               seconds_to_drive(theirs, their_along - radii, 1));
        }
        along += least_step;
    }
    close();
}

Junctions::Halt Junctions::halt_of(Index slot) {
    const Agent& agent = *throng_->agent_of(slot);
    const auto has_own_lane = [&](Index one) {
        return lane_of_[one] < count(lanes_) && lanes_[lane_of_[one]].slot == one;
    };
    if (lanes_.size() < 2 || !has_own_lane(slot) || !agent.is_travelling() || agent.is_driven) {
        return {};
    }
    const DrivenLane& own = lanes_[lane_of_[slot]];
    const double notice = braking_reach(agent, throng_->seconds) + size_of(agent) + 2 * turn_radius_of(agent);
    // Once it has stood for long, it drives up and claims its way.
    const bool joins_queue = own.waiter != none && agent.watch.vain() < longest_wait_for_queue &&
                             dot(throng_->bodies[own.waiter].heading, throng_->bodies[slot].heading) > 0;
    rivals_.clear();
    conflicts_.clear();
    for (const Index other : throng_->grid->near(agent.foothold.at, longest_ + notice, room_)) {
        if (other != slot && has_own_lane(other) &&
            ((joins_queue && other != own.waiter) || comes_first(other, slot)) &&
            own.bounds.meets(lanes_[lane_of_[other]].bounds) &&
            would_meet(throng_->bodies[other], agent, agent.foothold.height, *throng_->parameters)) {
            rivals_.push_back(lane_of_[other]);
            add_conflicts(own, lanes_[rivals_.back()], notice);
        }
    }
    if (conflicts_.empty()) {
        return {};
    }
    conflicts_.clear();
    for (const Index rival : rivals_) {
        add_conflicts(own, lanes_[rival], infinity);
    }
    quicksort(conflicts_.begin(), conflicts_.end(), [](const Conflict& a, const Conflict& b) {
        return std::tie(b.enter, a.other) < std::tie(a.enter, b.other);
    });
    const double whole = points_[own.end - 1].along;
    Halt halt{joins_queue ? whole : infinity, own.waiter};
    for (const Conflict& conflict : conflicts_) {
        if (conflict.enter < halt.room && (!conflict.is_ahead || halt.room < conflict.leave)) {
            halt = {conflict.enter, conflict.is_ahead ? halt.other : conflict.other};
        }
    }
    return halt.room < whole ? halt : Halt{};
}

} // namespace wend::detail
