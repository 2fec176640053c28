// The open list of searches. Keys are distinct, so the order of removal is the same on every platform.
#pragma once

#include "base/index.hpp"

#include <bit>
#include <cstdint>
#include <vector>

namespace wend::detail {

/// A binary min-heap of (priority, item). Of equal priorities, the highest item leaves first.
class Heap {
public:
    /// `priority` is at least 0, so its bits sort as its value does.
    void push(float priority, Index item) {
        keys_.push_back(0);
        raise(keys_.size() - 1, std::uint64_t{std::bit_cast<std::uint32_t>(priority)} << 32U | ~item);
    }

    Index pop() {
        const std::uint64_t top = keys_.front();
        const std::size_t last = keys_.size() - 1;
        // Sinking the hole to a leaf first needs one comparison a level, and no branch that can be mispredicted.
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += keys_[child + 1] < keys_[child] ? 1 : 0;
            keys_[hole] = keys_[child];
            hole = child;
        }
        if (hole != last) {
            raise(hole, keys_[last]);
        }
        keys_.pop_back();
        return ~static_cast<Index>(top);
    }

    [[nodiscard]] float least() const { return std::bit_cast<float>(static_cast<std::uint32_t>(keys_.front() >> 32U)); }
    [[nodiscard]] bool empty() const { return keys_.empty(); }
    void clear() { keys_.clear(); }

private:
    void raise(std::size_t hole, std::uint64_t key) {
        while (hole > 0 && key < keys_[(hole - 1) / 2]) {
            keys_[hole] = keys_[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        keys_[hole] = key;
    }

    std::vector<std::uint64_t> keys_;
};

} // namespace wend::detail
