#include "support/dense_levels.hpp"

#include "support/draws.hpp"
#include "support/level_parts.hpp"

#include <cmath>
#include <numbers>
#include <span>

namespace wend::test {
namespace {

void add_tower_floor(Triangles& level, const Tower& tower, Vec2 min, Vec2 max, double height) {
    if (tower.has_slabs) {
        add_box(level, block_between(min, max), height - 0.25, height);
    } else {
        add_ground(level, min, max, height);
    }
}

void add_tower_walls(Triangles& level, double side, double bottom) {
    const auto add_wall = [&](Vec2 min, Vec2 max) {
        add_box(level, block_between(min, max), bottom, bottom + Tower::storey);
    };
    add_wall({-0.2, 0}, {0, side});
    add_wall({side, 0}, {side + 0.2, side});
    add_wall({0, -0.2}, {side, 0});
    add_wall({0, side}, {side, side + 0.2});
    add_wall({0, side / 2}, {(side / 2) - 1, (side / 2) + 0.2});
    add_wall({(side / 2) + 1, side / 2}, {side, (side / 2) + 0.2});
}

// Floating treads from x = 2 to 8, in a well that is 3 wide.
void add_tower_storey_with_stairs(Triangles& level, const Tower& tower, double height) {
    constexpr int steps = 15;
    add_tower_floor(level, tower, {0, 0}, {2, 3}, height);
    add_tower_floor(level, tower, {8, 0}, {tower.side, 3}, height);
    add_tower_floor(level, tower, {0, 3}, {tower.side, tower.side}, height);
    for (int step = 0; step < steps; ++step) {
        const double top = height - (Tower::storey * step / steps);
        add_box(level, block_between({8 - (0.4 * (step + 1)), 0}, {8 - (0.4 * step), 3}), top - 0.2, top);
    }
}

} // namespace

Triangles level_of(const Tower& tower) {
    Triangles level;
    for (int floor = 0; floor < tower.floors; ++floor) {
        const double height = floor * Tower::storey;
        if (tower.has_stairs && floor > 0) {
            add_tower_storey_with_stairs(level, tower, height);
        } else {
            add_tower_floor(level, tower, {0, 0}, {tower.side, tower.side}, height);
        }
        if (tower.has_walls) {
            add_tower_walls(level, tower.side, height);
        }
    }
    for (int pillar = 0; pillar < 12 && tower.has_pillars; ++pillar) {
        const int row = pillar / 4;
        const Vec2 centre{tower.side * (0.3 + (0.2 * (pillar % 4))), tower.side * (0.35 + (0.29 * row))};
        add_box(level, {centre, {0.5, 0.5}}, 0, tower.floors * Tower::storey);
    }
    return level;
}

Triangles level_of(const Statue& statue) {
    const auto rings = static_cast<std::uint32_t>(std::sqrt(statue.triangles / 2.0));
    Triangles level = ground(Statue::ground_side);
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    Random random{1};
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        const double up = std::numbers::pi * ring / rings;
        for (std::uint32_t place = 0; place < rings; ++place) {
            const double round = 2 * std::numbers::pi * place / rings;
            const double swell = Statue::radius + (statue.bumps * std::sin(24 * up) * std::sin(17 * round)) +
                                 (statue.roughness * draw(random, -1, 1));
            const double out = ring % rings == 0 ? 0 : swell * std::sin(up);
            level.vertices.push_back({(Statue::ground_side / 2) + (out * std::cos(round)),
                                      2 - (2 * std::cos(up) * (ring % rings == 0 ? 1 : swell / Statue::radius)),
                                      (Statue::ground_side / 2) + (out * std::sin(round))});
        }
    }
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        for (std::uint32_t place = 0; place < rings; ++place) {
            const std::uint32_t own = first + (ring * rings) + place;
            const std::uint32_t next = first + (ring * rings) + ((place + 1) % rings);
            level.indices.push_back({own, own + rings, next});
            level.indices.push_back({next, own + rings, next + rings});
        }
    }
    level.areas.clear();
    return level;
}

Triangles level_of(const Blades& blades) {
    Triangles level = ground(Blades::ground_side);
    Random random{1};
    const double margin = Blades::verge + (blades.length / 2) + blades.lean;
    for (int blade = 0; blade < blades.count; ++blade) {
        const Vec2 middle = draw_point(random, margin, Blades::ground_side - margin);
        const Vec2 half = turned({blades.length / 2, 0}, blades.are_turned ? draw(random, 0, 360) : 0);
        add_thin_wall(level, {middle - half, middle + half}, 0, 1);
        const Vec2 lean = turned({draw(random, 0, blades.lean), 0}, draw(random, 0, 360));
        for (Vec3& vertex : std::span(level.vertices).last(4)) {
            vertex = vertex + lift(lean * vertex.y, 0);
        }
    }
    return level;
}

} // namespace wend::test
