// The places on a filter's borders at which a prepared path can turn: every vertex of a border, and points along those
// between costs. Unlike BorderPoints they serve any ends. They lie on the lines of one grid, so those on the two sides
// of a thin strip face each other.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/area_cost_table.hpp"

namespace wend::detail {

struct BorderNode {
    Spot spot; ///< Not found if the number is unused.
    /// At a vertex, the least of its spokes. Otherwise the border's edge, on the cheaper side.
    Index edge = none;
    bool is_vertex = false;
};

/// Of the points along a border whose dearer side costs this much, in pitches.
double spacing_of_border_nodes(const Mesh& mesh, const AreaCostTable& area_costs, double dearer);

/// In pitches of the cheapest ground. On a shorter one, the nodes' places could mislead by 3%.
inline double least_priced_trip(const Mesh& mesh) {
    return 40 * mesh.parameters().to_pitches(mesh.parameters().height);
}

/// Brings them up to date with the mesh. Those that are as they were keep their numbers.
void update_border_nodes(const Mesh& mesh, const AreaCostTable& area_costs, Vector<BorderNode>& nodes);

} // namespace wend::detail
