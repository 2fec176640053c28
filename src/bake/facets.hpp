// The triangles of one tile, and the window of samples that they are read at.
#pragma once

#include "bake/facet_index.hpp"

namespace wend::detail {

class TileTriangles {
public:
    /// False if the tile can have no floor.
    bool load(const Soup& soup, std::span<const Index> sources, const Box& tile, const Rules& rules);

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] std::span<const TileTriangle> all() const { return triangles_; }
    const TileTriangle& operator[](Index triangle) const { return triangles_[triangle]; }

    /// Calls `visit(triangle)` for those that may reach the cell between two heights.
    template <class Visit> void each_in(Point cell, HeightRange range, const Visit& visit) const {
        index_.each_in(cell, range, [&](Index triangle) { visit(triangles_[triangle]); });
    }
    /// The same for the connection from a sample to its neighbour.
    template <class Visit>
    void each_on(Point sample, Direction direction, HeightRange range, const Visit& visit) const {
        each_in(direction < 2 ? sample : sample + direction_steps[direction], range, visit);
    }
    /// The same for several cells. A triangle may come more than once.
    template <class Visit> void each_in(const Box& cells, HeightRange range, const Visit& visit) const {
        index_.each_in(cells.within(window_.cells()), range, [&](Index triangle) { visit(triangles_[triangle]); });
    }

private:
    bool frame(const Soup& soup, std::span<const Index> sources, const Box& tile, std::int32_t margin);
    void add(const Soup& soup, Index source);

    Window window_;
    Vector<TileTriangle> triangles_;
    TriangleBins index_;
};

} // namespace wend::detail
