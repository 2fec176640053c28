#include "crowd/detour.hpp"

#include "crowd/goal.hpp"
#include "crowd/legs.hpp"
#include "planner/mesh_graph.hpp"

namespace wend::detail {
namespace {

Carving shape_of(const Body& body, const Parameters& parameters) {
    return body.shape != nullptr ? *body.shape
                                 : Carving{{body.at},
                                           std::max(body.radius, 2.0),
                                           body.base - parameters.height * 0.9,
                                           body.base + parameters.height * 0.9};
}

// As far as it looks: to the first point that is this far along, or to the end. What stands beyond may well have gone
// by the time that it gets there.
std::span<const Vec3> first_stretch(const PathData& way, const Parameters& parameters) {
    double left = 3.0 * cluster_side(parameters);
    std::size_t last = 0;
    for (; last + 1 < way.points.size() && left > 0; ++last) {
        left -= horizontal_distance(parameters, way.points[last], way.points[last + 1]);
    }
    return std::span(way.points).first(last + 1);
}

// Puts `head` in place of the way up to that point.
void splice(const PathData& head, std::size_t rejoined, PathData& way) {
    std::erase_if(way.links, [&](const PathLink& link) { return link.point < rejoined; });
    for (PathLink& link : way.links) {
        link.point = link.point - rejoined + head.points.size() - 1;
    }
    way.links.insert(way.links.begin(), head.links.begin(), head.links.end());
    way.points.erase(way.points.begin(), way.points.begin() + static_cast<std::ptrdiff_t>(rejoined));
    way.points.insert(way.points.begin(), head.points.begin(), head.points.end() - 1);
}

} // namespace

Detour::Detour(const Throng& throng, const LinkQueues& link_queues, Index slot, bool has_graph)
    : throng_(&throng), agent_(throng.agent_of(slot)), parameters_(throng.parameters) {
    for (Index other = 0; other < count(throng.bodies); ++other) {
        const Body& body = throng.bodies[other];
        const Agent* theirs = throng.agent_of(other);
        const bool is_trapped =
            theirs != nullptr && theirs->claim.trapped > 0 && (is_still(body) || theirs->claim.is_boxed_in);
        const bool stands_firm = is_blocker(body, agent_->params.priority);
        if (other != slot && other != throng.bodies[slot].leader && body.stance != Stance::absent &&
            !is_ignored(agent_->params.ignored_teams, body.team) &&
            (agent_->trip.wants_detour ? is_trapped || stands_firm : agent_->trip.is_detouring && stands_firm)) {
            unmet_.push_back(&body);
        }
    }
    link_queues.list_tolls(*agent_, slot, tolls_);
    search_.tolls = tolls_;
    search_.is_quick = has_graph && !agent_->settings->values.exact_paths;
}

PathData* Detour::find(const Vec3& goal) {
    constexpr int most_rounds = 8;
    PathData* plain = agent_->navigator->find_way({agent_->position, goal}, search_);
    if (plain == nullptr) {
        return nullptr;
    }
    std::swap(way_, *plain);
    const PathEnds ends{agent_->position, way_.points.back()};
    // A goal that is taken needn't be reached by one that stops before it.
    const double slack = (way_.status == PathStatus::complete ? distance_kept(*agent_) : 0) + size_of(*agent_) / 8;
    const Blockers no_blockers(*agent_->mesh, agent_->foothold.spot(), rounded(parameters_->to_lattice(ends.to)),
                               slack);
    Blockers blockers = no_blockers;
    // One that has been turned back looks all the way, or it would go to and fro between two blockers.
    const bool looks_far = agent_->trip.is_detouring || agent_->watch.setbacks > 0;
    const auto in_view = [&] { return looks_far ? way_.points : first_stretch(way_, *parameters_); };
    for (int round = 0; round < most_rounds && add_those_on(in_view(), blockers); ++round) {
        if (go_round(ends, blockers)) {
            continue;
        }
        if (std::exchange(is_squeezing_, true)) {
            return nullptr;
        }
        blockers = no_blockers;
        for (const Carving& shape : met_) {
            blockers.add(shape, squeeze_past(shape));
        }
        if (!go_round(ends, blockers)) {
            return nullptr;
        }
    }
    if (way_.points.front() != agent_->position) {
        way_.points.insert(way_.points.begin(), agent_->position);
        std::for_each(way_.links.begin(), way_.links.end(), [](PathLink& link) { ++link.point; });
    }
    return &way_;
}

bool Detour::go_round(const PathEnds& ends, Blockers& blockers) {
    constexpr std::uint64_t most_work_to_rejoin = 5000;
    const auto rejoins_at = [&](std::size_t point, WaySearch search) {
        search.blockers = &blockers;
        const PathData* head = agent_->navigator->find_way({ends.from, way_.points[point]}, search);
        search_.effort = search.effort;
        const bool is_found = head != nullptr && head->status == PathStatus::complete;
        if (is_found) {
            splice(*head, point, way_);
        }
        return is_found;
    };
    const std::size_t near = first_stretch(way_, *parameters_).size() - 1;
    const std::size_t last = way_.points.size() - 1;
    const auto is_on_rest = [&](const Carving& shape) { return is_on(std::span(way_.points).subspan(near), shape); };
    const bool may_rejoin = near < last && std::none_of(met_.begin(), met_.end(), is_on_rest);
    return (may_rejoin && rejoins_at(near, {most_work_to_rejoin, false, tolls_, nullptr, search_.effort})) ||
           rejoins_at(last, search_);
}

// A little less than contacts allow.
double Detour::squeeze_past(const Carving& shape) const {
    return is_squeezing_ ? 0.033 * (agent_->params.radius + std::min<double>(shape.rounding, 2 * agent_->params.radius))
                         : 0;
}

bool Detour::is_on(std::span<const Vec3> way, const Carving& shape) const {
    const Box near = shape.bounds().grown(agent_->mesh->radius + cell_pitches);
    for (std::size_t i = 1; i < way.size(); ++i) {
        const Vec2d from = parameters_->to_lattice(way[i - 1]);
        const Vec2d to = parameters_->to_lattice(way[i]);
        const auto [low, high] = std::minmax({parameters_->height_of(way[i - 1]), parameters_->height_of(way[i])});
        if (Box::of(rounded(from), rounded(to)).meets(near) && high >= shape.low && low <= shape.high &&
            !shape.grown(agent_->params.radius, near).passage_of(from, to).empty()) {
            return true;
        }
    }
    return false;
}

void Detour::note_met(const Body& body, bool may_be_first) {
    const Agent* theirs = throng_->agent_of(static_cast<Index>(&body - throng_->bodies.data()));
    const bool is_trapped = theirs != nullptr && !is_blocker(body, agent_->params.priority);
    has_met_boxed_in_ = has_met_boxed_in_ || (is_trapped && theirs->claim.is_boxed_in);
    has_met_trapped_ = has_met_trapped_ || is_trapped;
    const auto apart = [&](const Body& one) { return squared(one.at - agent_->foothold.at); };
    blocker_ = blocker_ == nullptr || (may_be_first && apart(body) < apart(*blocker_)) ? &body : blocker_;
}

// Those beside one that is in the way are taken too, since a wall of them would otherwise take a round each.
bool Detour::add_those_on(std::span<const Vec3> way, Blockers& blockers) {
    constexpr std::size_t most_in_a_round = 64;
    const bool is_first_round = blockers.empty();
    Vector<Box> taken;
    const auto take_if = [&](const auto& test) {
        return std::erase_if(unmet_, [&](const Body* body) {
                   const Carving shape = shape_of(*body, *parameters_);
                   const bool is_taken = test(shape);
                   if (is_taken) {
                       note_met(*body, is_first_round);
                       taken.push_back(shape.bounds());
                       blockers.add(met_.emplace_back(shape), squeeze_past(shape));
                   }
                   return is_taken;
               }) > 0;
    };
    const auto is_beside = [&](const Carving& shape) {
        const Box near = shape.bounds().grown(2 * agent_->mesh->radius + cell_pitches);
        return std::any_of(taken.begin(), taken.end(), [&](const Box& box) { return box.meets(near); });
    };
    search_.effort += unmet_.size();
    for (bool goes_on = take_if([&](const Carving& shape) { return is_on(way, shape); });
         goes_on && taken.size() < most_in_a_round;) {
        goes_on = take_if(is_beside);
    }
    return !taken.empty();
}

} // namespace wend::detail
