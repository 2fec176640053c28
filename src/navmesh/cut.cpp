#include "navmesh/cut.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "navmesh/cut_stages.hpp"
#include "navmesh/patch.hpp"

namespace wend::detail {
namespace {

// Cuts `tiles` bare, carves them and wherever shapes have `changed`, and returns all the tiles that this replaces.
Vector<Index> rebuild(Mesh& mesh, const MeshModifiers& modifiers, Vector<Index> tiles, std::span<const Box> changed,
                      const Scheduler& scheduler) {
    WEND_ASSERT(mesh.radius >= 0 && mesh.tiles.size() == mesh.surface->tiles.size());
    const Vector<Index> beside = tiles.empty() ? tiles : cut_bare(mesh, modifiers, tiles, scheduler);
    unite(tiles, carve(mesh, modifiers, tiles, changed, scheduler));
    unite(tiles, beside);
    Vector<FinishedLayer> layers = finish_layers(mesh, tiles, scheduler);
    replace_tiles(mesh, tiles, layers);
    mesh.drafts.sweep();
    return tiles;
}

void copy_carvings(Mesh& mesh, const MeshModifiers& modifiers, std::span<const Index> tiles) {
    Vector<const Carving*> near;
    for (const Index tile : tiles) {
        find_shapes(modifiers.carvings, *mesh.surface, mesh.surface->tile_grid.box(tile), near);
        Vector<Carving>& copies = mesh.tiles[tile].carvings;
        copies.clear();
        for (const Carving* carving : near) {
            copies.push_back(carving->reaching_lower(mesh.parameters().height - modifiers.agent_height));
        }
    }
}

} // namespace

Result<std::int32_t> round_radius(double radius, const Parameters& parameters) {
    if (auto checked = check_ranges({{"radius", radius, 0, max_radius_cells * parameters.cell}}); !checked) {
        return checked.error();
    }
    // Enough to absorb a radius that has been through a float.
    constexpr double noise = 1e-6;
    return static_cast<std::int32_t>(std::ceil(4 * radius / parameters.cell * (1 - noise))) * (cell_pitches / 4);
}

Mesh cut_mesh(std::shared_ptr<const SurfaceData> surface, const MeshModifiers& modifiers, std::int32_t radius,
              const Scheduler& scheduler, std::shared_ptr<const Mesh> upright) {
    Mesh mesh;
    mesh.upright = std::move(upright);
    mesh.radius = radius;
    mesh.info.radius = surface->parameters.to_units(radius);
    mesh.tiles.resize(surface->tiles.size());
    mesh.surface = std::move(surface);
    Vector<Index> tiles(mesh.tiles.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    copy_carvings(mesh, modifiers, rebuild(mesh, modifiers, std::move(tiles), {}, scheduler));
    return mesh;
}

Vector<Index> recut_mesh(Mesh& mesh, const MeshModifiers& modifiers, const Changes& changes,
                         const Scheduler& scheduler) {
    Vector<Box> changed;
    for (const Box& box : changes.carvings) {
        changed.push_back(box.grown(carving_reach(mesh.radius)));
    }
    for (const Box& box : changes.volume_shapes) {
        changed.push_back(box.grown(volume_reach));
    }
    for (std::size_t i = 0; mesh.upright && i < changes.carvings.size(); ++i) {
        changed.push_back(changes.carvings[i].grown(wall_reach(mesh.radius) + cell_pitches));
    }
    Vector<Index> tiles = rebuild(mesh, modifiers, affected_tiles(mesh, modifiers, changes), changed, scheduler);
    // A carving may stand in a lane's way and take no floor, and a tile's ports depend on the areas beside it.
    unite(tiles, mesh.surface->tiles_near(changed, 0));
    copy_carvings(mesh, modifiers, tiles);
    return tiles;
}

} // namespace wend::detail
