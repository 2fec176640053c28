// Finds the triangles at a cell. Bins of 8 × 8 cells list their triangles, each with a bit for every cell that it
// reaches.
#pragma once

#include "bake/facet.hpp"
#include "base/buckets.hpp"

#include <bit>

namespace wend::detail {

struct HeightRange {
    float bottom = 0;
    float top = 0;
};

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

} // namespace wend::detail
