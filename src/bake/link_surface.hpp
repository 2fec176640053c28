// The finished floor as links see it: joined up, with the edges marked that one can leave it from.
#pragma once

#include "bake/link_rules.hpp"
#include "surface/boundary.hpp"

namespace wend::detail {

/// Calls `visit(from, to)` for each wall of the layer beyond which the ground falls away, if only in part.
template <class Visit> void each_ledge(const Layer& layer, const Rules& rules, const Visit& visit) {
    auto note = layer.notes.begin();
    layer.outline.each_edge([&](const Loops::Loop&, Index vertex, Index next) {
        const Point from = layer.outline.vertices[vertex].at;
        const Point to = layer.outline.vertices[next].at;
        bool falls = false;
        for (; note != layer.notes.end() && note->edge == vertex; ++note) {
            // A bevelled ledge is noted as a slope.
            falls = falls || note->cause == EdgeCause::ledge ||
                    (note->cause == EdgeCause::slope &&
                     note->top <=
                         rules.climb + std::max(height_beside(layer, from, to, 0), height_beside(layer, from, to, 1)));
        }
        if (falls) {
            visit(from, to);
        }
    });
}

struct LinkSurface {
    LinkSurface(Vector<const Layer*> floors, const Parameters& parameters);

    /// Beside the edge's nearest point.
    [[nodiscard]] double height_on(Index edge, Vec2d point) const {
        const BoundaryEdge& wall = boundary.edges[edge];
        return height_beside(*layers[wall.layer], wall.from, wall.to,
                             nearest_fraction(to_vec2d(wall.from), to_vec2d(wall.to), point));
    }
    [[nodiscard]] Ledge line_of(Index edge) const {
        return {to_vec2d(boundary.edges[edge].from), to_vec2d(boundary.edges[edge].to)};
    }
    /// Beside a door's post, a short piece of a ledge may have been noted as wall.
    [[nodiscard]] bool may_be_ledge(Index edge) const {
        const BoundaryEdge& wall = boundary.edges[edge];
        return is_ledge[edge] != 0 || (wall.is_wall() && length(wall.to - wall.from) < 1.5 * cell_pitches &&
                                       (is_ledge[wall.next] != 0 || is_ledge[wall.previous] != 0));
    }
    /// Whether following the walls from a point on one leads to a point on another within `limit` pitches.
    [[nodiscard]] bool is_short_walk(Index from_edge, Vec2d from, Index to_edge, Vec2d to, double limit) const;

    double climb;
    Vector<const Layer*> layers;
    Boundary boundary;
    BoxGrid grid;                  ///< Of the layers.
    Vector<HeightRange> heights;   ///< Of each layer.
    Vector<std::uint8_t> is_ledge; ///< For each of the boundary's edges.
};

} // namespace wend::detail
