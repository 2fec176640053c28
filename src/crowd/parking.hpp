// Vehicles can't shuffle into a gathering as walkers do. So one whose destination others share picks a free place near
// that while it still has room to steer, and ends its trip there.
#pragma once

#include "crowd/floor_search.hpp"
#include "crowd/throng.hpp"

namespace wend::detail {

/// Whether its path ends at such a place.
inline bool is_parking(const Agent& agent) {
    return agent.params.is_vehicle() && agent.trip.course == Course::cut && !agent.trip.extent.is_set &&
           !agent.has_leader();
}

/// Working memory.
class Parking {
public:
    /// Gives it a path to another place if the end of its own is taken. Returns its work.
    Index review(const Throng& throng, Index slot, Vector<Event>& events);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(search_, taken_, room_); }

private:
    struct TakenPlace {
        Vec2d at;
        double radii = 0;       ///< Its holder's and the vehicle's own.
        bool is_shared = false; ///< Its holder has the same destination.
    };

    void list_taken(const Throng& throng, Index slot, double reach);
    [[nodiscard]] bool is_shared_at(Vec2d at, double slack = 0) const;
    [[nodiscard]] Index find_place(const Agent& agent, Spot goal);

    FloorSearch search_;
    Vector<TakenPlace> taken_;
    Vector<Index> room_;
};

} // namespace wend::detail
