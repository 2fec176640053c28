#include <wend/io/source.hpp>

#include "level/ground_readers.hpp"

#include <wend/io/words.hpp>
#include <wend/navmesh.hpp>

#include <array>

namespace wend::io {
namespace {

namespace fs = std::filesystem;

Source floor_source(const fs::path& file, const BakeOptions& options, std::optional<Floor> floor) {
    in_file(file, [&] { check_format_options(GroundFormat::floor, options); });
    Source source = unbaked_source(GroundKind::floor, file, options);
    source.description = description_of(GroundFormat::floor);
    source.floor = std::move(floor);
    return source;
}

Source described_ground(const fs::path& file, const BakeOptions& options) {
    auto source = read_ground_file(file, options);
    if (source.description.empty()) {
        const GroundFormat format = ground_format(file);
        const std::string_view stored = source.grid ? "a saved grid" : "a baked floor";
        source.description = format == GroundFormat::stored ? stored : description_of(format);
    }
    return source;
}

Source with_grid_settings(Source source, const BakeOptions& options) {
    if (options.grid && source.kind != GroundKind::level) {
        throw located({.message = "a grid can be laid only over a level's triangles; leave that setting out"},
                      source.ground_file);
    }
    if (!options.grid && (options.grid_shape || options.grid_radius || options.grid_below)) {
        throw located({.message = "a grid's shape, radius and storey apply only when one is laid over a level",
                       .mend = {source.kind == GroundKind::level ? "grid" : "", "1"}},
                      source.ground_file);
    }
    source.grid_settings = grid_settings(options);
    source.reachable_from = options.reachable_from;
    if (source.has_cells() && !options.reachable_from.empty()) {
        throw located({.message = "keeping the reachable floor is for meshes, not grids; leave that setting out"},
                      source.ground_file);
    }
    return source;
}

void set_scenes_cells(Source& source) {
    if (source.scene && !source.scene->cells.empty()) {
        if (!source.grid) {
            throw Error{.message = R"(the scene has "cells", but this is no grid)"};
        }
        set_cells(source.scene->cells, *source.grid);
    }
}

Surface whole_surface(const Source& source, const Scheduler& scheduler, BakeProgress* progress) {
    if (source.grid) {
        return surface_from_grid(*source.grid, scheduler);
    }
    if (source.baked) {
        return *source.baked;
    }
    if (source.floor) {
        return or_throw(surface_from_floor(*source.floor, source.settings));
    }
    if (source.kind == GroundKind::floor && !source.parts.empty()) {
        return make_surface(source.parts.front(), scheduler, progress).blank();
    }
    return or_throw(source.kind == GroundKind::navmesh ? surface_from_navmesh(source.triangles, source.settings)
                                                       : bake(source.triangles, source.settings, scheduler, progress));
}

} // namespace

Source read_source(const fs::path& file, const BakeOptions& options) {
    if (!is_scene(file)) {
        return with_grid_settings(described_ground(file, options), options);
    }
    return read_source(read_scene(file), file, options);
}

Source read_source(Scene scene, const fs::path& file, const BakeOptions& options) {
    const BakeOptions all = merged(options, scene.bake);
    if (is_scene(scene.level)) {
        throw located({.message = R"(its "level" is a scene; name that scene's level instead)"}, file);
    }
    Source source = reworded(
        [&] {
            return scene.level.empty() ? floor_source(file, scene.floor ? all : BakeOptions{}, scene.floor)
                                       : described_ground(scene.level, all);
        },
        [&](Error error) {
            error.message += error.message.ends_with("leave that setting out")
                                 ? " of the options and of " + printable(file.string())
                                 : "";
            return error;
        });

    source.scene = std::move(scene);
    read_parts(source, all, file);
    return with_grid_settings(std::move(source), all);
}

void lay_grid(Source& source, const Scheduler& scheduler) {
    if (source.grid_settings) {
        const auto lay = [&] { return or_throw(grid_from_level(source.triangles, *source.grid_settings, scheduler)); };
        source.grid = reworded(lay, [&](Error error) {
            // The settings of LevelGridSettings go by other names in BakeOptions.
            std::string& setting = error.mend.setting;
            setting = setting == "cell_size" ? "grid" : setting;
            setting = setting == "radius" || setting == "below" ? "grid_" + setting : setting;
            return located(error, source.ground_file);
        });
        source.default_radius = default_radius(source.grid->layout());
    }
    in_file(source.ground_file, [&] { set_scenes_cells(source); });
}

Surface make_surface(const Source& source, const Scheduler& scheduler, BakeProgress* progress) {
    const Surface whole = whole_surface(source, scheduler, progress);
    return source.reachable_from.empty() ? whole : or_throw(keep_reachable(whole, source.reachable_from, scheduler));
}

std::string_view name_of(GroundKind kind) {
    constexpr std::array<std::string_view, 5> names{"level", "navmesh", "floor", "baked", "grid"};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace wend::io
