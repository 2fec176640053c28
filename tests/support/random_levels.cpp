#include "support/random_levels.hpp"

#include "support/draws.hpp"

namespace wend::test {
namespace {

/// Stands `count` each of boxes, thin walls and thin posts on the block.
void add_clutter(Triangles& level, Random& random, const Block& place, double floor, int count) {
    const auto draw_spot = [&] {
        const Vec2 share = draw_point(random, -0.5, 0.5);
        return place.centre + turned({share.x * place.size.x, share.y * place.size.y}, place.yaw);
    };
    for (int i = 0; i < count; ++i) {
        const Block box{draw_spot(), draw_point(random, 0.5, 3), draw(random, 0, 360)};
        add_box(level, box, floor, floor + draw(random, 0.7, 2.5));

        const Vec2 start = draw_spot();
        const Segment wall{start, start + draw_point(random, -3, 3)};
        add_thin_wall(level, wall, floor, floor + draw(random, 0.7, 2.5));

        const Block post{draw_spot(), draw_point(random, 0.03, 0.15), draw(random, 0, 360)};
        add_box(level, post, floor, floor + draw(random, 0.7, 2.5));
    }
}

} // namespace

HeightField random_hills(Random& random, double amplitude) {
    const Vec2 phase = draw_point(random, 0, 6);
    const Vec2 frequency = draw_point(random, 0.2, 0.5);
    return [=](Vec2 point) {
        return amplitude * std::sin(phase.x + (frequency.x * point.x)) * std::sin(phase.y + (frequency.y * point.y));
    };
}

Triangles random_town(Random& random, const TownPlan& town) {
    const HeightField hills = random_hills(random, 0.6);
    Triangles level;
    add_terrain(level, town.size, 2, hills);
    for (int i = 0; i < town.boxes; ++i) {
        const Block box{draw_point(random, 0, town.size), draw_point(random, town.min_side, town.max_side),
                        draw(random, 0, 360)};
        add_box(level, box, -1, hills(box.centre) + draw(random, town.min_side, town.max_side));
    }
    return level;
}

Triangles random_yard(Random& random) {
    const Vec2 centre{yard_size / 2, yard_size / 2};
    const double stairs_yaw = draw(random, 0, 360);
    const double bridge_yaw = stairs_yaw + draw(random, 70, 110);
    const Flight stairs{.foot = lift(centre - heading(stairs_yaw) * 9), .yaw = stairs_yaw, .run = 5};
    const Flight approach{.foot = lift(centre - heading(bridge_yaw) * 13), .yaw = bridge_yaw, .run = 8, .rise = 5.6};

    Triangles level = ground(yard_size);
    add_balcony(level, stairs, {12, 8});
    add_bridge(level, approach, 10);
    add_clutter(level, random, {.centre = centre, .size = {yard_size, yard_size}}, 0, 8);
    add_clutter(level, random, {centre + heading(stairs_yaw) * 2, {10, 6}, stairs_yaw}, stairs.rise, 2);
    return level;
}

Triangles random_bridged_hills(Random& random) {
    Triangles level;
    add_terrain(level, 30, 2, random_hills(random, 0.5));
    add_bridge(level, {.foot = {3, 0, draw(random, 8, 22)}, .yaw = draw(random, -15, 15)}, 10);
    for (int box = 0; box < 8; ++box) {
        const double top = draw(random, 1, 3); // Compilers evaluate arguments in different orders.
        add_box(level, {draw_point(random, 2, 28), draw_point(random, 0.3, 7), draw(random, 0, 90)}, -2, top);
    }
    return level;
}

} // namespace wend::test
