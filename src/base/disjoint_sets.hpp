// Union-find. A set is named by its least member, whatever the order of the joins.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"

#include <algorithm>
#include <numeric>

namespace wend::detail {

class DisjointSets {
public:
    explicit DisjointSets(Index size = 0) { reset(size); }

    void reset(Index size) {
        parent_.resize(size);
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    Index add() {
        parent_.push_back(count(parent_));
        return parent_.back();
    }

    Index find(Index member) {
        while (parent_[member] != member) {
            member = parent_[member] = parent_[parent_[member]];
        }
        return member;
    }

    void join(Index a, Index b) {
        a = find(a);
        b = find(b);
        parent_[std::max(a, b)] = std::min(a, b);
    }

    /// Numbers the sets from 0, writes each member's number to `numbers`, and returns how many sets there are.
    Index number(Vector<Index>& numbers) const {
        numbers.resize(parent_.size());
        Index sets = 0;
        for (Index member = 0; member < count(parent_); ++member) {
            numbers[member] = parent_[member] == member ? sets++ : numbers[parent_[member]];
        }
        return sets;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(parent_); }

private:
    Vector<Index> parent_;
};

} // namespace wend::detail
