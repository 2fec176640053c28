// One agent's way round the bodies that won't move for it, and through the shorter queues at links.
//
// It takes the plain way, and adds the bodies on that as Blockers until a way is clear of all. A far trip first tries
// to rejoin its way soon after them. The mesh stays as it is, so no other search notices.
#pragma once

#include "crowd/link_queues.hpp"
#include "crowd/throng.hpp"
#include "path/blockers.hpp"

namespace wend::detail {

class Detour {
public:
    /// `has_graph` is whether the coarse graph for its filter is up to date.
    Detour(const Throng& throng, const LinkQueues& link_queues, Index slot, bool has_graph);

    /// Null if every way is blocked.
    PathData* find(const Vec3& goal);

    [[nodiscard]] std::uint64_t work() const { return search_.effort; }
    /// The first that it found in the way, or null.
    [[nodiscard]] const Body* blocker() const { return blocker_; }
    /// The shapes of all those in the way.
    [[nodiscard]] std::span<const Carving> met() const { return met_; }
    /// Whether any of those in the way may yet find room to move.
    [[nodiscard]] bool has_met_trapped() const { return has_met_trapped_; }
    [[nodiscard]] bool has_met_boxed_in() const { return has_met_boxed_in_; }

private:
    [[nodiscard]] double squeeze_past(const Carving& shape) const;
    [[nodiscard]] bool is_on(std::span<const Vec3> way, const Carving& shape) const;
    void note_met(const Body& body, bool may_be_first);
    bool add_those_on(std::span<const Vec3> way, Blockers& blockers);
    bool go_round(const PathEnds& ends, Blockers& blockers);

    const Throng* throng_;
    Agent* agent_;
    const Parameters* parameters_;
    Vector<const Body*> unmet_;
    Vector<Carving> met_;
    const Body* blocker_ = nullptr;
    bool is_squeezing_ = false; ///< As a last resort, it takes gaps with no room to spare.
    bool has_met_trapped_ = false;
    bool has_met_boxed_in_ = false;
    Vector<LinkToll> tolls_;
    WaySearch search_;
    PathData way_;
};

} // namespace wend::detail
