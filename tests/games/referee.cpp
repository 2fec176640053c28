#include "referee.hpp"

#include "support/driving_faults.hpp"
#include "support/vectors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace wend::test {
namespace {

constexpr double most_overlap = 0.05;
constexpr double longest_silence = 20;
constexpr double one_storey = 1.2;

} // namespace

Referee::Referee(const Arena& arena, std::span<const AgentSettings> members)
    : arena_(&arena), ground_(arena.surface), platforms_(arena.furnish(ground_)),
      shore_(*cut(arena.shuttles.empty() ? arena.surface.blank() : arena.surface, 0)), doors_(arena.doors.size()),
      by_x_(members.size()) {
    std::iota(by_x_.begin(), by_x_.end(), 0);
    for (const AgentSettings& settings : members) {
        records_.push_back({.settings = settings,
                            .position = settings.position,
                            .came_from = settings.position,
                            .anchor = settings.position});
    }
}

NavMesh Referee::mesh_for(const Record& record) {
    const NavMesh mesh = *ground_.mesh(
        record.radius(),
        record.settings.crouch_height.value_or(record.settings.height.value_or(arena_->surface.info().height)));
    if (std::ranges::none_of(meshes_, [&](const NavMesh& kept) { return kept.data() == mesh.data(); })) {
        meshes_.push_back(mesh);
    }
    return mesh;
}

void Referee::report(std::size_t agent, const std::string& what) {
    const Vec3 at = records_[agent].position;
    verdict_.violations.push_back(fmt::format("at {:.1f} s, agent {} at ({:.1f}, {:.1f}, {:.1f}) {}", verdict_.seconds,
                                              agent, at.x, at.y, at.z, what));
}

void Referee::note_order(std::size_t agent, Vec3 destination) {
    Record& record = records_[agent];
    if (record.destination == destination && !record.is_on_trip) {
        return;
    }
    record.ordered = record.is_on_trip ? record.ordered : verdict_.seconds;
    record.destination = destination;
    record.sharers_width = 0;
    for (Record& other : records_) {
        if (&other != &record && other.destination &&
            distance(*other.destination, destination) < record.radius() + other.radius() + 1) {
            other.sharers_width += 2.2 * record.radius();
            record.sharers_width += 2.2 * other.radius();
        }
    }
    record.is_on_trip = true;
    record.ending.reset();
}

void Referee::note_door(std::size_t door, bool is_shut) {
    if (is_shut) {
        doors_[door] = *ground_.add_obstacle(arena_->doors[door]);
    } else {
        (void)ground_.remove_obstacle(doors_[door]);
    }
}

void Referee::watch(double time, std::span<const AgentTransform> agents, std::span<const Event> events) {
    verdict_.seconds = time;
    arena_->move_platforms(ground_, platforms_, time);
    const bool is_any_blocked =
        std::ranges::any_of(records_, [](const Record& record) { return record.ending == EventKind::blocked; });
    for (std::size_t i = 0; i < agents.size(); ++i) {
        Record& record = records_[i];
        const bool counts =
            !is_any_blocked || record.ending == EventKind::stopped_short; // That one may have set off again.
        if (record.is_on_trip || (counts && record.position != agents[i].position)) {
            last_activity_ = time;
        }
        record.position = agents[i].position;
        if (distance(record.position, record.anchor) > 2 * record.radius()) {
            record.came_from = std::exchange(record.anchor, record.position);
            record.anchored = time;
        }
    }
    for (const Event& event : events) {
        const auto agent = std::ranges::find(agents, event.agent, &AgentTransform::id);
        note_event(static_cast<std::size_t>(agent - agents.begin()), event);
    }
    check_overlaps();
    for (std::size_t i = 0; i < records_.size(); ++i) {
        check_standing(i);
        check_footing(i);
        check_driving(i, agents[i]);
    }
}

void Referee::note_event(std::size_t agent, const Event& event) {
    Record& record = records_[agent];
    const bool is_carried = event.kind == EventKind::left_link || event.kind == EventKind::displaced;
    is_carried ? record.pose.reset() : void();
    if (event.kind == EventKind::entered_link || event.kind == EventKind::left_link) {
        record.is_on_link = event.kind == EventKind::entered_link;
    } else if (event.kind == EventKind::lost_floor) {
        report(agent, "lost its floor");
    } else if (event.kind != EventKind::displaced) {
        if (event.kind == EventKind::arrived) {
            ++verdict_.arrivals;
            check_arrival(agent, record.radius() / 4);
        } else if (event.kind == EventKind::blocked && event.other == AgentId{}) {
            // A vehicle may have no room to turn.
            record.settings.min_turn_radius > 0 ? void(++verdict_.blocks_without_room)
                                                : report(agent, "is blocked, and doesn't say by whom");
        } else if (event.kind == EventKind::blocked && record.is_on_trip && has_room(agent)) {
            verdict_.needless_blocks.push_back(
                fmt::format("at {:.1f} s, agent {} is blocked", verdict_.seconds, agent));
        } else if (event.kind == EventKind::blocked && record.is_on_trip) {
            ++verdict_.blocks_without_room;
        }
        last_ending_ = record.is_on_trip ? verdict_.seconds : last_ending_;
        record.ending = event.kind;
        record.is_on_trip = false;
        record.rested = verdict_.seconds;
    }
}

void Referee::check_driving(std::size_t agent, const AgentTransform& pose) {
    Record& record = records_[agent];
    if (record.settings.min_turn_radius == 0 || record.is_on_link) {
        record.pose.reset();
        return;
    }
    const std::string fault = record.pose ? driving_fault(*record.pose, pose, record.settings.min_turn_radius) : "";
    if (!fault.empty() && verdict_.violations.empty()) {
        report(agent, fault);
    }
    record.pose = pose;
}

void Referee::check_overlaps() {
    std::ranges::sort(by_x_, {}, [this](std::size_t i) { return records_[i].position.x; });
    for (std::size_t a = 0; a < by_x_.size(); ++a) {
        const Record& first = records_[by_x_[a]];
        for (std::size_t b = a + 1;
             b < by_x_.size() && records_[by_x_[b]].position.x - first.position.x < 2 * arena_->widest; ++b) {
            const Record& second = records_[by_x_[b]];
            const double overlap =
                1 - (plan_distance(first.position, second.position) / (first.radius() + second.radius()));
            if (overlap > verdict_.deepest_overlap && !first.is_on_link && !second.is_on_link &&
                std::abs(first.position.y - second.position.y) < one_storey) {
                if (overlap > most_overlap && verdict_.deepest_overlap <= most_overlap) {
                    report(by_x_[a], fmt::format("overlaps agent {} by {:.0f}%", by_x_[b], 100 * overlap));
                }
                verdict_.deepest_overlap = overlap;
            }
        }
    }
}

void Referee::check_footing(std::size_t agent) {
    constexpr double widest_gap = 0.21;
    const Vec3 at = records_[agent].position;
    const auto carries = [&](const Shuttle& shuttle) { return shuttle.carries(at, verdict_.seconds, widest_gap); };
    if (!arena_->shuttles.empty() && verdict_.violations.empty() && !shore_.nearest(at, widest_gap)->has_value() &&
        std::ranges::none_of(arena_->shuttles, carries)) {
        report(agent, "is in the air");
    }
}

// It may stand for longer only while somebody else who has somewhere to go gets on or arrives, as in a queue.
void Referee::check_standing(std::size_t agent) {
    Record& record = records_[agent];
    const double stood = verdict_.seconds - std::max(record.anchored, record.ordered);
    if (!record.is_on_trip || stood <= longest_silence) {
        return;
    }
    const auto has_got_on = [&](const Record& other) {
        const double since = verdict_.seconds - longest_silence;
        const bool has_arrived = other.ending == EventKind::arrived;
        return (has_arrived && other.rested > since) || (other.anchored > since && !has_arrived);
    };
    if (std::ranges::any_of(records_, has_got_on)) {
        verdict_.longest_stand = std::max(verdict_.longest_stand, stood);
    } else {
        report(agent, fmt::format("has stood for {:.0f} s on a trip, as have all others", stood));
        record.ordered = verdict_.seconds + 1000;
    }
}

void Referee::check_arrival(std::size_t agent, double slack) {
    const Record& record = records_[agent];
    const NavMesh mesh = mesh_for(record);
    const Path way = *mesh.find_path(record.position, record.destination.value_or(Vec3{}));
    if (way.status != PathStatus::complete) {
        if (distance(record.position, record.destination.value_or(Vec3{})) >
            record.settings.stopping_distance.value_or(0) + 3) {
            report(agent, "has arrived at a destination that it can't reach");
        }
        return;
    }
    const Vec3 goal = way.points.back();
    if (way.plan_length <= record.settings.stopping_distance.value_or(0) + slack) {
        return;
    }
    const auto shares_goal = [&](const Record& other) {
        // Two destinations behind one shut door have one goal.
        const bool has_stopped = other.ending == EventKind::stopped_short;
        return &other != &record && other.destination &&
               std::min(plan_distance(*other.destination, goal),
                        has_stopped ? distance(other.position, goal) : HUGE_VAL) <
                   record.radius() + other.radius() + record.settings.stopping_distance.value_or(0) +
                       other.settings.stopping_distance.value_or(0);
    };
    if (std::ranges::none_of(records_, shares_goal)) {
        report(agent, fmt::format("has arrived {:.2f} m from a destination of its own", way.plan_length));
        return;
    }
    // A few draws clear most, and are too rough to convict.
    double share = 1;
    for (const int draws : {60, 1000}) {
        share = share > 0.25 ? free_share_nearer(agent, mesh, {goal, way.plan_length, draws}) : share;
    }
    if (share > 0.25) {
        report(agent, fmt::format("has arrived {:.1f} m from a shared goal, with {:.0f}% of the floor before it free",
                                  way.plan_length, 100 * share));
    }
}

// Of the floor that is nearer to the goal by two diameters, the share on which it could stand. A crowd doesn't spread
// over links.
double Referee::free_share_nearer(std::size_t agent, const NavMesh& mesh, const Survey& survey) {
    const auto [goal, walk, draws] = survey;
    const double radius = records_[agent].radius();
    const double nearer = walk - records_[agent].settings.stopping_distance.value_or(0) - (4 * radius);
    int drawn = 0;
    int free = 0;
    for (int i = 0; i < draws && nearer > 0; ++i) {
        const std::optional<MeshPoint> place = *mesh.random_point(goal, 0, nearer, random_);
        const Path way = place ? *mesh.find_path(goal, place->position) : Path{};
        if (place && way.plan_length <= nearer && way.links.empty()) {
            ++drawn;
            free += std::ranges::none_of(records_,
                                         [&](const Record& other) {
                                             return distance(other.position, place->position) < radius + other.radius();
                                         })
                        ? 1
                        : 0;
        }
    }
    // A crowd with a hole for one body in it still fills the floor.
    const double share = drawn > 0 ? 1.0 * free / drawn : 0;
    return share * nearer * nearer > radius * radius ? share : 0;
}

// Whether the way leads through a place where agents who have no trip stand shoulder to shoulder, three deep.
bool Referee::is_packed(const Path& way) const {
    const double reach = 5 * arena_->widest;
    const auto is_packed_at = [&](Vec3 place) {
        double covered = 0;
        for (const Record& other : records_) {
            covered +=
                !other.is_on_trip && distance(other.position, place) < reach ? other.radius() * other.radius() : 0;
        }
        return covered > 0.5 * reach * reach;
    };
    for (std::size_t leg = 1; leg < way.points.size(); ++leg) {
        const int samples = 1 + static_cast<int>(distance(way.points[leg - 1], way.points[leg]) / arena_->widest);
        for (int i = 1; i <= samples; ++i) {
            if (is_packed_at(between(way.points[leg - 1], way.points[leg], 1.0 * i / samples))) {
                return true;
            }
        }
    }
    return false;
}

// Agents at rest needn't move for those of lower priority. With them as walls, it must still have a way, and so must
// those near it have one to open floor.
bool Referee::has_room(std::size_t agent) {
    const Record& record = records_[agent];
    std::vector<ObstacleId> walls;
    for (const Record& other : records_) {
        if ((!other.is_on_trip || other.ordered > verdict_.seconds - 3) &&
            other.settings.priority > record.settings.priority) {
            walls.push_back(*ground_.add_obstacle({CylinderShape{other.radius(), 1}, {other.position}}));
        }
    }
    const auto can_get_away = [&](const Record& one) {
        return distance(one.position, record.position) > 10 || one.settings.priority > record.settings.priority ||
               mesh_for(one).random_point(one.position, 10, 100, random_)->has_value();
    };
    // It may touch one of them, and be snapped to the far side, so it starts from where it last stood well away.
    const Path way = *mesh_for(record).find_path(record.came_from, record.destination.value_or(Vec3{}));
    // Since then, one of them may have shut it into a nook, of which their holes leave no floor.
    const std::optional<MeshPoint> floor = *mesh_for(record).nearest(record.position);
    const bool is_shut_in = !floor || plan_distance(floor->position, record.position) > record.radius();
    const bool has_way = arena_->has_passing_place && !is_shut_in && way.status == PathStatus::complete &&
                         !is_packed(way) &&
                         plan_distance(way.points.back(), record.destination.value_or(Vec3{})) <=
                             record.settings.stopping_distance.value_or(0) + 0.01 &&
                         std::ranges::all_of(records_, can_get_away);
    for (const ObstacleId wall : walls) {
        (void)ground_.remove_obstacle(wall);
    }
    return has_way;
}

Verdict Referee::finish() {
    const bool is_any_blocked =
        std::ranges::any_of(records_, [](const Record& record) { return record.ending == EventKind::blocked; });
    for (std::size_t i = 0; i < records_.size(); ++i) {
        const Record& record = records_[i];
        if (record.is_on_trip) {
            report(i, "is still on its trip");
        } else if (record.ending == EventKind::stopped_short &&
                   *mesh_for(record).connected(record.position, record.destination.value_or(Vec3{}))) {
            report(i, "hasn't gone on although its way is open");
        } else if (record.ending == EventKind::arrived && !is_any_blocked) {
            // Those round a shared goal needn't close up when others leave, so they may stand as far off as all in a
            // row.
            check_arrival(i, record.sharers_width > 0 ? record.sharers_width + (7 * record.radius()) : 0.3);
        }
    }
    if (verdict_.violations.empty() && seconds_at_rest() < 1) {
        report(0, "and the others never come to rest");
    }
    return verdict_;
}

} // namespace wend::test
