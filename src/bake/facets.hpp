// The triangles of one tile, in its window's coordinates, and ways to find and slice them.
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

class Facets {
public:
    /// False if the tile can have no floor.
    bool load(const Soup& soup, std::span<const Index> triangles, const Box& tile, const Rules& rules);

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] std::span<const Facet> all() const { return facets_; }
    const Facet& operator[](Index facet) const { return facets_[facet]; }

    /// Calls `visit(facet)` for those whose bounds reach the cell.
    template <class Visit> void each_in(Point cell, const Visit& visit) const {
        for (const Index index : bins_[bin_of(cell)]) {
            if (facets_[index].cells.holds(cell)) {
                visit(facets_[index]);
            }
        }
    }
    /// The same for the link from a sample to its neighbour.
    template <class Visit> void each_on(Point sample, Direction direction, const Visit& visit) const {
        each_in(direction < 2 ? sample : sample + steps[direction], visit);
    }
    /// The same for several cells. A facet may come more than once.
    template <class Visit> void each_in(const Box& cells, const Visit& visit) const {
        const Box inside = cells.within(window_.cells());
        each_bin(inside, [&](Index bin) {
            for (const Index index : bins_[bin]) {
                if (facets_[index].cells.meets(inside)) {
                    visit(facets_[index]);
                }
            }
        });
    }

private:
    static constexpr std::int32_t bin_cells = 8;

    [[nodiscard]] Index bin_of(Point cell) const {
        return static_cast<Index>(cell.y) / bin_cells * bin_columns_ + static_cast<Index>(cell.x) / bin_cells;
    }
    template <class Visit> void each_bin(const Box& cells, const Visit& visit) const {
        for (std::int32_t row = cells.min.y / bin_cells; row <= cells.max.y / bin_cells; ++row) {
            for (std::int32_t column = cells.min.x / bin_cells; column <= cells.max.x / bin_cells; ++column) {
                visit(row * bin_columns_ + column);
            }
        }
    }
    bool frame(const Soup& soup, std::span<const Index> triangles, const Box& tile, std::int32_t margin);
    void add(const Soup& soup, Index triangle);

    Window window_;
    std::vector<Facet> facets_;
    Index bin_columns_ = 0;
    Buckets<> bins_;
};

} // namespace wend::detail
