#include "navmesh/changes.hpp"

#include "navmesh/patch.hpp"

namespace wend::detail {
namespace {

bool may_close_gap(const Mitre& mitre, const Carving& shape, double radius) {
    constexpr double rounding = 1;
    const std::optional<Gap> gap = gap_to(shape, to_vec2d(mitre.corner), radius);
    return gap && gap->may_close(radius, dot(to_vec2d(mitre.tip - mitre.corner), gap->direction) - radius + rounding);
}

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
            if (near.holds(mitre.corner) && (mitre.is_modified || is_modified(mesh, modifiers, mitre))) {
                add_bevelled_walls(mesh, mitre.corner, affected);
            }
        }
    });
}

} // namespace

Vector<Index> affected_tiles(const Mesh& mesh, const MeshModifiers& modifiers, const Changes& changes) {
    Vector<Box> affected;
    affected.reserve(changes.floor.size());
    for (const Box& box : changes.floor) {
        affected.push_back(box.grown(wall_reach(mesh.radius)));
    }
    for (const Box& box : changes.carvings) {
        add_bevels_near(mesh, modifiers, box.grown(static_cast<std::int32_t>(bevel_reach(mesh.radius)) + 2), affected);
    }
    return mesh.surface->tiles_near(affected, 0);
}

void list_tight_corners(const Mesh& mesh, const Carving& shape, Vector<Point>& corners) {
    const Box near = shape.bounds().grown(static_cast<std::int32_t>(bevel_reach(mesh.radius)));
    mesh.surface->tile_grid.each(near, [&](Index tile) {
        for (const Mitre& mitre : mesh.tiles[tile].mitres) {
            if (near.holds(mitre.corner) && may_close_gap(mitre, shape, mesh.radius)) {
                corners.push_back(mitre.corner);
            }
        }
    });
}

// Bevels only shorten a tip, so a carving that leaves it alone without them does so with them.
bool is_modified(const Mesh& mesh, const MeshModifiers& modifiers, const Mitre& mitre) {
    Vector<const Carving*> near;
    find_shapes(modifiers.carvings, *mesh.surface, Box::around(to_vec2d(mitre.corner), bevel_reach(mesh.radius)), near);
    return modifiers.is_round(mitre.corner) || std::any_of(near.begin(), near.end(), [&](const Carving* carving) {
               return may_close_gap(mitre, *carving, mesh.radius);
           });
}

} // namespace wend::detail
