#include "bake/link_surface.hpp"

namespace wend::detail {
namespace {

HeightRange range_of(const HeightField& field) {
    const float first = field.is_level() ? field.level() : field.vertices().front().height;
    HeightRange range{first, first};
    for (const HighPoint& vertex : field.vertices()) {
        range = {std::min(range.bottom, vertex.height), std::max(range.top, vertex.height)};
    }
    return range;
}

} // namespace

LinkSurface::LinkSurface(Vector<const Layer*> floors, const Parameters& parameters)
    : climb(parameters.climb), layers(std::move(floors)), boundary(join(layers, parameters)),
      is_ledge(boundary.edges.size()) {
    const Rules rules(parameters);
    Vector<Box> boxes;
    for (Index layer = 0; layer < count(layers); ++layer) {
        boxes.push_back(bounds_of(layers[layer]->outline));
        heights.push_back(range_of(layers[layer]->heights));
        // The boundary has the outline's walls in the same order.
        Index edge = boundary.begin_of(layer);
        each_ledge(*layers[layer], rules, [&](Point from, Point to) {
            while (boundary.edges[edge].from != from || boundary.edges[edge].to != to) {
                ++edge;
            }
            is_ledge[edge] = 1;
        });
    }
    grid = BoxGrid(std::move(boxes));
}

bool LinkSurface::is_short_walk(Index from_edge, Vec2d from, Index to_edge, Vec2d to, double limit) const {
    const auto arrives = [&](Index BoundaryEdge::* onward, Point BoundaryEdge::* end) {
        Vec2d at = from;
        double walked = 0;
        for (Index edge = from_edge; walked <= limit; edge = boundary.edges[edge].*onward) {
            if (edge == to_edge) {
                return walked + length(to - at) <= limit;
            }
            const Vec2d corner = to_vec2d(boundary.edges[edge].*end);
            walked += length(corner - at);
            at = corner;
        }
        return false;
    };
    return arrives(&BoundaryEdge::next, &BoundaryEdge::to) || arrives(&BoundaryEdge::previous, &BoundaryEdge::from);
}

} // namespace wend::detail
