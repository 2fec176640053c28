#include <wend/io/source.hpp>

#include "text/text_file.hpp"

#include <wend/io/obj.hpp>
#include <wend/io/polygon_mesh.hpp>
#include <wend/io/words.hpp>

#include <array>

namespace wend::io {
namespace {

namespace fs = std::filesystem;

constexpr double human_radius = 0.5;

Source unbaked(GroundKind kind, const fs::path& file, const BakeOptions& options) {
    const BakeSettings settings = with_defaults(options);
    return {.kind = kind, .ground_file = file, .settings = settings, .default_radius = human_radius / settings.unit};
}

Result<Source> with_triangles(Source source, Result<Triangles> triangles) {
    if (!triangles) {
        return triangles.error();
    }
    source.triangles = *std::move(triangles);
    return source;
}

Result<Source> read_map(const fs::path& file, const BakeOptions& options) {
    if (options.up == Up::y) {
        Error error = file_error(file, 0, "a .mesh file is 2D on x and y, so z is up", ErrorCode::invalid_argument);
        error.mend = {"up", "z"};
        return error;
    }
    Source source = unbaked(GroundKind::navmesh, file, merged({.up = Up::z}, options));
    source.default_radius = 0;
    return with_triangles(std::move(source), read_polygon_mesh(file));
}

Result<Source> read_baked(const fs::path& file, const BakeOptions& options) {
    const auto surface = Surface::load(file);
    if (!surface) {
        return surface.error();
    }
    if (const auto agreed = check_agreement(options, surface->info()); !agreed) {
        Error error = file_error(file, 0, agreed.error().message, agreed.error().code);
        error.mend = agreed.error().mend;
        return error;
    }
    return Source{.kind = GroundKind::baked,
                  .ground_file = file,
                  .baked = *surface,
                  .default_radius = human_radius / surface->info().unit};
}

Result<Source> read_ground(const fs::path& file, const BakeOptions& options) {
    const std::string extension = extension_of(file);
    if (extension == ".obj") {
        const GroundKind kind = options.navmesh.value_or(false) ? GroundKind::navmesh : GroundKind::level;
        return with_triangles(unbaked(kind, file, options), read_obj(file));
    }
    if (extension == ".mesh") {
        return read_map(file, options);
    }
    // A game may keep baked surfaces under any name.
    auto baked = read_baked(file, options);
    if (!baked && extension != ".wend" && baked.error().code == ErrorCode::invalid_file) {
        return file_error(file, 0, "unknown format; ground comes from .obj, .mesh and .wend files, or a .json scene");
    }
    return baked;
}

} // namespace

Result<Source> read_source(const fs::path& file, const BakeOptions& options) {
    if (const std::string extension = extension_of(file); extension != ".json" && extension != ".jsonc") {
        return read_ground(file, options);
    }
    auto scene = read_scene(file);
    if (!scene) {
        return scene.error();
    }
    const BakeOptions all = merged(options, scene->bake);
    auto source = scene->floor ? unbaked(GroundKind::floor, file, all) : read_ground(scene->level, all);
    if (source) {
        source->scene = *std::move(scene);
    }
    return source;
}

Result<Surface> make_surface(const Source& source, const Scheduler& scheduler, BakeProgress* progress) {
    if (source.baked) {
        return *source.baked;
    }
    if (source.scene && source.scene->floor) {
        return surface_from_floor(*source.scene->floor, source.settings);
    }
    return source.kind == GroundKind::navmesh ? surface_from_navmesh(source.triangles, source.settings)
                                              : bake(source.triangles, source.settings, scheduler, progress);
}

std::string_view name_of(GroundKind kind) {
    constexpr std::array<std::string_view, 4> names{"level", "navmesh", "floor", "baked"};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace wend::io
