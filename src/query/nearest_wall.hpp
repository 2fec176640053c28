// The nearest wall over connected floor.
#pragma once

#include "base/heap.hpp"
#include "base/heap_bytes.hpp"
#include "query/walk.hpp"

namespace wend::detail {

class WallFinder {
public:
    /// `reach` is in pitches. Without a wall in reach, the result is `from`.
    Stop find(const Mesh& mesh, Spot from, double reach, const AreaSet& excluded);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(edges_, entered_, to_reset_); }

private:
    void enter(const Mesh& mesh, Index polygon, Vec2d centre, double reach);

    Heap edges_; ///< By distance from the centre.
    Vector<bool> entered_;
    Vector<Index> to_reset_;
};

} // namespace wend::detail
