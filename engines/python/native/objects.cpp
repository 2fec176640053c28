#include "objects.hpp"

#include <algorithm>

namespace wend::python {
namespace {

// By the calls that this thread is in. Python code that finds one here is a callback.
std::vector<const std::shared_mutex*>& held_locks() {
    thread_local std::vector<const std::shared_mutex*> held;
    return held;
}

} // namespace

void Locks::add(const Handle& handle, bool changes) {
    if (changes && handle.is_worlds_grid) {
        raise({ErrorCode::wrong_state,
               "a world's grid is changed with the world's set_cell, fill_cells and prepare_grid"});
    }
    if (std::ranges::count(held_locks(), handle.lock.get()) > 0) {
        if (changes) {
            raise({ErrorCode::wrong_state,
                   "a callback may only read the world that calls it, and this call may change it"});
        }
        return;
    }
    const auto place = std::ranges::lower_bound(uses_, handle.lock, {}, &Use::lock);
    if (place != uses_.end() && place->lock == handle.lock) {
        place->changes = place->changes || changes;
    } else {
        uses_.insert(place, {handle.lock, changes});
    }
}

void Locks::lock() const {
    for (const auto& [lock, changes] : uses_) {
        changes ? lock->lock() : lock->lock_shared();
        held_locks().push_back(lock.get());
    }
}

bool Locks::try_lock() const {
    for (std::size_t taken = 0; taken < uses_.size(); ++taken) {
        const auto& [lock, changes] = uses_[taken];
        if (!(changes ? lock->try_lock() : lock->try_lock_shared())) {
            unlock_first(taken);
            return false;
        }
        held_locks().push_back(lock.get());
    }
    return true;
}

void Locks::unlock() const { unlock_first(uses_.size()); }

void Locks::unlock_first(std::size_t count) const {
    for (const auto& [lock, changes] : std::span(uses_).first(count)) {
        changes ? lock->unlock() : lock->unlock_shared();
        held_locks().pop_back();
    }
}

} // namespace wend::python
