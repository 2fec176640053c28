// The open list of Dijkstra's search, where no step costs less than a known amount. Items within one such step of the
// cheapest can't improve each other, so they leave together and unsorted (Dinitz, 1978).
#pragma once

#include "base/assert.hpp"
#include "base/heap.hpp"

#include <array>
#include <cmath>

namespace wend::detail {

class BandQueue {
public:
    explicit BandQueue(double least_step) : bands_per_cost_(1 / least_step) {}

    void push(PreciseKey key) {
        const double ahead = key.priority() * bands_per_cost_ - first_band_;
        if (ahead >= static_cast<double>(bands_.size())) {
            far_.push(key);
            return;
        }
        const auto offset = static_cast<unsigned>(std::max(ahead, 0.0));
        WEND_ASSERT(offset < bands_.size());
        bands_[(first_slot_ + offset) % bands_.size()].push_back(key);
        filled_ |= std::uint64_t{1} << offset;
    }

    /// Replaces `band` with the cheapest items. False if there are none.
    bool pop_band(Vector<PreciseKey>& band) {
        if (filled_ == 0 && !far_.empty()) {
            first_band_ = std::floor(far_.least().priority() * bands_per_cost_);
        }
        while (!far_.empty() &&
               far_.least().priority() * bands_per_cost_ - first_band_ < static_cast<double>(bands_.size())) {
            push(far_.pop());
        }
        if (filled_ == 0) {
            return false;
        }
        const auto skipped = static_cast<unsigned>(std::countr_zero(filled_));
        filled_ = filled_ >> skipped & ~std::uint64_t{1};
        first_band_ += skipped;
        first_slot_ = (first_slot_ + skipped) % bands_.size();
        band.clear();
        band.swap(bands_[first_slot_]);
        return true;
    }

private:
    double bands_per_cost_;
    double first_band_ = 0;
    std::size_t first_slot_ = 0;
    std::uint64_t filled_ = 0; ///< A bit for each band from the first on.
    std::array<Vector<PreciseKey>, 64> bands_;
    MinHeap<PreciseKey> far_; ///< Beyond the last band.
};

} // namespace wend::detail
