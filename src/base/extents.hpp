// Hands out stretches of an array to owners that come and go.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "base/ordered.hpp"

namespace wend::detail {

struct Extent {
    Index first = 0;
    Index end = 0;
    Index room = 0; ///< At least its size.
};

class Extents {
public:
    Extent take(Index size) {
        const auto fitting = size == 0 ? free_.end() : free_.lower_bound(size);
        if (fitting != free_.end()) {
            const auto [room, first] = *fitting;
            free_.erase(fitting);
            return {first, first + size, room};
        }
        // Room to spare keeps an owner that grows bit by bit from leaving a trail of stretches behind it.
        const Index room = free_.empty() ? size : size + size / 4;
        total_ += room;
        return {total_ - room, total_ - room + size, room};
    }

    void give_back(const Extent& extent) {
        if (extent.room > 0) {
            free_.emplace(extent.room, extent.first);
        }
    }

    /// The size that the array must have.
    [[nodiscard]] Index total() const { return total_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(free_); }

private:
    MultiMap<Index, Index> free_; ///< First places, by room.
    Index total_ = 0;
};

} // namespace wend::detail
