// The agents of a run, and what they did, for the page.
#pragma once

#include "view/wire.hpp"

#include <wend/io/run/simulation.hpp>

namespace wend::cli::view {

inline constexpr std::array<std::string_view, 9> behaviour_words{
    "", "patrolling", "waiting", "paused", "finished", "idling", "wandering", "attacking", "fleeing"};
/// Each AgentState, and then "dead".
std::vector<std::string_view> state_words();

/// A record for each walker.
std::string packed_agents(const io::Simulation& simulation, const Extent& extent);
Json names_json(const io::Simulation& simulation, std::size_t first = 0);
/// The blows of the last seconds, each at its target.
Json strikes_json(const io::Simulation& simulation, double seconds);
Json event_json(const io::Simulation& simulation, const io::LoggedEvent& event);
Json detail_json(const io::Simulation& simulation, std::size_t walker, Vec3 origin);

} // namespace wend::cli::view
