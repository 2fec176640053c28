#include "world/live_ground.hpp"

#include "base/ordered.hpp"
#include "navmesh/cut.hpp"
#include "navmesh/low_floor.hpp"
#include "path/prepared_mesh.hpp"
#include "surface/placed_triangles.hpp"

namespace wend::detail {
namespace {

void append(Vector<Box>& boxes, const Vector<Box>& more) { boxes.insert(boxes.end(), more.begin(), more.end()); }

} // namespace

// It takes a copy, which shares the tiles, so that the caller's surface stays as it is.
LiveGround::LiveGround(const Surface& surface, const Scheduler& scheduler)
    : scheduler_(scheduler), data_(make_shared_object<SurfaceData>(*self_contained(surface.data()))) {}

LiveGround::LiveGround(Grid grid, const Scheduler& scheduler)
    : scheduler_(scheduler), grid_ground_(make_owned<GridGround>(std::move(grid), scheduler)),
      data_(grid_ground_->surface()) {}

bool LiveGround::round_off(std::span<const Point> corners) {
    constexpr std::size_t most = 256; // Each is a few more corners for searches.
    Vector<Point> all = modifiers_.round_corners;
    for (const Point corner : corners) {
        if (std::find(all.begin(), all.end(), corner) == all.end()) {
            all.push_back(corner);
        }
    }
    const bool has_new = all.size() > modifiers_.round_corners.size();
    all.erase(all.begin(), all.end() - static_cast<std::ptrdiff_t>(std::min(most, all.size())));
    set_round_corners(std::move(all));
    return has_new;
}

// To meshes and agents, each is like a carving that comes or goes at the corner.
void LiveGround::set_round_corners(Vector<Point> corners) {
    const auto note_unless_round = [this](std::span<const Point> some) {
        for (const Point corner : some) {
            if (!modifiers_.is_round(corner)) {
                obstacles_.carvings().note_change({corner, corner}, false);
            }
        }
    };
    note_unless_round(corners);
    std::swap(modifiers_.round_corners, corners);
    note_unless_round(corners);
}

Result<NavMesh> LiveGround::mesh(double radius, std::optional<double> height, std::uint32_t kind) {
    const auto pitches = round_radius(radius, data_->parameters);
    const Result<Parameters> parameters = pitches ? parameters_of(kind) : pitches.error();
    const Result<Index> floor =
        parameters ? floor_for(height.value_or(parameters->height), *parameters) : parameters.error();
    return floor ? Result<NavMesh>(mesh_of({*pitches, kind * floors_of_a_kind + *floor})) : floor.error();
}

NavMesh LiveGround::mesh_of(MeshKey key) {
    catch_up();
    for (KeptMesh& kept : meshes_) {
        if (kept.shared->mesh.key() == key) {
            kept.unused = 0;
            return NavMesh(kept.shared);
        }
    }
    std::shared_ptr<const Mesh> upright;
    if (key.upright_floor != none) { // It comes first among the meshes, and so catches up first.
        const NavMesh standing = mesh_of({std::max(key.radius - upright_margin, 0), key.upright_floor});
        upright = {standing.data(), &standing.data()->mesh};
    }
    age_meshes(0);
    Mesh mesh = cut_mesh(floors_[key.floor], modifiers_, key.radius, scheduler_, std::move(upright));
    mesh.floor = key.floor;
    return keep(make_shared_object<SharedMesh>(std::move(mesh), modifiers_), {});
}

NavMesh LiveGround::keep(std::shared_ptr<SharedMesh> shared, std::span<const Index> recut_tiles) {
    links_.slots().each(
        [&](std::uint64_t id, const Link& link) { shared->links.put(shared->mesh, {id}, &link, links_.span_of(id)); });
    shared->finish_change(modifiers_, recut_tiles);
    shared->has_world = true;
    meshes_.push_back({shared});
    return NavMesh(std::move(shared));
}

void LiveGround::age_meshes(double seconds) {
    // Each costs memory, and time at every change.
    constexpr double longest_unused = 30;
    constexpr int most_unused = 2;
    int unused = 0;
    for (KeptMesh& kept : meshes_) {
        const bool is_wanted = kept.shared.use_count() > 1 || kept.shared->prepared->has_kept();
        kept.unused = is_wanted ? 0 : kept.unused + seconds + 1e-9;
        unused += kept.unused > 0 ? 1 : 0;
    }
    for (; unused > 0; --unused) {
        const auto oldest = std::max_element(meshes_.begin(), meshes_.end(),
                                             [](const KeptMesh& a, const KeptMesh& b) { return a.unused < b.unused; });
        if (unused <= most_unused && oldest->unused <= longest_unused) {
            break;
        }
        meshes_.erase(oldest);
    }
}

void LiveGround::keep_prepared(double seconds, std::uint64_t work) {
    each_mesh([&](const SharedMesh& shared) { work = shared.prepared->keep_up(seconds, work); });
}

void LiveGround::trim_searches() {
    each_mesh([](const SharedMesh& shared) { shared.trim_searches(); });
    if (grid_ground_) {
        grid_ground_->grid().data().trim_searches();
    }
}

bool LiveGround::owns(const NavMesh& mesh) const {
    return std::any_of(meshes_.begin(), meshes_.end(), [&](const auto& kept) { return kept.shared == mesh.data(); });
}

void LiveGround::catch_up() {
    for (const std::uint64_t id : links_.take_opened()) {
        if (const Link* link = links_.find(id)) {
            each_mesh([&](SharedMesh& shared) { shared.links.set_open(shared.mesh, {id}, link->open); });
        }
    }
    const Changes changes{grid_ground_ ? grid_ground_->rebuild_surface(scheduler_) : tiles_new_to_meshes_.take(),
                          obstacles_.carvings().take_new_to_meshes(), volumes_.volume_shapes().take_new_to_meshes()};
    const Set<std::uint64_t> links = links_.take_changed();
    if (changes.empty() && links.empty()) {
        return;
    }
    are_links_new_to_agents_ = are_links_new_to_agents_ || !links.empty();
    each_mesh([&](SharedMesh& shared) {
        for (const std::uint64_t id : links) {
            shared.links.put(shared.mesh, {id}, links_.find(id), links_.span_of(id));
        }
        const Vector<Index> tiles =
            changes.empty() ? Vector<Index>() : recut_mesh(shared.mesh, modifiers_, changes, scheduler_);
        shared.finish_change(modifiers_, tiles);
        tiles_recut_ += tiles.size();
    });
}

const Carving* LiveGround::shape_of(ObstacleId id) {
    const Obstacle* obstacle = obstacles_.slots().find(id.value);
    if (obstacle == nullptr) {
        return nullptr;
    }
    return obstacle->carving ? obstacle->carving.get() : &obstacle->shape;
}

const Carving* LiveGround::carving_at(Vec2d point, double height) const {
    const Carving* found = nullptr;
    modifiers_.carvings.each(*data_, Box::around(point, 0), [&](const Carving* carving) {
        if (height >= carving->low && height <= carving->high + data_->parameters.cell &&
            carving->depth_of(point) > 0 && (found == nullptr || *found < *carving)) {
            found = carving;
        }
    });
    return found;
}

void LiveGround::count_memory(MemoryUse& use) {
    use.surface = heap_bytes_of(data_, tiles_new_to_meshes_, tiles_new_to_agents_, own_tiles_, prefabs_, placed_,
                                platforms_, kinds_) +
                  sizeof(Frames) + shared_overhead + floors_.capacity() * sizeof(floors_.front());
    for (Index floor = 1; floor < count(floors_); ++floor) { // The first kind's tiles have been counted.
        use.surface +=
            floors_[floor] && floor < floors_of_a_kind ? floors_[floor]->index_bytes() : heap_bytes_of(floors_[floor]);
    }
    use.grid = heap_bytes_of(grid_ground_);
    use.searches = grid_ground_ ? grid_ground_->grid().data().search_bytes() : 0;
    each_mesh([&](const SharedMesh& shared) {
        use.meshes += sizeof(shared) + shared.heap_bytes();
        use.searches += shared.search_bytes();
    });
    use.obstacles = heap_bytes_of(modifiers_, obstacles_, volumes_, links_);
    const std::scoped_lock lock(base_mutex_);
    use.caches = heap_bytes_of(outline_sight_, triangle_sight_, obstacle_sight_, base_file_);
}

void LiveGround::report_change(FunctionRef<void(const GroundChange&)> react) {
    Vector<Box> boxes = grid_ground_ ? grid_ground_->edits() : tiles_new_to_agents_.take();
    Vector<Box> openings = boxes;
    append(openings, obstacles_.carvings().gone().take());
    volumes_.volume_shapes().gone() = {};
    append(boxes, obstacles_.carvings().take_new_to_agents());
    Vector<Box> volume_shapes = volumes_.volume_shapes().take_new_to_agents();
    append(boxes, volume_shapes);
    const bool has_new_links = std::exchange(are_links_new_to_agents_, false);
    if (!has_new_links && boxes.empty()) {
        return;
    }
    GroundChange change{BoxGrid(std::move(boxes)), BoxGrid(std::move(volume_shapes)), std::move(openings),
                        has_new_links, std::exchange(links_.changed_ends(), {})};
    if (grid_ground_) {
        change.cells = &grid_ground_->grid().data().cells;
        change.was_open = &grid_ground_->was_open();
    }
    react(change);
    if (grid_ground_) {
        grid_ground_->forget_edits();
    }
}

} // namespace wend::detail
