// How a passage differs from other links: it is a step from floor to floor, and the two may part at any time.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

/// For one that is on a link. If that is a passage that has closed, it goes on or back to the floor that it is over.
void keep_to_one_side(Agent& agent);
/// The same for any link between two frames, since one of those is going.
void turn_to_nearer_end(Agent& agent);
/// For one on a link, whose way beyond that is going.
void end_path_after_link(Agent& agent);

/// One that has no path, and is driven against an open passage, steps across.
void drive_into_passage(Agent& agent, const EventSink& sink);

} // namespace wend::detail
