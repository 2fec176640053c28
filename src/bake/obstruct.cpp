// Breaks the connections that something stands in, however thin it is.
//
// Samples miss upright and thin triangles. So each such triangle is sliced along the rows and columns of samples, and a
// connection is broken where the slice is between step height and head height above it. A post that fits inside a cell
// meets no connection, and breaks the nearest one.
#include "bake/tile_ground.hpp"

#include "base/sort.hpp"

#include <tuple>

namespace wend::detail {
namespace {

Point cell_of(Vec2d point) { return {floor_to_int(point.x), floor_to_int(point.y)}; }

bool is_in(const Slab& slab, Facing facing, float height) {
    return height > slab.bottom_for(facing) && height < slab.top;
}

// Samples find a wide, gentle triangle by themselves, all but its tips.
bool may_slip_between_samples(const TileTriangle& triangle, const TileGround& ground) {
    const auto& [a, b, c] = triangle.corners;
    const double doubled_area = cross(b - a, c - a);
    if (!triangle.is_gentle() ||
        doubled_area * doubled_area < 2 * std::max({squared(b - a), squared(c - b), squared(a - c)})) {
        return true;
    }
    bool found = false;
    for (std::size_t i = 0; i < 3 && !found; ++i) {
        const Point cell = cell_of(triangle.corners[i]);
        if (!ground.window().cells().holds(cell)) {
            continue;
        }
        const HeightRange beneath{triangle.heights[i] - ground.rules.height - ground.rules.noise,
                                  triangle.heights[i] - ground.rules.climb + ground.rules.noise};
        for (const Point sample : Box{cell, cell + Point{1, 1}}.corners()) {
            ground.floors.each_at(ground.window().index(sample), beneath, [&](Index floor) {
                const float above = triangle.heights[i] - ground.floors.heights[floor];
                found = found || (above > ground.rules.climb && above < ground.rules.height);
            });
        }
    }
    return found;
}

// Calls `visit(floor, the slab above its connection)` for each connection from the sample whose slab the triangle's
// heights reach.
template <class Visit>
WEND_INLINE void each_connection_beside(const TileTriangle& triangle, Point sample, Direction direction,
                                        const TileGround& ground, const Visit& visit) {
    const Floors& floors = ground.floors;
    const HeightRange beneath{triangle.low - ground.rules.height - ground.rules.step(), triangle.high};
    floors.each_at(ground.window().index(sample), beneath, [&](Index floor) {
        if (const Index other = floors.connections[direction][floor]; other != none) {
            const auto [low, high] = std::minmax(floors.heights[floor], floors.heights[other]);
            const Slab slab = ground.rules.slab(low, high);
            if (triangle.high >= slab.bottom_for(triangle.facing) && triangle.low <= slab.top) {
                visit(floor, slab);
            }
        }
    });
}

// Most walls have floor on one side only, so a look at a few connections saves slicing them.
WEND_INLINE bool is_clearly_unobstructed(const TileTriangle& triangle, Point line_start, Direction direction,
                                         const TileGround& ground) {
    constexpr std::int32_t few = 3;
    const auto along = direction == 0 ? &Point::x : &Point::y;
    if (triangle.cells.size().*along >= few) {
        return false;
    }
    bool is_clear = true;
    for (std::int32_t connection = triangle.cells.min.*along; connection <= triangle.cells.max.*along; ++connection) {
        each_connection_beside(triangle, line_start + direction_steps[direction] * connection, direction, ground,
                               [&](Index, const Slab&) { is_clear = false; });
    }
    return is_clear;
}

template <Direction direction>
void break_connections_along(const TileTriangle& triangle, Point line_start, TileGround& ground) {
    if (is_clearly_unobstructed(triangle, line_start, direction, ground)) {
        return;
    }
    const std::optional<Section> section = slice(triangle, line_start, direction);
    if (!section) {
        return;
    }
    const std::int32_t last =
        std::min(floor_to_int(section->far.along), direction == 0 ? triangle.cells.max.x : triangle.cells.max.y);
    for (std::int32_t connection = std::max(floor_to_int(section->near.along), 0); connection <= last; ++connection) {
        each_connection_beside(
            triangle, line_start + direction_steps[direction] * connection, direction, ground,
            [&](Index floor, Slab slab) {
                const Passage part =
                    section->within(connection, connection + 1, slab.bottom_for(triangle.facing), slab.top);
                if (!part.empty() && !ground.is_overhead(*section, part, line_start, direction, slab)) {
                    ground.floors.disconnect(floor, direction);
                }
            });
    }
}

// The floors round a cell that has all its connections, and the slab above them.
struct WholeCell {
    std::array<Index, 5> ring;
    Slab slab;
};

// Calls `visit(whole cell)` for each at the cell whose slab may reach into the range.
template <class Visit>
WEND_INLINE void each_whole_cell(Point cell, HeightRange range, const TileGround& ground, const Visit& visit) {
    if (!ground.window().cells().holds(cell)) {
        return;
    }
    const Floors& floors = ground.floors;
    const Rules& rules = ground.rules;
    const HeightRange beneath{range.bottom - rules.height - 4 * rules.step(), range.top - rules.noise / 2};
    floors.each_at(ground.window().index(cell), beneath, [&](Index first) {
        std::array<Index, 5> ring{first};
        float low = floors.heights[first];
        float high = low;
        for (Direction direction = 0; direction < 4; ++direction) {
            const Index next = ring[direction + 1] = floors.connections[direction][ring[direction]];
            if (next == none) {
                return;
            }
            low = std::min(low, floors.heights[next]);
            high = std::max(high, floors.heights[next]);
        }
        visit(WholeCell{ring, rules.slab(low, high)});
    });
}

// If the point is in the way in a cell that has all its connections, breaks the nearest of them.
WEND_INLINE void break_connection_beside(Vec2d point, float height, Facing facing, TileGround& ground) {
    const Point cell = cell_of(point);
    each_whole_cell(cell, {height, height}, ground, [&](const WholeCell& whole) {
        if (is_in(whole.slab, facing, height) && !ground.is_overhead(point, height, whole.slab)) {
            const Vec2d within = point - to_vec2d(cell);
            const std::array apart{within.y, 1 - within.x, 1 - within.y, within.x};
            const auto nearest = static_cast<Direction>(std::min_element(apart.begin(), apart.end()) - apart.begin());
            const double along = apart[turned(nearest, 3)];
            ground.floors.disconnect(whole.ring[nearest], nearest);
            ground.posts.push_back({whole.ring[nearest], nearest, along});
            ground.posts.push_back({whole.ring[nearest + 1], turned(nearest, 2), 1 - along});
        }
    });
}

// The part of a triangle that is in the way can lie within one cell only at a corner or along a very steep edge.
void find_posts(const TileTriangle& triangle, TileGround& ground) {
    const double spacing = std::max<double>(ground.rules.height - ground.rules.climb, ground.rules.cell) / 2;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t next = i == 2 ? 0 : i + 1;
        const Vec2d from = triangle.corners[i];
        const Vec2d to = triangle.corners[next];
        const double rise = triangle.heights[next] - triangle.heights[i];
        if (std::abs(rise) <= spacing || rise * rise <= spacing * spacing * squared(to - from)) {
            break_connection_beside(from, triangle.heights[i], triangle.facing, ground);
            continue;
        }
        // Most such edges are the upright ends of walls, in cells that those have broken already.
        bool may_break = squared(to - from) > 0;
        each_whole_cell(cell_of(from), {triangle.low, triangle.high}, ground,
                        [&](const WholeCell& /*whole*/) { may_break = true; });
        const double probes = may_break ? std::min(std::ceil(std::abs(rise) / spacing), 4096.0) : 0;
        for (Index probe = 0; probe < probes; ++probe) {
            break_connection_beside(mix(from, to, probe / probes),
                                    static_cast<float>(triangle.heights[i] + rise * (probe / probes)), triangle.facing,
                                    ground);
        }
    }
}

} // namespace

void break_obstructed_connections(TileGround& ground) {
    Vector<const TileTriangle*> suspects;
    for (const TileTriangle& triangle : ground.triangles.all()) {
        if (ground.ranges.may_be_under(triangle, ground.rules) && may_slip_between_samples(triangle, ground)) {
            suspects.push_back(&triangle);
        }
    }
    for (const TileTriangle* triangle : suspects) {
        for (std::int32_t row = triangle->cells.min.y + 1; row <= triangle->cells.max.y; ++row) {
            break_connections_along<0>(*triangle, {0, row}, ground);
        }
        for (std::int32_t column = triangle->cells.min.x + 1; column <= triangle->cells.max.x; ++column) {
            break_connections_along<1>(*triangle, {column, 0}, ground);
        }
    }
    ground.posts.clear();
    for (const TileTriangle* triangle : suspects) {
        find_posts(*triangle, ground);
    }
    quicksort(ground.posts.begin(), ground.posts.end(), [](const Post& a, const Post& b) {
        return std::tie(a.floor, a.direction) < std::tie(b.floor, b.direction);
    });
}

} // namespace wend::detail
