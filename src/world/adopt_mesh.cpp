// LiveGround's taking over of a mesh that was cut elsewhere, from its surface as that once was.
#include "navmesh/cut.hpp"
#include "world/live_ground.hpp"

namespace wend::detail {
namespace {

// Empties the tiles whose places the world lacks.
void drop_strange_tiles(SharedMesh& shared, const SurfaceData& world, const Scheduler& scheduler) {
    const auto own = make_shared_object<SurfaceData>(*shared.mesh.surface);
    Changes changes;
    for (Index number = 0; number < count(own->tiles); ++number) {
        if (const Point place = own->tiles[number]->at; world.number_of(place) == none) {
            changes.floor.push_back(own->tile_grid.box(number));
            own->replace(number, make_shared_object<Tile>(place, Vector<Layer>()));
        }
    }
    shared.mesh.surface = own;
    if (!changes.empty()) {
        shared.finish_change({}, recut_mesh(shared.mesh, {}, changes, scheduler));
    }
}

} // namespace

Result<NavMesh> LiveGround::adopt(const NavMesh& mesh) {
    const Mesh& given = mesh.data()->mesh;
    if (!owns(mesh) && mesh.data()->has_world) {
        return Error{ErrorCode::invalid_argument, "the mesh is another world's; cut one from a surface"};
    }
    // One that was cut from `Surface::for_height` has just that floor's settings.
    const Result<Index> floor = floor_for(given.parameters().height, data_->parameters);
    const bool is_one_floor =
        floor && given.parameters().recipe.other_heights().empty() && !given.parameters().recipe.sight;
    const MeshKey key{given.radius, is_one_floor ? *floor : 0};
    if (auto checked = check_same_bake(
            is_one_floor ? parameters_of_floor(data_->parameters, key.floor) : data_->parameters, given.parameters());
        !checked) {
        return checked.error();
    }
    if (std::any_of(meshes_.begin(), meshes_.end(),
                    [&](const KeptMesh& kept) { return kept.shared->mesh.key() == key; })) {
        return mesh_of(key);
    }
    catch_up();
    age_meshes(0);
    const auto shared = std::const_pointer_cast<SharedMesh>(mesh.data());
    drop_strange_tiles(*shared, *data_, scheduler_);

    Changes changes;
    Vector<MeshTile> tiles(data_->tiles.size());
    for (Index number = 0; number < count(tiles); ++number) {
        if (const Index old = given.surface->number_of(data_->tiles[number]->at); old != none) {
            tiles[number] = std::move(shared->mesh.tiles[old]);
        }
        if (tiles[number].source != floors_[key.floor]->tiles[number]) {
            changes.floor.push_back(data_->tile_grid.box(number));
        }
    }
    shared->mesh.tiles = std::move(tiles);
    shared->mesh.surface = floors_[key.floor];
    shared->mesh.floor = key.floor;
    shared->links.index_again(shared->mesh);
    modifiers_.carvings.each(*data_, whole_lattice,
                             [&](const auto* shape) { changes.carvings.push_back(shape->bounds()); });
    for (const Point corner : modifiers_.round_corners) {
        changes.carvings.push_back({corner, corner});
    }
    modifiers_.volume_shapes.each(*data_, whole_lattice,
                                  [&](const auto* shape) { changes.volume_shapes.push_back(shape->bounds()); });
    return keep(shared, changes.empty() ? Vector<Index>() : recut_mesh(shared->mesh, modifiers_, changes, scheduler_));
}

} // namespace wend::detail
