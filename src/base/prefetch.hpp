// Asks for memory that will soon be read. It changes no result, and does nothing where the compiler has no such hint.
#pragma once

#include <cstddef>
#include <span>

namespace wend::detail {

template <class Item>
void prefetch([[maybe_unused]] const Item& item, [[maybe_unused]] std::size_t size = sizeof(Item)) {
#ifdef __GNUC__
    constexpr std::size_t line = 64;
    const auto bytes = std::as_bytes(std::span(&item, 1));
    for (std::size_t offset = 0; offset < size; offset += line) {
        __builtin_prefetch(&bytes[offset]);
    }
#endif
}

} // namespace wend::detail
