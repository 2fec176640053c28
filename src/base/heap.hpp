// The open lists of searches. Keys are distinct, so the order of removal is the same on every platform.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"

#include <bit>
#include <cstdint>

namespace wend::detail {

template <class Key> class MinHeap {
public:
    void push(Key key) {
        keys_.push_back(key);
        raise(keys_.size() - 1, key);
    }

    Key pop() {
        const Key top = keys_.front();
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
        return top;
    }

    [[nodiscard]] const Key& least() const { return keys_.front(); }
    [[nodiscard]] bool empty() const { return keys_.empty(); }
    void clear() { keys_.clear(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(keys_); }

private:
    void raise(std::size_t hole, Key key) {
        while (hole > 0 && key < keys_[(hole - 1) / 2]) {
            keys_[hole] = keys_[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        keys_[hole] = key;
    }

    Vector<Key> keys_;
};

/// Items by priority. Of equal priorities, the highest item leaves first.
class Heap {
public:
    /// `priority` is at least 0, so its bits sort as its value does.
    void push(float priority, Index item) {
        keys_.push(std::uint64_t{std::bit_cast<std::uint32_t>(priority)} << 32U | ~item);
    }
    Index pop() { return ~static_cast<Index>(keys_.pop()); }

    [[nodiscard]] float least() const { return std::bit_cast<float>(static_cast<std::uint32_t>(keys_.least() >> 32U)); }
    [[nodiscard]] bool empty() const { return keys_.empty(); }
    void clear() { keys_.clear(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(keys_); }

private:
    MinHeap<std::uint64_t> keys_;
};

/// A key in the order of Heap, for priorities that a float would round.
class PreciseKey {
public:
    PreciseKey(double priority, Index item) : bits_(std::bit_cast<std::uint64_t>(priority)), item_(item) {}

    [[nodiscard]] double priority() const { return std::bit_cast<double>(bits_); }
    [[nodiscard]] Index item() const { return item_; }
    friend bool operator<(PreciseKey a, PreciseKey b) { return a.bits_ < b.bits_ + (a.item_ > b.item_ ? 1 : 0); }

private:
    std::uint64_t bits_;
    Index item_;
};

} // namespace wend::detail
