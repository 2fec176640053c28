// Floors that a World takes from other bakes: placed surfaces, which stay where they are put, and platforms, which
// move.
#pragma once

#include <wend/obstacle.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wend {

/// Names one placed surface, as an AgentId names an agent.
struct SurfaceId {
    std::uint64_t value = 0;
    friend bool operator==(const SurfaceId&, const SurfaceId&) = default;
};

/// Names one platform. Zero stands for the ground.
struct PlatformId {
    std::uint64_t value = 0;
    friend bool operator==(const PlatformId&, const PlatformId&) = default;
};

struct PlatformSettings {
    Pose pose{}; ///< Of its surface's origin.
    /// Agents step across this much air between its edge and other floor. 0 to 100 cells; 0.3 m.
    std::optional<double> gap{};
    /// It has moved once some part of it is this far from where it last counted as moving. At least 0; 0.02 m.
    std::optional<double> move_threshold{};
    double time_to_stand_still = 0.25; ///< In seconds; at least 0. A new platform counts as still.
};

struct PlatformStatus {
    Pose pose{};
    bool is_still = false;
    std::size_t riders = 0;
    /// Those who wait for one of its links or stops, to get on or off, and those who are stepping across.
    std::size_t waiting = 0;
    std::size_t crossing = 0;
};

/// A point that moves with a platform.
struct PlatformPoint {
    PlatformId platform{};
    Vec3 point{}; ///< In the coordinates of the platform's surface, or in the world's.
};

} // namespace wend
