#include "level/ground_readers.hpp"

#include "image/image_ground.hpp"
#include "level/ground_format.hpp"
#include "text/text_file.hpp"
#include "text_grid/text_grid.hpp"

#include <wend/io/grid_map.hpp>
#include <wend/io/polygon_mesh.hpp>
#include <wend/io/words.hpp>

#include <array>
#include <fstream>

namespace wend::io {
namespace {

namespace fs = std::filesystem;

constexpr double human_radius = 0.5;

Result<Source> grid_source(const fs::path& file, Result<Grid> grid) {
    if (!grid) {
        return grid.error();
    }
    const double radius = default_radius(grid->layout());
    return Source{.kind = GroundKind::grid, .ground_file = file, .grid = *std::move(grid), .default_radius = radius};
}

Result<Source> map_source(const fs::path& file, Result<TileMap> map) {
    auto source = map ? grid_source(file, std::move(map->grid)) : map.error();
    if (source) {
        source->blocking = std::move(map->blocking);
        source->warnings = std::move(map->warnings);
        source->notes = std::move(map->notes);
    }
    return source;
}

Result<Source> model_source(const fs::path& file, const BakeOptions& options, Result<Model> model) {
    if (!model) {
        return model.error();
    }
    const Declarations& declared = model->declared;
    Source source = unbaked_source(options.navmesh.value_or(false) ? GroundKind::navmesh : GroundKind::level, file,
                                   merged(options, {.up = declared.up, .unit = declared.unit}));
    if (declared.faces && !options.settings.contains("faces")) {
        source.settings.faces = *declared.faces;
    }
    source.is_unit_declared = declared.unit && !options.unit;
    source.triangles = std::move(model->triangles);
    source.names = std::move(model->names);
    source.warnings = std::move(model->warnings);
    source.notes = std::move(model->notes);
    return source;
}

Result<> check_z_up(const fs::path& file, const BakeOptions& options) {
    if (options.up == Up::y) {
        return located(
            {.message = "a " + extension_of(file) + " file is 2D on x and y, so z is up", .mend = {"up", "z"}}, file);
    }
    return {};
}

Result<> check_flat_map(const fs::path& file, const BakeOptions& options) {
    const auto fitting = check_no_baking(options);
    return fitting ? check_z_up(file, options) : located(fitting.error(), file);
}

Result<Source> read_mesh(const fs::path& file, const BakeOptions& options) {
    const auto upright = check_z_up(file, options);
    auto triangles = upright ? read_polygon_mesh(file) : upright.error();
    if (!triangles) {
        return triangles.error();
    }
    Source source = unbaked_source(GroundKind::navmesh, file, merged({.up = Up::z}, options));
    source.default_radius = 0;
    source.triangles = *std::move(triangles);
    return source;
}

Result<Source> read_flat_map(GroundFormat format, const fs::path& file, const BakeOptions& options) {
    if (const auto fitting = check_flat_map(file, options); !fitting) {
        return fitting.error();
    }
    const double unit = options.unit.value_or(1);
    if (format == GroundFormat::tile_map) {
        return map_source(file, read_tile_map(file, options.map, unit));
    }
    if (format == GroundFormat::text_grid) {
        return map_source(file, read_text_grid(file, options));
    }
    return grid_source(file, read_grid_map(file, unit));
}

Result<Source> read_image(const fs::path& file, const BakeOptions& options) {
    auto image = read_image_ground(file, options);
    if (!image) {
        return image.error();
    }
    std::optional<TileMap>& map = image->map;
    if (const auto fitting = map ? check_flat_map(file, options) : Result<>{}; !fitting) {
        Error error = fitting.error();
        error.mend = image->side_file.empty() && error.mend.setting.empty() ? Mend{"image_as", "terrain"} : error.mend;
        return error;
    }
    auto source = map ? map_source(file, *std::move(map))
                      : model_source(file, options, Model{.triangles = std::move(image->terrain)});
    if (source) {
        source->notes.insert(source->notes.begin(), image->notes.begin(), image->notes.end());
        source->description = image->description;
        source->side_file = image->side_file;
        source->y_runs_up = !image->side_file.empty();
    }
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

bool holds_grid(const fs::path& file) {
    const std::string start = first_bytes(file);
    return Grid::is_stored_in(std::as_bytes(std::span{start}));
}

/// A file of another kind, which may be huge, is refused on its first bytes.
Result<Surface> load_surface(const fs::path& file) {
    const std::string start = first_bytes(file);
    if (start.empty() || start.starts_with("WEND")) {
        return Surface::load(file);
    }
    return located(Surface::from_bytes(std::as_bytes(std::span{start})).error(), file);
}

Result<Source> read_stored_grid(const fs::path& file, const BakeOptions& options) {
    auto grid = Grid::load(file);
    const auto agreed = grid ? check_agreement(options, grid->layout()) : Result<>{};
    return agreed ? grid_source(file, std::move(grid)) : located(agreed.error(), file);
}

Result<Source> read_baked(const fs::path& file, const BakeOptions& options) {
    const auto surface = load_surface(file);
    if (!surface) {
        return surface.error();
    }
    if (const auto agreed = check_agreement(options, *surface); !agreed) {
        return located(agreed.error(), file);
    }
    return Source{.kind = GroundKind::baked,
                  .ground_file = file,
                  .baked = *surface,
                  .default_radius = human_radius / surface->info().unit};
}

Result<Source> read_stored(const fs::path& file, const BakeOptions& options) {
    auto source = holds_grid(file) ? read_stored_grid(file, options) : read_baked(file, options);
    if (!source && extension_of(file) != ".wend" && source.error().code == ErrorCode::invalid_file &&
        !holds_grid(file)) {
        return file_error(file, 0, "unknown format; " + std::string{known_formats});
    }
    const auto fitting = source ? check_format_options(GroundFormat::stored, options) : Result<>{};
    return fitting ? std::move(source) : located(fitting.error(), file);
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

Result<Source> read_ground_file(const fs::path& file, const BakeOptions& options) {
    const GroundFormat format = ground_format(file);
    if (format == GroundFormat::stored || (format == GroundFormat::image && first_bytes(file).starts_with("WEND"))) {
        return read_stored(file, options);
    }
    if (const auto fitting = check_format_options(format, options); !fitting) {
        return located(fitting.error(), file);
    }
    if (format == GroundFormat::model) {
        return model_source(file, options, read_model(file, options.model, options.up));
    }
    if (format == GroundFormat::image) {
        return read_image(file, options);
    }
    return format == GroundFormat::polygon_mesh ? read_mesh(file, options) : read_flat_map(format, file, options);
}

} // namespace wend::io
