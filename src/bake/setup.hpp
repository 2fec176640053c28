// What the three ways to a surface share: checking the input and placing the lattice on it.
#pragma once

#include "bake/level_view.hpp"
#include "base/checks.hpp"
#include "base/index.hpp"
#include "surface/parameters.hpp"

#include <wend/bake.hpp>

namespace wend::detail {

/// The furthest apart that two points of a level may be along a horizontal axis.
inline constexpr double max_cells_across = 800'000;
/// The most cells, and tiles, that a level's triangles may reach.
inline constexpr double max_cells = 2e10;
inline constexpr double max_tiles = 4e6;
inline constexpr std::size_t max_triangles = 200'000'000;
inline constexpr double max_triangles_in_tiles = 5e8;

struct Bounds {
    Vec3 min{infinity, infinity, infinity};
    Vec3 max{-infinity, -infinity, -infinity};

    void add(const Vec3& p) {
        min = {std::min(min.x, p.x), std::min(min.y, p.y), std::min(min.z, p.z)};
        max = {std::max(max.x, p.x), std::max(max.y, p.y), std::max(max.z, p.z)};
    }
    [[nodiscard]] Vec3 size() const { return {max.x - min.x, max.y - min.y, max.z - min.z}; }
};

/// Points to the triangle's front, and is twice as long as the triangle's area.
inline Vec3 doubled_area_vector(const LevelView& level, std::size_t triangle) {
    const Vec3& a = level.vertices[level.indices[triangle][0]];
    const Vec3& b = level.vertices[level.indices[triangle][1]];
    const Vec3& c = level.vertices[level.indices[triangle][2]];
    const Vec3 u{b.x - a.x, b.y - a.y, b.z - a.z};
    const Vec3 v{c.x - a.x, c.y - a.y, c.z - a.z};
    return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

/// The settings with their defaults filled in, and no origin or recipe yet.
Result<Parameters> resolve(BakeSettings settings);
Recipe recipe_of(BakeSettings settings);

/// Cut off at the lattice's limit.
Box box_of(const Bounds& bounds, const Parameters& parameters);

/// Checks indices, areas and coordinates, and gives the bounds of the vertices that triangles use.
Result<Bounds> check_triangles(const LevelView& level);

/// Sets the origin and the base height so that the lattice holds `bounds`. Tiles lie as if counted from the game's
/// origin, so they don't move when a level grows.
Result<> place_lattice(const Bounds& bounds, Parameters& parameters);

/// The same for a bake of triangles, with its recipe.
Result<> set_up_bake(const Bounds& bounds, const BakeSettings& settings, Parameters& parameters);

/// The level's vertices on the lattice. One that no triangle uses may be anything, and goes to the origin.
Vector<HighPoint> to_lattice(const LevelView& level, const Parameters& parameters);

} // namespace wend::detail
