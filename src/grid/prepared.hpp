// A preparation for one stepping, and how far the grid has been edited since it was made.
//
// It is never repaired. A path on the old cells is still a shortest one if it is still open and no way by a newly
// opened cell could be shorter; where that is in doubt, the caller searches without it.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/jump_graph.hpp"
#include "grid/landmarks.hpp"

#include <optional>
#include <utility>

namespace wend::detail {

class Prepared {
public:
    /// Empty if even the graph would be over the limit of memory.
    static std::optional<Prepared> make(const BitPlane& open, const Stepping& stepping);

    /// False once too many cells are open to keep track of; it is of no more use then.
    [[nodiscard]] bool note_change(Point cell, bool is_open);

    [[nodiscard]] const JumpGraph& graph() const { return graph_; }
    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }
    /// Corners, by one of which a shortest way from an open cell to each landmark goes.
    void find_exits(Point cell, Vector<Point>& exits) const;
    [[nodiscard]] Preparation summary() const;
    [[nodiscard]] bool is_fresh() const { return closed_ == 0 && opened_.empty(); }
    [[nodiscard]] bool has_closed_cells() const { return closed_ > 0; }
    /// No way between the two that needs a newly opened cell is shorter than this. Negative if nothing is known.
    [[nodiscard]] Length trusted_length(Point from, Point to) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(graph_, landmarks_, to_landmarks_, opened_); }

private:
    Prepared(JumpGraph graph, Landmarks landmarks);

    JumpGraph graph_;
    Landmarks landmarks_;
    JumpMap to_landmarks_; ///< Its jumps stop at landmarks too.
    std::int64_t closed_ = 0;
    Vector<Point> opened_;
};

} // namespace wend::detail
