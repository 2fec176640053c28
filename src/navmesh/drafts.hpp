// A layer's polygons on their way into a mesh: first bare, then marked by its area volumes, and then less its carvings.
// Only a layer that either affects keeps its draft. The bare polygons of any other are those in the mesh.
#pragma once

#include "base/assert.hpp"
#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"
#include "geometry/convex_partition.hpp"
#include "navmesh/marking.hpp"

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
    Marking marking;
    ConvexParts marked;      ///< It counts only if there is any marking, and is tagged as the bare polygons are.
    Loops cover;             ///< What carvings take,
    ConvexParts carved;      ///< and likewise.
    Buckets<Segment> open;   ///< If it is altered, the stretches of each exit that are left.
    bool is_trimmed = false; ///< A layer beyond closes or splits some of those.

    [[nodiscard]] bool is_altered() const { return !cover.loops.empty() || !marking.empty(); }
    [[nodiscard]] const ConvexParts& uncarved() const { return marking.empty() ? bare : marked; }
    [[nodiscard]] const ConvexParts& parts() const { return cover.loops.empty() ? uncarved() : carved; }
    [[nodiscard]] std::span<const Segment> open_on(Index exit) const {
        WEND_ASSERT(exit < count(exits));
        return is_altered() ? open[exit] : std::span{&exits[exit].edge, 1};
    }
    /// None if there is no such exit.
    [[nodiscard]] Index exit_along(const Segment& edge) const;

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(bare, exits, marking, marked, cover, carved, open);
    }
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
