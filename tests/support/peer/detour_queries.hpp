// Detour's queries from positions, as a game makes them.
#pragma once

#include "support/peer/recast_bake.hpp"

#include <DetourNavMeshQuery.h>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace wend::test {

/// Owns all its buffers, so no query allocates. The node pool is the largest that Detour allows.
class DetourQueries {
public:
    struct Located {
        dtPolyRef polygon = 0;
        std::array<float, 3> position{};
    };

    struct Route {
        Located start{};
        Located goal{};
        std::span<const dtPolyRef> polygons{}; ///< Valid until the next search.
    };

    /// Points are looked for `reach` to each side, above and below.
    DetourQueries(DetourMesh mesh, Vec3 reach);

    void set_cost_of_patches(double cost) { filter_.setAreaCost(patch_area, static_cast<float>(cost)); }

    [[nodiscard]] std::optional<Vec3> nearest(Vec3 point) const;
    /// Whether a wall is in the way.
    [[nodiscard]] bool raycast(Vec3 from, Vec3 to) const;
    /// Locates both ends and searches. Empty unless the route is complete.
    std::optional<Route> find_route(Vec3 from, Vec3 to);
    /// The same, and then finds the corners.
    bool find_path(Vec3 from, Vec3 to);
    /// Of the last path.
    [[nodiscard]] double plan_length() const;
    /// A point on the ground in the middle of each polygon, tile by tile.
    [[nodiscard]] std::vector<Vec3> polygon_centres() const;

private:
    [[nodiscard]] Located locate(Vec3 point) const;
    [[nodiscard]] Vec3 centre_of(const dtMeshTile& tile, int index) const;

    DetourMesh mesh_;
    std::array<float, 3> reach_;
    std::unique_ptr<dtNavMeshQuery, decltype(&dtFreeNavMeshQuery)> query_;
    dtQueryFilter filter_;
    std::vector<dtPolyRef> corridor_;
    std::vector<float> corners_;
    int corner_count_ = 0;
};

} // namespace wend::test
