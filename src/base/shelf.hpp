// A few things that take long to make, with the last used at the back.
#pragma once

#include "base/memory.hpp"

#include <algorithm>
#include <memory>

namespace wend::detail {

/// The one that `matches`, or else what `make()` gives. It makes room by dropping those that nobody holds or `keeps`.
template <class Item>
std::shared_ptr<Item> take_from_shelf(Vector<std::shared_ptr<Item>>& shelf, const auto& matches, const auto& keeps,
                                      const auto& make) {
    constexpr std::size_t most_items = 16;
    const auto found = std::find_if(shelf.begin(), shelf.end(), [&](const auto& item) { return matches(*item); });
    if (found != shelf.end()) {
        std::rotate(found, found + 1, shelf.end());
        return shelf.back();
    }
    for (auto item = shelf.begin(); item != shelf.end() && shelf.size() >= most_items;) {
        item = item->use_count() == 1 && !keeps(**item) ? shelf.erase(item) : item + 1;
    }
    return shelf.emplace_back(make());
}

} // namespace wend::detail
