#include "crowd/refuge.hpp"

#include "crowd/legs.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr Index most_nodes = 3000;

} // namespace

bool is_immovable(const Throng& throng, Index body, const Agent& mover, const Rank& rank) {
    const Agent* agent = throng.agent_of(body);
    return is_blocker(throng.bodies[body], std::max(rank.priority, mover.params.priority)) ||
           (agent != nullptr && agent->foothold.polygon != none && agent->claim.trapped > 0 &&
            agent->claim.trapped_for == rank);
}

void RefugeFinder::begin(const Throng& throng, Index slot, Spot start, std::span<const Index> hard, const Rank& rank,
                         double other_radius) {
    throng_ = &throng;
    agent_ = throng.agent_of(slot);
    slot_ = slot;
    hard_ = hard;
    rank_ = rank;
    search_.begin(*agent_->mesh, agent_->excluded, start,
                  0.7 * (size_of(*agent_) + std::max(size_of(*agent_), other_radius / 2)));
}

void RefugeFinder::list_bodies(Vec2d centre, double height, double reach) {
    near_.clear();
    for (const Index other : throng_->grid->near(centre, reach + agent_->params.radius, room_)) {
        const Body& body = throng_->bodies[other];
        if (other != slot_ && would_meet(body, *agent_, height, *throng_->parameters)) {
            const bool is_patron = std::find(hard_.begin(), hard_.end(), other) != hard_.end();
            const double if_patron = is_patron ? solid_of_patrons_ : 0;
            near_.push_back({&body, is_immovable(*throng_, other, *agent_, rank_) ? 1 : if_patron});
        }
    }
}

// It may go on touching what it touches already.
double RefugeFinder::toll(Vec2d from, Vec2d to) const {
    const double radius = agent_->params.radius;
    double toll = 0;
    for (const auto [body, solid] : near_) {
        const double least = body->shape != nullptr
                                 ? std::min(distance_to_body(*body, to), distance_to_body(*body, mix(from, to, 0.5)))
                                 : distance_to_body(*body, nearest_on_segment(from, to, body->at));
        if (least < radius && least < distance_to_body(*body, from) - 2) {
            if (solid == 1 || (solid > 0 && least + body->radius < solid * (radius + body->radius))) {
                return infinity;
            }
            toll +=
                (body->stance == Stance::resting ? 2 : 3) * (std::min(radius, distance_to_body(*body, from)) - least);
        }
    }
    return toll;
}

void RefugeFinder::spread(Index node) {
    search_.spread(node, [this](const FloorSearch::Node& from, Vec2d to) { return toll(from.at(), to); });
    spread_over_links(node);
}

void RefugeFinder::spread_without_tolls(Index node) {
    search_.spread(node, [this](const FloorSearch::Node& from, Vec2d to) {
        return toll(from.at(), to) < infinity ? 0 : infinity;
    });
    spread_over_links(node);
}

void RefugeFinder::spread_over_links(Index node) {
    if (agent_->is_on_trip() || agent_->params.crosses_links) {
        // In a full lift, those by the door step out to let others off.
        const bool may_get_off = agent_->is_on_trip() && !hard_.empty() &&
                                 !agent_->frames().differ(agent_->position, throng_->agent_of(hard_.front())->position);
        search_.spread_over_links(node, (agent_->is_on_trip() ? 20 : 100) * size_of(*agent_), may_get_off);
    }
}

// A place that is taken is no better than one well beyond it.
double RefugeFinder::crowding_at(Vec2d at) const {
    double crowding = 0;
    for (const NearBody& near : near_) {
        crowding += 6 * std::max(0.0, agent_->params.radius - distance_to_body(*near.body, at));
    }
    return crowding;
}

void RefugeFinder::write_route(Index node) {
    const auto hard_toll = [this](const FloorSearch::Node& from, Vec2d to) {
        // Only the end of each longer try is new, but it swings over the floor near the start too.
        list_bodies(from.at(), from.height, std::min(length(to - from.at()), 6 * search_.step()));
        const double near_start = toll(from.at(), to);
        list_bodies(to, from.height, 2 * search_.step());
        return near_start + toll(from.at(), to);
    };
    search_.write_route(node, hard_toll, route_);
    route_.points.front() = position_of(*agent_->mesh, search_[0].spot);
    if (search_[0].spot.at != agent_->foothold.spot().at || route_.points.size() == 1) {
        route_.points.emplace(route_.points.begin());
        std::for_each(route_.links.begin(), route_.links.end(), [](PathLink& link) { ++link.point; });
    }
    route_.points.front() = agent_->position;
}

std::optional<Refuge> RefugeFinder::find(const Throng& throng, Index slot, std::span<const Index> patrons,
                                         const Rank& rank, double most) {
    begin(throng, slot, throng.agent_of(slot)->foothold.spot(), patrons, rank, throng.bodies[patrons.front()].radius);
    const double radius = agent_->params.radius;
    // Paths swing out at corners, so some more room is worth a few steps.
    const double spare = agent_->params.is_vehicle() ? 0.1 : 0.01; // Nobody can nudge a vehicle.
    const double least_gap = radius + (radius + throng.bodies[patrons.front()].radius) * spare;
    const double good_gap = least_gap + 0.8 * std::max(size_of(*agent_), throng.bodies[patrons.front()].radius);
    ways_.clear();
    for (const Index patron : patrons) {
        ways_.add(*throng.agent_of(patron), longest_retreat(*agent_));
    }
    Index best = none;
    Index node = search_.take();
    for (; node != none && search_[node].cost < most && search_.size() < most_nodes; node = search_.take()) {
        const FloorSearch::Node& place = search_[node];
        list_bodies(place.at(), place.height, search_.step());
        if (const double gap = ways_.nearest(place.at(), place.height, least_gap).gap; gap >= least_gap) {
            if (const double cost = place.cost + 4 * std::max(0.0, good_gap - gap) + crowding_at(place.at());
                cost < most) {
                most = cost;
                best = node;
            }
        }
        spread(node);
    }
    work_ += search_.size();
    // One that has found no end to the corridor goes as far as it has looked.
    if (best == none && node != none && most == infinity) {
        best = node;
        most = search_[node].cost;
    }
    if (best == none) {
        return {};
    }
    ways_.clear();
    ways_.add(*throng.agent_of(patrons.front()), longest_retreat(*agent_));
    Refuge refuge{most, agent_->foothold.at, agent_->foothold.height};
    double gap = infinity;
    for (node = best; node != none && gap >= least_gap; node = search_[node].parent) {
        if (const auto nearest = ways_.nearest(search_[node].at(), search_[node].height); nearest.gap < gap) {
            gap = nearest.gap;
            refuge = {most, nearest.at, search_[node].height, nearest.along};
        }
    }
    write_route(best);
    return refuge;
}

std::optional<Refuge> RefugeFinder::find_by_nudging(const Throng& throng, Index slot, std::span<const Index> patrons,
                                                    const Rank& rank) {
    solid_of_patrons_ = 0.7;
    const std::optional<Refuge> refuge = find(throng, slot, patrons, rank);
    solid_of_patrons_ = 1;
    const auto can_clear = [this](Index patron) { return can_step_off_route(*throng_->agent_of(patron)); };
    return refuge && std::all_of(patrons.begin(), patrons.end(), can_clear) ? refuge : std::nullopt;
}

// In a passage that is just too narrow for two, it can't.
bool RefugeFinder::can_step_off_route(const Agent& other) const {
    const double clearance = agent_->params.radius + other.params.radius;
    const auto is_off = [&](Vec2d at) {
        for (std::size_t i = 1; i < route_.points.size(); ++i) {
            const Vec2d from = throng_->parameters->to_lattice(route_.points[i - 1]);
            const Vec2d to = throng_->parameters->to_lattice(route_.points[i]);
            if (length(nearest_on_segment(from, to, at) - at) < 0.97 * clearance) {
                return false;
            }
        }
        return true;
    };
    const Foothold& foothold = other.foothold;
    bool can = foothold.polygon == none || length(foothold.at - agent_->foothold.at) > 3 * clearance;
    for (std::int32_t around = 0; around < 9 && !can; ++around) {
        const Vec2d step = normalized(to_vec2d(Point{around % 3 - 1, around / 3 - 1})) * (0.8 * clearance);
        can = is_off(stride(*other.mesh, other.excluded, {foothold.at, foothold.polygon}, foothold.at + step).at);
    }
    return can;
}

bool RefugeFinder::find_place_in(const Throng& throng, Index slot, const GoalRegion& region) {
    const Agent& agent = *throng.agent_of(slot);
    begin(throng, slot, agent.foothold.spot(), {}, agent.rank(), 0);
    const auto is_free = [&](Vec2d at, double height) { return region.gap(at, height) <= 0 && crowding_at(at) == 0; };
    const auto dear_through = [this](const FloorSearch::Node& from, Vec2d to) { return 8 * toll(from.at(), to); };
    bool is_found = false;
    for (Index node = search_.take(); node != none && !is_found && search_.size() < most_nodes; node = search_.take()) {
        const FloorSearch::Node place = search_[node];
        list_bodies(place.at(), place.height, search_.step());
        // The free part of the region may be thinner than a step.
        const Vec2d nearest = region.nearest_to(place.at(), place.height);
        const Spot end = length(nearest - place.at()) < search_.step()
                             ? raycast(*agent.mesh, place.spot, rounded_within_lattice(nearest), agent.excluded).spot
                             : place.spot;
        is_found = is_free(to_vec2d(end.at), place.height);
        if (is_found) {
            write_route(node);
            if (end.at != place.spot.at) {
                route_.points.push_back(position_of(*agent.mesh, end));
            }
        } else if (region.gap(place.at(), place.height) <
                   region.gap(agent.foothold.at, agent.foothold.height) + 8 * size_of(agent)) {
            search_.spread(node, dear_through);
        }
    }
    work_ += search_.size();
    return is_found;
}

// Whether one who stood at the first would be clear of the last steps to the second.
bool RefugeFinder::is_off_route(Index place, Index end, double clearance) const {
    const Vec2d at = search_[place].at();
    const double earliest = search_[end].walked - 3 * clearance;
    for (; search_[end].parent != none && search_[end].walked > earliest; end = search_[end].parent) {
        if (length(nearest_on_segment(search_[end].at(), search_[search_[end].parent].at(), at) - at) < clearance) {
            return false;
        }
    }
    return true;
}

// Two can pass where two places that are about equally far are each off the route to the other.
bool RefugeFinder::has_found_passing_place(Index node, double clearance) {
    constexpr std::size_t most_recent = 10;
    const bool has_found = std::any_of(recent_.begin(), recent_.end(), [&](Index other) {
        return is_off_route(node, other, clearance) && is_off_route(other, node, clearance);
    });
    recent_.erase(recent_.begin(), recent_.begin() + (recent_.size() == most_recent ? 1 : 0));
    recent_.push_back(node);
    return has_found;
}

std::optional<Refuge> RefugeFinder::find_way_past(const Throng& throng, Index trapped, Index patron) {
    // At a corner, it may have to step back before the other can get away.
    const std::optional<Refuge> refuge = search_way_past(throng, trapped, patron, 1);
    return refuge || search_.size() > 40 ? refuge : search_way_past(throng, trapped, patron, 0.7);
}

std::optional<Refuge> RefugeFinder::search_way_past(const Throng& throng, Index slot, Index patron, double own_solid) {
    const Body& other = throng.bodies[patron];
    const Agent& agent = *throng.agent_of(slot);
    // It looks from where the patron stands, with its own body as a wall. Those who are trapped may get free.
    const Spot start = slide(*agent.mesh, agent.foothold.spot(), rounded_within_lattice(other.at), agent.excluded).spot;
    const bool is_over_link = length(to_vec2d(start.at) - other.at) > agent.params.radius + cell_pitches ||
                              std::abs(other.base - agent.foothold.height) > throng.parameters->height;
    begin(throng, slot, is_over_link ? agent.foothold.spot() : start, {}, {agent.rank().priority, 0}, other.radius);
    const Body self{.at = agent.foothold.at, .radius = size_of(agent)};
    // A larger one keeps further from the walls than this one's mesh does.
    const double theirs = std::max<double>(other.radius, cell_pitches);
    const double clearance = 1.02 * (std::max(agent.params.radius, other.radius) + theirs);
    double far_enough = infinity;
    Index best = none;
    double least = infinity;
    recent_.clear();
    for (Index node = search_.take(); node != none && search_.size() < most_nodes; node = search_.take()) {
        const FloorSearch::Node& place = search_[node];
        const bool is_first_link = place.lane != none && search_[place.parent].cost <= search_[place.parent].walked + 1;
        if (is_over_link && is_first_link && length(place.at() - other.at) > 4 * clearance) {
            continue; // It isn't the one that leads to the patron.
        }
        list_bodies(place.at(), place.height, search_.step());
        const bool is_beyond = !is_over_link || place.cost > place.walked + 1; // Only links have tolls.
        if (place.walked < 4 * clearance && !is_over_link) {
            near_.push_back({&self, own_solid});
        }
        if (far_enough == infinity && node > 0 && is_beyond && has_found_passing_place(node, clearance)) {
            far_enough = place.walked + 2.5 * clearance;
        }
        if (const double cost = std::max(0.0, far_enough - place.walked) * 4 + crowding_at(place.at());
            is_beyond && cost < least) {
            least = cost;
            best = node;
        }
        if (place.walked < far_enough) {
            spread_without_tolls(node);
        }
    }
    work_ += search_.size();
    if (best == none) {
        return {};
    }
    write_route(best);
    ways_.clear();
    ways_.add(*throng.agent_of(patron), 22 * clearance);
    const bool has_way = !ways_.stretches().empty();
    return Refuge{search_[best].cost, has_way ? ways_.stretches().back().to : agent.foothold.at,
                  has_way ? ways_.stretches().back().low : agent.foothold.height, longest_retreat(agent)};
}

} // namespace wend::detail
