// A GridPath as the core keeps it, in the allocator's memory.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/memory.hpp"

#include <wend/grid_query.hpp>

namespace wend::detail {

/// The members mean what those of GridPath do.
struct GridPathData {
    PathStatus status = PathStatus::off_mesh;
    Vector<Cell> cells{};
    double plan_length = 0;
    double cost = 0;
    std::size_t goal = 0;
    std::uint64_t work = 0;
    Vector<SearchedCell> searched{};

    /// Keeps its memory.
    void clear() {
        cells.clear();
        searched.clear();
        *this = {.cells = std::move(cells), .searched = std::move(searched)};
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(cells, searched); }
};

/// It reuses the memory of `to`.
inline void copy_path(const GridPathData& from, GridPath& to) {
    const auto& [status, cells, plan_length, cost, goal, work, searched] = from;
    to.cells.assign(cells.begin(), cells.end());
    to.searched.assign(searched.begin(), searched.end());
    to = {status, std::move(to.cells), plan_length, cost, goal, work, std::move(to.searched)};
}

} // namespace wend::detail
