// A triangle in a window's coordinates, and its sections along rows and columns of samples.
#pragma once

#include "bake/rules.hpp"
#include "bake/window.hpp"
#include "geometry/convex.hpp"

#include <optional>

namespace wend::detail {

struct Facet {
    Box cells; ///< That its bounds reach.
    float low = 0;
    float high = 0;
    Facing facing = Facing::upright;
    Area area = 0;
    Index part = 0;
    std::array<float, 3> heights{};
    std::array<Real, 3> corners{}; ///< By rising y.
    Real rise;                     ///< Of its plane, per cell; zero if it is upright.

    [[nodiscard]] bool faces_up() const { return facing < Facing::upright; }
    [[nodiscard]] bool is_gentle() const { return facing == Facing::floor || facing == Facing::ceiling; }
    [[nodiscard]] bool reaches(const Slab& slab) const { return high > slab.bottom_for(facing) && low < slab.top; }
    /// Of its plane, but no further than the triangle itself goes.
    [[nodiscard]] float height_at(Real point) const {
        return std::clamp(static_cast<float>(heights[0] + dot(rise, point - corners[0])), low, high);
    }
};

/// Where a facet meets the upright plane through a row or a column of samples.
struct Section {
    struct End {
        double along = 0; ///< From the sample that was given, in the direction that was given.
        double height = 0;
        Real edge; ///< The direction in plan of the facet's edge here.
    };
    End near;
    End far;

    [[nodiscard]] double along_at(double fraction) const { return near.along + (far.along - near.along) * fraction; }
    [[nodiscard]] double height_at(double fraction) const {
        return near.height + (far.height - near.height) * fraction;
    }

    /// The part from `first` to `last` along the line, and from `bottom` to `top`.
    [[nodiscard]] Passage within(double first, double last, double bottom, double top) const {
        Passage passage;
        passage.keep_positive(near.along - first, far.along - first);
        passage.keep_positive(last - near.along, last - far.along);
        passage.keep_positive(near.height - bottom, far.height - bottom);
        passage.keep_positive(top - near.height, top - far.height);
        return passage;
    }
};

inline std::optional<Section> slice(const Facet& facet, Point sample, Direction direction) {
    const Real step = real(steps[direction]);
    const auto offset = [&](std::size_t i) { return cross(step, facet.corners[i] - real(sample)); };
    const std::array offsets{offset(0), offset(1), offset(2)};
    const bool first = offsets[0] > 0;
    if (first == (offsets[1] > 0) && first == (offsets[2] > 0)) {
        return {};
    }
    // The corner that is alone on its side of the line.
    const std::size_t lone = first == (offsets[1] > 0) ? 2 : static_cast<std::size_t>(first == (offsets[2] > 0));
    const auto end = [&](std::size_t other) {
        const double fraction = offsets[lone] / (offsets[lone] - offsets[other]);
        const Real edge = facet.corners[other] - facet.corners[lone];
        return Section::End{dot(step, facet.corners[lone] + edge * fraction - real(sample)),
                            facet.heights[lone] + (facet.heights[other] - facet.heights[lone]) * fraction, edge};
    };
    const Section::End a = end(lone == 0 ? 1 : 0);
    const Section::End b = end(lone == 2 ? 1 : 2);
    return a.along <= b.along ? Section{a, b} : Section{b, a};
}

} // namespace wend::detail
