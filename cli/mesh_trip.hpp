// Paths on a mesh.
#pragma once

#include "trip.hpp"

namespace wend::cli {

/// Prepares the mesh if the pairs would repay that, and then gives the milliseconds that it took.
Result<std::optional<double>> make_ready(const Arguments& arguments, NavMesh& mesh, std::span<const io::Pair> pairs,
                                         const Scheduler& scheduler);
Result<Trip> travel(const Arguments& arguments, const NavMesh& mesh, const io::Pair& pair);
/// Its place among `arguments.goals`.
Result<std::size_t> nearest_goal(const Arguments& arguments, const NavMesh& mesh, const io::Place& start);
/// Which end is off the mesh.
std::string why_off(const Arguments& arguments, const NavMesh& mesh, const Trip& trip);
/// The trip's path with more points, since straight lines would cut through hills.
Path draped_path(const Arguments& arguments, const NavMesh& mesh, const Trip& trip);

} // namespace wend::cli
