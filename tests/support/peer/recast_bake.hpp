// Recast's bake, from triangles in memory to a Detour mesh that is ready for queries.
#pragma once

#include "support/outside_data.hpp"

#include <wend/world.hpp>

#include <DetourNavMesh.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace wend::test {

/// A level as Recast takes it, so that converting it is no part of a timed bake.
struct RecastLevel {
    explicit RecastLevel(const Triangles& level);

    std::vector<float> vertices;
    std::vector<int> indices;
};

enum class Partition : std::uint8_t { monotone, layers, watershed };

inline constexpr unsigned char patch_area = 1;

struct RecastSettings {
    AgentSize agent{};
    double slope = 45;
    Partition partition = Partition::watershed;
    int tile_cells = 128;           ///< 0 for one mesh without tiles.
    std::vector<Outline> patches{}; ///< Convex. They get `patch_area`.
    std::vector<Link> links{};      ///< Only their ends count. They lead both ways.
};

struct DetourMesh {
    std::shared_ptr<const dtNavMesh> tiles{}; ///< Null if a stage failed, as one does when a tile is too large.
    std::size_t bytes = 0;                    ///< What a game would store.
};

DetourMesh recast_bake(const RecastLevel& level, const RecastSettings& settings);

} // namespace wend::test
