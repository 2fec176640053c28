// Where Wend gets its memory.
#pragma once

#include <wend/result.hpp>

#include <cstddef>
#include <memory>

namespace wend {

/// A hook into the game's memory manager. Both functions may be called on any thread, and on several at once.
struct Allocator {
    /// `size` is above 0, and `alignment` is a power of two up to 64. If it returns null, Wend aborts.
    void* (*allocate)(void* context, std::size_t size, std::size_t alignment) = nullptr;
    /// Gets the size and the alignment that the block was allocated with.
    void (*deallocate)(void* context, void* block, std::size_t size, std::size_t alignment) = nullptr;
    void* context = nullptr;
};

/// From now on, all of Wend's own memory in this process comes from `allocator`; `{}` goes back to `operator new`.
/// The std::vectors and std::strings that you give to Wend or get from it are yours, and don't use it.
///
/// Call it before you make any of Wend's objects, or after you have destroyed them all, while no other thread uses
/// Wend. Otherwise it fails with ErrorCode::wrong_state.
Result<> set_allocator(const Allocator& allocator);

namespace detail {

void* allocate(std::size_t size, std::size_t alignment);
void deallocate(void* block, std::size_t size, std::size_t alignment) noexcept;

template <class T> struct Deleter {
    void operator()(T* object) const {
        object->~T();
        deallocate(object, sizeof(T), alignof(T));
    }
};
/// A std::unique_ptr to an object of exactly this type, in the allocator's memory.
template <class T> using Owned = std::unique_ptr<T, Deleter<T>>;

} // namespace detail
} // namespace wend
