// Working memory that threads borrow, so that const calls need neither globals nor fresh allocations.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace wend::detail {

template <class Item> class Pool {
public:
    /// Calls `use(item)` with an item that no other thread has, and returns what it returns.
    template <class Use> auto with(const Use& use) const {
        const auto give_back = [this](Item* item) {
            const std::scoped_lock lock(mutex_);
            idle_.emplace_back(item);
        };
        const std::unique_ptr<Item, decltype(give_back)> item(take().release(), give_back);
        return use(*item);
    }

private:
    std::unique_ptr<Item> take() const {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            return std::make_unique<Item>();
        }
        std::unique_ptr<Item> item = std::move(idle_.back());
        idle_.pop_back();
        return item;
    }

    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Item>> idle_;
};

} // namespace wend::detail
