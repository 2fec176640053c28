// Agents who crouch. They walk a mesh whose low floor is flagged, with a filter that prices it. The parameters here
// are those of the agent's kind.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

Result<> check_crouching(const SettingsCopy<AgentSettings>& settings, const Parameters& parameters);

/// The mesh that it walks. The settings have been checked.
MeshKey mesh_key_of(std::int32_t radius, const AgentSettings& settings, const Parameters& parameters);

/// The filter that its searches use on that.
FilterCopy walking_filter(const SettingsCopy<AgentSettings>& settings, const Parameters& parameters);

/// Emits `crouched` or `stood_up` if it has.
void note_posture(Agent& agent, const EventSink& sink);

} // namespace wend::detail
