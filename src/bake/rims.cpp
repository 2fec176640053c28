#include "bake/rims.hpp"

#include "bake/height_bits.hpp"

namespace wend::detail {
namespace {

// In eighths of a turn.
int bearing_of(Vec2d direction) {
    const bool is_steep = std::abs(direction.y) > std::abs(direction.x);
    const bool is_left = direction.x < 0;
    const int upper = (is_left ? 2 : 0) + (is_steep != is_left ? 1 : 0);
    return direction.y >= 0 ? upper : 7 - upper;
}

// Those in the range that have one of so many bearings, from `first` on.
Rims rims_of(int first, int bearings, HeightRange range, const Rules& rules) {
    constexpr Rims each_bearing = 0x0101010101010101;
    const Rims heights = height_bits<std::uint8_t>(range, 1 / (rules.climb + rules.cell));
    return std::rotl(heights * (each_bearing >> (64 - 8 * bearings)), 8 * first);
}

// Calls `visit(sample)` for those that are up to a cell out from the edge, or beyond its ends.
template <class Visit> void each_beside(Vec2d from, Vec2d to, Vec2d outward, const Window& window, const Visit& visit) {
    const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto turned = [is_steep](auto v) { return is_steep ? decltype(v){v.y, v.x} : v; };

    const Vec2d start = turned(from);
    const Vec2d run = turned(to - from);
    const Point last = turned(Point{window.columns - 2, window.rows - 2});
    const double slope = run.y / run.x;
    const double width = length(Vec2d{1, slope});
    const double offset = turned(outward).y > 0 ? 0 : -width;
    const std::int32_t end = std::min(floor_to_int(start.x + std::max(run.x, 0.0)) + 1, last.x);
    for (std::int32_t x = std::max(floor_to_int(start.x + std::min(run.x, 0.0)), 1); x <= end; ++x) {
        const double low = start.y + (x - start.x) * slope + offset;
        const std::int32_t top = std::min(floor_to_int(low + width), last.y);
        for (std::int32_t y = std::max(floor_to_int(low) + 1, 1); y <= top; ++y) {
            visit(turned(Point{x, y}));
        }
    }
}

// Whether floor at about the triangle's height runs on beneath the sample.
bool is_covered(const TileGround& ground, Index sample, const TileTriangle& triangle) {
    const HeightRange range{triangle.high - ground.rules.cell / 16, triangle.low + ground.rules.climb};
    const auto is_floor = [&](Index other) { return ground.triangles[other].facing == Facing::floor; };
    return ground.hits.highest(sample, range, is_floor) > range.bottom;
}

// An edge of a floor triangle that is on the rim of its floor.
struct RimEdge {
    const TileTriangle* triangle;
    Rims own;
    Rims opposed;     ///< Those that could be the other side of a gap.
    Index end_beside; ///< Where its samples end in `beside_rims`.
};

// Also fills `beside_rims` and `rims_facing`.
Vector<RimEdge> list_rim_edges(TileGround& ground) {
    Vector<Index>& beside = ground.beside_rims;
    Vector<RimEdge> edges;
    const Window& window = ground.window();
    const Rules& rules = ground.rules;
    // Wiping only these is quicker than wiping all.
    for (const Index sample : beside) {
        ground.rims_facing[sample] = 0;
    }
    beside.clear();
    ground.rims_facing.resize(std::max(count(ground.rims_facing), window.samples()));
    for (const TileTriangle& triangle : ground.triangles.all()) {
        for (Index sides = triangle.rims; sides != 0; sides &= sides - 1) {
            const auto i = static_cast<std::size_t>(std::countr_zero(sides) + 1) % 3;
            const Vec2d from = triangle.corners[i];
            const Vec2d to = triangle.corners[(i + 1) % 3];
            const Vec2d outward =
                left_of(to - from) * (cross(to - from, triangle.corners[(i + 2) % 3] - from) > 0 ? -1 : 1);
            const int bearing = bearing_of(outward);
            const auto [low, high] = std::minmax(triangle.heights[i], triangle.heights[(i + 1) % 3]);
            const Rims own = rims_of(bearing, 1, {low - rules.noise, high + rules.noise}, rules);
            each_beside(from, to, outward, window, [&](Point sample) {
                ground.rims_facing[window.index(sample)] |= own;
                beside.push_back(window.index(sample));
            });
            edges.push_back({&triangle, own, rims_of(bearing + 3, 3, {low - rules.climb, high + rules.climb}, rules),
                             count(beside)});
        }
    }
    return edges;
}

// A sample beside an edge that has no other floor going on from it there.
struct UncoveredRim {
    Index sample;
    Index edge;
};

// Only where some rim is opposed to it.
Vector<UncoveredRim> list_uncovered(const TileGround& ground, std::span<const RimEdge> edges) {
    Vector<UncoveredRim> uncovered;
    for (Index edge = 0, next = 0; edge < count(edges); ++edge) {
        for (; next < edges[edge].end_beside; ++next) {
            const Index sample = ground.beside_rims[next];
            if ((ground.rims_facing[sample] & edges[edge].opposed) != 0 &&
                !is_covered(ground, sample, *edges[edge].triangle)) {
                uncovered.push_back({sample, edge});
            }
        }
    }
    return uncovered;
}

} // namespace

Vector<BetweenRims> find_opposed_rims(TileGround& ground) {
    const Vector<RimEdge> edges = list_rim_edges(ground);
    const Vector<UncoveredRim> uncovered = list_uncovered(ground, edges);
    constexpr Rims listed = ~Rims{0};
    Vector<Rims>& seen = ground.uncovered_rims;
    seen.resize(ground.rims_facing.size());
    Vector<BetweenRims> between;
    for (const auto [sample, edge] : uncovered) {
        if (seen[sample] != listed && (seen[sample] & edges[edge].opposed) != 0) {
            between.push_back({sample});
            seen[sample] = listed;
        }
        seen[sample] |= edges[edge].own;
    }
    for (const UncoveredRim& one : uncovered) {
        seen[one.sample] = 0;
    }
    // From here on it holds the number of each of those, counted from 1.
    for (Index number = 0; number < count(between); ++number) {
        seen[between[number].sample] = number + 1;
    }
    for (const auto [sample, edge] : uncovered) {
        if (seen[sample] != 0) {
            HeightRange& heights = between[static_cast<Index>(seen[sample] - 1)].heights;
            heights = {std::min(heights.bottom, edges[edge].triangle->low),
                       std::max(heights.top, edges[edge].triangle->high)};
        }
    }
    for (const BetweenRims& one : between) {
        seen[one.sample] = 0;
    }
    return between;
}

bool has_rim_against(const TileGround& ground, Index sample, Direction direction, HeightRange range) {
    const Rims rims = ground.rims_facing[sample];
    return rims != 0 && (rims & rims_of(2 + 2 * static_cast<int>(direction), 4, range, ground.rules)) != 0;
}

} // namespace wend::detail
