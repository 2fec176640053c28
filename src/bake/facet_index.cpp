#include "bake/facet_index.hpp"

#include <utility>

namespace wend::detail {
namespace {

// The least and greatest x of a triangle between two values of y.
class RowExtent {
public:
    explicit RowExtent(const TileTriangle& triangle)
        : bottom_(triangle.corners[0]), middle_(triangle.corners[1]), top_(triangle.corners[2]),
          long_run_(run(bottom_, top_)), lower_run_(run(bottom_, middle_)), upper_run_(run(middle_, top_)) {}

    [[nodiscard]] std::pair<double, double> of_row(std::int32_t row) const {
        const double low = std::max<double>(row, bottom_.y);
        const double high = std::min<double>(row + 1, top_.y);
        const auto long_side = [this](double y) { return bottom_.x + (y - bottom_.y) * long_run_; };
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
};

} // namespace

void TriangleBins::build(std::span<const TileTriangle> triangles, const Box& cells) {
    columns_ = bin_of(cells.max).x + 1;
    row_of_bins_.assign(columns_, 0);
    entries_.clear();
    for (Index index = 0; index < count(triangles); ++index) {
        const TileTriangle& triangle = triangles[index];
        // The bounds of a small or a slim triangle are close enough.
        if (std::min(triangle.cells.size().x, triangle.cells.size().y) > (triangle.is_gentle() ? 2 * bin_cells : 2)) {
            add_by_rows(triangle, index);
            continue;
        }
        each_bin(triangle.cells, [&](Point bin, std::uint64_t mask) {
            entries_.push_back({mask, triangle.low, triangle.high, index, number_of(bin)});
        });
    }
    bins_.fill(number_of(bin_of(cells.max)) + 1, [this](const auto& put) {
        for (const Entry& entry : entries_) {
            put(entry.bin, entry);
        }
    });
}

void TriangleBins::add_by_rows(const TileTriangle& triangle, Index index) {
    constexpr double rounding = 1e-6;
    const RowExtent extent(triangle);
    for (std::int32_t row = triangle.cells.min.y; row <= triangle.cells.max.y; ++row) {
        const auto [least, most] = extent.of_row(row);
        const Box span =
            Box{{floor_to_int(least - rounding), row}, {floor_to_int(most + rounding), row}}.within(triangle.cells);
        if (!span.empty()) {
            each_bin(span, [this](Point bin, std::uint64_t mask) { row_of_bins_[bin.x] |= mask; });
        }
        if (row % bin_cells != bin_cells - 1 && row != triangle.cells.max.y) {
            continue;
        }
        for (std::int32_t column = bin_of(triangle.cells.min).x; column <= bin_of(triangle.cells.max).x; ++column) {
            if (const std::uint64_t mask = std::exchange(row_of_bins_[column], 0); mask != 0) {
                entries_.push_back({mask, triangle.low, triangle.high, index, number_of({column, row / bin_cells})});
            }
        }
    }
}

} // namespace wend::detail
