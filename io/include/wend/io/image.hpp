// Images as maps or as terrain, and ROS maps. See docs/images.md.
#pragma once

#include <wend/io/tile_map.hpp>
#include <wend/io/vocabulary.hpp>

#include <cstdint>
#include <optional>

namespace wend::io {

enum class ImageUse : std::uint8_t { map, terrain };
enum class UnknownCells : std::uint8_t { blocked, open };

inline constexpr Vocabulary<ImageUse, 2> image_uses{{"map", "terrain"}};
inline constexpr Vocabulary<UnknownCells, 2> unknown_cell_rules{{"blocked", "open"}};

/// Only the settings that were named.
struct ImageOptions {
    std::optional<ImageUse> image_as{};
    std::optional<double> threshold{};           ///< On a map, a pixel that is darker blocks. 0 is black and 1 white.
    std::optional<bool> invert{};                ///< Light pixels block, or lie low.
    std::optional<UnknownCells> unknown_cells{}; ///< Transparent pixels, and what a ROS map leaves unexplored.
    std::optional<double> pixel_size{};
    std::optional<double> terrain_width{};  ///< From the first column to the last, instead of `pixel_size`.
    std::optional<double> terrain_height{}; ///< Of white above black.
};

} // namespace wend::io
