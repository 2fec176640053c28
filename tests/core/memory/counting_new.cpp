#include "counting_new.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <malloc.h>
#include <new>

namespace {

std::atomic<std::size_t> bytes_so_far = 0;
std::atomic<std::ptrdiff_t> bytes_held = 0;

void* counted_malloc(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    void* memory =
        std::aligned_alloc(alignment, (std::max<std::size_t>(size, 1) + alignment - 1) / alignment * alignment);
    bytes_so_far += size;
    bytes_held += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
    return memory;
}

void counted_free(void* memory) {
    bytes_held -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
    std::free(memory);
}

} // namespace

// They aren't inlined, or g++ takes the pairing of `new` with `free` for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = counted_malloc(size)) {
        return memory;
    }
    throw std::bad_alloc{};
}

[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return counted_malloc(size);
}

[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    if (void* memory = counted_malloc(size, static_cast<std::size_t>(alignment))) {
        return memory;
    }
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { counted_free(memory); }

[[gnu::noinline]] void operator delete(void* memory) noexcept { counted_free(memory); }

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { counted_free(memory); }

namespace wend::test {

std::size_t bytes_allocated_by(const std::function<void()>& work) {
    const std::size_t before = bytes_so_far;
    work();
    return bytes_so_far - before;
}

std::ptrdiff_t bytes_kept_by(const std::function<void()>& work) {
    const std::ptrdiff_t before = bytes_held;
    work();
    return bytes_held - before;
}

} // namespace wend::test
