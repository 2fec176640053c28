// From placed pieces to one list of triangles.
#pragma once

#include "model/choice.hpp"

namespace wend::io {

struct FlatModel {
    Triangles triangles{};
    std::vector<bool> is_double_sided{}; ///< For each triangle.
};

/// Counts before it allocates. Mirrored triangles keep their fronts, and vertices that no triangle uses are left out.
FlatModel flatten(const ModelParts& parts, std::span<const Placement> placements);

} // namespace wend::io
