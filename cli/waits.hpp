// Who waits for whom in a scene that is being played, in words and as JSON.
#pragma once

#include "json_text.hpp"

#include <wend/io/run/simulation.hpp>

namespace wend::cli {

/// Such as `waits behind "b"`. Empty if it waits for nothing.
std::string wait_text(const io::Simulation& simulation, const AgentStatus& status);
/// Such as `blocked by "b"`, for such an event.
std::string blocker_text(const io::Simulation& simulation, const io::LoggedEvent& event);
/// Null if it waits for nothing.
Json wait_json(const io::Simulation& simulation, const Wait& wait);

/// Of all agents that wait.
std::string waits_text(const io::Simulation& simulation);
std::string waits_json(const io::Simulation& simulation);

} // namespace wend::cli
