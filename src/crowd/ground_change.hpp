// What has happened to a world's ground since the last step, as agents need to know it.
#pragma once

#include "base/function_ref.hpp"
#include "geometry/box_grid.hpp"
#include "grid/cell_store.hpp"

#include <optional>

namespace wend::detail {

struct GroundChange {
    BoxGrid boxes;         ///< On the surface's lattice. Nothing but links has changed outside them.
    BoxGrid volume_shapes; ///< Those of them that are about area volumes.
    Vector<Box> openings;  ///< Those of them in which there may be floor that there wasn't.
    bool has_new_links = false;
    Vector<Vec3> link_ends{};         ///< Of those that were added, switched or removed.
    const CellStore* cells = nullptr; ///< These two are null unless the world has a grid.
    const BitPlane* was_open = nullptr;

    /// The open cell that `has_room` in the fewest steps over cells that were or are open. So an agent that an edit has
    /// buried comes out on its own side of the walls that stood before.
    [[nodiscard]] std::optional<Point> find_refuge(Point from, FunctionRef<bool(Point)> has_room) const;
};

} // namespace wend::detail
