// Turns drafts into the polygons that a mesh gets. A carving may close more of one side of an exit than of the other.
#pragma once

#include "navmesh/mesh.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

struct FinishedLayer {
    const Layer* layer = nullptr;
    Draft* draft = nullptr;
    ConvexParts trimmed{}; ///< Counts only if the draft is trimmed.
    BoxGrid grid{};

    [[nodiscard]] const ConvexParts& parts() const { return draft->is_trimmed ? trimmed : draft->parts(); }
};

/// For each layer of the tiles, in order.
Vector<FinishedLayer> finish_layers(Mesh& mesh, std::span<const Index> tiles, const Scheduler& scheduler);

} // namespace wend::detail
