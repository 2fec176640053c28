// A map from indices to indices that is emptied at no cost.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index.hpp"

#include <utility>

namespace wend::detail {

class IndexMap {
public:
    void clear() {
        size_ = 0;
        if (++generation_ == 0) {
            slots_.clear();
            generation_ = 1;
        }
    }

    /// `none` for a new key. The reference holds until the next call.
    Index& operator[](Index key) {
        if (2 * size_ >= count(slots_)) {
            grow();
        }
        Slot& slot = slot_of(key);
        if (slot.generation != generation_) {
            slot = {key, none, generation_};
            ++size_;
        }
        return slot.value;
    }

    [[nodiscard]] Index find(Index key) const {
        const Slot* slot = size_ > 0 ? &slots_[place_of(key)] : nullptr;
        return slot != nullptr && slot->generation == generation_ ? slot->value : none;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots_); }

private:
    struct Slot {
        Index key = 0;
        Index value = 0;
        Index generation = 0;
    };

    [[nodiscard]] std::size_t place_of(Index key) const {
        for (std::uint64_t probe = (key * 0x9E3779B97F4A7C15ULL) >> 32U;; ++probe) {
            const auto place = static_cast<std::size_t>(probe & (slots_.size() - 1));
            if (slots_[place].generation != generation_ || slots_[place].key == key) {
                return place;
            }
        }
    }
    Slot& slot_of(Index key) { return slots_[place_of(key)]; }

    void grow() {
        constexpr std::size_t least = 64;
        for (const Slot& slot : std::exchange(slots_, Vector<Slot>(std::max(least, 2 * slots_.size())))) {
            if (slot.generation == generation_) {
                slot_of(slot.key) = slot;
            }
        }
    }

    Vector<Slot> slots_;
    Index size_ = 0;
    Index generation_ = 1;
};

} // namespace wend::detail
