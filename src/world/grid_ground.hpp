// A world's grid, and the surface that follows its edits.
#pragma once

#include "bake/from_grid.hpp"
#include "grid/grid_data.hpp"
#include "world/changed_boxes.hpp"

#include <utility>

namespace wend::detail {

/// The edits that agents have yet to see.
struct UnseenEdits {
    Vector<ChangedBoxes::Entry> boxes;
    Vector<Point> flipped; ///< The cells that were opened or closed.
    bool has_had_heights = false;
};

class GridGround {
public:
    GridGround(Grid grid, const Scheduler& scheduler)
        : grid_(std::move(grid)), surface_(outline_grid(cells(), scheduler)), was_open_(cells().open()),
          has_had_heights_(cells().has_heights()) {}

    [[nodiscard]] Grid& grid() { return grid_; }
    [[nodiscard]] const std::shared_ptr<SurfaceData>& surface() const { return surface_; }

    Result<> fill(Cell first, Cell last, const CellData& data);
    /// Renews the tiles that were edited since the last call, and returns the bounds of the edits on the lattice.
    Vector<Box> rebuild_surface(const Scheduler& scheduler);

    /// The open cells as they were at the last `forget_edits`.
    [[nodiscard]] const BitPlane& was_open() const { return was_open_; }
    /// The bounds of the edits since `forget_edits`.
    [[nodiscard]] Vector<Box> edits() const;
    void forget_edits();

    [[nodiscard]] const CellStore& cells() const { return grid_.data().cells; }
    [[nodiscard]] bool has_news_for_surface() const { return !new_to_surface_.empty(); }
    /// Of the cells. It is worked out on first use, and follows the edits from then on.
    std::uint64_t digest();
    /// Edits those that differ. The layout is the same.
    void copy_cells(const CellStore& other);
    [[nodiscard]] UnseenEdits unseen_edits() const;
    void set_unseen_edits(const UnseenEdits& edits);

    [[nodiscard]] std::size_t heap_bytes() const {
        return sizeof(GridData) + heap_bytes_of(grid_.data(), was_open_, new_to_surface_, new_to_agents_);
    }

private:
    [[nodiscard]] std::uint64_t digest_of(const Box& box) const;

    Grid grid_;
    std::shared_ptr<SurfaceData> surface_;
    BitPlane was_open_;
    bool has_had_heights_; ///< Then an edit bears on the ground of the cells round it.
    std::optional<std::uint64_t> digest_;
    ChangedBoxes new_to_surface_; ///< Of cells, as is the next.
    ChangedBoxes new_to_agents_;
};

} // namespace wend::detail
