// Many short lists in one array.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"

#include <numeric>
#include <span>

namespace wend::detail {

template <class Item = Index> class Buckets {
public:
    /// `produce(put)` must call `put(bucket, item)` for each entry, and the same way twice. Order is kept.
    template <class Produce> void fill(Index buckets, const Produce& produce) {
        starts_.assign(buckets + 2, 0);
        produce([this](Index bucket, const Item&) { ++starts_[bucket + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        items_.resize(starts_.back());
        produce([this](Index bucket, const Item& item) { items_[starts_[bucket + 1]++] = item; });
    }

    std::span<const Item> operator[](Index bucket) const {
        return {items_.data() + starts_[bucket], items_.data() + starts_[bucket + 1]};
    }
    std::span<Item> operator[](Index bucket) {
        return {items_.data() + starts_[bucket], items_.data() + starts_[bucket + 1]};
    }
    /// The items of several buckets in a row.
    [[nodiscard]] std::span<const Item> between(Index first, Index end) const {
        return {items_.data() + starts_[first], items_.data() + starts_[end]};
    }
    [[nodiscard]] std::span<const Item> items() const { return items_; }
    [[nodiscard]] Index size() const { return starts_.empty() ? 0 : count(starts_) - 2; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(starts_, items_); }

private:
    Vector<Index> starts_;
    Vector<Item> items_;
};

} // namespace wend::detail
