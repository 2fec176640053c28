// The part of a surface that one cut reads: the tiles to cut, and enough round them for the walls that affect those.
// Nothing of it is kept, so a tile that is cut again comes out as it would in a fresh mesh.
#pragma once

#include "navmesh/modifiers.hpp"
#include "surface/boundary.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

/// How far a wall can affect the mesh: by its own grown shape, or by the bevel that it gives another.
inline std::int32_t wall_reach(std::int32_t radius) { return 6 * radius + cell_pitches / 2; }

/// A change at one end of a slanting wall changes how all of its moved edge is rounded.
inline bool is_slanting(Point wall) { return wall.x != 0 && wall.y != 0; }

class Patch {
public:
    /// `tiles` are the numbers of those to cut, in ascending order.
    Patch(const SurfaceData& surface, const MeshModifiers& modifiers, std::span<const Index> tiles,
          std::int32_t radius);

    [[nodiscard]] const Parameters& parameters() const { return surface_->parameters; }
    [[nodiscard]] Index layers() const { return count(layers_); }
    [[nodiscard]] const Layer& layer(Index number) const { return *layers_[number]; }
    /// Where the patch ends, it has walls that the surface hasn't.
    [[nodiscard]] const Boundary& boundary() const { return boundary_; }
    /// The layers of the tiles to cut, in order.
    [[nodiscard]] std::span<const Index> wanted() const { return wanted_; }
    /// Whether the wall's grown shape may reach one of them.
    [[nodiscard]] bool is_near_wanted(const BoundaryEdge& wall) const;
    /// The layer is one of the patch's.
    [[nodiscard]] Index number_of(const Layer* layer) const;

    void find_carvings(const Box& box, Vector<const Carving*>& found) const {
        find_shapes(modifiers_->carvings, *surface_, box, found);
    }
    [[nodiscard]] bool is_round(Point corner) const { return modifiers_->is_round(corner); }

private:
    const SurfaceData* surface_;
    const MeshModifiers* modifiers_;
    Vector<const Layer*> layers_;
    Boundary boundary_;
    Vector<Index> wanted_;
    BoxGrid near_wanted_; ///< Unused if every layer is wanted.
};

} // namespace wend::detail
