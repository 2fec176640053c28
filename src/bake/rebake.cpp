// Checks the arguments of a rebake, and settles which places it may have to read.
#include "bake/changed_tiles.hpp"
#include "bake/setup.hpp"
#include "bake/specks.hpp"

namespace wend {
namespace detail {
namespace {

// A little more than any level that `bake` takes, with room left for its tiles and links.
constexpr std::int32_t usable_limit = lattice_limit - 8 * static_cast<std::int32_t>(max_tile_cells) * cell_pitches;
constexpr Box usable_lattice{{-usable_limit, -usable_limit}, {usable_limit, usable_limit}};

// A change affects small islands, and through them on links; and those rest on further floor, and further small
// islands.
Box places_to_read(const Box& core, const Parameters& parameters) {
    const std::int32_t small_island = longest_small_island(parameters);
    const std::int32_t small_island_rings = small_island > 0 ? small_island / parameters.tile_pitches() + 1 : 0;
    return core.grown(2 * (small_island_rings + link_rings(parameters)))
        .within(places_under(usable_lattice, parameters).grown(2));
}

Result<Box> checked_box(const Region& changed, const Parameters& parameters) {
    if (!parameters.recipe.is_baked()) {
        return Error{ErrorCode::invalid_argument,
                     "only a surface that came from bake can be rebaked; this one was made from an exact floor, a "
                     "drawn navmesh or a grid"};
    }
    const auto box = box_of(changed, parameters);
    const auto held = [](Point p) {
        return Point{std::clamp(p.x, -usable_limit, usable_limit), std::clamp(p.y, -usable_limit, usable_limit)};
    };
    return box ? Result<Box>(Box{held(box->min), held(box->max)}) : box;
}

// The bounds of this level and of the first together.
Result<Box> checked_extent(const LevelView& level, const Parameters& parameters) {
    Box extent = parameters.recipe.extent;
    if (level.indices.empty()) {
        return extent;
    }
    const auto bounds = check_triangles(level);
    if (!bounds) {
        return bounds.error();
    }
    extent.add(box_of(*bounds, parameters));
    if (extent.within(usable_lattice) != extent) {
        return Error{ErrorCode::limit_exceeded,
                     text("the triangles reach from ", bounds->min, " to ", bounds->max, ", which is more than ",
                          usable_limit / cell_pitches, " cells from the middle of the level that was first baked")};
    }
    return extent;
}

// The places whose raw tiles may have changed. Each gets a tile, so an infinite side must end somewhere.
Result<Box> changed_places(const Region& changed, const LevelView& level, const Parameters& parameters) {
    auto box = checked_box(changed, parameters);
    const auto extent = box ? checked_extent(level, parameters) : box;
    if (!extent) {
        return extent.error();
    }
    Box& sides = *box;
    sides.min.x = changed.min.x == -infinity ? std::min(extent->min.x, sides.max.x) : sides.min.x;
    sides.min.y = changed.min.y == -infinity ? std::min(extent->min.y, sides.max.y) : sides.min.y;
    sides.max.x = changed.max.x == infinity ? std::max(extent->max.x, sides.min.x) : sides.max.x;
    sides.max.y = changed.max.y == infinity ? std::max(extent->max.y, sides.min.y) : sides.max.y;
    const Box places = places_under(sides.grown(bake_margin(parameters) + 1), parameters);
    if (const double tiles = (places.size().x + 1.0) * (places.size().y + 1.0); tiles > max_tiles) {
        return Error{ErrorCode::limit_exceeded,
                     text("the changed region covers ", tiles, " tiles; the limit is ", max_tiles)};
    }
    return places;
}

} // namespace
} // namespace detail

Result<Region> rebake_reach(const Surface& baked, const Region& changed) {
    using namespace detail;
    const Parameters& parameters = baked.data()->parameters;
    const auto box = checked_box(changed, parameters);
    if (!box) {
        return box.error();
    }
    const std::int32_t margin = bake_margin(parameters) + 1;
    const Box places = places_to_read(places_under(box->grown(margin), parameters), parameters);
    const auto horizontal_at = [&](Point at) { return parameters.horizontal_of(parameters.to_world(to_vec2d(at), 0)); };
    return Region{horizontal_at(parameters.tile_box(places.min).grown(margin).min),
                  horizontal_at(parameters.tile_box(places.max).grown(margin).max)};
}

Result<Surface> rebake(const Surface& baked, const Triangles& level, const Region& changed, const Scheduler& scheduler,
                       BakeProgress* progress) {
    return detail::rebake_level(baked, level, changed, scheduler, progress);
}

Result<Surface> detail::rebake_level(const Surface& baked, const LevelView& level, const Region& changed,
                                     const Scheduler& scheduler, BakeProgress* progress) {
    using namespace detail;
    BakeProgress unwatched;
    const BakeJob job{&level, baked.data()->parameters, scheduler, progress != nullptr ? progress : &unwatched};
    job.progress->tiles_done = job.progress->tiles_total = 0;
    const auto core = changed_places(changed, level, job.parameters);
    auto raw = core ? RawTiles::sort(job, places_to_read(*core, job.parameters)) : core.error();
    return raw ? bake_changed_tiles(std::move(*raw), *core) : raw.error();
}

} // namespace wend
