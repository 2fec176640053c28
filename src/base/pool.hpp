// Working memory that threads borrow, so that const calls need neither globals nor fresh allocations.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/memory.hpp"

#include <memory>
#include <mutex>

namespace wend::detail {

/// Enough for a near search.
inline constexpr std::size_t ample_search_bytes = 400'000;

template <class Item> class Pool {
public:
    struct GiveBack {
        const Pool* pool = nullptr;

        void operator()(Item* item) const {
            const std::scoped_lock lock(pool->mutex_);
            pool->idle_.emplace_back(item);
        }
    };
    /// An item that nobody else has. The pool must outlive it.
    using Lease = std::unique_ptr<Item, GiveBack>;

    [[nodiscard]] Lease lease() const { return Lease(take().release(), GiveBack{this}); }

    /// Calls `use(item)` with a leased item, and returns what it returns.
    template <class Use> auto with(const Use& use) const { return use(*lease()); }

    /// Destroys idle items, but for two at most that each hold no more than this.
    void trim(std::size_t most_bytes) const {
        const std::scoped_lock lock(mutex_);
        std::erase_if(idle_, [&](const Owned<Item>& item) { return heap_bytes_of(item) > most_bytes; });
        idle_.resize(std::min<std::size_t>(idle_.size(), 2));
    }

    /// Of the items that nobody has leased.
    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(idle_);
    }

private:
    Owned<Item> take() const {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            return make_owned<Item>();
        }
        Owned<Item> item = std::move(idle_.back());
        idle_.pop_back();
        return item;
    }

    mutable std::mutex mutex_;
    mutable Vector<Owned<Item>> idle_;
};

} // namespace wend::detail
