#include "support/walled_town.hpp"

#include "support/draws.hpp"
#include "support/level_parts.hpp"
#include "support/shapes.hpp"
#include "support/vectors.hpp"

namespace wend::test {

Floor walled_town(double side, std::uint64_t seed) {
    constexpr double spacing = 13;
    Random random{seed};
    Floor town{{rectangle({0, 0}, {side, side})}};
    const int rows = static_cast<int>(side / spacing);
    for (int block = 0; block < rows * rows; ++block) {
        const int row = block / rows;
        const Vec2 centre = Vec2{(block % rows + 0.5) * spacing, (row + 0.5) * spacing} + draw_point(random, -3, 3);
        const Vec2 half = draw_point(random, 2, 4);
        town.holes.push_back(rectangle(centre - half, centre + half));
    }
    town.holes.push_back(rectangle({-1, side / 3 - 0.5}, {0.9 * side, side / 3 + 0.5}));
    town.holes.push_back(rectangle({0.1 * side, 2 * side / 3 - 0.5}, {side + 1, 2 * side / 3 + 0.5}));
    return town;
}

Triangles triangles_of_town(const Floor& town) {
    const auto block_of = [](const Outline& corners) {
        return Block{(corners[0] + corners[2]) * 0.5, corners[2] - corners[0]};
    };
    Triangles level;
    add_box(level, block_of(town.outlines.front()), -1, 0);
    // Too low to stand in, and too high to climb.
    for (const Outline& hole : town.holes) {
        add_box(level, block_of(hole), -1, 1.5);
    }
    return level;
}

} // namespace wend::test
