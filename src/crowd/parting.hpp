// Keeps agents from being on top of each other, however they came to be where they are. So avoidance and contacts only
// ever meet bodies that stand apart, and their work stays bounded.
//
// One that the game puts on others isn't solid yet: it walks straight on, through them, until it finds itself on free
// floor. One that the world puts on others, out of an obstacle or off a link, goes to the nearest free floor at once.
#pragma once

#include "crowd/floor_search.hpp"
#include "crowd/occupancy.hpp"

namespace wend::detail {

class Parting {
public:
    /// Makes as many of them solid as can be, and takes those off the list.
    void settle(Slots<Agent>& agents, Vector<Index>& slots, const Parameters& parameters);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(occupancy_, search_); }

private:
    bool has_parted(Agent& agent, Index slot);
    void move_to_free_floor(Agent& agent);

    Occupancy occupancy_;
    FloorSearch search_;
};

/// Whether it is still walking out from among others. One that finds no room gives up, and goes about its trips.
bool is_walking_apart(const Agent& agent);
/// The velocity of that walk.
Vec2d walk_apart(Agent& agent, double seconds);

} // namespace wend::detail
