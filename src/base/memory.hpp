// The containers and pointers of the core. They are the standard ones, with their memory from the game's Allocator.
// Inside the core, std::vector and std::string are only for values that the caller gives or gets.
#pragma once

#include <wend/allocator.hpp>

#include <new>
#include <utility>
#include <vector>

namespace wend::detail {

template <class T> struct HookAllocator {
    using value_type = T;

    HookAllocator() = default;
    template <class Other> HookAllocator(const HookAllocator<Other>& /*other*/) {}

    // NOLINTBEGIN(bugprone-sizeof-expression): T may be a pointer.
    T* allocate(std::size_t count) { return static_cast<T*>(detail::allocate(count * sizeof(T), alignof(T))); }
    void deallocate(T* block, std::size_t count) noexcept {
        detail::deallocate(static_cast<void*>(block), count * sizeof(T), alignof(T));
    }
    // NOLINTEND(bugprone-sizeof-expression)

    friend bool operator==(HookAllocator /*a*/, HookAllocator /*b*/) { return true; }
};

template <class T> using Vector = std::vector<T, HookAllocator<T>>;

template <class T, class... Arguments> Owned<T> make_owned(Arguments&&... arguments) {
    return Owned<T>(new (allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...));
}

template <class T, class... Arguments> std::shared_ptr<T> make_shared_object(Arguments&&... arguments) {
    return std::allocate_shared<T>(HookAllocator<std::remove_const_t<T>>{}, std::forward<Arguments>(arguments)...);
}

/// A copy for the caller.
template <class T> std::vector<T> to_std_vector(const Vector<T>& items) { return {items.begin(), items.end()}; }

} // namespace wend::detail
