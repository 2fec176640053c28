// The agents of a run, and what they did, for the page.
#include "view/site.hpp"

#include "reports.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <cmath>
#include <ranges>

namespace wend::cli::view {
namespace {

constexpr auto dead_code = static_cast<std::uint8_t>(static_cast<std::uint8_t>(AgentState::off_mesh) + 1);

struct Look {
    DebugTag tag{};
    std::uint8_t behaviour = 0;
};

// An enemy has the colour of its field of view, so that it stands out from those who merely walk.
Look look_of(const io::Simulation& simulation, const io::SimulatedAgent& walker, AgentState state) {
    Look look{{DebugKind::agent, static_cast<std::uint32_t>(state)}};
    if (!walker.has_behaviour) {
        return look;
    }
    const io::BehaviourStatus behaviour = simulation.behaviour_of(walker);
    const auto* word = io::find_equal_row(behaviour_words, behaviour.name());
    look.behaviour = word == nullptr ? 0 : static_cast<std::uint8_t>(word - behaviour_words.data());
    if (behaviour.enemy) {
        look.tag = {DebugKind::field_of_view, static_cast<std::uint32_t>(behaviour.enemy->state)};
    }
    return look;
}

std::string event_text(const io::Simulation& simulation, const io::LoggedEvent& event) {
    const std::string other = event.other ? io::in_quotes(simulation.agents()[*event.other].name) : "";
    const std::vector<std::string>& drops = simulation.agents()[event.agent].drops;
    switch (event.kind) {
    case EventKind::entered_link:
        return "entered " + simulation.scenery().links().describe(event.link);
    case EventKind::left_link:
        return "left " + simulation.scenery().links().describe(event.link);
    case EventKind::waypoint:
        return fmt::format("reached point {}", event.value);
    case EventKind::waypoint_skipped:
        return fmt::format("can't reach point {}", event.value);
    case EventKind::attack:
        return fmt::format("struck {} for {}", other.empty() ? "its target" : other, io::length_text(event.amount));
    case EventKind::damaged:
        return fmt::format("lost {} health{}{}", io::length_text(event.amount), other.empty() ? "" : " to ", other);
    case EventKind::dropped:
        return "dropped " + io::in_quotes(drops.at(event.value));
    case EventKind::blocked:
        return blocker_text(simulation, event);
    case EventKind::lost_floor:
        return "lost its floor";
    case EventKind::stopped_short:
        return "stopped short";
    default:
        return std::string{io::name_of(event.kind)};
    }
}

Json last_events_json(const io::Simulation& simulation, std::size_t walker) {
    constexpr std::size_t most = 50;
    Json events = Json::array();
    for (const io::LoggedEvent& event : std::views::reverse(simulation.events())) {
        if (event.agent == walker) {
            events.insert(events.begin(), event_json(simulation, event));
        }
        if (events.size() == most) {
            break;
        }
    }
    return events;
}

Json or_null(std::optional<double> number) { return number && std::isfinite(*number) ? Json(*number) : Json(); }

} // namespace

std::vector<std::string_view> state_words() {
    std::vector<std::string_view> words(dead_code + 1, "dead");
    for (std::uint8_t code = 0; code < dead_code; ++code) {
        words[code] = io::name_of(static_cast<AgentState>(code));
    }
    return words;
}

std::string packed_agents(const io::Simulation& simulation, const Extent& extent) {
    Packet packet{extent.origin()};
    for (const io::SimulatedAgent& walker : simulation.agents()) {
        const auto living = simulation.world().transform(walker.id);
        const AgentTransform agent =
            living ? *living
                   : AgentTransform{.position = walker.last_status.position, .facing = walker.last_status.facing};
        const Look look = look_of(simulation, walker, agent.state);
        const DebugColour colour = debug_colour(look.tag);
        const Vec2 facing = extent.plan_of(agent.facing);
        packet.add(agent.position);
        for (const double number : {std::atan2(facing.y, facing.x), walker.radius, walker.height}) {
            packet.add(number);
        }
        packet.add(DebugColour{colour.red, colour.green, colour.blue});
        packet.add(living ? static_cast<std::uint8_t>(agent.state) : dead_code);
        for (const std::uint8_t byte : {look.behaviour, std::uint8_t{0}, std::uint8_t{0}}) {
            packet.add(byte);
        }
    }
    return packet.text();
}

Json names_json(const io::Simulation& simulation, std::size_t first) {
    Json names = Json::array();
    for (std::size_t i = first; i < simulation.agents().size(); ++i) {
        names.push_back(simulation.agents()[i].name);
    }
    return names;
}

Json strikes_json(const io::Simulation& simulation, double seconds) {
    constexpr std::size_t most = 50;
    Json strikes = Json::array();
    for (const io::LoggedEvent& event : std::views::reverse(simulation.events())) {
        if (event.time < simulation.time() - seconds || strikes.size() == most) {
            break;
        }
        if (event.kind == EventKind::attack) {
            const Vec3 at = simulation.status_of(simulation.agents()[event.other.value_or(event.agent)]).position;
            strikes.push_back({{"at", point_json(at)}, {"damage", event.amount}});
        }
    }
    return strikes;
}

Json event_json(const io::Simulation& simulation, const io::LoggedEvent& event) {
    return {{"time", event.time},
            {"agent", event.agent},
            {"kind", io::name_of(event.kind)},
            {"text", event_text(simulation, event)}};
}

Json detail_json(const io::Simulation& simulation, std::size_t walker, Vec3 origin) {
    const io::SimulatedAgent& chosen = simulation.agents()[walker];
    const AgentStatus status = simulation.status_of(chosen);
    DebugGeometry path;
    if (const auto points = simulation.world().agent_path(chosen.id)) {
        draw_path(*points, PathStatus::complete, path);
    }
    return {{"position", point_json(status.position)},
            {"speed", std::hypot(status.velocity.x, status.velocity.y, status.velocity.z)},
            {"radius", chosen.radius},
            {"walked", status.walked},
            {"remaining", or_null(status.remaining_distance)},
            {"destination", status.destination ? point_json(*status.destination) : Json()},
            {"wait", wait_text(simulation, status)},
            {"health", or_null(simulation.behaviour_of(chosen).health())},
            {"path", shapes_json(path, origin)},
            {"events", last_events_json(simulation, walker)}};
}

} // namespace wend::cli::view
