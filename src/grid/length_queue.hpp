// The open list of searches whose priorities are whole lengths that never fall.
#pragma once

#include "base/heap.hpp"
#include "base/heap_bytes.hpp"
#include "grid/steps.hpp"

namespace wend::detail {

/// Items are below 2^30, and priorities in the queue within 2^33 of each other: three times the longest line on a grid.
class LengthQueue {
public:
    void clear() {
        heap_.clear();
        ties_.clear();
        priority_ = 0;
    }

    void push(Length priority, Index item) {
        if (priority == priority_) {
            ties_.push_back(item);
        } else {
            heap_.push({static_cast<std::uint64_t>(priority) << item_bits | (item_mask - item)});
        }
    }

    Index pop() {
        if (!ties_.empty()) {
            const Index item = ties_.back();
            ties_.pop_back();
            return item;
        }
        const std::uint64_t bits = heap_.pop().bits;
        priority_ += static_cast<Length>((bits - (static_cast<std::uint64_t>(priority_) << item_bits)) >> item_bits);
        return item_mask - (static_cast<Index>(bits) & item_mask);
    }

    [[nodiscard]] bool empty() const { return ties_.empty() && heap_.empty(); }
    /// Of the item that left last.
    [[nodiscard]] Length priority() const { return priority_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(heap_, ties_); }

private:
    static constexpr unsigned item_bits = 30;
    static constexpr Index item_mask = (1U << item_bits) - 1;

    /// The priority's high bits are dropped, so keys are compared round a circle.
    struct Key {
        std::uint64_t bits;
        friend bool operator<(Key a, Key b) { return static_cast<std::int64_t>(a.bits - b.bits) < 0; }
    };

    MinHeap<Key> heap_;
    Vector<Index> ties_; ///< As good as the last to leave, so they needn't be sorted.
    Length priority_ = 0;
};

} // namespace wend::detail
