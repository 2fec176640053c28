// Any file that describes ground: a level, a drawn navmesh, a baked surface or a scene.
#pragma once

#include <wend/bake.hpp>
#include <wend/io/bake_options.hpp>
#include <wend/io/scene.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace wend::io {

enum class GroundKind : std::uint8_t {
    level,   ///< Triangles to bake.
    navmesh, ///< Triangles that are all floor.
    floor,   ///< Exact outlines, in the scene.
    baked,   ///< A saved surface.
};

/// What was read, before any baking.
struct Source {
    GroundKind kind = GroundKind::level;
    std::filesystem::path ground_file{}; ///< The file itself, or the level that a scene names.
    BakeSettings settings{};
    Triangles triangles{};
    std::optional<Surface> baked{};
    std::optional<Scene> scene{};
    double default_radius = 0; ///< In the source's units.
};

/// Chooses the reader by the extension. `options` take precedence over a scene's own.
Result<Source> read_source(const std::filesystem::path& file, const BakeOptions& options = {});

/// `progress` may be null.
Result<Surface> make_surface(const Source& source, const Scheduler& scheduler = {}, BakeProgress* progress = nullptr);

std::string_view name_of(GroundKind kind);

} // namespace wend::io
