// A scene's groups, and the timeline's orders to them.
#pragma once

#include "scene/roll.hpp"

namespace wend::io {

/// The scene has its agents.
void read_groups(const Field& list, const Roll& roll, Scene& scene);

/// Empty unless the entry sends a group.
std::optional<SceneOrder> read_marching_order(const Field& entry, double time, const Scene& scene);

} // namespace wend::io
