// LiveGround's part in snapshots: its surface or grid, and the changes that are still to be seen.
#include "base/chunks.hpp"
#include "base/digest.hpp"
#include "base/ordered.hpp"
#include "world/live_ground.hpp"

#include <cstring>

namespace wend::detail {
namespace {

bool are_same(std::span<const std::byte> a, std::span<const std::byte> b) {
    return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size()) == 0;
}

// Each tile's stored form, by its place.
Map<Point, std::span<const std::byte>> stored_tiles(const SurfaceData& surface, std::span<const std::byte> file) {
    const Vector<Chunk> chunks = *read_chunks(file, surface_tag);
    Map<Point, std::span<const std::byte>> tiles;
    for (std::size_t i = 0; i < surface.tiles.size(); ++i) {
        tiles[surface.tiles[i]->at] = chunks[i + 1].payload;
    }
    return tiles;
}

bool can_replace(const SavedBase& saved, const LiveGround& ground) {
    if (const GridGround* own = ground.grid_ground()) {
        const Grid* grid = saved.grid.get();
        return grid != nullptr && grid->layout() == own->cells().layout();
    }
    const Surface* surface = saved.surface.get();
    return surface != nullptr && check_same_bake(ground.surface().data()->parameters, surface->data()->parameters);
}

} // namespace

Result<SavedBase> SavedBase::read(std::span<const std::byte> file) {
    if (Grid::is_stored_in(file)) {
        Result<Grid> grid = Grid::from_bytes(file);
        return grid ? Result<SavedBase>({file, nullptr, make_owned<Grid>(std::move(*grid))}) : grid.error();
    }
    Result<Surface> surface = Surface::from_bytes(file);
    return surface ? Result<SavedBase>({file, make_owned<Surface>(std::move(*surface))}) : surface.error();
}

std::span<const std::byte> LiveGround::base_file() {
    const std::scoped_lock lock(base_mutex_);
    if (!has_base_file()) {
        Vector<std::shared_ptr<const Tile>> own = grid_ground_ ? Vector<std::shared_ptr<const Tile>>() : data_->tiles;
        for (const auto& [place, tile] : own_tiles_) {
            own[data_->number_of(place)] = tile;
        }
        base_file_ = grid_ground_ ? write_grid(grid_ground_->cells())
                                  : write_surface(*make_surface_data(data_->parameters, std::move(own)));
        grid_revision_ = grid_revision();
    }
    return base_file_;
}

std::uint64_t LiveGround::base_digest() {
    const std::span<const std::byte> file = grid_ground_ ? std::span<const std::byte>() : base_file();
    const std::scoped_lock lock(base_mutex_);
    if (!surface_digest_) {
        surface_digest_ = digest_of(file);
    }
    return grid_ground_ ? grid_ground_->digest() : *surface_digest_;
}

Result<SavedBase> LiveGround::read_base(std::span<const std::byte> file) {
    if (has_base_file() && are_same(file, base_file_)) {
        return SavedBase{file};
    }
    Result<SavedBase> saved = SavedBase::read(file);
    if (!saved || can_replace(*saved, *this)) {
        return saved;
    }
    return Error{ErrorCode::invalid_argument,
                 "the snapshot is of another bake or grid layout than this world; open it with World::from_snapshot"};
}

void LiveGround::restore_base(const SavedBase& saved) {
    if (const Grid* grid = saved.grid.get()) {
        grid_ground_->copy_cells(grid->data().cells);
    } else if (const Surface* surface = saved.surface.get()) {
        restore_tiles(*surface->data(), saved.file);
    } else {
        return;
    }
    adopt_base_file(saved.file);
}

void LiveGround::adopt_base_file(std::span<const std::byte> file) {
    forget_base();
    base_file_.assign(file.begin(), file.end());
    grid_revision_ = grid_revision();
}

void LiveGround::restore_tiles(const SurfaceData& saved, std::span<const std::byte> file) {
    auto own = stored_tiles(*data_, base_file());
    auto others = stored_tiles(saved, file);
    Vector<std::shared_ptr<const Tile>> differing;
    for (const auto& tile : saved.tiles) {
        if (const auto match = own.extract(tile->at); !match || !are_same(match.mapped(), others[tile->at])) {
            differing.push_back(tile);
        }
    }
    put_own_tiles(*make_surface_data(saved.parameters, std::move(differing)));
    data_->parameters.recipe = saved.parameters.recipe;
    if (!own.empty()) {
        remove_places([&](Point place) { return own.contains(place); });
    }
    sew();
}

bool LiveGround::is_behind() {
    return (grid_ground_ && grid_ground_->has_news_for_surface()) || !tiles_new_to_meshes_.empty() ||
           obstacles_.carvings().has_news_for_meshes() || volumes_.volume_shapes().has_news_for_meshes() ||
           links_.has_changed();
}

UnseenChanges LiveGround::unseen_changes() {
    return {tiles_new_to_agents_.entries(),
            obstacles_.carvings().new_to_agents().entries(),
            obstacles_.carvings().gone().entries(),
            volumes_.volume_shapes().new_to_agents().entries(),
            are_links_new_to_agents_ || links_.has_changed(),
            grid_ground_ ? grid_ground_->unseen_edits() : UnseenEdits{},
            links_.changed_ends()};
}

void LiveGround::set_unseen_changes(const UnseenChanges& changes) {
    tiles_new_to_agents_ = ChangedBoxes(changes.tiles);
    obstacles_.carvings().new_to_agents() = ChangedBoxes(changes.carvings);
    obstacles_.carvings().gone() = ChangedBoxes(changes.gone_carvings);
    volumes_.volume_shapes().new_to_agents() = ChangedBoxes(changes.volume_shapes);
    are_links_new_to_agents_ = changes.has_links;
    links_.changed_ends() = changes.link_ends;
    if (grid_ground_) {
        grid_ground_->set_unseen_edits(changes.cells);
    }
}

} // namespace wend::detail
