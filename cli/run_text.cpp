// A run in words.
#include "reports.hpp"

#include "console.hpp"

#include <wend/io/words.hpp>

#include <fmt/format.h>

namespace wend::cli {
namespace {

/// One agent's events, less the idling and wandering. Those that behaviours repeat are counted.
class Story {
public:
    Story(const io::Simulation& simulation, const io::SimulatedAgent& walker)
        : simulation_(&simulation), walker_(&walker), status_(simulation.status_of(walker)) {}

    void add(const io::LoggedEvent& event) {
        Tally& tally = tallies_[event.kind];
        ++tally.count;
        tally.amount += event.amount;
        if (!walker_->has_behaviour && io::name_of(event.kind) == io::name_of(status_.state)) {
            const std::string cause = event.kind == EventKind::blocked
                                          ? blocker_text(*simulation_, event).substr(io::name_of(event.kind).size())
                                          : "";
            when_ = fmt::format("{} after {:.2f} s", cause, event.time);
        } else if (const std::string deed = describe(event); !deed.empty()) {
            const bool fits = !walker_->has_behaviour || tally.count <= most_of_a_kind;
            notes_ += fits ? fmt::format("  {} at {:.2f} s\n", deed, event.time) : "";
            left_out_ += fits ? 0 : 1;
        }
    }

    [[nodiscard]] std::string text() const {
        const io::BehaviourStatus behaviour = simulation_->behaviour_of(*walker_);
        const auto health = behaviour.health();
        return fmt::format("{}: {}{} at {}, walked {}{}\n{}{}{}", io::printable(walker_->name),
                           walker_->has_behaviour ? behaviour.name() : io::name_of(status_.state), when_,
                           io::point_text(status_.position), io::length_text(status_.walked),
                           health && !behaviour.is_dead ? ", health " + io::length_text(*health) : "", notes_,
                           left_out_ > 0 ? fmt::format("  and {} more such, which --json lists\n", left_out_) : "",
                           totals());
    }

private:
    static constexpr std::size_t most_of_a_kind = 3;

    struct Tally {
        std::size_t count = 0;
        double amount = 0;
    };

    /// Empty if it isn't worth a line.
    [[nodiscard]] std::string describe(const io::LoggedEvent& event) const {
        switch (event.kind) {
        case EventKind::entered_link:
            return "takes " + simulation_->scenery().links().describe(event.link);
        case EventKind::blocked:
            return walker_->has_behaviour ? "" : blocker_text(*simulation_, event);
        case EventKind::displaced:
            return "is moved from " + io::point_text(event.position);
        case EventKind::crouched:
            return "crouches";
        case EventKind::stood_up:
            return "stands up";
        case EventKind::lost_floor:
            return "loses its floor";
        case EventKind::cancelled:
            return walker_->has_behaviour ? "" : std::string{io::name_of(event.kind)};
        case EventKind::waypoint_skipped:
            return fmt::format("can't reach point {}", event.value);
        case EventKind::attacking:
            return "gives chase";
        case EventKind::fleeing:
            return "flees";
        case EventKind::cornered:
            return "is cornered";
        case EventKind::died:
            return walker_->drops.empty()
                       ? "dies"
                       : io::printable(fmt::format("dies and drops {}", fmt::join(walker_->drops, ", ")));
        default:
            return {};
        }
    }

    [[nodiscard]] std::string totals() const {
        std::string text;
        for (const auto& [kind, tally] : tallies_) {
            if (kind == EventKind::waypoint) {
                text += fmt::format("  reaches {}\n", counted(tally.count, "waypoint"));
            } else if (kind == EventKind::attack || kind == EventKind::damaged) {
                text += fmt::format("  {} {} damage in {}\n", kind == EventKind::attack ? "deals" : "takes",
                                    io::length_text(tally.amount), counted(tally.count, "strike"));
            }
        }
        return text;
    }

    const io::Simulation* simulation_;
    const io::SimulatedAgent* walker_;
    AgentStatus status_;
    std::map<EventKind, Tally> tallies_;
    std::string when_;
    std::string notes_;
    std::size_t left_out_ = 0;
};

} // namespace

std::string run_summary(const io::Simulation& simulation) {
    std::map<AgentState, std::size_t> states;
    std::map<std::string_view, std::size_t> behaviours;
    std::size_t plain = 0;
    for (const io::SimulatedAgent& walker : simulation.agents()) {
        ++(walker.has_behaviour ? behaviours[simulation.behaviour_of(walker).name()]
                                : states[simulation.status_of(walker).state]);
        plain += walker.has_behaviour ? 0 : 1;
    }
    const std::string seconds = io::length_text(simulation.time());
    std::string text = plain == 0 && !behaviours.empty()
                           ? fmt::format("{} after {} s", counted(simulation.agents().size(), "agent"), seconds)
                           : fmt::format("{} of {} arrived within {} s", states[AgentState::arrived],
                                         counted(plain, "agent"), seconds);
    for (const AgentState state : {AgentState::blocked, AgentState::off_mesh, AgentState::idle}) {
        text += states[state] > 0 ? fmt::format(", {} {}", states[state], io::name_of(state)) : "";
    }
    std::string_view joint = plain == 0 ? ": " : "; of the others, ";
    for (const auto& [name, count] : behaviours) {
        text += fmt::format("{}{} {}", std::exchange(joint, ", "), count, name);
    }
    return text;
}

std::string run_text(const io::Simulation& simulation) {
    std::vector<Story> stories;
    stories.reserve(simulation.agents().size());
    for (const io::SimulatedAgent& walker : simulation.agents()) {
        stories.emplace_back(simulation, walker);
    }
    for (const io::LoggedEvent& event : simulation.events()) {
        stories[event.agent].add(event);
    }
    std::string text;
    for (const Story& story : stories) {
        text += story.text();
    }
    return text + fmt::format("{}; {:.1f} µs a step; hash {:016x}\n", run_summary(simulation),
                              simulation.mean_step_microseconds(), simulation.hash());
}

} // namespace wend::cli
