// Breaks the connections that something stands in, however thin it is.
//
// Samples miss upright and thin triangles. So each such triangle is sliced along the rows and columns of samples, and a
// connection is broken where the slice is between step height and head height above it. A post that fits inside a cell
// meets no connection, and breaks the nearest one.
#include "bake/tile_ground.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// The lowest and highest floor in each block of samples, which shows at once that most triangles are in no one's way.
class FloorRanges {
public:
    void find(const Floors& floors, const Window& window);
    /// Of the floors at the corners of the cells, or wider. Upside down if there are none.
    [[nodiscard]] HeightRange round(const Box& cells) const;

private:
    static constexpr std::int32_t block_samples = 4;

    std::int32_t columns_ = 0;
    Vector<HeightRange> blocks_;
    Vector<float> lows_; ///< By column, over one row of blocks.
    Vector<float> highs_;
};

constexpr HeightRange empty_range{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};

// A missing height is NaN, which as the second argument of min and max changes nothing.
void widen(HeightRange& range, HeightRange other) {
    range = {std::min(range.bottom, other.bottom), std::max(range.top, other.top)};
}

void widen_columns(const float* heights, std::size_t size, float* __restrict lows, float* __restrict highs) {
    for (std::size_t i = 0; i < size; ++i) {
        lows[i] = std::min(lows[i], heights[i]);
        highs[i] = std::max(highs[i], heights[i]);
    }
}

void FloorRanges::find(const Floors& floors, const Window& window) {
    columns_ = (window.columns + block_samples - 1) / block_samples;
    blocks_.clear();
    for (std::int32_t first_row = 0; first_row < window.rows; first_row += block_samples) {
        lows_.assign(columns_ * block_samples, empty_range.bottom);
        highs_.assign(columns_ * block_samples, empty_range.top);
        for (std::int32_t row = first_row; row < std::min(first_row + block_samples, window.rows); ++row) {
            widen_columns(&floors.heights[window.index({0, row})], window.columns, lows_.data(), highs_.data());
        }
        for (std::size_t first = 0; first < lows_.size(); first += block_samples) {
            HeightRange range = empty_range;
            for (std::size_t column = first; column < first + block_samples; ++column) {
                widen(range, {lows_[column], highs_[column]});
            }
            blocks_.push_back(range);
        }
    }
    for (Index floor = floors.samples(); floor < floors.size(); ++floor) {
        const Point sample = window.sample(floors.sample_of(floor));
        widen(blocks_[sample.y / block_samples * columns_ + sample.x / block_samples],
              {floors.heights[floor], floors.heights[floor]});
    }
}

HeightRange FloorRanges::round(const Box& cells) const {
    HeightRange range = empty_range;
    for (std::int32_t row = cells.min.y / block_samples; row <= (cells.max.y + 1) / block_samples; ++row) {
        for (std::int32_t column = cells.min.x / block_samples; column <= (cells.max.x + 1) / block_samples; ++column) {
            widen(range, blocks_[row * columns_ + column]);
        }
    }
    return range;
}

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
    for (std::size_t i = 0; i < 3; ++i) {
        const Point cell = cell_of(triangle.corners[i]);
        if (!ground.window().cells().holds(cell)) {
            continue;
        }
        for (const Point sample : Box{cell, cell + Point{1, 1}}.corners()) {
            ground.floors.each_at(ground.window().index(sample), [&](Index floor) {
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
void each_connection_beside(const TileTriangle& triangle, Point sample, Direction direction, const TileGround& ground,
                            const Visit& visit) {
    const Floors& floors = ground.floors;
    for (Index floor = ground.window().index(sample); floor != none; floor = floors.more[floor]) {
        if (const Index other = floors.connections[direction][floor]; other != none) {
            const auto [low, high] = std::minmax(floors.heights[floor], floors.heights[other]);
            const Slab slab = ground.rules.slab(low, high);
            if (triangle.high >= slab.bottom_for(triangle.facing) && triangle.low <= slab.top) {
                visit(floor, slab);
            }
        }
    }
}

// Most walls have floor on one side only, so a look at a few connections saves slicing them.
bool is_clearly_unobstructed(const TileTriangle& triangle, Point line_start, Direction direction,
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

// If the point is in the way in a cell that has all its connections, breaks the nearest of them.
void break_connection_beside(Vec2d point, float height, Facing facing, TileGround& ground) {
    const Point cell = cell_of(point);
    if (!ground.window().cells().holds(cell)) {
        return;
    }
    Floors& floors = ground.floors;
    floors.each_at(ground.window().index(cell), [&](Index first) {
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
        if (const Slab slab = ground.rules.slab(low, high);
            is_in(slab, facing, height) && !ground.is_overhead(point, height, slab)) {
            const Vec2d within = point - to_vec2d(cell);
            const std::array apart{within.y, 1 - within.x, 1 - within.y, within.x};
            const auto nearest = static_cast<Direction>(std::min_element(apart.begin(), apart.end()) - apart.begin());
            const double along = apart[turned(nearest, 3)];
            floors.disconnect(ring[nearest], nearest);
            ground.posts.push_back({ring[nearest], nearest, along});
            ground.posts.push_back({ring[nearest + 1], turned(nearest, 2), 1 - along});
        }
    });
}

// The part of a triangle that is in the way can lie within one cell only at a corner or along a very steep edge.
void find_posts(const TileTriangle& triangle, TileGround& ground) {
    const double spacing = std::max<double>(ground.rules.height - ground.rules.climb, ground.rules.cell) / 2;
    for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t next = (i + 1) % 3;
        const double rise = triangle.heights[next] - triangle.heights[i];
        const bool is_steep = rise * rise > spacing * spacing * squared(triangle.corners[next] - triangle.corners[i]);
        const double probes = is_steep ? std::min(std::ceil(std::abs(rise) / spacing), 4096.0) : 1;
        for (Index probe = 0; probe < probes; ++probe) {
            break_connection_beside(mix(triangle.corners[i], triangle.corners[next], probe / probes),
                                    static_cast<float>(triangle.heights[i] + rise * (probe / probes)), triangle.facing,
                                    ground);
        }
    }
}

} // namespace

void break_obstructed_connections(TileGround& ground) {
    FloorRanges ranges;
    ranges.find(ground.floors, ground.window());
    Vector<const TileTriangle*> suspects;
    for (const TileTriangle& triangle : ground.triangles.all()) {
        const auto [lowest, highest] = ranges.round(triangle.cells);
        if (triangle.high > lowest + ground.rules.climb && triangle.low < highest + ground.rules.height &&
            may_slip_between_samples(triangle, ground)) {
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
    std::sort(ground.posts.begin(), ground.posts.end(), [](const Post& a, const Post& b) {
        return std::tie(a.floor, a.direction) < std::tie(b.floor, b.direction);
    });
}

} // namespace wend::detail
