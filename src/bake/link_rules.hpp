// What the stages that make drops and jumps share. Horizontal distances are in pitches, heights in the game's units.
#pragma once

#include "bake/rules.hpp"

namespace wend::detail {

struct LinkRules {
    /// Ledges are looked over at most this far apart.
    static constexpr double spacing = 2 * cell_pitches;
    /// An outline may stop this far short of where its floor really ends.
    static constexpr double slack = 0.4 * cell_pitches;
    /// A drop ends this far into the floor that it lands on.
    static constexpr double drop_inset = cell_pitches;
    /// The gap under one link varies by no more than this.
    static constexpr double unevenness = 3 * cell_pitches;

    explicit LinkRules(const Parameters& parameters)
        : body(parameters), drop(parameters.recipe.drop_height),
          jump(parameters.to_pitches(parameters.recipe.jump_distance)),
          widest(std::clamp(parameters.to_pitches(2 * parameters.height), 2 * spacing, 100 * spacing)),
          pitches_per_unit(parameters.pitches_per_unit()) {}

    /// How far out the foot of a cliff may be for a drop that crosses no gap: it leans by up to 10 degrees.
    [[nodiscard]] double cliff_run(double fall) const {
        return std::min(spacing + 0.18 * fall * pitches_per_unit, widest);
    }
    /// A gap that can be walked round within this needs no link.
    [[nodiscard]] static double short_walk(double gap) { return 2 * gap + 3 * spacing; }
    /// From a ledge to the far end of its longest link.
    [[nodiscard]] double longest() const { return std::max(jump, cliff_run(drop)) + 2 * spacing; }
    /// No floor or triangle further from a ledge affects its links.
    [[nodiscard]] std::int32_t reach() const {
        return floor_to_int(std::max(longest() + 2 * widest, (longest() + short_walk(longest())) / 2)) + cell_pitches;
    }

    Rules body;
    double drop;
    double jump;
    double widest; ///< The largest radius that room is measured for.
    double pitches_per_unit;
};

/// An edge to leave the floor from. In its own coordinates, x runs along it from its start and y out over the drop.
struct Ledge {
    Ledge(Point from, Point to)
        : start(to_vec2d(from)), along(normalized(to_vec2d(to - from))), out(left_of(along) * -1),
          size(length(to - from)) {}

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
