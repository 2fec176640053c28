// What comes of the move that the crowd lets an agent make.
#pragma once

#include "crowd/agent.hpp"
#include "crowd/throng.hpp"

namespace wend::detail {

/// Takes the move, and ends the trip or enters a link if it leads there.
void take_move(Agent& agent, Index slot, const Throng& throng, const EventSink& sink, Vector<Index>& room);

/// Whether its path still leads to its goal, and that stands still.
bool may_arrive(const Agent& agent);
/// Ends its trip where it stands.
void arrive(Agent& agent, Place place, const EventSink& sink);

/// Turns it toward the way that it walks, or was told to face.
void turn_facing(Agent& agent, double seconds);

} // namespace wend::detail
