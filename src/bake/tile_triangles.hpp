// The triangles of one tile: in the coordinates of its window of samples, binned by cell, and sliced along rows and
// columns of samples.
#pragma once

#include "bake/rules.hpp"
#include "bake/window.hpp"
#include "base/buckets.hpp"
#include "geometry/convex.hpp"

#include <bit>
#include <optional>

namespace wend::detail {

/// A triangle in the window's coordinates.
struct TileTriangle {
    Box cells; ///< That its bounds reach.
    float low = 0;
    float high = 0;
    Facing facing = Facing::upright;
    Area area = 0;
    std::uint8_t rim_corners = 0; ///< Of a floor triangle: a bit for each corner that is on the rim of its floor.
    Index part = 0;
    std::array<float, 3> heights{};
    std::array<Vec2d, 3> corners{}; ///< By rising y.
    Vec2d rise;                     ///< Of its plane, per cell; zero if it is upright.

    [[nodiscard]] bool faces_up() const { return facing < Facing::upright; }
    [[nodiscard]] bool is_gentle() const { return facing == Facing::floor || facing == Facing::ceiling; }
    [[nodiscard]] bool reaches(const Slab& slab) const { return high > slab.bottom_for(facing) && low < slab.top; }
    /// The point itself if the triangle holds it.
    [[nodiscard]] Vec2d nearest_to(Vec2d point) const;
    /// Of its plane, but no further than the triangle itself goes.
    [[nodiscard]] float height_at(Vec2d point) const {
        return std::clamp(static_cast<float>(heights[0] + dot(rise, point - corners[0])), low, high);
    }
};

/// Where a triangle meets the upright plane through a row or a column of samples.
struct Section {
    struct End {
        double along = 0; ///< From the sample that was given, in the direction that was given.
        double height = 0;
        Vec2d edge{}; ///< The horizontal direction of the triangle's edge here.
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

inline std::optional<Section> slice(const TileTriangle& triangle, Point sample, Direction direction) {
    const auto along = direction % 2 == 0 ? &Vec2d::x : &Vec2d::y;
    const auto across = direction % 2 == 0 ? &Vec2d::y : &Vec2d::x;
    const double sign = direction < 2 ? 1 : -1;
    const Vec2d origin = to_vec2d(sample);
    const auto is_beyond = [&](Index corner) {
        return static_cast<Index>(triangle.corners[corner].*across > origin.*across);
    };
    const Index sides = is_beyond(0) | is_beyond(1) << 1U | is_beyond(2) << 2U;
    if (sides == 0 || sides == 7) {
        return {};
    }
    // The corner that is alone on its side of the line.
    const Index lone = std::min(sides, 7 - sides) - 1;
    const Vec2d start = triangle.corners[lone] - origin;
    const auto end = [&](Index other) {
        const Vec2d edge = triangle.corners[other] - triangle.corners[lone];
        const double fraction = -(start.*across) / edge.*across;
        return Section::End{sign * (start.*along + edge.*along * fraction),
                            triangle.heights[lone] + (triangle.heights[other] - triangle.heights[lone]) * fraction,
                            edge};
    };
    const Section::End a = end(lone == 0 ? 1 : 0);
    const Section::End b = end(lone == 2 ? 1 : 2);
    return a.along <= b.along ? Section{a, b} : Section{b, a};
}

/// Finds the triangles at a cell. Bins of 8 × 8 cells list their triangles, each with a bit for every cell it reaches.
class TriangleBins {
public:
    /// `cells` starts at (0, 0).
    void build(std::span<const TileTriangle> triangles, const Box& cells);

    template <class Visit> void each_in(Point cell, HeightRange range, const Visit& visit) const {
        const Point bin = bin_of(cell);
        each_in_bin(bin, std::uint64_t{1} << bit_of(cell - bin * bin_cells), range, visit);
    }

    template <class Visit> void each_in(const Box& cells, HeightRange range, const Visit& visit) const {
        each_bin(cells, [&](Point bin, std::uint64_t mask) { each_in_bin(bin, mask, range, visit); });
    }

private:
    static constexpr std::int32_t bin_cells = 8;

    struct Entry {
        std::uint64_t cells;
        float low;
        float high;
        Index triangle;
        Index bin;
    };

    static Point bin_of(Point cell) { return {cell.x / bin_cells, cell.y / bin_cells}; }
    static Index bit_of(Point within_bin) { return within_bin.y * bin_cells + within_bin.x; }
    [[nodiscard]] Index number_of(Point bin) const { return bin.y * columns_ + bin.x; }

    /// Calls `visit(bin, its bits for the cells)`.
    template <class Visit> static void each_bin(const Box& cells, const Visit& visit) {
        constexpr std::uint64_t all = ~std::uint64_t{0};
        constexpr std::uint64_t first_column = 0x0101010101010101;
        for (std::int32_t y = bin_of(cells.min).y; y <= bin_of(cells.max).y; ++y) {
            for (std::int32_t x = bin_of(cells.min).x; x <= bin_of(cells.max).x; ++x) {
                const Point origin = Point{x, y} * bin_cells;
                const Box part =
                    Box{cells.min - origin, cells.max - origin}.within({{}, {bin_cells - 1, bin_cells - 1}});
                const Index row = (2U << static_cast<Index>(part.max.x)) - (1U << static_cast<Index>(part.min.x));
                const std::uint64_t rows = (all << bit_of({0, part.min.y})) & (all >> (63 - bit_of({7, part.max.y})));
                visit(Point{x, y}, row * first_column & rows);
            }
        }
    }

    // Which entries match can't be predicted, so they are picked out without branches first.
    template <class Visit>
    void each_in_bin(Point bin, std::uint64_t cells, HeightRange range, const Visit& visit) const {
        for (std::span<const Entry> rest = bins_[number_of(bin)]; !rest.empty();) {
            const auto batch = rest.first(std::min<std::size_t>(rest.size(), 64));
            std::uint64_t matches = 0;
            for (auto entry = batch.rbegin(); entry != batch.rend(); ++entry) {
                matches = 2 * matches + (static_cast<Index>((entry->cells & cells) != 0) &
                                         static_cast<Index>(entry->high >= range.bottom) &
                                         static_cast<Index>(entry->low <= range.top));
            }
            for (; matches != 0; matches &= matches - 1) {
                visit(batch[std::countr_zero(matches)].triangle);
            }
            rest = rest.subspan(batch.size());
        }
    }

    void add_by_rows(const TileTriangle& triangle, Index index);

    std::int32_t columns_ = 0;
    Vector<Entry> entries_;
    Vector<std::uint64_t> row_of_bins_;
    Buckets<Entry> bins_;
};

/// All that reach the window.
class TileTriangles {
public:
    /// False if the tile can have no floor.
    bool load(const Soup& soup, std::span<const Index> sources, const Box& tile, const Rules& rules);

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] std::span<const TileTriangle> all() const { return triangles_; }
    const TileTriangle& operator[](Index triangle) const { return triangles_[triangle]; }

    [[nodiscard]] std::span<const std::optional<Underside>> undersides() const { return soup_->undersides; }

    /// Calls `visit(triangle)` for those that may reach the cell between two heights.
    template <class Visit> void each_in(Point cell, HeightRange range, const Visit& visit) const {
        index_.each_in(cell, range, [&](Index triangle) { visit(triangles_[triangle]); });
    }
    /// The same for the connection from a sample to its neighbour.
    template <class Visit>
    void each_on(Point sample, Direction direction, HeightRange range, const Visit& visit) const {
        each_in(direction < 2 ? sample : sample + direction_steps[direction], range, visit);
    }
    /// The same for several cells. A triangle may come more than once.
    template <class Visit> void each_in(const Box& cells, HeightRange range, const Visit& visit) const {
        index_.each_in(cells.within(window_.cells()), range, [&](Index triangle) { visit(triangles_[triangle]); });
    }

private:
    bool frame(const Soup& soup, std::span<const Index> sources, const Box& tile, std::int32_t margin);
    void add(const Soup& soup, Index source);

    const Soup* soup_ = nullptr;
    Window window_;
    Vector<TileTriangle> triangles_;
    TriangleBins index_;
};

} // namespace wend::detail
