#include "grid/sight.hpp"

namespace wend::detail {
namespace {

bool sees_over_squares(const BitPlane& open, StepRule rule, Point from, Point to) {
    const Point sign = sign_of(to - from);
    const std::int64_t columns = std::abs(to.x - from.x);
    const std::int64_t rows = std::abs(to.y - from.y);
    // Positive if the line leaves the cell into the next column, negative into the next row, and 0 by the corner.
    std::int64_t lean = columns - rows;
    for (Point cell = from; cell != to;) {
        const Point step{lean >= 0 ? sign.x : 0, lean <= 0 ? sign.y : 0};
        if (!can_step(open, rule, cell, step)) {
            return false;
        }
        cell = cell + step;
        lean += 2 * (std::abs(step.y) * columns - std::abs(step.x) * rows);
    }
    return true;
}

// Takes the hexagon under each of evenly spaced points. `lean` moves them off any side that they lie on.
bool sees_over_hexagons(const BitPlane& open, Tessellation tessellation, Point from, Point to, double lean) {
    const std::int32_t steps = tessellation.hex_steps(from, to);
    const Vec2d start = tessellation.centre(from);
    const Vec2d end = tessellation.centre(to);
    const Vec2d aside = normalized(left_of(end - start)) * lean;
    for (std::int32_t step = 1; step < steps; ++step) {
        if (!open.holds(tessellation.cell_at(mix(start, end, static_cast<double>(step) / steps) + aside))) {
            return false;
        }
    }
    return true;
}

} // namespace

bool is_in_sight(const BitPlane& open, Tessellation tessellation, StepRule rule, Point from, Point to) {
    // Far above rounding, and far below the nearest that a point comes to a side without lying on it.
    constexpr double lean = 1e-7;
    return tessellation.is_hex() ? sees_over_hexagons(open, tessellation, from, to, lean) ||
                                       sees_over_hexagons(open, tessellation, from, to, -lean)
                                 : sees_over_squares(open, rule, from, to);
}

bool is_clear_by_bend(const BitPlane& open, const Stepping& stepping, Point from, Point to) {
    const Point bend = stepping.bend(from, to);
    for (const Point end : {bend, to}) {
        for (const Point step = sign_of(end - from); from != end; from = from + step) {
            if (!can_step(open, stepping.rule, from, step)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace wend::detail
