// Two groups that march against each other both keep right, and pass side by side.
#pragma once

#include "groups/group.hpp"

#include <optional>

namespace wend::detail {

/// Where the group must keep right for the other, if that comes toward it on the same floor and is near.
std::optional<Encounter> encounter_of(const Group& group, const Group& other, double speed,
                                      const Parameters& parameters);

/// The station whose point is nearest, in the game's units. There must be one.
Index station_nearest(const Group& group, const Vec3& point);

} // namespace wend::detail
