// An Overlay keeps a winding for every number up to its highest shape's, so sparse labels are numbered closely first.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"

#include <algorithm>

namespace wend::detail {

/// The shapes are in the order of their labels.
class ShapeNumbers {
public:
    void begin(Index first_shape) {
        first_ = first_shape;
        labels_.clear();
    }
    /// All are added before the first is asked for.
    void add(Index label) {
        const auto place = std::lower_bound(labels_.begin(), labels_.end(), label);
        if (place == labels_.end() || *place != label) {
            labels_.insert(place, label);
        }
    }

    [[nodiscard]] Index shape_of(Index label) const {
        return first_ + static_cast<Index>(std::lower_bound(labels_.begin(), labels_.end(), label) - labels_.begin());
    }
    /// `otherwise` for a shape before the first.
    [[nodiscard]] Index label_of(Index shape, Index otherwise) const {
        return shape < first_ ? otherwise : labels_[shape - first_];
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(labels_); }

private:
    Index first_ = 0;
    Vector<Index> labels_;
};

} // namespace wend::detail
