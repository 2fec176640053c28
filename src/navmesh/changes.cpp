#include "navmesh/changes.hpp"

#include "navmesh/patch.hpp"
#include "navmesh/volume_shape.hpp"

namespace wend::detail {
namespace {

// The shapes of the walls that meet at a corner.
void add_bevelled_walls(const Mesh& mesh, Point corner, Vector<Box>& affected) {
    const auto shape_reach = static_cast<std::int32_t>(longest_mitre * mesh.radius) + 2;
    affected.push_back(Box{corner, corner}.grown(shape_reach));
    mesh.surface->each_wall({corner, corner}, [&](const Layer&, Point from, Point to) {
        if ((from == corner || to == corner) && is_slanting(to - from)) {
            affected.push_back(Box::of(from, to).grown(shape_reach));
        }
    });
}

void add_bevels_near(const Mesh& mesh, const MeshModifiers& modifiers, const Box& near, Vector<Box>& affected) {
    mesh.surface->tile_grid.each(near, [&](Index tile) {
        for (const Mitre& mitre : mesh.tiles[tile].mitres) {
            if (near.holds(mitre.corner) && (mitre.is_near_carving || is_near_carving(mesh, modifiers, mitre))) {
                add_bevelled_walls(mesh, mitre.corner, affected);
            }
        }
    });
}

} // namespace

Vector<Index> affected_tiles(const Mesh& mesh, const MeshModifiers& modifiers, const Changes& changes) {
    Vector<Box> affected;
    affected.reserve(changes.volume_shapes.size() + changes.floor.size());
    for (const Box& box : changes.volume_shapes) {
        affected.push_back(box.grown(volume_reach));
    }
    for (const Box& box : changes.floor) {
        affected.push_back(box.grown(wall_reach(mesh.radius)));
    }
    for (const Box& box : changes.carvings) {
        add_bevels_near(mesh, modifiers, box.grown(static_cast<std::int32_t>(bevel_reach(mesh.radius)) + 2), affected);
    }
    return mesh.surface->tiles_near(affected, 0);
}

// Bevels only shorten a tip, so a carving that leaves it alone without them does so with them.
bool is_near_carving(const Mesh& mesh, const MeshModifiers& modifiers, const Mitre& mitre) {
    constexpr double rounding = 1;
    Vector<const Carving*> near;
    find_shapes(modifiers.carvings, *mesh.surface, Box::around(to_vec2d(mitre.corner), bevel_reach(mesh.radius)), near);
    return std::any_of(near.begin(), near.end(), [&](const Carving* carving) {
        const std::optional<Gap> gap = gap_to(*carving, to_vec2d(mitre.corner), mesh.radius);
        return gap && gap->may_close(mesh.radius,
                                     dot(to_vec2d(mitre.tip - mitre.corner), gap->direction) - mesh.radius + rounding);
    });
}

} // namespace wend::detail
