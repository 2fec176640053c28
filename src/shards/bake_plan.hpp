// What a BakePlan holds.
#pragma once

#include "bake/survey.hpp"

#include <wend/sharding.hpp>

namespace wend::detail {

struct PlannedMesh {
    Box bounds; ///< Empty if it has no triangles.
    std::uint64_t digest = 0;
};

struct BakePlanData {
    Parameters parameters; ///< With the side that is baked first.
    bool is_side_automatic = false;
    Survey survey;
    std::int32_t region_tiles = 0; ///< Along a side.
    Vector<PlannedMesh> meshes;
    std::string user_data;

    // These follow from the above.
    Vector<BakeRegion> regions; ///< By column, and then by row.
    /// Of the level, the settings and the version of Wend. A region's file is current if it bears the same.
    std::uint64_t stamp = 0;
    Vector<Warning> warnings;

    /// The back is baked too if only all regions together can tell which side is the outside.
    [[nodiscard]] Vector<Parameters> sides() const;
    /// The columns and rows of its tiles.
    [[nodiscard]] Box places_of(const BakeRegion& region) const;
};

/// Such as "region 12 (column 1, row -3)".
std::string name_of_region(const BakePlanData& plan, std::size_t region);

} // namespace wend::detail
