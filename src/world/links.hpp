// The links that were added to a world, and which of them its meshes have yet to hear of.
#pragma once

#include "base/ordered.hpp"
#include "base/slots.hpp"
#include "surface/parameters.hpp"

#include "base/heap_bytes.hpp"
#include <wend/link.hpp>

namespace wend::detail {

Result<> check_link(const Link& link, const Parameters& parameters);

class Links {
public:
    Result<LinkId> add(const Link& link, const Parameters& parameters);
    Result<> enable(LinkId id, bool enabled);
    Result<> remove(LinkId id);
    /// Null if the id is stale.
    const Link* find(std::uint64_t id) { return slots_.find(id); }

    /// The ids of those that were added, switched or removed since the last call.
    Set<std::uint64_t> take_changed() { return std::exchange(changed_, {}); }
    [[nodiscard]] bool has_changed() const { return !changed_.empty(); }

    /// Of those that have changed since a step last cleared this.
    [[nodiscard]] Vector<Vec3>& changed_ends() { return changed_ends_; }

    [[nodiscard]] Slots<Link>& slots() { return slots_; }
    /// They have been checked.
    void restore(Slots<Link> saved);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots_, changed_, changed_ends_); }

private:
    void note_change(std::uint64_t id, const Link& link);

    Slots<Link> slots_;
    Set<std::uint64_t> changed_;
    Vector<Vec3> changed_ends_;
};

} // namespace wend::detail
