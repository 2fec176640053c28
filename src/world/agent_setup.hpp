// From an agent's settings to the parts of it that they decide.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

/// `kind` has the parameters of its kind of ground, here and in the next.
void fill_defaults(const World& world, const Parameters& kind, AgentSettings& settings);

/// Without the filter.
PathOptions path_options_of(const AgentSettings& settings);

/// An error if a setting is out of range.
Result<AgentParameters> resolve_parameters(const World& world, const Parameters& kind,
                                           const SettingsCopy<AgentSettings>& settings);

/// Sets its settings, its parameters and, if it has none that suits them, its navigator and mesh. True if it got a new
/// navigator. On an error it is as it was.
Result<bool> apply_settings(World& world, SettingsCopy<AgentSettings> settings, Agent& agent);

} // namespace wend::detail
