// Off-mesh links as a mesh has them. A wide link is a row of lanes, each of which leads one way from one point of the
// mesh to another, as Detour's off-mesh connections do.
#pragma once

#include "base/heap_bytes.hpp"
#include "geometry/point.hpp"
#include "navmesh/area_counts.hpp"

#include <wend/link.hpp>

#include <span>

namespace wend::detail {

struct MeshPolygon;

/// A lattice point, and a polygon that holds it. The polygon tells the storey, and the side of a thin wall.
struct Spot {
    Index polygon = none;
    Point at;

    [[nodiscard]] bool found() const { return polygon != none; }
};

struct Lane {
    Spot from;
    Spot to;
    double weight = 0;         ///< In pitches: its length in 3D, or the link's own cost.
    bool has_own_cost = false; ///< Then its area's cost doesn't apply.
    LinkTag tag;
    bool is_closed = false;                  ///< No search for a path reads this.
    std::array<Index, 2> beside{none, none}; ///< The link's next lanes to either side, if no gap parts them.
    Index next = none;                       ///< Of those that leave the same polygon.
};

class Lanes {
public:
    Index add(std::span<MeshPolygon> polygons, const Lane& lane);
    /// After a recut, remove all lanes that left the old polygons before adding any.
    void remove(std::span<MeshPolygon> polygons, Index lane);
    void set_side_by_side(Index first, Index second) {
        lanes_[first].beside[1] = second;
        lanes_[second].beside[0] = first;
    }

    void set_closed(Index lane, bool is_closed) { lanes_[lane].is_closed = is_closed; }

    const Lane& operator[](Index lane) const { return lanes_[lane]; }
    /// Every lane is below this. One that is unused starts nowhere.
    [[nodiscard]] Index limit() const { return count(lanes_); }
    [[nodiscard]] bool empty() const { return lanes_.size() == unused_.size(); }
    /// Of the lanes whose cost is their area's.
    [[nodiscard]] const AreaCounts& area_counts() const { return area_counts_; }
    /// The others, in no order.
    [[nodiscard]] std::span<const Index> with_own_cost() const { return with_own_cost_; }

    template <class Visit> void each(const Visit& visit) const {
        for (const Lane& lane : lanes_) {
            if (lane.from.found()) {
                visit(lane);
            }
        }
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(lanes_, unused_, with_own_cost_, area_counts_);
    }

private:
    Vector<Lane> lanes_;
    Vector<Index> unused_;
    Vector<Index> with_own_cost_;
    AreaCounts area_counts_;
};

} // namespace wend::detail
