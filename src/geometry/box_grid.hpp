// A uniform grid that finds which of a fixed set of boxes meet a given one. It does the job of Detour's BV tree.
//
// Each box is listed in every bucket that it overlaps. Buckets are squares whose side is a power of two: the smallest
// that keeps memory in proportion to the number of boxes. A handful of boxes is simply scanned.
#pragma once

#include "base/assert.hpp"
#include "base/buckets.hpp"
#include "base/heap_bytes.hpp"
#include "geometry/box.hpp"

#include <bit>

namespace wend::detail {

class BoxGrid {
public:
    BoxGrid() = default;
    explicit BoxGrid(Vector<Box> boxes);
    /// Takes `box_of(item)` for each of so many, and reuses its memory.
    template <class BoxOf> void refill(Index items, const BoxOf& box_of) {
        boxes_.resize(items);
        for (Index item = 0; item < items; ++item) {
            boxes_[item] = box_of(item);
        }
        index();
    }

    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] const Box& box(Index item) const { return boxes_[item]; }

    /// Calls `visit(item)` once for each box that meets `query`.
    template <class Visit> void each(const Box& query, const Visit& visit) const {
        const Box inside = query.within(bounds_);
        if (inside.empty()) {
            return;
        }
        if (columns_ == 0) {
            for (Index item = 0; item < count(boxes_); ++item) {
                if (boxes_[item].meets(inside)) {
                    visit(item);
                }
            }
            return;
        }
        each_bucket(inside, [&](Index bucket) {
            for (const Index item : buckets_[bucket]) {
                // A box that spans buckets is reported from the one where its overlap begins.
                if (boxes_[item].meets(inside) && bucket_of(boxes_[item].within(inside).min) == bucket) {
                    visit(item);
                }
            }
        });
    }

    /// The first box that holds the point and passes `test(item)`, or none.
    template <class Test> Index find_at(Point point, const Test& test) const {
        if (!bounds_.holds(point)) {
            return none;
        }
        if (columns_ == 0) {
            return find_among(count(boxes_), point, [](Index place) { return place; }, test);
        }
        const std::span<const Index> items = buckets_[bucket_of(point)];
        return find_among(count(items), point, [items](Index place) { return items[place]; }, test);
    }

    template <class Test> [[nodiscard]] bool any_of(const Box& query, const Test& test) const {
        bool found = false;
        each(query, [&](Index item) { found = found || test(boxes_[item]); });
        return found;
    }

    /// The lowest item whose box meets `query`, or none.
    [[nodiscard]] Index first_meeting(const Box& query) const {
        Index first = none;
        each(query, [&](Index item) { first = std::min(first, item); });
        return first;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(boxes_, buckets_); }

private:
    [[nodiscard]] Index column_of(Point p) const { return static_cast<Index>(p.x - bounds_.min.x) >> shift_; }
    [[nodiscard]] Index row_of(Point p) const { return static_cast<Index>(p.y - bounds_.min.y) >> shift_; }
    [[nodiscard]] Index bucket_of(Point p) const { return row_of(p) * columns_ + column_of(p); }
    [[nodiscard]] bool is_affordable() const;
    void index();

    // Which boxes hold it can't be predicted, so they are picked out without branches first.
    template <class ItemAt, class Test>
    Index find_among(Index size, Point point, const ItemAt& item_at, const Test& test) const {
        for (Index first = 0; first < size; first += 64) {
            std::uint64_t holders = 0;
            for (Index place = std::min(size, first + 64); place-- > first;) {
                const Box& box = boxes_[item_at(place)];
                holders = (2 * holders) +
                          (static_cast<Index>(box.min.x <= point.x) & static_cast<Index>(point.x <= box.max.x) &
                           static_cast<Index>(box.min.y <= point.y) & static_cast<Index>(point.y <= box.max.y));
            }
            for (; holders != 0; holders &= holders - 1) {
                if (const Index item = item_at(first + std::countr_zero(holders)); test(item)) {
                    return item;
                }
            }
        }
        return none;
    }

    template <class Visit> void each_bucket(const Box& box, const Visit& visit) const {
        WEND_ASSERT(bounds_.holds(box.min) && bounds_.holds(box.max));
        for (Index row = row_of(box.min); row <= row_of(box.max); ++row) {
            for (Index column = column_of(box.min); column <= column_of(box.max); ++column) {
                visit(row * columns_ + column);
            }
        }
    }

    Vector<Box> boxes_;
    Box bounds_;
    unsigned shift_ = 0;
    Index columns_ = 0; ///< 0 when there are too few boxes to need buckets.
    Buckets<> buckets_;
};

} // namespace wend::detail
