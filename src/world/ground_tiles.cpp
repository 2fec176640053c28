// LiveGround's tiles: those of the world's own surface, and what it sews from those and the surfaces placed on them.
#include "base/parallel.hpp"
#include "placing/sew.hpp"
#include "world/live_ground.hpp"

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

std::shared_ptr<Tile> empty_tile(Point place) { return make_shared_object<Tile>(place, Vector<Layer>()); }

template <class Visit> void each_place_round(Point place, const Visit& visit) {
    for (std::int32_t around = 0; around < 9; ++around) {
        visit(place + Point{around / 3 - 1, around % 3 - 1});
    }
}

// A tile bears on the sewing of the next only through a seam: if it has a wall near that and a placed surface.
bool may_have_seam_to(const Tile& tile, const Box& next, std::span<const Placing* const> placings) {
    bool may = false;
    for (const Placing* placing : placings) {
        const Box near = next.grown(sewing_reach).within(placing->bounds.grown(sewing_reach));
        for (const Layer& layer : tile.layers) {
            layer.outline.each_edge([&](const Loops::Loop&, Index from, Index to) {
                const Vector<Loops::Vertex>& vertices = layer.outline.vertices;
                may = may || (vertices[from].tag != portal_tag && !near.empty() &&
                              Box::of(vertices[from].at, vertices[to].at).meets(near));
            });
        }
    }
    return may;
}

// So is a whole level that was baked again with another climb, and its tiles need no sewing.
bool lies_as_baked(const Placing& placing, const Parameters& world) {
    const Motion& motion = placing.motion;
    return motion.heading.x == 1 && motion.heading.y == 0 && squared(motion.to - motion.from) == 0 &&
           motion.rise == 0 && placing.use->parameters().tile_cells == world.tile_cells;
}

} // namespace

Index LiveGround::find_widest_floor() {
    data_->world_frames = frames_;
    list_floors();
    const std::span<const double> heights = data_->parameters.recipe.other_heights();
    return !heights.empty() && heights.front() < data_->parameters.height ? 1 : 0;
}

void LiveGround::list_floors() {
    for (Index number = 1; number < (count(kinds_) + 1) * floors_of_a_kind; ++number) {
        if (!has_floor_number(kinds_, number, data_->parameters)) {
            continue;
        }
        floors_.resize(std::max(count(floors_), number + 1));
        std::shared_ptr<SurfaceData>& floor = floors_[number];
        Vector<std::shared_ptr<const Tile>> tiles = (floor ? floor : data_)->tiles;
        for (std::size_t i = 0; i < tiles.size() && !floor; ++i) {
            tiles[i] = number < floors_of_a_kind ? floor_of(tiles[i], number) : empty_tile(tiles[i]->at);
        }
        std::shared_ptr<SurfaceData> listed =
            make_surface_data(parameters_of_floor(*parameters_of(number / floors_of_a_kind), number % floors_of_a_kind),
                              std::move(tiles));
        listed->world_frames = frames_;
        floor ? void(*floor = std::move(*listed)) : void(floor = std::move(listed));
    }
}

std::shared_ptr<const Tile> LiveGround::own_tile(Point place) const {
    if (const auto beneath = own_tiles_.find(place); beneath != own_tiles_.end()) {
        return beneath->second;
    }
    const Index number = data_->number_of(place);
    return number != none ? data_->tiles[number] : nullptr;
}

Result<> LiveGround::install(const SurfaceData& tiles) {
    auto checked = grid_ground_ ? tiles_of_a_grid() : check_same_bake(data_->parameters, tiles.parameters);
    if (checked) {
        put_own_tiles(tiles);
        platforms_.react_to(sew());
    }
    return checked;
}

void LiveGround::put_own_tiles(const SurfaceData& tiles) {
    Vector<Point> places;
    places.reserve(tiles.tiles.size());
    for (const auto& tile : tiles.tiles) {
        places.push_back(tile->at);
    }
    add_places(places);
    for (const std::shared_ptr<const Tile>& tile : tiles.tiles) {
        put_own_tile(tile);
    }
}

void LiveGround::put_own_tile(const std::shared_ptr<const Tile>& tile) {
    const std::shared_ptr<const Tile> old = own_tile(tile->at);
    if (are_alike(old, tile, data_->parameters)) {
        return;
    }
    own_tiles_[tile->at] = tile;
    forget_base();
    unsewn_.insert(tile->at);
    each_place_round(tile->at, [&](Point place) {
        const Vector<const Placing*> placings = placings_near(place, 0);
        const Box box = data_->parameters.tile_box(place);
        for (Index floor = 0; !placings.empty() && floor < count_floors(data_->parameters); ++floor) {
            if (may_have_seam_to(*floor_of(old, floor), box, placings) ||
                may_have_seam_to(*floor_of(tile, floor), box, placings)) {
                unsewn_.insert(place);
            }
        }
    });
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
    for (Index number = 0; number < count(data_->tiles); ++number) {
        const std::shared_ptr<const Tile>& tile = data_->tiles[number];
        if ((!tile->is_empty() || own_tiles_.contains(tile->at)) && goes(data_->tile_grid.box(number))) {
            put_own_tile(empty_tile(tile->at));
        }
    }
    platforms_.react_to(sew());
    drop_empty_places();
}

// That renumbers the rest, so it waits until there are many.
void LiveGround::drop_empty_places() {
    const auto is_empty = [this](const auto& tile) {
        return tile->is_empty() && !own_tiles_.contains(tile->at) && placings_near(tile->at, {}).empty();
    };
    const std::ptrdiff_t empty = std::count_if(data_->tiles.begin(), data_->tiles.end(), is_empty);
    if (empty > std::ssize(data_->tiles) - empty + 16) {
        remove_places([&](Point place) { return is_empty(data_->tiles[data_->number_of(place)]); });
    }
}

void LiveGround::add_places(std::span<const Point> places) {
    const Vector<Index> added = data_->add_places(places);
    if (added.empty()) {
        return;
    }
    for (const std::shared_ptr<SurfaceData>& floor : std::span(floors_).subspan(1)) {
        floor ? void(floor->add_places(places)) : void();
    }
    forget_base();
    each_mesh([&](SharedMesh& shared) {
        for (const Index number : added) {
            shared.mesh.tiles.emplace(shared.mesh.tiles.begin() + number);
        }
    });
    index_again();
}

// Even an empty tile has a say, since only the shapes that lie on some tile are found.
void LiveGround::remove_places(FunctionRef<bool(Point)> goes) {
    Vector<Index> going;
    for (Index number = count(data_->tiles); number-- > 0;) {
        goes(data_->tiles[number]->at) ? going.push_back(number) : void();
    }
    for (const Index number : going) {
        const Point place = data_->tiles[number]->at;
        put_own_tile(empty_tile(place));
        own_tiles_.erase(place);
        replace_tiles_at(number, Vector<std::shared_ptr<const Tile>>(floors_.size(), empty_tile(place)));
    }
    catch_up();
    for (const Index number : going) {
        tiles_new_to_meshes_.add(data_->tiles[number]->at, data_->tile_grid.box(number));
        each_mesh([&](SharedMesh& shared) { shared.mesh.tiles.erase(shared.mesh.tiles.begin() + number); });
    }
    for (const std::shared_ptr<SurfaceData>& floor : floors_) {
        floor ? floor->remove_places(going) : void();
    }
    forget_base();
    modifiers_ = {{}, {}, std::move(modifiers_.round_corners), modifiers_.agent_height};
    index_again();
    sew();
}

void LiveGround::index_again() {
    obstacles_.index_again();
    volumes_.index_again();
    each_mesh([](SharedMesh& shared) { shared.links.index_again(shared.mesh); });
}

void LiveGround::unsew(const Placing& placing) {
    if (!placing.extent.empty()) {
        data_->tile_grid.each(placing.extent.grown(sewing_reach), [&](Index tile) {
            placing.bears_on(data_->tile_grid.box(tile)) ? void(unsewn_.insert(data_->tiles[tile]->at)) : void();
        });
    }
}

Vector<const Placing*> LiveGround::placings_near(Point place, std::optional<std::uint32_t> kind) {
    const Box near = data_->parameters.tile_box(place).grown(sewing_reach);
    Vector<const Placing*> found;
    placed_.each([&](std::uint64_t, const PlacedSurface& placed) {
        placed.placing.bears_on(data_->parameters.tile_box(place)) && placed.kind == kind.value_or(placed.kind)
            ? found.push_back(&placed.placing)
            : void();
    });
    if (is_in_yard(near.max)) {
        platforms_.slots().each([&](std::uint64_t, const Platform& platform) {
            platform.placing.bounds.meets(near) ? found.push_back(&platform.placing) : void();
        });
    }
    return found;
}

// Null where it is the world's own.
std::shared_ptr<Tile> LiveGround::sewn_floor(Point place, Index floor, std::span<const Placing* const> placings) const {
    const Parameters& parameters = floors_[floor]->parameters;
    Vector<std::shared_ptr<const Tile>> own;
    each_place_round(place, [&](Point near) {
        if (const std::shared_ptr<const Tile> tile = floor < floors_of_a_kind ? own_tile(near) : nullptr;
            tile && (near == place || may_have_seam_to(*floor_of(tile, floor), parameters.tile_box(place), placings))) {
            own.push_back(floor_of(tile, floor));
        }
    });
    const std::shared_ptr<SurfaceData> beneath = make_surface_data(parameters, std::move(own));
    const std::shared_ptr<const Tile> here = floor < floors_of_a_kind ? own_tile(place) : nullptr;
    const std::shared_ptr<SurfaceData> level = here ? make_surface_data(data_->parameters, {here}) : nullptr;
    Vector<PlacedFloor> floors{{beneath.get(), {}, level.get()}};
    for (const Placing* placing : placings) {
        if (const SurfaceData* surface = placing->use->floor_for(parameters.height)) {
            floors.push_back({surface, placing->motion, placing->use->surface().get(), &placing->use->solids(),
                              placing->use->extent()});
        }
    }
    return sew_tile(place, floors, parameters);
}

std::shared_ptr<const Tile> LiveGround::sewn_first_kind(Point place) {
    std::shared_ptr<const Tile> own = own_tile(place);
    const Vector<const Placing*> placings = placings_near(place, 0);
    Vector<std::shared_ptr<Tile>> sewn(placings.empty() ? 0 : count_floors(data_->parameters));
    for (Index floor = 0; floor < count(sewn); ++floor) {
        sewn[floor] = sewn_floor(place, floor, placings);
    }
    if (std::all_of(sewn.begin(), sewn.end(), [](const auto& tile) { return tile == nullptr; })) {
        return own;
    }
    const std::shared_ptr<Tile> first = sewn.front() ? sewn.front() : make_shared_object<Tile>(*own);
    first->triangles = own->triangles;
    first->other_floors.clear();
    for (Index floor = 1; floor < count(sewn); ++floor) {
        const std::shared_ptr<const Tile> other = sewn[floor] ? sewn[floor] : floor_of(own, floor);
        first->other_floors.push_back(have_same_floor(*first, *other, data_->parameters) ? nullptr : other);
    }
    return first;
}

Vector<std::shared_ptr<const Tile>> LiveGround::sewn_tiles(Point place) {
    Vector<std::shared_ptr<const Tile>> tiles{sewn_first_kind(place)};
    for (Index floor = 1; floor < count(floors_); ++floor) {
        std::shared_ptr<const Tile>& tile =
            tiles.emplace_back(floor < floors_of_a_kind ? floor_of(tiles.front(), floor) : nullptr);
        if (!tile && has_floor_number(kinds_, floor, data_->parameters)) {
            const Vector<const Placing*> placings = placings_near(place, floor / floors_of_a_kind);
            const SurfaceData* whole = placings.size() == 1 && lies_as_baked(*placings.front(), data_->parameters)
                                           ? placings.front()->use->floor_for(floors_[floor]->parameters.height)
                                           : nullptr;
            const Index number = whole != nullptr ? whole->number_of(place) : none;
            tile = number != none ? whole->tiles[number] : sewn_floor(place, floor, placings);
        }
        tile = tile ? tile : empty_tile(place);
    }
    return tiles;
}

Vector<Box> LiveGround::sew() {
    Vector<Index> numbers;
    for (const Point place : std::exchange(unsewn_, {})) {
        data_->number_of(place) != none ? numbers.push_back(data_->number_of(place)) : void();
    }
    Vector<Vector<std::shared_ptr<const Tile>>> tiles(numbers.size());
    const bool is_plain = placed_.size() == 0 && frames_->empty(); // Then there is nothing to share out.
    parallel_for(is_plain ? Scheduler{} : scheduler_, count(numbers),
                 [&](Index i) { tiles[i] = sewn_tiles(data_->tiles[numbers[i]]->at); });
    Vector<Box> changed;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const Point place = tiles[i].front()->at;
        std::shared_ptr<const Tile> own = own_tile(place);
        replace_tiles_at(numbers[i], tiles[i]) ? changed.push_back(data_->tile_grid.box(numbers[i])) : void();
        tiles[i].front() == own ? void(own_tiles_.erase(place)) : void(own_tiles_[place] = std::move(own));
    }
    return changed;
}

bool LiveGround::replace_tiles_at(Index number, std::span<const std::shared_ptr<const Tile>> tiles) {
    bool differs = false;
    for (Index floor = 0; floor < count(floors_) && !differs; ++floor) {
        differs = floors_[floor] && (floor == 0 || floor >= floors_of_a_kind) &&
                  !are_alike(floors_[floor]->tiles[number], tiles[floor], floors_[floor]->parameters);
    }
    if (differs) {
        tiles_new_to_meshes_.add(tiles.front()->at, data_->tile_grid.box(number));
        tiles_new_to_agents_.add(tiles.front()->at, data_->tile_grid.box(number));
        for (Index floor = 0; floor < count(floors_); ++floor) {
            floors_[floor] ? floors_[floor]->replace(number, tiles[floor]) : void();
        }
    }
    return differs;
}

} // namespace wend::detail
