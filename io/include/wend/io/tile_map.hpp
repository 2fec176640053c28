// Maps from the Tiled and LDtk editors, and the options and the result that every 2D map shares.
#pragma once

#include <wend/grid.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wend::io {

/// The cells that `what` names cost this much to cross.
struct MapCost {
    std::string what{};
    double cost = 1;
};

/// Only the settings that were named. Cells are named in the map's own terms: in an editor's map a layer, "tile:14" or
/// "property:collides"; in an image a colour; in a text grid a cell's text.
struct MapOptions {
    std::vector<std::string> blocked{};      ///< With `walkable` empty too, the reader goes by the usual conventions.
    std::vector<std::string> walkable{};     ///< If there are any, all other cells are blocked. `blocked` wins.
    std::vector<MapCost> costs{};            ///< The last that names a cell counts.
    std::optional<std::string> level{};      ///< Of an LDtk project.
    std::optional<std::int32_t> subdivide{}; ///< Cells along a tile's side.

    [[nodiscard]] bool any() const {
        return !blocked.empty() || !walkable.empty() || !costs.empty() || level || subdivide;
    }
};

struct TileMap {
    Grid grid;
    std::string blocking{}; ///< What was taken as blocking, such as: layer "walls".
    std::vector<Warning> warnings{};
    std::vector<Warning> notes{}; ///< What the reader assumed, and the setting that says otherwise.
};

/// By the extension, and for ".json" by the keys at the top level, which a scene doesn't have.
bool is_tile_map(const std::filesystem::path& file);

/// A Z-up grid in which a tile is one unit, and `unit` metres. Its coordinates are the editor's tile coordinates.
/// An error's `mend` names a member of MapOptions.
TileMap read_tile_map(const std::filesystem::path& file, const MapOptions& options = {}, double unit = 1);

} // namespace wend::io
