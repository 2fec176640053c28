// Storage behind generation-checked ids: the slot is an id's low half, its generation the high half.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"
#include "base/prefetch.hpp"
#include "base/sort.hpp"
#include "base/text.hpp"

#include <wend/result.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace wend::detail {

inline Error stale_id(std::string_view kind, std::uint64_t id) {
    return {ErrorCode::stale_id, text(kind, " id ", id, " names no ", kind, ": it was removed, or never added here")};
}

inline Index slot_of(std::uint64_t id) { return static_cast<Index>(id); }

template <class Item> class Slots {
public:
    /// The id is never 0.
    std::uint64_t add(Item item) {
        if (free_.empty()) {
            free_.push_back(count(slots_));
            slots_.emplace_back();
        }
        const Index slot = free_.back();
        free_.pop_back();
        slots_[slot].item = std::move(item);
        return id_of(slot);
    }

    /// False if the id is stale.
    bool remove(std::uint64_t id) {
        if (find(id) == nullptr) {
            return false;
        }
        const Index slot = slot_of(id);
        slots_[slot].item.reset();
        if (++slots_[slot].generation != none) { // A worn-out slot is retired, so no id comes round again.
            free_.push_back(slot);
        }
        return true;
    }

    /// Null if the id is stale.
    Item* find(std::uint64_t id) {
        const Index slot = slot_of(id);
        return slot < count(slots_) && id_of(slot) == id ? at(slot) : nullptr;
    }

    /// Calls `visit(id, item)` in the order of the slots.
    template <class Visit> void each(const Visit& visit) {
        for (Index slot = 0; slot < count(slots_); ++slot) {
            if (Item* item = at(slot)) {
                visit(id_of(slot), *item);
            }
        }
    }

    /// Every slot is below this.
    [[nodiscard]] Index limit() const { return count(slots_); }
    /// Counts retired slots too, of which there is one for each four billion removals.
    [[nodiscard]] std::size_t size() const { return slots_.size() - free_.size(); }
    /// That of the next item to be added.
    [[nodiscard]] Index next_slot() const { return free_.empty() ? limit() : free_.back(); }
    [[nodiscard]] bool has_gaps() const { return !free_.empty(); }
    /// Null if the slot is empty.
    Item* at(Index slot) {
        std::optional<Item>& item = slots_[slot].item;
        return item ? &*item : nullptr;
    }
    void prefetch(Index slot) const { detail::prefetch(slots_[slot]); }
    [[nodiscard]] std::uint64_t id_of(Index slot) const { return std::uint64_t{slots_[slot].generation} << 32U | slot; }

    /// The same ids, now and later, for what `make(item)` gives.
    template <class Make> auto map(const Make& make) {
        Slots<decltype(make(std::declval<Item&>()))> made;
        made.slots_.resize(slots_.size());
        made.free_ = free_;
        for (Index slot = 0; slot < limit(); ++slot) {
            made.slots_[slot].generation = slots_[slot].generation;
            if (Item* item = at(slot)) {
                made.slots_[slot].item.emplace(make(*item));
            }
        }
        return made;
    }

    /// Writes or reads all of it, for a snapshot.
    template <class Archive> void transfer(Archive& io) {
        io.list(slots_, [&](Slot& slot) { io(slot.generation, slot.item); });
        io(free_);
        if constexpr (Archive::is_reading) {
            io.require(is_sound());
        }
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots_, free_); }

private:
    template <class> friend class Slots;

    /// Whether each slot is in use, retired, or listed once as free.
    [[nodiscard]] bool is_sound() const {
        Vector<Index> empty;
        for (Index slot = 0; slot < limit(); ++slot) {
            const auto& [generation, item] = slots_[slot];
            if (generation == 0 || (generation == none && item)) {
                return false;
            }
            if (!item && generation != none) {
                empty.push_back(slot);
            }
        }
        Vector<Index> listed = free_;
        quicksort(listed.begin(), listed.end());
        return listed == empty;
    }

    struct Slot {
        Index generation = 1;
        std::optional<Item> item;

        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(item); }
    };

    Vector<Slot> slots_;
    Vector<Index> free_;
};

template <class Item> void members(auto& io, Slots<Item>& slots) { slots.transfer(io); }

} // namespace wend::detail
