// Which areas something has.
#pragma once

#include "base/filter.hpp"
#include "base/heap_bytes.hpp"
#include "base/index.hpp"

#include <array>

namespace wend::detail {

class AreaCensus {
public:
    void add(Area area) {
        if (counts_[area]++ == 0) {
            present_.set(area);
            areas_.push_back(area);
        }
    }
    void remove(Area area) {
        if (--counts_[area] == 0) {
            present_.reset(area);
            std::erase(areas_, area);
        }
    }

    [[nodiscard]] const AreaSet& present() const { return present_; }
    /// The same, in no order.
    [[nodiscard]] const Vector<Area>& areas() const { return areas_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(areas_); }

private:
    std::array<Index, 256> counts_{};
    AreaSet present_;
    Vector<Area> areas_;
};

} // namespace wend::detail
