#include "bake/tiling.hpp"

#include "bake/setup.hpp"
#include "base/assert.hpp"
#include "geometry/convex.hpp"

#include <algorithm>
#include <utility>

namespace wend::detail {
namespace {

// The tiles of one column that a triangle reaches.
struct TileRun {
    std::int32_t column;
    std::int32_t low;
    std::int32_t high;
    Index triangle;
};

// The least and greatest y of the triangle between two values of x.
std::pair<double, double> extent_between(const std::array<Point, 3>& corners, double left, double right) {
    double low = infinity;
    double high = -infinity;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2d from = to_vec2d(corners[i]);
        const Vec2d to = to_vec2d(corners[(i + 1) % 3]);
        Passage passage;
        passage.keep_positive(from.x - left, to.x - left);
        passage.keep_positive(right - from.x, right - to.x);
        if (!passage.empty()) {
            const double enter = mix(from, to, passage.enter).y;
            const double leave = mix(from, to, passage.leave).y;
            low = std::min({low, enter, leave});
            high = std::max({high, enter, leave});
        }
    }
    return {low, high};
}

// Returns how many tiles the triangle reaches.
double add_runs(const std::array<Point, 3>& corners, Index triangle, std::int32_t margin, const Parameters& parameters,
                const Box& places, Vector<TileRun>& runs) {
    const Box box = Box::of(corners).grown(margin);
    const Point first = parameters.tile_of(box.min);
    const Point last = parameters.tile_of(box.max);
    const std::int32_t size = parameters.tile_pitches();
    double tiles = 0;
    for (std::int32_t column = std::max(first.x, places.min.x); column <= std::min(last.x, places.max.x); ++column) {
        TileRun run{column, first.y, last.y, triangle};
        if (first.x != last.x && first.y != last.y) {
            const auto [low, high] = extent_between(corners, column * size - margin, (column + 1) * size + margin);
            run.low = floor_divide(floor_to_int(low) - margin, size);
            run.high = floor_divide(floor_to_int(high) + 1 + margin, size);
        }
        run = {column, std::max(run.low, places.min.y), std::min(run.high, places.max.y), triangle};
        if (run.low <= run.high) {
            runs.push_back(run);
            tiles += run.high - run.low + 1;
        }
    }
    return tiles;
}

// Numbers the tiles of one column's runs, and turns each run's rows into those numbers.
// False if that would make more than `limit` tiles.
bool number_column(std::span<TileRun> runs, double limit, Vector<std::int32_t>& rows, Vector<Point>& tiles) {
    std::int32_t bottom = runs.front().low;
    std::int32_t top = bottom;
    for (const TileRun& run : runs) {
        bottom = std::min(bottom, run.low);
        top = std::max(top, run.high);
    }
    rows.assign(top - bottom + 2, 0);
    for (const TileRun& run : runs) {
        ++rows[run.low - bottom];
        --rows[run.high + 1 - bottom];
    }
    std::int32_t depth = 0;
    for (std::int32_t row = bottom; row <= top; ++row) {
        depth += std::exchange(rows[row - bottom], static_cast<std::int32_t>(tiles.size()));
        if (depth > 0) {
            tiles.push_back({runs.front().column, row});
        }
    }
    for (TileRun& run : runs) {
        run = {run.column, rows[run.low - bottom], rows[run.high - bottom], run.triangle};
    }
    return static_cast<double>(tiles.size()) <= limit;
}

Error too_large(const Parameters& parameters, bool by_cells) {
    if (by_cells) {
        return {ErrorCode::limit_exceeded,
                text("the level covers more than the limit of ", max_cells, " cells of ", parameters.cell,
                     ". Check the unit, or use a larger cell"),
                {"cell"}};
    }
    return {ErrorCode::limit_exceeded,
            text("the level covers more than the limit of ", max_tiles, " tiles of ", parameters.tile_cells,
                 " cells. Use larger tiles or cells"),
            {"tile_cells"}};
}

} // namespace

Result<Tiling> sort_into_tiles(std::span<const HighPoint> vertices, std::span<const Corners> triangles,
                               std::int32_t margin, const Parameters& parameters, const Box& places) {
    Vector<TileRun> runs;
    runs.reserve(triangles.size() + triangles.size() / 4);
    double pairs = 0;
    Point last;
    Box inside_last;
    for (Index triangle = 0; triangle < count(triangles); ++triangle) {
        const auto [a, b, c] = triangles[triangle];
        const std::array corners{vertices[a].at, vertices[b].at, vertices[c].at};
        // Most lie well within the tile of the one before, which saves dividing.
        if (const Box bounds = Box::of(corners); bounds.within(inside_last) == bounds) {
            runs.push_back({last.x, last.y, last.y, triangle});
            ++pairs;
        } else if (const double tiles = add_runs(corners, triangle, margin, parameters, places, runs); tiles > 0) {
            pairs += tiles;
            last = {runs.back().column, runs.back().low};
            inside_last = parameters.tile_box(last).grown(-margin - 1);
        }
        if (pairs > max_triangles_in_tiles) {
            return Error{ErrorCode::limit_exceeded,
                         text("the level's triangles are too large: counted once for each tile that they reach, there "
                              "are more than the limit of ",
                              max_triangles_in_tiles, ". Check the unit, or use a larger cell"),
                         {"cell"}};
        }
    }
    std::int32_t reach = 0;
    for (const TileRun& run : runs) {
        reach = std::max(reach, std::abs(run.column));
    }
    Buckets<TileRun> columns;
    columns.fill(2 * reach + 1, [&](const auto& put) {
        for (const TileRun& run : runs) {
            put(run.column + reach, run);
        }
    });

    const double tiles_by_cells = max_cells / parameters.tile_cells / parameters.tile_cells;
    Tiling tiling;
    Vector<std::int32_t> rows;
    for (Index column = 0; column < columns.size(); ++column) {
        if (!columns[column].empty() &&
            !number_column(columns[column], std::min(tiles_by_cells, max_tiles), rows, tiling.tiles)) {
            return too_large(parameters, tiles_by_cells <= max_tiles);
        }
    }
    WEND_ASSERT(std::is_sorted(tiling.tiles.begin(), tiling.tiles.end()));
    tiling.triangles.fill(count(tiling.tiles), [&](const auto& put) {
        for (Index column = 0; column < columns.size(); ++column) {
            for (const TileRun& run : columns[column]) {
                for (std::int32_t tile = run.low; tile <= run.high; ++tile) {
                    put(tile, run.triangle);
                }
            }
        }
    });
    return tiling;
}

} // namespace wend::detail
