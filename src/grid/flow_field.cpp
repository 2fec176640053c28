#include "grid/flow_field.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "base/heap.hpp"

#include <array>
#include <cmath>

namespace wend {

using namespace detail;

namespace {

/// The open list of Dijkstra's search, where no step costs less than a known amount. Items within one such step of the
/// cheapest can't improve each other, so they leave together and unsorted (Dinitz, 1978).
class BucketQueue {
public:
    explicit BucketQueue(double least_step) : buckets_per_cost_(1 / least_step) {}

    void push(PreciseKey key) {
        const double ahead = key.priority() * buckets_per_cost_ - first_bucket_;
        if (ahead >= static_cast<double>(buckets_.size())) {
            far_.push(key);
            return;
        }
        const auto offset = static_cast<unsigned>(std::max(ahead, 0.0));
        WEND_ASSERT(offset < buckets_.size());
        buckets_[(first_slot_ + offset) % buckets_.size()].push_back(key);
        filled_ |= std::uint64_t{1} << offset;
    }

    /// Replaces `bucket` with the cheapest items. False if there are none.
    bool pop_bucket(Vector<PreciseKey>& bucket) {
        if (filled_ == 0 && !far_.empty()) {
            first_bucket_ = std::floor(far_.least().priority() * buckets_per_cost_);
        }
        while (!far_.empty() &&
               far_.least().priority() * buckets_per_cost_ - first_bucket_ < static_cast<double>(buckets_.size())) {
            push(far_.pop());
        }
        if (filled_ == 0) {
            return false;
        }
        const auto skipped = static_cast<unsigned>(std::countr_zero(filled_));
        filled_ = filled_ >> skipped & ~std::uint64_t{1};
        first_bucket_ += skipped;
        first_slot_ = (first_slot_ + skipped) % buckets_.size();
        bucket.clear();
        bucket.swap(buckets_[first_slot_]);
        return true;
    }

private:
    double buckets_per_cost_;
    double first_bucket_ = 0;
    std::size_t first_slot_ = 0;
    std::uint64_t filled_ = 0; ///< A bit for each bucket from the first on.
    std::array<Vector<PreciseKey>, 64> buckets_;
    MinHeap<PreciseKey> far_; ///< Beyond the last bucket.
};

} // namespace

FlowField detail::make_flow_field(const CellGraph& graph, std::span<const Point> goals) {
    const CellStore& cells = graph.cells();
    FlowField field{cells.layout().columns, cells.layout().rows, std::vector(cells.cells(), infinity),
                    std::vector<FlowField::Step>(cells.cells())};
    BucketQueue queue(graph.cost_range().lowest * straight_length);
    const auto reach = [&](Point cell, double cost, Point back) {
        if (const std::size_t index = cells.index_of(cell); cost < field.costs[index]) {
            field.costs[index] = cost;
            field.steps[index] = {static_cast<std::int8_t>(back.x), static_cast<std::int8_t>(back.y)};
            queue.push({cost, static_cast<Index>(cell.y) << 16U | static_cast<Index>(cell.x)});
        }
    };
    for (const Point goal : goals) {
        reach(goal, 0, {});
    }
    for (Vector<PreciseKey> bucket; queue.pop_bucket(bucket);) {
        for (const PreciseKey key : bucket) {
            const Point cell{static_cast<std::int32_t>(key.item() & 0xFFFFU),
                             static_cast<std::int32_t>(key.item() >> 16U)};
            if (key.priority() == field.costs[cells.index_of(cell)]) {
                graph.each_step(cell, true, [&](Heading heading, double cost) {
                    reach(cell + step_of(heading), key.priority() + cost, step_of(heading + 4));
                });
            }
        }
    }
    for (double& cost : field.costs) {
        cost = graph.in_units(cost);
    }
    return field;
}

double FlowField::cost(Cell cell) const {
    const bool is_inside = cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows;
    return is_inside ? costs[static_cast<std::size_t>(cell.y) * columns + cell.x] : infinity;
}

std::optional<Cell> FlowField::next(Cell cell) const {
    if (cost(cell) == infinity) {
        return {};
    }
    const Step step = steps[static_cast<std::size_t>(cell.y) * columns + cell.x];
    return Cell{cell.x + step.x, cell.y + step.y};
}

} // namespace wend
