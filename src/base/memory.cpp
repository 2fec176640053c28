#include "base/memory.hpp"

#include <atomic>
#include <cstdlib>

namespace wend {
namespace {

void* allocate_with_new(void* /*context*/, std::size_t size, std::size_t alignment) {
    return alignment > __STDCPP_DEFAULT_NEW_ALIGNMENT__ ? operator new(size, std::align_val_t{alignment})
                                                        : operator new(size);
}

void deallocate_with_delete(void* /*context*/, void* block, std::size_t /*size*/, std::size_t alignment) {
    if (alignment > __STDCPP_DEFAULT_NEW_ALIGNMENT__) {
        operator delete(block, std::align_val_t{alignment});
    } else {
        operator delete(block);
    }
}

constexpr Allocator default_allocator{allocate_with_new, deallocate_with_delete};
constinit Allocator current_allocator = default_allocator;

// Counted so that no block is ever given back to another allocator than the one it came from. It has a cache line to
// itself, since every thread writes it.
struct alignas(64) BlockCount {
    std::atomic<std::size_t> live{0};
};
constinit BlockCount blocks;

} // namespace

Result<> set_allocator(const Allocator& allocator) {
    if ((allocator.allocate == nullptr) != (allocator.deallocate == nullptr)) {
        return Error{ErrorCode::invalid_argument, "an allocator needs both allocate and deallocate"};
    }
    if (blocks.live != 0) {
        return Error{ErrorCode::wrong_state, "Wend still holds memory from the present allocator; set the allocator "
                                             "before making any surface, mesh, grid, world or thread pool"};
    }
    current_allocator = allocator.allocate != nullptr ? allocator : default_allocator;
    return {};
}

void* detail::allocate(std::size_t size, std::size_t alignment) {
    void* block = current_allocator.allocate(current_allocator.context, size, alignment);
    if (block == nullptr) {
        std::abort();
    }
    blocks.live.fetch_add(1, std::memory_order_relaxed);
    return block;
}

void detail::deallocate(void* block, std::size_t size, std::size_t alignment) noexcept {
    current_allocator.deallocate(current_allocator.context, block, size, alignment);
    blocks.live.fetch_sub(1, std::memory_order_relaxed);
}

} // namespace wend
