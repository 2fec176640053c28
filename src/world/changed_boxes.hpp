// Where something has changed. Boxes that begin in one tile are merged, so they stay few however many changes there
// are.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"
#include "geometry/box.hpp"

namespace wend::detail {

class ChangedBoxes {
public:
    struct Entry {
        Point tile;
        Box box;
    };

    ChangedBoxes() = default;
    explicit ChangedBoxes(std::span<const Entry> entries) {
        for (const auto& [tile, box] : entries) {
            add(tile, box);
        }
    }

    [[nodiscard]] bool empty() const { return by_tile_.empty(); }
    [[nodiscard]] Vector<Entry> entries() const {
        Vector<Entry> all;
        all.reserve(by_tile_.size());
        for (const auto& [tile, box] : by_tile_) {
            all.push_back({tile, box});
        }
        return all;
    }

    void add(Point tile, const Box& box) { by_tile_[tile].add(box); }

    [[nodiscard]] Vector<Box> list() const {
        Vector<Box> boxes;
        boxes.reserve(by_tile_.size());
        for (const auto& [tile, box] : by_tile_) {
            boxes.push_back(box);
        }
        return boxes;
    }

    Vector<Box> take() {
        Vector<Box> boxes = list();
        by_tile_.clear();
        return boxes;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(by_tile_); }

private:
    Map<Point, Box> by_tile_;
};

} // namespace wend::detail
