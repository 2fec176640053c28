// Worlds, their ground and their snapshots.
#include "capi/call.hpp"
#include "capi/grid_mirrors.hpp"

namespace wend::capi {
namespace {

/// WorldSettings, with a hold on the scheduler.
struct KeptSettings {
    std::shared_ptr<const Scheduler> scheduler;
    std::uint64_t path_budget = WorldSettings{}.path_budget;

    [[nodiscard]] WorldSettings settings() const { return {scheduler ? *scheduler : Scheduler{}, path_budget}; }

    /// The scheduler then lives as long as the world.
    [[nodiscard]] std::shared_ptr<World> with(World world) const {
        const auto both =
            detail::make_shared_object<std::pair<std::shared_ptr<const Scheduler>, World>>(scheduler, std::move(world));
        return {both, &both->second};
    }
};

} // namespace

template <> struct Mirror<wend_world_settings> {
    WEND_MIRROR(wend_world_settings, KeptSettings) {
        WEND_FIELD(scheduler);
        WEND_FIELD(path_budget);
    }
};
template <> inline constexpr bool has_defaults<wend_world_settings> = true;

template <> struct Mirror<wend_ray_hit> {
    WEND_MIRROR(wend_ray_hit, RayHit) {
        WEND_FIELD(position);
        WEND_FIELD(normal);
        WEND_FIELD(distance);
        WEND_FIELD(obstacle);
        WEND_FIELD(hit);
    }
};

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_world_settings_init(wend_world_settings* settings, size_t size) { return init(settings, size); }

wend_status wend_world_from_surface(const wend_surface* surface, const wend_world_settings* settings,
                                    wend_world** world) {
    const auto work = [](const Surface& ground, const KeptSettings& kept) {
        return kept.with(World{ground, kept.settings()});
    };
    return answer(world, work, surface, settings);
}

wend_status wend_world_from_grid(const wend_grid* grid, const wend_world_settings* settings, wend_world** world) {
    const auto work = [](const Grid& ground, const KeptSettings& kept) {
        return kept.with(World{ground, kept.settings()});
    };
    return answer(world, work, grid, settings);
}

wend_status wend_world_surface(const wend_world* world, wend_surface** surface) {
    return answer(surface, &World::surface, world);
}

wend_status wend_world_adopt_mesh(wend_world* world, const wend_mesh* given, wend_mesh** mesh) {
    return answer(mesh, &World::adopt_mesh, world, given);
}

wend_status wend_world_mesh(wend_world* world, double radius, wend_mesh** mesh) {
    return answer(mesh, [](World& own, double size) { return own.mesh(size); }, world, radius);
}

wend_status wend_world_mesh_for_height(wend_world* world, double radius, double height, wend_mesh** mesh) {
    return answer(
        mesh, [](World& own, double size, double headroom) { return own.mesh(size, headroom); }, world, radius, height);
}

wend_status wend_world_mesh_for_kind(wend_world* world, double radius, double height, uint32_t kind, wend_mesh** mesh) {
    const auto work = [kind](World& own, double size, double headroom) { return own.mesh(size, headroom, kind); };
    return answer(mesh, work, world, radius, height);
}

wend_status wend_world_grid(const wend_world* world, const wend_grid** grid) {
    const auto work = [](const std::shared_ptr<const World>& owner) -> Result<std::shared_ptr<const Grid>> {
        if (owner->grid() == nullptr) {
            return Error{.message = "the world has no grid: it was made from a surface"};
        }
        return std::shared_ptr<const Grid>{owner, owner->grid()};
    };
    return answer(grid, work, Shared{world});
}

wend_status wend_world_set_cell(wend_world* world, wend_cell cell, wend_cell_data data) {
    return call(&World::set_cell, world, cell, data);
}

wend_status wend_world_fill_cells(wend_world* world, wend_cell first, wend_cell last, wend_cell_data data) {
    return call(&World::fill_cells, world, first, last, data);
}

wend_status wend_world_prepare_grid(wend_world* world, const wend_movement* movement, wend_preparation* preparation) {
    return answer(preparation, &World::prepare_grid, world, movement);
}

wend_status wend_world_install(wend_world* world, const wend_surface* tiles) {
    return call(&World::install, world, tiles);
}

wend_status wend_world_remove_tiles(wend_world* world, wend_region region) {
    return call(&World::remove_tiles, world, region);
}

wend_status wend_world_stream_tiles(wend_world* world, const wend_surface_file* file, const wend_vec3* points,
                                    size_t point_count, double distance, size_t most_tiles, size_t* missing) {
    return answer(missing, stream_tiles, world, file, list_of<Vec3>("points", points, point_count), distance,
                  most_tiles);
}

wend_status wend_world_line_of_sight(wend_world* world, wend_vec3 from, wend_vec3 to, wend_bool* is_clear) {
    return answer(is_clear, &World::line_of_sight, world, from, to);
}

wend_status wend_world_cast_ray(wend_world* world, wend_vec3 from, wend_vec3 to, wend_ray_hit* hit) {
    return answer(hit, &World::cast_ray, world, from, to);
}

wend_status wend_world_is_obstacle_between(wend_world* world, wend_vec3 from, wend_vec3 to, wend_bool* is_between) {
    return answer(is_between, &World::is_obstacle_between, world, from, to);
}

wend_status wend_world_step(wend_world* world, double seconds) { return call(&World::step, world, seconds); }

wend_status wend_world_time(const wend_world* world, double* seconds) { return answer(seconds, &World::time, world); }

wend_status wend_world_hash(const wend_world* world, uint64_t* hash) { return answer(hash, &World::hash, world); }

wend_status wend_world_snapshot(const wend_world* world, uint8_t* items, size_t capacity, size_t* count) {
    return answer(Buffer{items, capacity, count}, &World::snapshot, world);
}

wend_status wend_world_restore(wend_world* world, const uint8_t* bytes, size_t count) {
    return call(&World::restore, world, List{bytes, count});
}

wend_status wend_world_from_snapshot(const uint8_t* bytes, size_t count, const wend_world_settings* settings,
                                     wend_world** world) {
    const auto work = [](std::span<const std::byte> snapshot,
                         const KeptSettings& kept) -> Result<std::shared_ptr<World>> {
        auto made = World::from_snapshot(snapshot, kept.settings());
        if (!made) {
            return made.error();
        }
        return kept.with(std::move(*made));
    };
    return answer(world, work, List{bytes, count}, settings);
}
