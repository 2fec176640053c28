// A straight line through the air, and the boxes that it passes.
#pragma once

#include "geometry/box_grid.hpp"
#include "surface/motion.hpp"
#include "surface/parameters.hpp"

#include <optional>

namespace wend::detail {

/// Where a ray meets something, in the ray's own coordinates.
struct SightHit {
    Vec2d at;
    double height = 0;
    Vec2d normal_across{}; ///< The normal is of any length, and in one unit along all three axes.
    double normal_up = 0;
};

/// Horizontally it is on the lattice, and its heights are those of a surface. Places on it are fractions of its length.
struct SightRay {
    Vec2d from;
    Vec2d to;
    double from_height = 0;
    double to_height = 0;

    static SightRay from_to(const Vec3& from, const Vec3& to, const Parameters& parameters);
    /// The same ray whichever end comes first. It starts at the end that is nearer the level, so that a very distant
    /// one costs no precision.
    static SightRay between(const Vec3& a, const Vec3& b, const Parameters& parameters);

    [[nodiscard]] Vec2d at(double fraction) const { return mix(from, to, fraction); }
    [[nodiscard]] double height_at(double fraction) const { return from_height + (to_height - from_height) * fraction; }
    [[nodiscard]] double low() const { return std::min(from_height, to_height); }
    [[nodiscard]] double high() const { return std::max(from_height, to_height); }

    [[nodiscard]] SightRay between_fractions(double enter, double leave) const {
        return {at(enter), at(leave), height_at(enter), height_at(leave)};
    }
    [[nodiscard]] SightRay moved(const Motion& motion) const {
        return {motion.move(from), motion.move(to), from_height + motion.rise, to_height + motion.rise};
    }
    /// The part over a box.
    [[nodiscard]] std::optional<SightRay> over(const Box& box) const;
    /// The part between two heights.
    [[nodiscard]] std::optional<SightRay> within(double bottom, double top) const;

    /// The shortest start of it of which `is_blocked(start)` holds, as it does of the whole.
    template <class Test> [[nodiscard]] SightRay shortest_blocked(const Test& is_blocked) const {
        const auto up_to = [this](double fraction) {
            return SightRay{from, at(fraction), from_height, height_at(fraction)};
        };
        double clear = 0;
        double blocked = 1;
        for (int round = 0; round < 40; ++round) {
            const double middle = (clear + blocked) / 2;
            (is_blocked(up_to(middle)) ? blocked : clear) = middle;
        }
        return up_to(blocked);
    }

    /// Whether `test(item)` holds for any of the grid's boxes that the ray passes; it is also asked of some that are
    /// near, and of none twice. The ray is within the lattice. It is taken in pieces no more than `width` wide, so that
    /// a diagonal costs no more than its length.
    template <class Test> [[nodiscard]] bool any_in(const BoxGrid& grid, double width, const Test& test) const {
        const int pieces = 1 + static_cast<int>(std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) / width);
        bool found = false;
        Box before;
        Point start = rounded(from);
        for (int piece = 1; piece <= pieces && !found; ++piece) {
            const Point end = rounded(piece == pieces ? to : at(static_cast<double>(piece) / pieces));
            const Box box = Box::of(start, end).grown(1);
            grid.each(box, [&](Index item) { found = found || (!grid.box(item).meets(before) && test(item)); });
            before = box;
            start = end;
        }
        return found;
    }
};

} // namespace wend::detail
