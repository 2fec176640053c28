#include "geometry/box_grid.hpp"

#include <bit>
#include <utility>

namespace wend::detail {
namespace {

constexpr Index least_boxes_for_buckets = 8;
constexpr std::uint64_t buckets_per_box = 2;
constexpr std::uint64_t entries_per_box = 16;

} // namespace

BoxGrid::BoxGrid(Vector<Box> boxes) : boxes_(std::move(boxes)) { index(); }

void BoxGrid::index() {
    bounds_ = {};
    columns_ = 0;
    for (const Box& box : boxes_) {
        bounds_.add(box);
    }
    if (count(boxes_) < least_boxes_for_buckets || bounds_.empty()) {
        return;
    }
    // Smaller buckets would be too many.
    const double area = (bounds_.size().x + 1.0) * (bounds_.size().y + 1.0);
    const auto least_area = static_cast<std::uint64_t>(area / static_cast<double>(buckets_per_box * boxes_.size()));
    shift_ = static_cast<unsigned>(std::bit_width(least_area / 2)) / 2;
    while (!is_affordable()) {
        ++shift_;
    }
    columns_ = column_of(bounds_.max) + 1;
    buckets_.fill(bucket_of(bounds_.max) + 1, [this](const auto& put) {
        for (Index item = 0; item < count(boxes_); ++item) {
            if (!boxes_[item].empty()) {
                each_bucket(boxes_[item], [&](Index bucket) { put(bucket, item); });
            }
        }
    });
}

// Whether memory stays in line with the number of boxes at the present bucket size.
bool BoxGrid::is_affordable() const {
    const auto buckets_under = [this](const Box& box) {
        return std::uint64_t{column_of(box.max) - column_of(box.min) + 1} * (row_of(box.max) - row_of(box.min) + 1);
    };
    if (buckets_under(bounds_) > buckets_per_box * boxes_.size()) {
        return false;
    }
    std::uint64_t entries = 0;
    for (const Box& box : boxes_) {
        entries += box.empty() ? 0 : buckets_under(box);
    }
    return entries <= entries_per_box * boxes_.size();
}

} // namespace wend::detail
