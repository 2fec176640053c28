// A layer's polygons on their way into a mesh: first bare, and then less its carvings.
// Only a layer that carvings bear on keeps its draft. The bare polygons of any other are those in the mesh.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"
#include "geometry/convex_partition.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

struct Mesh;

/// An edge of a bare polygon that leads to another layer, which has the same edge the other way round.
struct LayerExit {
    Segment edge;
    const Layer* beyond = nullptr;
};

struct Draft {
    ConvexParts bare; ///< The tag of an exit is its number.
    Vector<LayerExit> exits;
    Loops cover;            ///< What carvings take. The next two count only if there is any.
    ConvexParts carved;     ///< Tagged as the bare polygons are.
    Buckets<Segment> open;  ///< The stretches of each exit that the cover leaves.
    bool is_hemmed = false; ///< A layer beyond closes some of those.

    [[nodiscard]] bool is_carved() const { return !cover.loops.empty(); }
    [[nodiscard]] const ConvexParts& parts() const { return is_carved() ? carved : bare; }
    [[nodiscard]] std::span<const Segment> open_on(Index exit) const {
        return is_carved() ? open[exit] : std::span{&exits[exit].edge, 1};
    }
    /// None if there is no such exit.
    [[nodiscard]] Index exit_along(const Segment& edge) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(bare, exits, cover, carved, open); }
};

class Drafts {
public:
    /// Null if the layer has none.
    [[nodiscard]] const Draft* find(const Layer* layer) const;
    /// Reads it from the mesh if need be.
    Draft& open(const Mesh& mesh, const Layer* layer);
    void put(const Layer* layer, Draft draft);
    void erase(const Layer* layer) { by_layer_.erase(layer); }
    /// Drops those that the mesh now has as they are bare.
    void sweep();

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(by_layer_, opened_); }

private:
    Map<const Layer*, Draft> by_layer_; ///< Its order differs from run to run, so never walk it.
    Vector<const Layer*> opened_;       ///< Since the last sweep.
};

} // namespace wend::detail
