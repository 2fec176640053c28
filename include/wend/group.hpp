// Agents who are ordered as one.
#pragma once

#include <wend/agent.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace wend {

enum class Formation : std::uint8_t {
    keep,   ///< As they stood when the group was made or configured, along the world's axes.
    line,   ///< Abreast, in ranks of up to 40.
    column, ///< One behind the other, in files of up to 40.
    wedge,  ///< One in front, and one more in each rank behind.
    box,
};

struct GroupSettings {
    Formation formation = Formation::keep;
    /// The game's own formation, in place of that: the first member takes the first slot, and so on. Each is measured
    /// from the destination, x to the right and y ahead. Members beyond the last stand in ranks behind.
    std::vector<Vec2> slots{};
    std::optional<double> spacing{}; ///< The gap between two members. At least 0; the largest one's radius.
    std::uint32_t columns = 0;       ///< Of a box; 0 for a square.
    bool keeps_pace = false;         ///< All march at the speed of the slowest. If not, the fast go ahead.
};

/// A group as it is now.
struct GroupStatus {
    Vec3 position{}; ///< The mean of its members'.
    std::optional<Vec3> destination{};
    std::size_t members = 0;
    std::size_t marching = 0; ///< Those whose trips for the group's last order haven't ended.
};

} // namespace wend
