// The polygons that can be reached from one, on foot and by links.
//
// Walking is answered by the island labels for the filter. Links may be one-way, so they are followed by a
// breadth-first search over islands, which runs only if a question needs it.
#pragma once

#include "base/heap_bytes.hpp"
#include "query/locate.hpp"

namespace wend::detail {

class ReachableSet {
public:
    /// The polygon isn't excluded.
    void begin(const Mesh& mesh, const AreaSet& excluded, Index polygon);

    /// It follows links only once it is asked about another island.
    bool holds(Index polygon);
    [[nodiscard]] bool holds_on_foot(Index polygon) const { return islands_->of(polygon) == reached_.front(); }
    Box bounds();
    /// Each frame that it reaches, with its bounds there.
    Vector<std::pair<Index, Box>> bounds_by_frame();
    /// However far. It counts a platform that has stops only if the point or the start is on that, since nobody boards
    /// one just to be nearer.
    Located locate_nearest(const Vec3& point);

    /// Where a path from `start` begins to keep to the filter: there, or on the nearest ground that it can get to and
    /// isn't excluded. If there is such a place, the reach begins at it.
    Located begin_at_allowed(const Mesh& mesh, const AreaSet& excluded, const Located& start);
    /// Moves a spot on a border to a polygon that can be reached, if it has one. False if it has none.
    bool admit(Spot& spot);

    /// The islands are the mesh's, and count here only once the mesh has let go of them.
    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(reached_, is_reached_) + (islands_.use_count() == 1 ? heap_bytes_of(islands_) : 0);
    }

private:
    void follow_links();

    const Mesh* mesh_ = nullptr;
    AreaSet excluded_;
    std::shared_ptr<const Islands> islands_;
    Vector<Index> reached_; ///< Islands; the first is the start's.
    Vector<bool> is_reached_;
    bool has_followed_ = false;
};

} // namespace wend::detail
