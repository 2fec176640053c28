// A world's carvings or its area volumes, and where they have come or gone.
#pragma once

#include "base/slots.hpp"
#include "navmesh/tile_index.hpp"
#include "world/changed_boxes.hpp"

namespace wend::detail {

template <class Shape> class PlacedShapes {
public:
    /// Both outlive it.
    PlacedShapes(const SurfaceData& surface, TileIndex<const Shape*>& index) : surface_(&surface), index_(&index) {}

    void add(const Shape& shape) {
        index_->add(*surface_, shape.bounds(), &shape);
        note_change(shape.bounds(), false);
    }
    void remove(const Shape& shape) {
        index_->remove(*surface_, shape.bounds(), &shape);
        note_change(shape.bounds(), true);
    }
    /// For when the surface has gained tiles.
    void index_again(const Shape& shape) {
        index_->remove(*surface_, shape.bounds(), &shape);
        index_->add(*surface_, shape.bounds(), &shape);
    }

    void note_change(const Box& bounds, bool has_gone) {
        if (const Index first = surface_->tile_grid.first_meeting(bounds); first != none) {
            new_to_meshes_.add(surface_->tiles[first]->at, bounds);
            new_to_agents_.add(surface_->tiles[first]->at, bounds);
            if (has_gone) {
                gone_.add(surface_->tiles[first]->at, bounds);
            }
        }
    }

    /// The bounds of the shapes that have come or gone since the last call of the same function.
    Vector<Box> take_new_to_meshes() { return new_to_meshes_.take(); }
    Vector<Box> take_new_to_agents() { return new_to_agents_.take(); }
    [[nodiscard]] bool has_news_for_meshes() const { return !new_to_meshes_.empty(); }
    [[nodiscard]] ChangedBoxes& new_to_agents() { return new_to_agents_; }
    /// Those of them that have gone.
    [[nodiscard]] ChangedBoxes& gone() { return gone_; }

    /// Replaces the items that own the shapes. A shape that stays the same in its slot is no change.
    template <class Item> void replace(Slots<Item>& items, Slots<Item> others, Owned<Shape> Item::* member) {
        const auto shape_in = [&](Slots<Item>& slots, Index slot) {
            Item* item = slot < slots.limit() ? slots.at(slot) : nullptr;
            return item != nullptr && item->*member ? &(item->*member) : nullptr;
        };
        for (Index slot = 0; slot < std::max(items.limit(), others.limit()); ++slot) {
            replace(shape_in(items, slot), shape_in(others, slot));
        }
        items = std::move(others);
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(new_to_meshes_, new_to_agents_, gone_); }

private:
    void replace(Owned<Shape>* old, Owned<Shape>* other) {
        if (old != nullptr && other != nullptr && !(**old < **other) && !(**other < **old)) {
            old->swap(*other);
            return;
        }
        if (old != nullptr) {
            remove(**old);
        }
        if (other != nullptr) {
            add(**other);
        }
    }

    const SurfaceData* surface_;
    TileIndex<const Shape*>* index_;
    ChangedBoxes new_to_meshes_;
    ChangedBoxes new_to_agents_;
    ChangedBoxes gone_;
};

} // namespace wend::detail
