// Who waits for whom in a scene that is being played, in words and as JSON.
#include "reports.hpp"

#include <wend/io/names.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::cli {
namespace {

std::string awaited_name(const io::Simulation& simulation, const Wait& wait) {
    if (wait.reason == WaitReason::obstacle) {
        return simulation.scenery().obstacles().name_of(wait.obstacle);
    }
    const std::optional<std::size_t> index = simulation.index_of(wait.agent);
    return index ? simulation.agents()[*index].name : "";
}

std::string awaited_text(const io::Simulation& simulation, const Wait& wait) {
    return (wait.reason == WaitReason::obstacle ? "the obstacle " : "") + io::in_quotes(awaited_name(simulation, wait));
}

// What the one at the head of a queue is doing, since that is why the queue stands.
std::string head_text(const io::Simulation& simulation, const AgentStatus& status) {
    const Result<AgentStatus> head = simulation.world().agent(status.wait.agent);
    if (!head || head->wait.reason != WaitReason::none) {
        return "";
    }
    return fmt::format(", who is {}", head->is_paused ? "paused" : io::name_of(head->state));
}

} // namespace

std::string wait_text(const io::Simulation& simulation, const AgentStatus& status) {
    if (status.wait.reason == WaitReason::none) {
        return "";
    }
    if (status.wait.reason == WaitReason::closed_link) {
        return "waits for a link to open, or for a platform";
    }
    if (status.wait.reason == WaitReason::no_room_to_turn) {
        return "has no room to turn";
    }
    const std::string other = awaited_text(simulation, status.wait) + head_text(simulation, status);
    if (status.state == AgentState::blocked) {
        return "is blocked by " + other;
    }
    switch (status.wait.reason) {
    case WaitReason::turn:
        return "waits for its turn at a narrow place, after " + other;
    case WaitReason::link:
        return "waits at a link for " + other;
    case WaitReason::giving_way:
        return "gives way to " + other;
    default:
        return "is held up by " + other;
    }
}

std::string blocker_text(const io::Simulation& simulation, const io::LoggedEvent& event) {
    if (event.other) {
        return "blocked by " + io::in_quotes(simulation.agents()[*event.other].name);
    }
    return event.obstacle != ObstacleId{}
               ? "blocked by " + awaited_text(simulation, {WaitReason::obstacle, {}, event.obstacle})
               : "blocked, with no room to turn";
}

Json wait_json(const io::Simulation& simulation, const Wait& wait) {
    return wait.reason == WaitReason::none
               ? Json()
               : Json{{"reason", io::name_of(wait.reason)}, {"for", awaited_name(simulation, wait)}};
}

std::string waits_text(const io::Simulation& simulation) {
    std::string text;
    for (const io::SimulatedAgent& agent : simulation.agents()) {
        const AgentStatus status = simulation.status_of(agent);
        if (const std::string wait = wait_text(simulation, status); !wait.empty()) {
            text += fmt::format("{} at {} {}\n", io::in_quotes(agent.name), io::point_text(status.position), wait);
        }
    }
    return fmt::format("After {} s{}\n{}", io::length_text(simulation.time()), text.empty() ? ", nobody waits." : ":",
                       text);
}

std::string waits_json(const io::Simulation& simulation) {
    Json waits = Json::array();
    for (const io::SimulatedAgent& agent : simulation.agents()) {
        if (const AgentStatus status = simulation.status_of(agent); status.wait.reason != WaitReason::none) {
            waits.push_back({{"name", agent.name},
                             {"state", io::name_of(status.state)},
                             {"position", point_json(status.position)},
                             {"wait", wait_json(simulation, status.wait)}});
        }
    }
    return line_of({{"time", simulation.time()}, {"waits", std::move(waits)}});
}

} // namespace wend::cli
