#include "level/ground_readers.hpp"

#include "image/image_ground.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <array>
#include <fstream>

namespace wend::io {
namespace {

namespace fs = std::filesystem;

constexpr double human_radius = 0.5;

Source grid_source(const fs::path& file, Grid grid) {
    const double radius = default_radius(grid.layout());
    return {.kind = GroundKind::grid, .ground_file = file, .grid = std::move(grid), .default_radius = radius};
}

Source map_source(const fs::path& file, TileMap map) {
    Source source = grid_source(file, std::move(map.grid));
    source.blocking = std::move(map.blocking);
    source.warnings = std::move(map.warnings);
    source.notes = std::move(map.notes);
    return source;
}

Source model_source(const fs::path& file, const BakeOptions& options, Model model) {
    const Declarations& declared = model.declared;
    Source source = unbaked_source(options.navmesh.value_or(false) ? GroundKind::navmesh : GroundKind::level, file,
                                   merged(options, {.up = declared.up, .unit = declared.unit}));
    if (declared.faces && !options.settings.contains("faces")) {
        source.settings.faces = *declared.faces;
    }
    source.is_unit_declared = declared.unit && !options.unit;
    source.triangles = std::move(model.triangles);
    source.names = std::move(model.names);
    source.warnings = std::move(model.warnings);
    source.notes = std::move(model.notes);
    return source;
}

void check_z_up(const fs::path& file, const BakeOptions& options) {
    if (options.up == Up::y) {
        throw located(
            {.message = "a " + extension_of(file) + " file is 2D on x and y, so z is up", .mend = {"up", "z"}}, file);
    }
}

void check_flat_map(const fs::path& file, const BakeOptions& options) {
    check_no_baking(options);
    check_z_up(file, options);
}

Source read_mesh(const fs::path& file, const BakeOptions& options) {
    check_z_up(file, options);
    Source source = unbaked_source(GroundKind::navmesh, file, merged({.up = Up::z}, options));
    source.default_radius = 0;
    source.triangles = read_polygon_mesh(file);
    return source;
}

Source read_flat_map(GroundFormat format, const fs::path& file, const BakeOptions& options) {
    check_flat_map(file, options);
    const double unit = options.unit.value_or(1);
    if (format == GroundFormat::tile_map) {
        return map_source(file, read_tile_map(file, options.map, unit));
    }
    if (format == GroundFormat::text_grid) {
        return map_source(file, read_text_grid(file, options));
    }
    return grid_source(file, read_grid_map(file, unit));
}

Source read_image(const fs::path& file, const BakeOptions& options) {
    ImageGround image = read_image_ground(file, options);
    if (const auto fitting = attempt([&] { check_flat_map(file, options); }); image.map && !fitting) {
        const bool may_be_terrain = image.side_file.empty() && fitting.error().mend.setting.empty();
        throw with_mend(fitting.error(), may_be_terrain ? Mend{"image_as", "terrain"} : fitting.error().mend);
    }
    Source source = image.map ? map_source(file, *std::move(image.map))
                              : model_source(file, options, {.triangles = std::move(image.terrain)});
    source.notes.insert(source.notes.begin(), image.notes.begin(), image.notes.end());
    source.description = image.description;
    source.side_file = image.side_file;
    source.y_runs_up = !image.side_file.empty();
    return source;
}

/// Empty for a pipe, since what is read from one would be lost to the loader.
std::string first_bytes(const fs::path& file) {
    if (std::error_code absent; !fs::is_regular_file(file, absent)) {
        return {};
    }
    std::array<char, 256> start{};
    std::ifstream stream{file, std::ios::binary};
    stream.read(start.data(), start.size());
    return {start.data(), static_cast<std::size_t>(stream.gcount())};
}

/// A file of another kind, which may be huge, is refused on its first bytes.
Source read_stored(const fs::path& file, const BakeOptions& options) {
    const std::string start = first_bytes(file);
    if (Grid::is_stored_in(std::as_bytes(std::span{start}))) {
        Grid grid = or_throw(Grid::load(file));
        check_agreement(options, grid.layout());
        return grid_source(file, std::move(grid));
    }
    const auto surface = start.empty() || start.starts_with("WEND")
                             ? Surface::load(file)
                             : Surface::from_bytes(std::as_bytes(std::span{start}));
    if (!surface && surface.error().code == ErrorCode::invalid_file && extension_of(file) != ".wend") {
        throw file_error(file, 0, "unknown format; " + std::string{known_formats});
    }
    check_agreement(options, or_throw(surface));
    return {.kind = GroundKind::baked,
            .ground_file = file,
            .baked = *surface,
            .default_radius = human_radius / surface->info().unit};
}

Source read_by_format(const fs::path& file, const BakeOptions& options) {
    const GroundFormat format = ground_format(file);
    if (format == GroundFormat::stored || (format == GroundFormat::image && first_bytes(file).starts_with("WEND"))) {
        Source source = read_stored(file, options);
        check_format_options(GroundFormat::stored, options);
        return source;
    }
    check_format_options(format, options);
    if (format == GroundFormat::model) {
        return model_source(file, options, read_model(file, options.model, options.up));
    }
    if (format == GroundFormat::image) {
        return read_image(file, options);
    }
    return format == GroundFormat::polygon_mesh ? read_mesh(file, options) : read_flat_map(format, file, options);
}

} // namespace

Source unbaked_source(GroundKind kind, const fs::path& file, const BakeOptions& options) {
    const BakeSettings settings = with_defaults(options);
    return {.kind = kind, .ground_file = file, .settings = settings, .default_radius = human_radius / settings.unit};
}

bool is_scene(const fs::path& file) {
    const std::string extension = extension_of(file);
    return (extension == ".json" || extension == ".jsonc") && ground_format(file) != GroundFormat::tile_map;
}

Source read_ground_file(const fs::path& file, const BakeOptions& options) {
    return in_file(file, [&] { return read_by_format(file, options); });
}

} // namespace wend::io
