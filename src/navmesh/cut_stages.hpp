// The stages of the cut, in order. "Bare" polygons know of walls and baked areas, but not yet of volumes and carvings.
//
//   surface --cut_bare--> bare --carve--> carved --finish_layers--> finished --replace_tiles--> mesh
//
// An area volume skips the first stage, and so as a rule does an obstacle.
#pragma once

#include "navmesh/mesh.hpp"
#include "navmesh/modifiers.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

/// Gives a new draft to each layer of the tiles, and of any more that it must add to them to make the borders fit.
/// They are in ascending order. It returns the tiles that their old volumes and carvings may have affected.
Vector<Index> cut_bare(Mesh& mesh, const MeshModifiers& modifiers, Vector<Index>& tiles, const Scheduler& scheduler);

/// Brings the drafts up to date in the tiles that have just been cut bare, and where volumes or carvings have
/// `changed`. Returns the tiles that this affects, in no order and some more than once.
Vector<Index> carve(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> bare_tiles,
                    std::span<const Box> changed, const Scheduler& scheduler);

/// The polygons that a mesh gets for one layer.
struct FinishedLayer {
    const Layer* layer = nullptr;
    Draft* draft = nullptr;
    ConvexParts trimmed{}; ///< Counts only if the draft is trimmed.
    BoxGrid grid{};

    [[nodiscard]] const ConvexParts& parts() const { return draft->is_trimmed ? trimmed : draft->parts(); }
};

/// For each layer of the tiles, in order.
Vector<FinishedLayer> finish_layers(Mesh& mesh, std::span<const Index> tiles, const Scheduler& scheduler);

/// `layers` are those of the tiles, which are in ascending order. Their borders with other tiles are as they were.
void replace_tiles(Mesh& mesh, std::span<const Index> tiles, std::span<FinishedLayer> layers);

} // namespace wend::detail
