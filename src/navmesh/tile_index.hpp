// Things that come and go, by the tiles of a surface that they lie on. One that lies on none is never found.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/ordered.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

template <class Item> class TileIndex {
public:
    /// It lists the item under the tiles that the surface has now, so list all again when it gains some.
    void add(const SurfaceData& surface, const Box& bounds, Item item) {
        surface.tile_grid.each(bounds,
                               [&](Index tile) { by_place_[surface.tiles[tile]->at].push_back({bounds, item}); });
    }

    void remove(const SurfaceData& surface, const Box& bounds, Item item) {
        surface.tile_grid.each(bounds, [&](Index tile) {
            if (const auto listed = by_place_.find(surface.tiles[tile]->at); listed != by_place_.end()) {
                std::erase_if(listed->second, [&](const Entry& entry) { return entry.item == item; });
                if (listed->second.empty()) {
                    by_place_.erase(listed);
                }
            }
        });
    }

    void clear() { by_place_.clear(); }

    /// Appends those that meet the box and lie on a tile that does, once for each such tile.
    void find(const SurfaceData& surface, const Box& box, Vector<Item>& found) const {
        each(surface, box, [&](const Item& item) { found.push_back(item); });
    }
    template <class Visit> void each(const SurfaceData& surface, const Box& box, const Visit& visit) const {
        if (by_place_.empty()) {
            return;
        }
        surface.tile_grid.each(box, [&](Index tile) {
            if (const auto listed = by_place_.find(surface.tiles[tile]->at); listed != by_place_.end()) {
                for (const Entry& entry : listed->second) {
                    if (entry.bounds.meets(box)) {
                        visit(entry.item);
                    }
                }
            }
        });
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(by_place_); }

private:
    struct Entry {
        Box bounds;
        Item item;
    };

    Map<Point, Vector<Entry>> by_place_;
};

} // namespace wend::detail
