// Levels that put much into one place: many storeys, many triangles or many walls.
#pragma once

#include <wend/bake.hpp>
#include <wend/random.hpp>

namespace wend::test {

/// A square from the origin. Its lowest floor is at the height 0.
struct Tower {
    static constexpr double storey = 3;

    int floors = 10;
    double side = 30;
    bool has_slabs = true;    ///< Or else its floors are sheets.
    bool has_walls = false;   ///< Round it, and across each storey with a door.
    bool has_pillars = false; ///< Each through all the storeys.
    bool has_stairs = false;  ///< In a well at the origin's corner.
};

/// A closed figure, 4 high, on the middle of a square of ground from the origin.
struct Statue {
    static constexpr double ground_side = 20;
    static constexpr double radius = 1; ///< Without the bumps.

    int triangles = 180'000;
    double bumps = 0;     ///< The height of its folds,
    double roughness = 0; ///< and of the noise at each vertex.
};

/// Upright quads, 1 high, within a square of ground from the origin.
struct Blades {
    static constexpr double ground_side = 20;
    static constexpr double verge = 2; ///< Round the ground's sides, where there are none.

    int count = 500;
    double length = 0.1;
    bool are_turned = true; ///< At random, or else all alike.
    double lean = 0;        ///< How far their tops may be from over their feet.
};

Triangles level_of(const Tower& tower);
Triangles level_of(const Statue& statue);
Triangles level_of(const Blades& blades);

} // namespace wend::test
