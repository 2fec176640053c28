// Sorting in little code. libc++'s std::sort is 4 kB for each type and order, which came to a fifth of the WebAssembly.
//
// It is quicksort about the median of three (Sedgewick, 1978), and heapsort where that goes too deep (Musser, 1997).
#pragma once

#include <bit>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

namespace wend::detail {
namespace sorting {

template <class Item, class Less> void insertion_sort(Item* first, Item* last, const Less& less) {
    for (Item* next = first + 1; next < last; ++next) {
        if (less(*next, next[-1])) {
            Item item = std::move(*next);
            Item* place = next;
            do {
                *place = std::move(place[-1]);
                --place;
            } while (place != first && less(item, place[-1]));
            *place = std::move(item);
        }
    }
}

template <class Item, class Less> void heapsort(Item* items, std::size_t size, const Less& less) {
    // It sifts down each parent to make the heap, and then the root each time that it has taken the greatest.
    for (std::size_t parents = size / 2; size > 1;) {
        parents > 0 ? void(--parents) : std::swap(items[0], items[--size]);
        for (std::size_t parent = parents, child = 2 * parent + 1; child < size; child = 2 * parent + 1) {
            child += child + 1 < size && less(items[child], items[child + 1]) ? 1 : 0;
            if (!less(items[parent], items[child])) {
                break;
            }
            std::swap(items[std::exchange(parent, child)], items[child]);
        }
    }
}

/// Gives the pivot's place. Of the three that it is chosen from, the other two stop the scans.
template <class Item, class Less> Item* partition(Item* first, Item* last, const Less& less) {
    Item* low = first + 1;
    Item* median = first + (last - first) / 2;
    Item* high = last - 1;
    if (less(*high, *low)) {
        std::swap(low, high);
    }
    median = less(*median, *low) ? low : median;
    median = less(*high, *median) ? high : median;
    std::swap(*first, *median);
    for (low = first, high = last;; std::swap(*low, *high)) {
        while (less(*++low, *first)) {
        }
        while (less(*first, *--high)) {
        }
        if (low >= high) {
            std::swap(*first, *high);
            return high;
        }
    }
}

template <class Item, class Less> void introsort(Item* first, Item* last, int depth, const Less& less) {
    constexpr std::ptrdiff_t few = 16;
    for (; last - first > few && depth > 0; --depth) {
        Item* const pivot = sorting::partition(first, last, less);
        introsort(pivot + 1, std::exchange(last, pivot), depth - 1, less);
    }
    last - first > few ? heapsort(first, static_cast<std::size_t>(last - first), less)
                       : insertion_sort(first, last, less);
}

} // namespace sorting

/// Of items that lie together in memory. Those that tie end in no particular order, but in the same one everywhere.
template <class Iterator, class Less = std::less<>>
void quicksort(Iterator first, Iterator last, const Less& less = {}) {
    if (const auto size = static_cast<std::size_t>(last - first); size > 1) {
        sorting::introsort(std::to_address(first), std::to_address(first) + size,
                           2 * static_cast<int>(std::bit_width(size)), less);
    }
}

} // namespace wend::detail
