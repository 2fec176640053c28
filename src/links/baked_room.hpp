// Keeps the lanes of a link that the bake made within the room that it measured for the body.
//
// Sideways, that is the link's width, or else its largest radius round its middle. Below a ledge, the room lies beyond
// the link's end. Overhead, it is counted from the ledge, which may be higher or lower than where an agent takes off.
#pragma once

#include "links/anchors.hpp"

namespace wend::detail {

class BakedRoom {
public:
    BakedRoom(const BakedLink& link, const Mesh& mesh);

    /// `offset` is from the link's middle, as `lane_offsets` gives it.
    Anchors find_anchors(AnchorFinder& finder, double offset) const;

private:
    [[nodiscard]] bool has_room_at(double aside) const;
    [[nodiscard]] double least_out(double aside) const;
    [[nodiscard]] double edge_height(const HighPoint& end, double aside, double out) const;
    [[nodiscard]] std::optional<double> arc_over(double start, double edge, double measured_from) const;

    const BakedLink* link_;
    const Mesh* mesh_;
    bool falls_;
    Vec2d out_;
    Vec2d across_;
    double half_;  ///< How far aside the link's width lets the body go,
    double spare_; ///< and how far its largest radius does.
};

} // namespace wend::detail
