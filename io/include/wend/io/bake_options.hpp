// Bake settings as a user gives them: only those that were named.
#pragma once

#include <wend/bake.hpp>

#include <cstdint>
#include <optional>
#include <string_view>

namespace wend::io {

/// See BakeSettings.
struct BakeOptions {
    std::optional<Up> up{};
    std::optional<double> unit{};
    std::optional<double> height{};
    std::optional<double> climb{};
    std::optional<double> slope{};
    std::optional<double> cell{};
    std::optional<std::uint32_t> tile_cells{};
    std::optional<double> min_island_area{};
    std::optional<Faces> faces{};
    std::optional<bool> check_level{};
    std::optional<bool> navmesh{}; ///< The level's triangles are a drawn navmesh.
};

/// `first`, and from `fallback` whatever it leaves unset.
BakeOptions merged(BakeOptions first, const BakeOptions& fallback);
BakeSettings with_defaults(const BakeOptions& options);
/// An error if an option asks for something other than what a saved surface was baked with.
Result<> check_agreement(const BakeOptions& options, const SurfaceInfo& baked);

std::optional<Up> parse_up(std::string_view text);
/// "auto", "front", "back" or "both".
std::optional<Faces> parse_faces(std::string_view text);
std::string_view name_of(Up up);

} // namespace wend::io
