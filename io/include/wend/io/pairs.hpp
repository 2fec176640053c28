// The ends of paths, as people type and save them.
#pragma once

#include <wend/cells.hpp>
#include <wend/io/failure.hpp>
#include <wend/surface.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace wend::io {

/// Three coordinates, or two in plan.
using Place = std::variant<Vec3, Vec2>;

struct Pair {
    Place from{};
    Place to{};
    std::size_t line = 0; ///< Where it stands in the file.
};

/// From two numbers or three.
Place place_from(std::span<const double> numbers);
/// "x,y,z" or "x,y", in brackets or not.
std::optional<Place> parse_place(std::string_view text);
/// A place in plan lies on the floor, so it is an error unless all the floor is at one height.
Vec3 position_of(const Place& place, const SurfaceInfo& surface);
/// A grid has one floor, so a place in plan will always do. It lies at the height of the origin.
Vec3 position_of(const Place& place, const GridLayout& layout);

/// A Moving AI scenario if the name ends in `.scen`, and otherwise a CSV of from and to. Never empty.
std::vector<Pair> read_pairs(const std::filesystem::path& file);
std::vector<Pair> csv_pairs(std::string_view text, const std::filesystem::path& file);

} // namespace wend::io
