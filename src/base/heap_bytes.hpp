// How much of the allocator's memory an object holds, for World::statistics.
//
// A class that owns memory lists its containers in a member, `heap_bytes() const { return heap_bytes_of(a_, b_); }`.
// A class without one doesn't compile here, and a test compares the sum with what the allocator has really given out.
#pragma once

#include "base/memory.hpp"

#include <optional>
#include <type_traits>

namespace wend::detail {

/// Roughly what the standard library adds to each node of a map or a set, and to an object that is shared.
inline constexpr std::size_t node_overhead = 4 * sizeof(void*);
inline constexpr std::size_t shared_overhead = 2 * sizeof(void*);

/// Not counting the objects themselves. Shared objects count in full, so list each in one owner only.
template <class... Objects> std::size_t heap_bytes_of(const Objects&... objects);

template <class Object> std::size_t heap_bytes_of_one(const Object& object) {
    if constexpr (std::is_trivially_destructible_v<Object>) {
        return 0;
    } else if constexpr (requires { object.heap_bytes(); }) {
        return object.heap_bytes();
    } else if constexpr (requires { object.has_value(); }) {
        return object ? heap_bytes_of(*object) : 0;
    } else if constexpr (requires { object.use_count(); }) {
        return object ? sizeof(*object) + shared_overhead + heap_bytes_of(*object) : 0;
    } else if constexpr (requires { object.get_deleter(); }) {
        return object ? sizeof(*object) + heap_bytes_of(*object) : 0;
    } else if constexpr (requires { object.second; }) {
        return heap_bytes_of(object.first, object.second);
    } else {
        using Item = Object::value_type;
        std::size_t bytes = 0;
        if constexpr (std::is_same_v<Object, Vector<bool>>) {
            bytes = object.capacity() / 8;
        } else if constexpr (requires { object.capacity(); }) {
            bytes = object.capacity() * sizeof(Item); // NOLINT(bugprone-sizeof-expression): it may be a pointer.
        } else if constexpr (requires { object.key_comp(); }) {
            bytes = object.size() * (sizeof(Item) + node_overhead);
        }
        if constexpr (!std::is_trivially_destructible_v<Item>) {
            for (const Item& item : object) {
                bytes += heap_bytes_of(item);
            }
        }
        return bytes;
    }
}

template <class... Objects> std::size_t heap_bytes_of(const Objects&... objects) {
    return (heap_bytes_of_one(objects) + ...);
}

} // namespace wend::detail
