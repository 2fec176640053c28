// Parts the bodies whose moves would overlap, by position-based dynamics (Müller, Heidelberger, Hennix and Ratcliff,
// 2007), and keeps them on their meshes as it does.
#pragma once

#include "base/disjoint_sets.hpp"
#include "crowd/neighbours.hpp"

#include "base/heap_bytes.hpp"
#include <wend/scheduler.hpp>

namespace wend::detail {

/// Two bodies that may touch. The first can be moved.
struct Contact {
    Index first = 0;
    Index second = 0;
    double distance = 0; ///< The least that they may come to.
    double share = 0;    ///< Of the correction that falls on the first.
};

Contact contact_between(const StepContext& context, Index slot, const Neighbour& other, double share);

class ContactSolver {
public:
    [[nodiscard]] std::size_t size() const { return contacts_.size(); }
    void clear() { contacts_.clear(); }
    void add(std::span<const Contact> contacts) {
        std::copy(contacts.begin(), contacts.end(),
                  std::back_inserter(contacts_)); // `insert` would grow by only what it needs.
    }
    /// Each huddle of bodies is solved on its own, on any thread.
    void solve(const StepContext& context, std::span<Move> moves, const Scheduler& scheduler);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(contacts_, huddles_, huddle_of_root_, huddle_of_contact_, by_huddle_);
    }

private:
    Vector<Contact> contacts_;
    DisjointSets huddles_;
    Vector<Index> huddle_of_root_;
    Vector<Index> huddle_of_contact_;
    Buckets<Contact> by_huddle_;
};

} // namespace wend::detail
