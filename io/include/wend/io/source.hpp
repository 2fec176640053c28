// Any file that describes ground: a level, a drawn navmesh, a grid, a baked surface or a scene.
#pragma once

#include <wend/bake.hpp>
#include <wend/io/bake_options.hpp>
#include <wend/io/scene.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wend::io {

enum class GroundKind : std::uint8_t {
    level,   ///< Triangles to bake.
    navmesh, ///< Triangles that are all floor.
    floor,   ///< Exact outlines, in the scene; or none, if it has only placed surfaces.
    baked,   ///< A saved surface.
    grid,    ///< A map of cells, or a saved grid.
};

/// What was read, before any baking.
struct Source {
    GroundKind kind = GroundKind::level;
    std::filesystem::path ground_file{}; ///< The file itself, or the level that a scene names.
    BakeSettings settings{};
    bool is_unit_declared = false;      ///< By the file, and not by the user.
    std::vector<Vec3> reachable_from{}; ///< If there are any, only the floor that can be reached from them is kept.
    Triangles triangles{};
    std::optional<Surface> baked{};
    std::optional<LevelGridSettings> grid_settings{}; ///< Set if a grid is to be laid over the level.
    std::optional<Grid> grid{};                       ///< As read, or as `lay_grid` made it.
    std::optional<Scene> scene{};
    std::vector<Source> parts{}; ///< For each of Scene::parts.
    std::optional<Floor> floor{};
    double default_radius = 0; ///< In the source's units.

    ModelNames names{};
    std::string blocking{}; ///< What was taken as blocking in a map, such as: layer "walls".
    std::vector<Warning> warnings{};
    std::vector<Warning> notes{};      ///< What the reader assumed, and the setting that says otherwise.
    std::string description{};         ///< Of the ground's file, such as: a text grid.
    std::filesystem::path side_file{}; ///< The other half of a ROS map, which was read too.
    bool y_runs_up = false;            ///< In the map's own pictures.

    [[nodiscard]] bool has_cells() const { return grid || grid_settings; }
};

// These give Z-up ground, whose cells are unit squares from the origin. Row 0 is the file's first.

/// The `.map` of the Moving AI grid benchmarks. `unit` is metres per cell.
Grid read_grid_map(const std::filesystem::path& file, double unit = 1);
/// A CSV, or a drawing in characters.
TileMap read_text_grid(const std::filesystem::path& file, const BakeOptions& options);
/// The `.mesh` of the any-angle benchmarks, version 2.
Triangles read_polygon_mesh(const std::filesystem::path& file);

/// Whether the file is a scene, rather than ground alone.
bool is_scene(const std::filesystem::path& file);

/// Chooses the reader by the extension. `options` take precedence over a scene's own.
Source read_source(const std::filesystem::path& file, const BakeOptions& options = {});
/// For a scene that is in memory. `file` is for messages.
Source read_source(Scene scene, const std::filesystem::path& file, const BakeOptions& options = {});

/// Makes `source.grid`, if its settings ask for one, and sets the scene's `cells` in it.
void lay_grid(Source& source, const Scheduler& scheduler = {});

/// The outline of `source.grid`, if there is one. `progress` may be null.
Surface make_surface(const Source& source, const Scheduler& scheduler = {}, BakeProgress* progress = nullptr);

/// One for each of its parts.
std::vector<Surface> make_parts(const Source& source, const Scheduler& scheduler = {});
/// Its own triangles and those of the surfaces that its scene places. A part that has none gives its floor.
Triangles placed_triangles(const Source& source, std::span<const Surface> parts);

std::string_view name_of(GroundKind kind);

} // namespace wend::io
