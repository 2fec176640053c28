#include "bake/floor_ranges.hpp"

namespace wend::detail {
namespace {

constexpr HeightRange empty_range{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};

// A missing height is NaN, which as the second argument of min and max changes nothing.
void widen(HeightRange& range, HeightRange other) {
    range = {std::min(range.bottom, other.bottom), std::max(range.top, other.top)};
}

void widen_columns(const float* heights, std::size_t size, float* __restrict lows, float* __restrict highs) {
    for (std::size_t i = 0; i < size; ++i) {
        lows[i] = std::min(lows[i], heights[i]);
        highs[i] = std::max(highs[i], heights[i]);
    }
}

} // namespace

void FloorRanges::find(const Floors& floors, const Window& window) {
    columns_ = (window.columns + block_samples - 1) / block_samples;
    blocks_.clear();
    for (std::int32_t first_row = 0; first_row < window.rows; first_row += block_samples) {
        lows_.assign(columns_ * block_samples, empty_range.bottom);
        highs_.assign(columns_ * block_samples, empty_range.top);
        for (std::int32_t row = first_row; row < std::min(first_row + block_samples, window.rows); ++row) {
            widen_columns(&floors.heights[window.index({0, row})], window.columns, lows_.data(), highs_.data());
        }
        for (std::size_t first = 0; first < lows_.size(); first += block_samples) {
            HeightRange range = empty_range;
            for (std::size_t column = first; column < first + block_samples; ++column) {
                widen(range, {lows_[column], highs_[column]});
            }
            blocks_.push_back(range);
        }
    }
    for (Index floor = floors.samples(); floor < floors.size(); ++floor) {
        const Point sample = window.sample(floors.sample_of(floor));
        widen(blocks_[sample.y / block_samples * columns_ + sample.x / block_samples],
              {floors.heights[floor], floors.heights[floor]});
    }
}

HeightRange FloorRanges::round(const Box& cells) const {
    HeightRange range = empty_range;
    for (std::int32_t row = cells.min.y / block_samples; row <= (cells.max.y + 1) / block_samples; ++row) {
        for (std::int32_t column = cells.min.x / block_samples; column <= (cells.max.x + 1) / block_samples; ++column) {
            widen(range, blocks_[row * columns_ + column]);
        }
    }
    return range;
}

} // namespace wend::detail
