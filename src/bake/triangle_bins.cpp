#include "bake/triangle_bins.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

#include <utility>

namespace wend::detail {
namespace {

// The least and greatest x of a triangle between two values of y.
class RowExtent {
public:
    explicit RowExtent(const TileTriangle& triangle)
        : bottom_(triangle.corners[0]), middle_(triangle.corners[1]), top_(triangle.corners[2]),
          long_run_(run(bottom_, top_)), lower_run_(run(bottom_, middle_)), upper_run_(run(middle_, top_)),
          is_line_(triangle.facing == Facing::upright && top_.y > bottom_.y) {}

    [[nodiscard]] std::pair<double, double> of_row(std::int32_t row) const {
        const double low = std::max<double>(row, bottom_.y);
        const double high = std::min<double>(row + 1, top_.y);
        const auto long_side = [this](double y) { return bottom_.x + (y - bottom_.y) * long_run_; };
        if (is_line_) {
            return {std::min(long_side(low), long_side(high)), std::max(long_side(low), long_side(high))};
        }
        const auto short_side = [this](double y) {
            return middle_.x + (y - middle_.y) * (y < middle_.y ? lower_run_ : upper_run_);
        };
        // A level edge has no run, so the corners within the row count too.
        const double bend = short_side(std::clamp(middle_.y, low, high));
        const double end = high == top_.y ? top_.x : long_side(high);
        const std::initializer_list<double> sides{long_side(low), end, bend, short_side(low), short_side(high)};
        return {std::min(sides), std::max(sides)};
    }

private:
    static double run(Vec2d from, Vec2d to) { return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0; }

    Vec2d bottom_;
    Vec2d middle_;
    Vec2d top_;
    double long_run_;
    double lower_run_;
    double upper_run_;
    bool is_line_;
};

// Puts two zeros before each of the lowest 21 bits.
std::uint64_t spread_bits(std::uint64_t bits) {
    bits = (bits | bits << 32U) & 0x001F00000000FFFFU;
    bits = (bits | bits << 16U) & 0x001F0000FF0000FFU;
    bits = (bits | bits << 8U) & 0x100F00F00F00F00FU;
    bits = (bits | bits << 4U) & 0x10C30C30C30C30C3U;
    return (bits | bits << 2U) & 0x1249249249249249U;
}

} // namespace

WEND_INLINE void TriangleBins::add(const TileTriangle& triangle, Index index, Point bin, std::uint64_t mask) {
    added_.emplace_back() = {mask,
                             triangle.low,
                             triangle.high,
                             index,
                             static_cast<std::uint16_t>(number_of(bin)),
                             triangle.facing == Facing::floor};
}

void TriangleBins::build(std::span<const TileTriangle> triangles, const Box& cells) {
    constexpr Index most_uncrowded = 6 * page_size;
    WEND_ASSERT(cells.min == Point{});
    columns_ = bin_of(cells.max).x + 1;
    row_of_bins_.assign(columns_, 0);
    added_.clear();
    added_.reserve(triangles.size() + triangles.size() / 2);
    for (Index index = 0; index < count(triangles); ++index) {
        const TileTriangle& triangle = triangles[index];
        // The bounds of a small or a slim triangle are close enough.
        if (std::min(triangle.cells.size().x, triangle.cells.size().y) > (triangle.is_gentle() ? 2 * bin_cells : 2)) {
            add_by_rows(triangle, index);
            continue;
        }
        each_bin(triangle.cells, [&](Point bin, const Box& part) { add(triangle, index, bin, mask_of(part)); });
    }
    bins_.resize(number_of(bin_of(cells.max)) + 1);
    WEND_ASSERT(bins_.size() <= std::numeric_limits<std::uint16_t>::max());
    entries_.fill(count(bins_), [this](const auto& put) {
        for (const Entry& entry : added_) {
            put(entry.bin, entry);
        }
    });
    pages_.clear();
    bands_.clear();
    groups_.clear();
    for (Index bin = 0; bin < count(bins_); ++bin) {
        const std::span<Entry> own = entries_[bin];
        if (own.size() > most_uncrowded) {
            sort_in_space(own, triangles);
            const Index root = add_group(own, triangles);
            bins_[bin] = {root, count(groups_), true};
            continue;
        }
        const Index first_page = count(pages_);
        for (Index first = 0; first < count(own); first += page_size) {
            add_page(own.subspan(first, std::min(page_size, count(own) - first)));
        }
        bins_[bin] = {first_page, count(pages_), false};
    }
}

void TriangleBins::add_by_rows(const TileTriangle& triangle, Index index) {
    constexpr double rounding = 1e-6;
    const RowExtent extent(triangle);
    for (std::int32_t row = triangle.cells.min.y; row <= triangle.cells.max.y; ++row) {
        const auto [least, most] = extent.of_row(row);
        const Box span =
            Box{{floor_to_int(least - rounding), row}, {floor_to_int(most + rounding), row}}.within(triangle.cells);
        for (std::int32_t first = span.min.x, last = 0; first <= span.max.x; first = last + 1) {
            last = std::min(first | (bin_cells - 1), span.max.x);
            const std::uint64_t bits = (2U << static_cast<Index>(last - first)) - 1;
            row_of_bins_[first / bin_cells] |= bits << bit_of({first % bin_cells, row % bin_cells});
        }
        if (row % bin_cells != bin_cells - 1 && row != triangle.cells.max.y) {
            continue;
        }
        for (std::int32_t column = bin_of(triangle.cells.min).x; column <= bin_of(triangle.cells.max).x; ++column) {
            if (const std::uint64_t mask = std::exchange(row_of_bins_[column], 0); mask != 0) {
                add(triangle, index, {column, row / bin_cells}, mask);
            }
        }
    }
}

// Each entry's bit is turned on at its first row and column, and off after its last.
void TriangleBins::add_page(std::span<const Entry> entries) {
    Page& page = pages_.emplace_back();
    page.entries = entries.data();
    page.bands = entries.size() > page_size / 2 ? add_bands(entries) : none;
    for (Index place = 0; place < count(entries); ++place) {
        const std::uint64_t bit = std::uint64_t{1} << place;
        const std::uint64_t cells = entries[place].cells;
        page.rows[std::countr_zero(cells) / bin_cells] ^= bit;
        page.rows[(63 - std::countl_zero(cells)) / bin_cells + 1] ^= bit;
        std::uint64_t columns = cells | cells >> 32U;
        columns |= columns >> 16U;
        columns = (columns | columns >> 8U) & 0xFFU;
        page.columns[std::countr_zero(columns)] ^= bit;
        page.columns[64 - std::countl_zero(columns)] ^= bit;
        page.floors |= entries[place].is_floor ? bit : 0;
    }
    for (std::size_t line = 1; line < bin_cells; ++line) {
        page.rows[line] ^= page.rows[line - 1];
        page.columns[line] ^= page.columns[line - 1];
    }
}

Index TriangleBins::add_bands(std::span<const Entry> entries) {
    float bottom = entries.front().low;
    float top = bottom;
    for (const Entry& entry : entries) {
        bottom = std::min(bottom, entry.low);
        top = std::max(top, entry.high);
    }
    constexpr float least_height = 1e-20F;
    Bands& bands = bands_.emplace_back();
    bands.bottom = bottom;
    bands.per_unit = Bands::size / std::max(top - bottom, least_height);
    for (Index place = 0; place < count(entries); ++place) {
        bands.begun[bands.of(entries[place].low)] |= std::uint64_t{1} << place;
        bands.left[bands.of(entries[place].high)] |= std::uint64_t{1} << place;
    }
    for (std::size_t band = 1; band < Bands::size; ++band) {
        bands.begun[band] |= bands.begun[band - 1];
        bands.left[Bands::size - 1 - band] |= bands.left[Bands::size - band];
    }
    return count(bands_) - 1;
}

// Floors apart from the rest, and then by their middles. The whole height counts for far more than a bin's width, since
// most searches are for a narrow range of heights.
void TriangleBins::sort_in_space(std::span<Entry> entries, std::span<const TileTriangle> triangles) {
    constexpr double steps_in_a_cell = 64;
    constexpr double steps_in_height = 1 << 14;
    const auto middle = [](const Entry& entry) { return (0.0 + entry.low + entry.high) / 2; };
    double low = infinity;
    double high = -infinity;
    for (const Entry& entry : entries) {
        low = std::min(low, middle(entry));
        high = std::max(high, middle(entry));
    }
    const double scale = high > low ? steps_in_height / (high - low) : 0;
    const auto within_bin = [](double sum) {
        return spread_bits(static_cast<Index>(floor_to_int(sum / 3 * steps_in_a_cell)) % 512);
    };
    Vector<std::pair<std::uint64_t, Index>> order;
    order.reserve(entries.size());
    for (const Entry& entry : entries) {
        const auto& [a, b, c] = triangles[entry.triangle].corners;
        const std::uint64_t height = spread_bits(floor_to_int((middle(entry) - low) * scale));
        order.emplace_back((entry.is_floor ? std::uint64_t{1} << 63U : 0) + 4 * height +
                               2 * within_bin(a.y + b.y + c.y) + within_bin(a.x + b.x + c.x),
                           count(order));
    }
    quicksort(order.begin(), order.end());
    const Vector<Entry> unsorted(entries.begin(), entries.end());
    std::ranges::transform(order, entries.begin(), [&](const auto& place) { return unsorted[place.second]; });
}

Index TriangleBins::add_group(std::span<const Entry> entries, std::span<const TileTriangle> triangles) {
    constexpr Index branches = 4;
    const Index number = count(groups_);
    groups_.emplace_back();
    Group group;
    if (entries.size() <= page_size) {
        group.page = count(pages_);
        add_page(entries);
        for (const Entry& entry : entries) {
            const auto& [a, b, c] = triangles[entry.triangle].corners;
            group.add({entry.cells,
                       {entry.low, entry.high},
                       {std::min({a.x, b.x, c.x}), a.y},
                       {std::max({a.x, b.x, c.x}), c.y},
                       entry.is_floor});
        }
    } else {
        Index part = page_size;
        while (part <= (count(entries) - 1) / branches) {
            part *= branches;
        }
        for (Index first = 0; first < count(entries); first += part) {
            const Index held = add_group(entries.subspan(first, std::min(part, count(entries) - first)), triangles);
            group.add(groups_[held]);
        }
    }
    group.after = count(groups_);
    groups_[number] = group;
    return number;
}

void TriangleBins::Group::add(const Group& other) {
    cells |= other.cells;
    heights = {std::min(heights.bottom, other.heights.bottom), std::max(heights.top, other.heights.top)};
    min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y)};
    max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y)};
    has_floor = has_floor || other.has_floor;
}

bool TriangleBins::Group::may_match(std::uint64_t mask, const TriangleSearch& search) const {
    constexpr double rounding = 1e-9;
    const Vec2d nearest{std::clamp(search.point.x, min.x, max.x), std::clamp(search.point.y, min.y, max.y)};
    return heights.top >= search.range.bottom && heights.bottom <= search.range.top && (cells & mask) != 0 &&
           (has_floor || !search.floors_only) && squared(nearest - search.point) <= search.squared_reach + rounding;
}

// The first from `group` on that may have a match, or none. It moves `group` past that.
Index TriangleBins::next_page(Index& group, Index end, std::uint64_t mask, const TriangleSearch& search) const {
    while (group < end) {
        const Group& own = groups_[group];
        const bool may_match = own.may_match(mask, search);
        group = may_match ? group + 1 : own.after;
        if (may_match && own.page != none) {
            return own.page;
        }
    }
    return none;
}

} // namespace wend::detail
