#include "crowd/crowd.hpp"

#include "base/parallel.hpp"
#include "base/prefetch.hpp"
#include "crowd/outcome.hpp"
#include "crowd/rails.hpp"
#include "crowd/steering.hpp"
#include "crowd/trip.hpp"

namespace wend::detail {
namespace {

Body body_of(const Agent& agent) {
    return {.at = agent.foothold.at,
            .velocity = agent.velocity,
            .radius = agent.params.radius,
            .base = static_cast<float>(agent.foothold.height),
            .height = agent.params.height,
            .has_settled = agent.state == AgentState::arrived || agent.state == AgentState::stopped_short,
            .holds_gate = agent.gate.signal == Gate::Signal::held,
            .priority = agent.params.priority,
            .mesh = agent.mesh,
            .polygon = agent.foothold.polygon,
            .is_blocked = agent.state == AgentState::blocked,
            .speed = agent.params.speed,
            .avoidance = agent.avoidance,
            .acceleration = agent.params.acceleration,
            .goal = agent.leg.goal,
            .wall = agent.wall,
            .excluded = &agent.excluded};
}

Body body_of(const LooseObstacle& obstacle) {
    const Box bounds = obstacle.shape->bounds();
    const Vec2d middle = mix(to_vec2d(bounds.min), to_vec2d(bounds.max), 0.5);
    return {.at = middle,
            .velocity = obstacle.velocity,
            .radius = std::min<double>(length(to_vec2d(bounds.max) - middle), lattice_limit),
            .shape = obstacle.shape,
            .stance = Stance::fixed};
}

BodyGrid::Mark mark_of(const Body& body) {
    return {rounded_within_lattice(body.at), body.stance == Stance::absent ? -1 : static_cast<float>(body.radius)};
}

bool is_on_rails(const Agent& agent) { return agent.mesh == nullptr || agent.state == AgentState::on_link; }

} // namespace

// Calls `work(slot, agent, report)` on any threads.
template <class Work> void Crowd::each_agent(const Work& work) {
    reports_.resize(std::max(count(reports_), runs_of(std::max(agents_.limit(), count(bodies_)))));
    parallel_runs(scheduler_, agents_.limit(), [&](Index run, Index first, Index end) {
        for (Index slot = first; slot < end; ++slot) {
            if (Agent* agent = agents_.at(slot)) {
                work(slot, *agent, reports_[run]);
            }
        }
    });
}

void Crowd::gather_agents() {
    gathered_.clear();
    for (Report& report : reports_) {
        gathered_.insert(gathered_.end(), report.agents.begin(), report.agents.end());
        report.agents.clear();
    }
}

void Crowd::react_to(const GroundChange& change) {
    each_agent([&](Index, Agent& agent, Report&) { detail::react_to(agent, *parameters_, change); });
}

void Crowd::add_jobs_to(JobQueue& queue) {
    each_agent([&](Index, Agent& agent, Report& report) {
        if (agent.mesh != nullptr && agent.state != AgentState::on_link) {
            keep_up(*agent.mesh, agent.excluded, agent.foothold);
        }
        if (const Agent* leader = agent.has_leader() ? agents_.find(agent.trip.leader.value) : nullptr) {
            follow_leader(agent, *leader, *parameters_);
        } else {
            agent.trip.leader = {};
        }
        if (prepare_plan(agent, *parameters_)) {
            report.agents.push_back(&agent);
        }
        report.widest = std::max(report.widest, agent.params.radius);
    });
    widest_ = 0;
    for (Report& report : reports_) {
        widest_ = std::max(widest_, std::exchange(report.widest, 0));
    }
    gather_agents();
    for (Agent* agent : gathered_) {
        agent->trip.turn = agent->trip.turn == 0 ? queue.take_turn() : agent->trip.turn;
        queue.add(agent->navigator->job(), 0, agent->trip.turn);
    }
}

void Crowd::take_paths() {
    for (Agent* agent : gathered_) {
        if (agent->navigator->job().has_ended()) {
            take_planned_path(*agent, *parameters_);
        }
    }
}

void Crowd::move(double seconds, std::span<const LooseObstacle> obstacles, Vector<Event>& events, StepMeter& meter) {
    // A longer step is taken in parts of a thirtieth of a second at most.
    constexpr double longest_whole = 1.0 / 20 + 1e-6;
    const std::size_t size = agents_.limit() + obstacles.size();
    bodies_.resize(size);
    marks_.assign(size, {});
    moves_.resize(size);
    for (std::size_t i = 0; i < obstacles.size(); ++i) {
        bodies_[agents_.limit() + i] = body_of(obstacles[i]);
        marks_[agents_.limit() + i] = mark_of(bodies_[agents_.limit() + i]);
    }
    for (Index slot = 0; slot < agents_.limit() && agents_.has_gaps(); ++slot) {
        bodies_[slot].stance = agents_.at(slot) == nullptr ? Stance::absent : bodies_[slot].stance;
    }
    wanting_detours_.clear();
    const double needed = seconds <= longest_whole ? 1 : std::ceil(seconds * 30 - 1e-6);
    const Index parts = seconds == 0 ? 0 : static_cast<Index>(needed);
    for (Index part = 0; part < parts && move_once(seconds / parts, events, meter); ++part) {
    }
    if (has_driven_) { // A drive lasts for one step that takes any time.
        has_driven_ = seconds == 0;
        agents_.each([&](std::uint64_t, Agent& agent) { agent.is_driven = agent.is_driven && has_driven_; });
    }
}

// False once nothing more can happen.
bool Crowd::move_once(double seconds, Vector<Event>& events, StepMeter& meter) {
    const StepContext context{bodies_, &grid_, parameters_, seconds};
    {
        WEND_PHASE(meter, steering);
        each_agent([&](Index slot, Agent& agent, Report& report) { prepare_move(slot, agent, seconds, report); });
        gather_agents();
        meter.statistics.steering.count += agents_.size();
    }
    {
        WEND_PHASE(meter, avoidance);
        parallel_for(agents_.limit() > 8 * run_length ? scheduler_ : Scheduler{}, 2,
                     [&](Index task) { task == 0 ? grid_.fill(marks_) : signals_.set(gathered_, seconds); });
        meter.statistics.avoidance.count += choose_moves(context);
    }
    {
        WEND_PHASE(meter, contacts);
        contacts_.solve(context, moves_, scheduler_);
        meter.statistics.contacts.count += contacts_.size();
    }
    WEND_PHASE(meter, movement);
    each_agent([&](Index slot, Agent& agent, Report& report) { finish_move(slot, agent, seconds, report); });
    meter.statistics.movement.count += agents_.size();

    bool is_busy = false;
    wanting_detours_.clear();
    for (Report& report : reports_) {
        events.insert(events.end(), report.events.begin(), report.events.end());
        wanting_detours_.insert(wanting_detours_.end(), report.detours.begin(), report.detours.end());
        report.events.clear();
        report.detours.clear();
        is_busy = std::exchange(report.is_busy, false) || is_busy;
    }
    return is_busy;
}

void Crowd::prepare_move(Index slot, Agent& agent, double seconds, Report& report) {
    Body& body = bodies_[slot];
    body = body_of(agent);
    Move& move = moves_[slot];
    move = {.stride = {body.at, body.polygon, {}}, .avoidance = agent.avoidance};
    if (is_on_rails(agent)) {
        body.stance = agent.mesh == nullptr || agent.params.crosses_links ? Stance::fixed : Stance::absent;
        body.velocity = limited(body.velocity, body.speed);
        move.stride.at = body.at + body.velocity * seconds;
    } else if (body.polygon != none) {
        if (agent.has_path) {
            report.gate_finder.keep_up(agent, widest_);
        }
        steer(agent, seconds, body);
        if (body.stance == Stance::fixed || !agent.params.avoids) {
            move.desired = body.desired;
            move.velocity =
                agent.is_driven ? body.desired : accelerated(body.velocity, body.desired, body.acceleration * seconds);
            move.stride = stride(*agent.mesh, agent.excluded, move.stride, body.at + move.velocity * seconds);
        }
    }
    body.stance = agent.params.avoids ? body.stance : Stance::absent;
    marks_[slot] = mark_of(body);
    const Gate& gate = agent.gate;
    if (!gate.posts.empty() && (!agent.is_paused || agent.state == AgentState::on_link) &&
        (gate.signal != Gate::Signal::open || agent.distance_to_gate() < gate_sight(agent.params))) {
        report.agents.push_back(&agent);
    }
}

// In the grid's order, in which neighbours are near in memory too. Returns how many neighbours they had.
std::size_t Crowd::choose_moves(const StepContext& context) {
    const std::span<const BodyGrid::Entry> entries = grid_.entries();
    parallel_runs(scheduler_, count(entries), [&](Index run, Index first, Index end) {
        for (Index i = first; i < end; ++i) {
            if (i + 2 < end) {
                prefetch(bodies_[entries[i + 2].body]);
                prefetch(moves_[entries[i + 2].body]);
            }
            const BodyGrid::Entry& entry = entries[i];
            if (bodies_[entry.body].stance != Stance::fixed) {
                reports_[run].neighbours +=
                    reports_[run].avoider.choose_move(context, entry.body, moves_[entry.body], reports_[run].contacts);
            }
        }
    });
    contacts_.clear();
    std::size_t neighbours = 0;
    for (Report& report : reports_) {
        contacts_.add(report.contacts);
        report.contacts.clear();
        neighbours += std::exchange(report.neighbours, 0);
    }
    return neighbours;
}

void Crowd::finish_move(Index slot, Agent& agent, double seconds, Report& report) {
    const EventSink sink{{agents_.id_of(slot)}, &report.events};
    if (agent.mesh == nullptr) {
        walk_cells(agent, *parameters_, seconds, sink);
    } else if (agent.state == AgentState::on_link) {
        cross_link(agent, seconds, sink);
    } else if (agent.foothold.polygon != none) {
        take_move(agent, moves_[slot], seconds, sink);
    } else { // It has no floor.
        agent.velocity = {};
        if (agent.has_path && !agent.trip.wants_path) {
            end_trip(agent, AgentState::stopped_short, sink);
        }
    }
    const Vec2d facing = agent.facing;
    turn_facing(agent, seconds);
    if (agent.trip.wants_detour) {
        report.detours.push_back(slot);
    }
    report.is_busy = report.is_busy || agent.has_path || squared(agent.velocity) > 0 ||
                     squared(agent.facing - facing) > 0 ||
                     (agent.trip.timer < 4 && agent.state != AgentState::idle && agent.foothold.polygon != none);
}

} // namespace wend::detail
