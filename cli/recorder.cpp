#include "recorder.hpp"

#include <wend/io/names.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace wend::cli {
namespace {

std::optional<io::DrawnMoment::Kind> moment_of(EventKind kind) {
    switch (kind) {
    case EventKind::attacking:
        return io::DrawnMoment::Kind::chase;
    case EventKind::fleeing:
        return io::DrawnMoment::Kind::flight;
    case EventKind::attack:
        return io::DrawnMoment::Kind::strike;
    case EventKind::died:
        return io::DrawnMoment::Kind::death;
    default:
        return std::nullopt;
    }
}

void add_moments(std::vector<io::DrawnAgent>& agents, const io::Simulation& simulation) {
    for (std::size_t i = 0; i < agents.size(); ++i) {
        for (const Waypoint& point : simulation.agents()[i].waypoints) {
            agents[i].moments.push_back({io::DrawnMoment::Kind::waypoint, point.position});
        }
    }
    for (const io::LoggedEvent& event : simulation.events()) {
        if (const auto kind = moment_of(event.kind); kind && !agents.empty()) {
            agents[event.agent].moments.push_back({*kind, event.position});
        }
    }
}

} // namespace

Recorder Recorder::start(const Arguments& arguments, const io::Simulation& simulation, double spacing) {
    Recorder recorder;
    recorder.spacing_ = spacing;
    recorder.trails_.resize(arguments.picture.empty() ? 0 : simulation.agents().size());
    if (!arguments.trace.empty()) {
        auto trace = io::OutputFile::open(arguments.trace);
        recorder.trace_.emplace(std::move(trace)).write("time,agent,x,y,z,state\n");
        for (const io::SimulatedAgent& walker : simulation.agents()) {
            recorder.csv_names_.push_back(io::csv_field(walker.name));
        }
    }
    recorder.record(simulation);
    return recorder;
}

void Recorder::record(const io::Simulation& simulation) {
    for (std::size_t i = 0; i < std::max(csv_names_.size(), trails_.size()); ++i) {
        const io::SimulatedAgent& walker = simulation.agents()[i];
        if (simulation.is_dead(walker)) {
            continue;
        }
        const AgentStatus status = simulation.status_of(walker);
        if (trace_) {
            // Adding zero turns -0 into 0.
            trace_->write(fmt::format("{:.10g},{},{:.10g},{:.10g},{:.10g},{}\n", simulation.time(), csv_names_[i],
                                      status.position.x + 0.0, status.position.y + 0.0, status.position.z + 0.0,
                                      io::name_of(status.state)));
        }
        if (!trails_.empty()) {
            trails_[i].extend(status, status.state == AgentState::on_link || simulation.met_link(walker),
                              walker.has_behaviour && simulation.behaviour_of(walker).is_roaming(), spacing_);
        }
    }
}

void Recorder::Trail::extend(const AgentStatus& status, bool crossed, bool strolled, double spacing) {
    if (crossed) {
        if (points.back() != position) {
            points.push_back(position);
        }
        links.push_back(points.size() - 1);
    }
    position = status.position;
    const auto is_carried_on = [&](const Vec3& last) {
        return status.platform != PlatformId{} &&
               std::hypot(position.x - last.x, position.y - last.y, position.z - last.z) >= spacing;
    };
    if (points.empty() || crossed || status.walked >= walked + spacing || is_carried_on(points.back())) {
        if (strolled) {
            strolls.push_back(points.size());
        }
        points.push_back(position);
        walked = status.walked;
    }
}

std::vector<io::DrawnAgent> Recorder::drawn_agents(const io::Simulation& simulation) const {
    std::vector<io::DrawnAgent> agents;
    for (std::size_t i = 0; i < trails_.size(); ++i) {
        const io::SimulatedAgent& walker = simulation.agents()[i];
        const AgentStatus status = simulation.status_of(walker);
        io::DrawnPath trail{.points = trails_[i].points,
                            .goal = status.destination.value_or(status.position),
                            .complete = status.state != AgentState::stopped_short &&
                                        status.state != AgentState::blocked && status.state != AgentState::off_mesh,
                            .links = trails_[i].links,
                            .strolls = trails_[i].strolls};
        trail.points.push_back(status.position);
        const bool is_idle = status.state == AgentState::idle || simulation.behaviour_of(walker).is_roaming();
        agents.push_back(
            {walker.name, walker.radius, std::move(trail), status.facing, is_idle, simulation.is_dead(walker)});
    }
    add_moments(agents, simulation);
    return agents;
}

void Recorder::finish() { trace_ ? trace_->commit() : void(); }

} // namespace wend::cli
