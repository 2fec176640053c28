// The course of an agent's trips: starting, planning, meeting changes and ending.
#pragma once

#include "crowd/agent.hpp"

namespace wend::detail {

/// Puts it at a point that its navigator gave.
void put_at(Agent& agent, const Parameters& parameters, const Vec3& position);

/// Moves it along its mesh.
void shift(Agent& agent, Vec2d offset);
/// The game has moved it, so it no longer belongs where its last trip ended.
void note_displacement(Agent& agent);

void set_destination(Agent& agent, const Parameters& parameters, const Vec3& destination);
void follow_leader(Agent& agent, const Agent& leader, const Parameters& parameters);
/// It keeps to its path until the new one comes. One whose trip had ended sets off again.
void replan(Agent& agent);
void react_to(Agent& agent, const Parameters& parameters, const GroundChange& change);

/// Takes up a changed destination, and puts the question to its navigator. True if it waits for that one's search.
bool prepare_plan(Agent& agent, const Parameters& parameters);
/// Once that search has ended.
void take_planned_path(Agent& agent, const Parameters& parameters);
/// For a path that has been put in its place.
void start_path(Agent& agent, const Parameters& parameters);

/// `state` is one of the three that end a trip.
void end_trip(Agent& agent, AgentState state, const EventSink& sink);
/// One that is between two cells or the ends of a link goes on to the next, and only then becomes idle.
void cancel_trip(Agent& agent, const EventSink& sink);
void become_idle(Agent& agent);

} // namespace wend::detail
