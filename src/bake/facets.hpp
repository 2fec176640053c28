// The triangles of one tile, and the window of samples that they are read at.
#pragma once

#include "bake/facet_index.hpp"

namespace wend::detail {

class Facets {
public:
    /// False if the tile can have no floor.
    bool load(const Soup& soup, std::span<const Index> triangles, const Box& tile, const Rules& rules);

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] std::span<const Facet> all() const { return facets_; }
    const Facet& operator[](Index facet) const { return facets_[facet]; }

    /// Calls `visit(facet)` for those that may reach the cell between two heights.
    template <class Visit> void each_in(Point cell, HeightRange range, const Visit& visit) const {
        index_.each_in(cell, range, [&](Index facet) { visit(facets_[facet]); });
    }
    /// The same for the link from a sample to its neighbour.
    template <class Visit>
    void each_on(Point sample, Direction direction, HeightRange range, const Visit& visit) const {
        each_in(direction < 2 ? sample : sample + direction_steps[direction], range, visit);
    }
    /// The same for several cells. A facet may come more than once.
    template <class Visit> void each_in(const Box& cells, HeightRange range, const Visit& visit) const {
        index_.each_in(cells.within(window_.cells()), range, [&](Index facet) { visit(facets_[facet]); });
    }

private:
    bool frame(const Soup& soup, std::span<const Index> triangles, const Box& tile, std::int32_t margin);
    void add(const Soup& soup, Index triangle);

    Window window_;
    Vector<Facet> facets_;
    FacetIndex index_;
};

} // namespace wend::detail
