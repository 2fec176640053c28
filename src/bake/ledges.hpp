// Joins the edges that one can leave the floor from into straight ledges, across the borders of tiles and layers.
//
// Links must depend only on what is near, so each fixed square of the level makes its own. Of a ledge that crosses
// its sides, it takes its part and some more at both ends.
#pragma once

#include "bake/link_rules.hpp"
#include "bake/link_surface.hpp"

namespace wend::detail {

struct JoinedLedge {
    Ledge line;
    Vector<Index> edges{}; ///< Of the boundary, in order.
    double bulge = 0;      ///< How far out from the line they come.
    double own_first = 0;  ///< The part of the line that the square must link.
    double own_last = 0;

    [[nodiscard]] Index edge_at(double along, const LinkSurface& ground) const {
        const auto ends_before = [&](Index edge) {
            return line.from_lattice(to_vec2d(ground.boundary.edges[edge].to)).x <= along;
        };
        return *std::find_if_not(edges.begin(), edges.end() - 1, ends_before);
    }
    /// The top of a kerb may be just behind the edge.
    [[nodiscard]] double height_at(double along, const LinkSurface& ground) const {
        const Index edge = edge_at(along, ground);
        const HeightField& heights = ground.layers[ground.boundary.edges[edge].layer]->heights;
        const double at_edge = ground.height_on(edge, line.to_lattice({along, 0}));
        return std::clamp(heights.at(line.to_lattice({along, -LinkRules::slack})).height, at_edge,
                          at_edge + ground.climb);
    }
};

Vector<JoinedLedge> find_ledges(const LinkSurface& ground, const Box& square, const LinkRules& rules);

} // namespace wend::detail
