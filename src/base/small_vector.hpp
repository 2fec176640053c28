// A list that allocates only once it outgrows the room within it.
#pragma once

#include "base/memory.hpp"

#include <array>
#include <span>

namespace wend::detail {

template <class Item, std::size_t room> class SmallVector {
public:
    void push_back(const Item& item) {
        if (size_ < room) {
            within_[size_++] = item;
            return;
        }
        if (spilt_.empty()) {
            spilt_.assign(within_.begin(), within_.end());
        }
        spilt_.push_back(item);
    }

    [[nodiscard]] std::span<Item> items() {
        return spilt_.empty() ? std::span<Item>{within_.data(), size_} : std::span<Item>{spilt_};
    }

private:
    std::array<Item, room> within_{};
    std::size_t size_ = 0;
    Vector<Item> spilt_;
};

} // namespace wend::detail
