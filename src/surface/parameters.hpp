// What a surface was made with, and the mapping between the game's coordinates and the lattice.
#pragma once

#include "base/index.hpp"
#include "geometry/box.hpp"
#include "settings/bake.hpp"

#include <wend/bake.hpp>
#include <wend/result.hpp>
#include <wend/types.hpp>

namespace wend::detail {

/// Lattice pitches along a cell. With the usual cells, this puts round decimal coordinates on the lattice.
inline constexpr std::int32_t cell_pitches = 1200;
/// The furthest that a level may be from the game's origin, in pitches; doubles still resolve a pitch there.
inline constexpr double max_origin = 1e13;

inline constexpr std::size_t most_other_heights = std::tuple_size_v<decltype(BakeSettings::heights)>;

/// The settings that only `bake` uses, kept so that `rebake` can do the same. Lengths are in the game's units.
struct Recipe {
    Faces faces = Faces::automatic; ///< As the bake settled it; `automatic` on a surface that wasn't baked.
    double min_island_area = 0;
    double drop_height = 0;
    double jump_distance = 0;
    Area link_area = 0;
    double jump_height = 0;
    double climb_height = 0;
    bool sight = false;
    std::array<double, most_other_heights> heights{}; ///< Besides the usual one: ascending, and then zeros.
    Area unwalkable_area = 0;
    Box extent{{}, {}}; ///< Of the level as it was first baked.

    [[nodiscard]] std::span<const double> other_heights() const {
        return {heights.begin(), std::find(heights.begin(), heights.end(), 0.0)};
    }
    [[nodiscard]] bool is_baked() const { return faces != Faces::automatic; }
    [[nodiscard]] bool makes_links() const {
        return drop_height > 0 || jump_distance > 0 || jump_height > 0 || climb_height > 0;
    }
};

struct Parameters {
    Up up = Up::y;
    double unit = 1;
    double height = 0;
    double climb = 0;
    double slope = 0;
    double cell = 0;
    std::uint32_t tile_cells = 0;
    Vec2d origin;           ///< Where the lattice's origin is, in pitches from the game's.
    double base_height = 0; ///< Heights are floats in the game's units, counted from here.
    Recipe recipe{};

    [[nodiscard]] double pitches_per_unit() const { return cell_pitches / cell; }
    [[nodiscard]] double to_pitches(double distance) const { return distance * pitches_per_unit(); }
    [[nodiscard]] double to_units(double pitches) const { return pitches / pitches_per_unit(); }
    [[nodiscard]] double to_square_units(double square_pitches) const { return to_units(to_units(square_pitches)); }
    [[nodiscard]] std::int32_t tile_pitches() const { return static_cast<std::int32_t>(tile_cells) * cell_pitches; }

    [[nodiscard]] Vec2 horizontal_of(const Vec3& point) const { return {point.x, up == Up::y ? point.z : point.y}; }
    [[nodiscard]] double up_of(const Vec3& point) const { return up == Up::y ? point.y : point.z; }
    [[nodiscard]] Vec3 compose(Vec2 horizontal, double upward) const {
        return up == Up::y ? Vec3{horizontal.x, upward, horizontal.y} : Vec3{horizontal.x, horizontal.y, upward};
    }

    [[nodiscard]] Vec2d to_lattice(Vec2 horizontal) const {
        return Vec2d{to_pitches(horizontal.x), to_pitches(horizontal.y)} - origin;
    }
    [[nodiscard]] Vec2d to_lattice(const Vec3& point) const { return to_lattice(horizontal_of(point)); }
    [[nodiscard]] double height_of(const Vec3& point) const { return up_of(point) - base_height; }
    [[nodiscard]] Vec3 to_world(Vec2d at, double level) const {
        return compose({to_units(at.x + origin.x), to_units(at.y + origin.y)}, level + base_height);
    }

    [[nodiscard]] Point tile_of(Point at) const {
        return {floor_divide(at.x, tile_pitches()), floor_divide(at.y, tile_pitches())};
    }
    [[nodiscard]] Box tile_box(Point tile) const {
        return {tile * tile_pitches(), (tile + Point{1, 1}) * tile_pitches()};
    }
};

/// A surface has a floor for each height that it was baked for. Floor 0 is that of the usual one, and the rest follow
/// `Recipe::other_heights`.
inline Index count_floors(const Parameters& parameters) { return 1 + count(parameters.recipe.other_heights()); }
/// Those of a bake for that floor's height alone, with no sight.
Parameters parameters_of_floor(Parameters parameters, Index floor);
/// The floor that an agent of this height walks. A surface that wasn't baked knows of no headroom, and has one for all.
Result<Index> floor_for(double height, const Parameters& parameters);

/// Their defaults have been filled in.
Result<> check_bake_settings(const BakeSettings& settings);
/// Checks the settings; the origin and base height are the caller's to check.
Result<> check(const Parameters& parameters);

/// Whether tiles that were made with `other` fit among those made with `own`.
Result<> check_same_bake(const Parameters& own, const Parameters& other);

/// The region to the nearest pitch, cut off at the lattice's limit. Its bounds may be infinite.
Result<Box> box_of(const Region& region, const Parameters& parameters);
inline Region region_of(const Box& box, const Parameters& parameters) {
    return {parameters.horizontal_of(parameters.to_world(to_vec2d(box.min), 0)),
            parameters.horizontal_of(parameters.to_world(to_vec2d(box.max), 0))};
}

} // namespace wend::detail
