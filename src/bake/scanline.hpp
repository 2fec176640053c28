// The samples inside a triangle, row by row. Triangles that share an edge never share a sample, or miss one.
#pragma once

#include "geometry/box.hpp"

#include <array>

namespace wend::detail {

/// Calls `visit(row, first column, column past the last)` for every `stride`th row of `samples` that has any.
/// The corners are in order of rising y.
template <class Visit>
void each_scanline(const std::array<Vec2d, 3>& corners, const Box& samples, std::int32_t stride, const Visit& visit) {
    const auto [bottom, middle, top] = corners;
    const auto run = [](Vec2d from, Vec2d to) { return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0; };
    const double long_run = run(bottom, top);
    const double lower_run = run(bottom, middle);
    const double upper_run = run(middle, top);
    const std::int32_t last_row = std::min(floor_to_int(top.y), samples.max.y);
    for (std::int32_t row = std::max(floor_to_int(bottom.y) + 1, samples.min.y) + stride / 2; row <= last_row;
         row += stride) {
        const double long_side = bottom.x + (row - bottom.y) * long_run;
        const double short_side =
            row <= middle.y ? bottom.x + (row - bottom.y) * lower_run : middle.x + (row - middle.y) * upper_run;
        const std::int32_t first = std::max(floor_to_int(std::min(long_side, short_side)) + 1, samples.min.x);
        const std::int32_t end = std::min(floor_to_int(std::max(long_side, short_side)), samples.max.x) + 1;
        if (first < end) {
            visit(row, first, end);
        }
    }
}

} // namespace wend::detail
