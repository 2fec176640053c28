// The CoarseGraph of a grid for one Movement. Its places are cells, and its lengths cell sizes. Each stretch of a
// cluster's border has a port at its cheapest step.
#pragma once

#include "coarse/coarse_search.hpp"
#include "grid/cell_graph.hpp"

namespace wend::detail {

class GridGraph final : public CoarseGraph {
public:
    static constexpr std::int32_t cluster_side = 16;

    /// The cells and their maps outlive it. The movement is in its plain form.
    GridGraph(const CellStore& cells, const WalkableMaps& maps, SettingsCopy<Movement> movement);

    [[nodiscard]] const SettingsCopy<Movement>& movement() const { return movement_; }
    /// The cells whose clusters an edit of these bears on.
    [[nodiscard]] Box reach_of(const Box& edited) const {
        return edited.grown(movement_->size + 1).within(cells_->box());
    }

    /// For two walkable cells. The route has a cell in each cluster through which the cheapest way may lead, with the
    /// start first and the goal last. It is empty if they are near. With `may_sketch`, a far route ends after its first
    /// stretch. Returns its work.
    std::uint64_t find_route(Point start, Point goal, bool may_sketch, CoarseSearch& search,
                             Vector<Point>& route) const;

    [[nodiscard]] std::size_t heap_bytes() const override {
        return CoarseGraph::heap_bytes() + heap_bytes_of(movement_);
    }

private:
    [[nodiscard]] SharedTable make_table(Point cluster) const override;

    const CellStore* cells_;
    const WalkableMaps* maps_;
    SettingsCopy<Movement> movement_;
};

/// Movements that have the same graph have the same plain form.
SettingsCopy<Movement> in_plain_form(MovementView movement);

inline bool are_same(const SettingsCopy<Movement>& a, const SettingsCopy<Movement>& b) {
    return a.values == b.values && a.filter == b.filter;
}

} // namespace wend::detail
