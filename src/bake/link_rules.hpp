// What the stages that make drops and jumps share. Horizontal distances are in pitches, heights in the game's units.
#pragma once

#include "bake/rules.hpp"
#include "surface/surface_data.hpp"

#include <numeric>

namespace wend::detail {

struct LinkRules {
    /// Ledges are looked over at most this far apart.
    static constexpr double spacing = 2 * cell_pitches;
    /// An outline may stop this far short of where its floor really ends.
    static constexpr double slack = 0.4 * cell_pitches;
    /// A drop ends this far into the floor that it lands on.
    static constexpr double drop_inset = slack + BakedLink::room_before_landing;
    /// The gap under one link varies by no more than this.
    static constexpr double unevenness = 3 * cell_pitches;

    /// Long ledges are divided among squares of this many cells, whatever the size of the tiles.
    static constexpr std::int32_t square_cells = 128;
    /// A ledge that runs along a square's side may have its floor this far beyond.
    static constexpr std::int32_t owner_reach = 2 * cell_pitches;

    explicit LinkRules(const Parameters& parameters)
        : body(parameters), drop(parameters.recipe.drop_height), jump_height(parameters.recipe.jump_height),
          climb_height(std::max(jump_height, parameters.recipe.climb_height)),
          jump(parameters.to_pitches(parameters.recipe.jump_distance)),
          widest(std::clamp(parameters.to_pitches(2 * parameters.height), 2 * spacing, 100 * spacing)),
          pitches_per_unit(parameters.pitches_per_unit()),
          beyond_tile(cell_pitches *
                      (square_cells - std::gcd(square_cells, static_cast<std::int32_t>(parameters.tile_cells)))) {}

    [[nodiscard]] double deepest() const { return std::max(drop, climb_height); }
    /// The links of two squares overlap by this, so that the widest agent can cross at their border too.
    [[nodiscard]] double overlap() const { return widest + spacing; }

    /// How far out the foot of a cliff may be for a drop that crosses no gap: it leans by up to 10 degrees.
    [[nodiscard]] double cliff_run(double fall) const {
        return std::min(spacing + 0.18 * fall * pitches_per_unit, widest);
    }
    /// A gap that can be walked round within this needs no link.
    [[nodiscard]] static double short_walk(double gap) { return 2 * gap + 3 * spacing; }
    /// From a ledge to the far end of its longest link.
    [[nodiscard]] double longest() const { return std::max(jump, cliff_run(deepest())) + 2 * spacing; }
    /// No floor or triangle further from a square affects its links.
    [[nodiscard]] std::int32_t reach_of_square() const {
        return floor_to_int(overlap() + std::max(longest() + 2 * widest, (longest() + short_walk(longest())) / 2)) +
               3 * cell_pitches;
    }
    /// The same for a tile.
    [[nodiscard]] std::int32_t reach() const { return reach_of_square() + beyond_tile + owner_reach; }

    Rules body;
    double drop;
    double jump_height;
    double climb_height; ///< No less than that.
    double jump;
    double widest; ///< The largest radius that room is measured for.
    double pitches_per_unit;
    std::int32_t beyond_tile; ///< How far a square may reach beyond a tile that it overlaps.
};

/// A line to leave the floor from. In its own coordinates, x runs along it from its start and y out over the drop.
struct Ledge {
    Ledge(Vec2d from, Vec2d to)
        : start(from), along(normalized(to - from)), out(left_of(along) * -1), size(length(to - from)) {}

    [[nodiscard]] Vec2d from_lattice(Vec2d point) const { return {dot(point - start, along), dot(point - start, out)}; }
    [[nodiscard]] Vec2d to_lattice(Vec2d point) const { return start + along * point.x + out * point.y; }
    /// The lattice box round a rectangle in its own coordinates.
    [[nodiscard]] Box box_round(Vec2d min, Vec2d max) const {
        Box box;
        for (const Vec2d corner : {min, Vec2d{max.x, min.y}, max, Vec2d{min.x, max.y}}) {
            box.add(rounded(to_lattice(corner)));
        }
        return box.grown(1);
    }

    Vec2d start;
    Vec2d along;
    Vec2d out;
    double size;
};

} // namespace wend::detail
