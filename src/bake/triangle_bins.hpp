// Finds the triangles at a cell, between two heights. Bins of 8 × 8 cells list their triangles, each with a bit for
// every cell that it reaches. A list is divided into pages of 64, which have a word for each row and column of cells
// and each band of height, so an AND finds the few entries that are worth a look.
//
// Storeys and fine detail crowd a bin. Its list is then sorted along a Z-order curve (Morton, 1966), which keeps each
// page small in space whatever order the level has, and gets a tree of bounds over its pages.
#pragma once

#include "bake/tile_triangle.hpp"
#include "base/buckets.hpp"

#include <bit>

namespace wend::detail {

/// Which triangles are wanted.
struct TriangleSearch {
    HeightRange range;
    bool floors_only = false;
    /// Those that are further from the point may be left out. The reach may shrink during the search.
    Vec2d point{};
    double squared_reach = infinity;
};

inline TriangleSearch floors_within(HeightRange range) { return {range, true}; }

class TriangleBins {
public:
    /// `cells` starts at (0, 0).
    void build(std::span<const TileTriangle> triangles, const Box& cells);

    /// Calls `visit(triangle's number)`.
    template <class Visit>
    WEND_INLINE void each_in(Point cell, const TriangleSearch& search, const Visit& visit) const {
        const Point within = cell - bin_of(cell) * bin_cells;
        each_in_bin(number_of(bin_of(cell)), {within, within}, std::uint64_t{1} << bit_of(within), search, visit);
    }
    template <class Visit> void each_in(const Box& cells, const TriangleSearch& search, const Visit& visit) const {
        each_bin(cells,
                 [&](Point bin, const Box& part) { each_in_bin(number_of(bin), part, mask_of(part), search, visit); });
    }

private:
    static constexpr std::int32_t bin_cells = 8;
    static constexpr Index page_size = 64;

    struct Entry {
        std::uint64_t cells;
        float low;
        float high;
        Index triangle;
        std::uint16_t bin;
        bool is_floor;
    };
    /// Each word has a bit for each entry.
    struct Page {
        std::array<std::uint64_t, bin_cells + 1> rows;
        std::array<std::uint64_t, bin_cells + 1> columns;
        std::uint64_t floors;
        const Entry* entries;
        Index bands; ///< None if it has few entries.
    };
    /// Likewise for a page's heights.
    struct Bands {
        static constexpr std::size_t size = 16;

        float bottom;
        float per_unit;
        std::array<std::uint64_t, size> begun; ///< In this band or a lower one.
        std::array<std::uint64_t, size> left;  ///< Reaching this band or a higher one.

        [[nodiscard]] WEND_INLINE Index of(float height) const {
            return static_cast<std::int32_t>(std::min(std::max((height - bottom) * per_unit, 0.0F), size - 1.0F));
        }
    };
    /// The bounds of some pages in a row. It is followed by the groups that it holds.
    struct Group {
        std::uint64_t cells = 0;
        HeightRange heights{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
        Vec2d min{infinity, infinity};
        Vec2d max{-infinity, -infinity};
        bool has_floor = false;
        Index page = none; ///< If it has only one.
        Index after = 0;   ///< The next group that it doesn't hold.

        void add(const Group& other);
        [[nodiscard]] bool may_match(std::uint64_t mask, const TriangleSearch& search) const;
    };
    /// Its pages; or its groups, if it is crowded.
    struct Bin {
        Index first = 0;
        Index end = 0;
        bool is_crowded = false;
    };

    static Point bin_of(Point cell) { return {cell.x >> 3, cell.y >> 3}; }
    static Index bit_of(Point within_bin) { return within_bin.y * bin_cells + within_bin.x; }
    [[nodiscard]] Index number_of(Point bin) const { return bin.y * columns_ + bin.x; }

    WEND_INLINE static std::uint64_t mask_of(const Box& part) {
        constexpr std::uint64_t all = ~std::uint64_t{0};
        constexpr std::uint64_t first_column = 0x0101010101010101;
        const Index row = (2U << static_cast<Index>(part.max.x)) - (1U << static_cast<Index>(part.min.x));
        return row * first_column & (all << bit_of({0, part.min.y})) & (all >> (63 - bit_of({7, part.max.y})));
    }

    /// Calls `visit(bin, the cells' part of it)`.
    template <class Visit> WEND_INLINE static void each_bin(const Box& cells, const Visit& visit) {
        for (std::int32_t y = bin_of(cells.min).y; y <= bin_of(cells.max).y && !cells.empty(); ++y) {
            for (std::int32_t x = bin_of(cells.min).x; x <= bin_of(cells.max).x; ++x) {
                const Point origin = Point{x, y} * bin_cells;
                visit(Point{x, y},
                      Box{cells.min - origin, cells.max - origin}.within({{}, {bin_cells - 1, bin_cells - 1}}));
            }
        }
    }

    template <class Visit>
    WEND_INLINE void each_in_bin(Index number, const Box& part, std::uint64_t mask, const TriangleSearch& search,
                                 const Visit& visit) const {
        const Bin bin = bins_[number];
        for (Index next = bin.first; next < bin.end;) {
            const Index page = bin.is_crowded ? next_page(next, bin.end, mask, search) : next++;
            if (page == none) {
                return;
            }
            for (std::uint64_t matches = match(pages_[page], part, mask, search); matches != 0;
                 matches &= matches - 1) {
                visit(pages_[page].entries[std::countr_zero(matches)].triangle);
            }
        }
    }

    // Which entries match can't be predicted, so they are picked out without branches.
    [[nodiscard]] WEND_INLINE std::uint64_t match(const Page& page, const Box& part, std::uint64_t mask,
                                                  const TriangleSearch& search) const {
        std::uint64_t rows = page.rows[part.min.y] | page.rows[part.max.y];
        std::uint64_t columns = page.columns[part.min.x] | page.columns[part.max.x];
        for (std::int32_t y = part.min.y + 1; y < part.max.y; ++y) {
            rows |= page.rows[y];
        }
        for (std::int32_t x = part.min.x + 1; x < part.max.x; ++x) {
            columns |= page.columns[x];
        }
        if (page.bands != none) {
            const Bands& bands = bands_[page.bands];
            columns &= bands.begun[bands.of(search.range.top)] & bands.left[bands.of(search.range.bottom)];
        }
        std::uint64_t matches = 0;
        for (std::uint64_t rest = rows & columns & (search.floors_only ? page.floors : rows); rest != 0;
             rest &= rest - 1) {
            const Entry& entry = page.entries[std::countr_zero(rest)];
            const std::uint64_t is_match = static_cast<Index>((entry.cells & mask) != 0) &
                                           static_cast<Index>(entry.high >= search.range.bottom) &
                                           static_cast<Index>(entry.low <= search.range.top);
            matches |= is_match << static_cast<Index>(std::countr_zero(rest));
        }
        return matches;
    }

    void add(const TileTriangle& triangle, Index index, Point bin, std::uint64_t mask);
    void add_by_rows(const TileTriangle& triangle, Index index);
    void add_page(std::span<const Entry> entries);
    Index add_bands(std::span<const Entry> entries);
    Index add_group(std::span<const Entry> entries, std::span<const TileTriangle> triangles);
    static void sort_in_space(std::span<Entry> entries, std::span<const TileTriangle> triangles);
    [[nodiscard]] Index next_page(Index& group, Index end, std::uint64_t mask, const TriangleSearch& search) const;

    std::int32_t columns_ = 0;
    Vector<Entry> added_;
    Vector<std::uint64_t> row_of_bins_;
    Buckets<Entry> entries_;
    Vector<Bin> bins_;
    Vector<Page> pages_;
    Vector<Bands> bands_;
    Vector<Group> groups_;
};

} // namespace wend::detail
