// The samples inside a triangle, row by row. Triangles that share an edge never share a sample, or miss one.
#pragma once

#include "geometry/box.hpp"

#include <array>

namespace wend::detail {

/// Calls `visit(row, first column, column past the last)` for every `stride`th row of `samples` that has any.
/// The corners are in order of rising y.
template <class Visit>
WEND_INLINE void each_scanline(const std::array<Vec2d, 3>& corners, const Box& samples, std::int32_t stride,
                               const Visit& visit) {
    const auto [bottom, middle, top] = corners;
    const auto run = [](Vec2d from, Vec2d to) { return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0; };
    const double long_run = run(bottom, top);
    const std::array short_runs{run(bottom, middle), run(middle, top)};
    const std::int32_t last_row = std::min(floor_to_int(top.y), samples.max.y);
    // A batch of rows is measured before any is visited. A visit's loop then ends on a number that is long known, which
    // halves what a wrong prediction costs.
    constexpr std::int32_t batch = 16;
    struct Line {
        std::int32_t row;
        std::int32_t first;
        std::int32_t end;
    };
    std::array<Line, batch> lines;
    for (std::int32_t row = std::max(floor_to_int(bottom.y) + 1, samples.min.y) + stride / 2; row <= last_row;) {
        std::size_t size = 0;
        for (const std::int32_t last = std::min(last_row, row + (batch - 1) * stride); row <= last; row += stride) {
            const double long_side = bottom.x + (row - bottom.y) * long_run;
            const auto half = static_cast<std::size_t>(row > middle.y);
            const double short_side = corners[half].x + (row - corners[half].y) * short_runs[half];
            const std::int32_t first = std::max(floor_to_int(std::min(long_side, short_side)) + 1, samples.min.x);
            const std::int32_t end = std::min(floor_to_int(std::max(long_side, short_side)), samples.max.x) + 1;
            lines[size] = {row, first, end};
            size += first < end ? 1 : 0;
        }
        for (std::size_t line = 0; line < size; ++line) {
            visit(lines[line].row, lines[line].first, lines[line].end);
        }
    }
}

} // namespace wend::detail
