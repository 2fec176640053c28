#include "world/live_ground.hpp"

#include "base/ordered.hpp"
#include "navmesh/cut.hpp"
#include "navmesh/low_floor.hpp"
#include "path/prepared_mesh.hpp"

namespace wend::detail {
namespace {

Error tiles_of_a_grid() {
    return {ErrorCode::invalid_argument, "this world was made from a grid, whose tiles follow its cells; edit those"};
}

// By their contents, so that a world whose tiles came out of a snapshot sees the same changes as the one that was
// saved.
bool are_alike(const std::shared_ptr<const Tile>& a, const std::shared_ptr<const Tile>& b,
               const Parameters& parameters) {
    const auto stored = [&](const auto& tile) { return write_surface(*make_surface_data(parameters, {tile})); };
    return a == b || (a->doubled_area == b->doubled_area && a->bounds == b->bounds && stored(a) == stored(b));
}

void append(Vector<Box>& boxes, const Vector<Box>& more) { boxes.insert(boxes.end(), more.begin(), more.end()); }

} // namespace

// It takes a copy, which shares the tiles, so that the caller's surface stays as it is.
LiveGround::LiveGround(const Surface& surface, const Scheduler& scheduler)
    : scheduler_(scheduler), data_(make_shared_object<SurfaceData>(*surface.data())) {
    list_floors();
}

LiveGround::LiveGround(Grid grid, const Scheduler& scheduler)
    : scheduler_(scheduler), grid_ground_(make_owned<GridGround>(std::move(grid), scheduler)),
      data_(grid_ground_->surface()) {}

Result<> LiveGround::install(const SurfaceData& tiles) {
    auto checked = grid_ground_ ? tiles_of_a_grid() : check_same_bake(data_->parameters, tiles.parameters);
    if (checked) {
        add_places(tiles);
        for (const std::shared_ptr<const Tile>& tile : tiles.tiles) {
            const auto own = std::lower_bound(data_->tiles.begin(), data_->tiles.end(), tile,
                                              [](const auto& a, const auto& b) { return a->at < b->at; });
            replace_tile(static_cast<Index>(own - data_->tiles.begin()), tile);
        }
    }
    return checked;
}

Result<> LiveGround::remove_tiles(const Region& region) {
    const Result<Box> box = grid_ground_ ? tiles_of_a_grid() : box_of(region, data_->parameters);
    if (!box) {
        return box.error();
    }
    remove_tiles_if([&](const Box& tile) { return tile.meets(*box); });
    return {};
}

void LiveGround::remove_tiles_if(FunctionRef<bool(const Box&)> goes) {
    std::size_t kept = 0;
    for (Index number = 0; number < count(data_->tiles); ++number) {
        if (!data_->tiles[number]->is_empty() && goes(data_->tile_grid.box(number))) {
            replace_tile(number, make_shared_object<Tile>(data_->tiles[number]->at, Vector<Layer>()));
        }
        kept += data_->tiles[number]->is_empty() ? 0 : 1;
    }
    // Dropping the places of empty tiles renumbers the rest, so it waits until there are many.
    if (data_->tiles.size() > 2 * kept + 16) {
        Set<Point> empty;
        for (const auto& tile : data_->tiles) {
            if (tile->is_empty()) {
                empty.insert(tile->at);
            }
        }
        remove_places([&](Point place) { return empty.contains(place); });
    }
}

void LiveGround::add_places(const SurfaceData& tiles) {
    Vector<Point> places;
    places.reserve(tiles.tiles.size());
    for (const auto& tile : tiles.tiles) {
        places.push_back(tile->at);
    }
    const Vector<Index> added = data_->add_places(places);
    if (added.empty()) {
        return;
    }
    forget_base();
    each_mesh([&](SharedMesh& shared) {
        for (const Index number : added) {
            shared.mesh.tiles.emplace(shared.mesh.tiles.begin() + number);
        }
    });
    index_again();
}

// Meshes hold on to each floor's data, so that changes in place.
void LiveGround::list_floors() {
    floors_.resize(count_floors(data_->parameters));
    for (Index floor = 1; floor < count(floors_); ++floor) {
        std::shared_ptr<SurfaceData> listed = floor_of(*data_, floor);
        floors_[floor] ? void(*floors_[floor] = std::move(*listed)) : void(floors_[floor] = std::move(listed));
    }
}

void LiveGround::index_again() {
    list_floors();
    obstacles_.index_again();
    volumes_.index_again();
    each_mesh([](SharedMesh& shared) { shared.links.index_again(shared.mesh); });
}

void LiveGround::replace_tile(Index number, const std::shared_ptr<const Tile>& tile) {
    if (!are_alike(data_->tiles[number], tile, data_->parameters)) {
        tiles_new_to_meshes_.add(tile->at, data_->tile_grid.box(number));
        tiles_new_to_agents_.add(tile->at, data_->tile_grid.box(number));
        for (Index floor = 0; floor < count(floors_); ++floor) {
            floors_[floor]->replace(number, floor_of(tile, floor));
        }
        forget_base();
    }
}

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

Result<NavMesh> LiveGround::mesh(double radius, std::optional<double> height) {
    const auto pitches = round_radius(radius, data_->parameters);
    const Result<Index> floor =
        pitches ? floor_for(height.value_or(data_->parameters.height), data_->parameters) : pitches.error();
    return floor ? Result<NavMesh>(mesh_of({*pitches, *floor})) : floor.error();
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
    links_.slots().each([&](std::uint64_t id, const Link& link) { shared->links.put(shared->mesh, {id}, &link); });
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
        bool is_wanted = kept.shared.use_count() > 1;
        kept.shared->prepared->each([&](const PreparedMesh& one) { is_wanted = is_wanted || one.is_kept(); });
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
    each_mesh([&](const SharedMesh& shared) {
        shared.prepared->each([&](PreparedMesh& one) { work = one.keep_up(seconds, work); });
    });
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
    const Changes changes{grid_ground_ ? grid_ground_->rebuild_surface(scheduler_) : tiles_new_to_meshes_.take(),
                          obstacles_.carvings().take_new_to_meshes(), volumes_.volume_shapes().take_new_to_meshes()};
    const Set<std::uint64_t> links = links_.take_changed();
    if (changes.empty() && links.empty()) {
        return;
    }
    are_links_new_to_agents_ = are_links_new_to_agents_ || !links.empty();
    each_mesh([&](SharedMesh& shared) {
        for (const std::uint64_t id : links) {
            shared.links.put(shared.mesh, {id}, links_.find(id));
        }
        const Vector<Index> tiles =
            changes.empty() ? Vector<Index>() : recut_mesh(shared.mesh, modifiers_, changes, scheduler_);
        shared.finish_change(modifiers_, tiles);
        tiles_recut_ += tiles.size();
    });
}

bool LiveGround::blocks_sight(const SightRay& ray) {
    // Only a grid's surface ever lags behind.
    if (grid_ground_ && is_behind()) {
        catch_up();
    }
    return (data_->parameters.recipe.sight ? triangle_sight_.blocks(ray) : outline_sight_.blocks(ray)) ||
           obstacle_sight_.blocks(ray, obstacles_, data_->parameters);
}

std::optional<ObstacleSight::Hit> LiveGround::first_hit(SightRay ray) {
    if (grid_ground_ && is_behind()) {
        catch_up();
    }
    const auto level = data_->parameters.recipe.sight ? triangle_sight_.first_hit(ray) : outline_sight_.first_hit(ray);
    if (level) {
        ray = {ray.from, level->at, ray.from_height, level->height};
    }
    const auto obstacle = obstacle_sight_.first_hit(ray, obstacles_, data_->parameters);
    return obstacle || !level ? obstacle : ObstacleSight::Hit{*level, {}};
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
    use.surface = heap_bytes_of(data_, tiles_new_to_meshes_, tiles_new_to_agents_);
    for (const std::shared_ptr<SurfaceData>& floor : std::span(floors_).subspan(1)) { // Its tiles have been counted.
        use.surface +=
            sizeof(*floor) + floor->tiles.capacity() * sizeof(floor->tiles.front()) + floor->tile_grid.heap_bytes();
    }
    use.surface += floors_.capacity() * sizeof(floors_.front());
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
