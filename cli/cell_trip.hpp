// Paths that go cell by cell.
#pragma once

#include "trip.hpp"

namespace wend::cli {

/// Does beforehand what would else be timed as part of the first of `paths`, and prepares the grid if they are enough
/// to repay that. Gives the milliseconds of the preparation, if there was one.
Result<std::optional<double>> make_ready(const Arguments& arguments, Grid& grid, std::size_t paths);

Result<Trip> travel(const Arguments& arguments, const Grid& grid, const io::Pair& pair);
/// Its place among `arguments.goals`.
Result<std::size_t> nearest_goal(const Arguments& arguments, const Grid& grid, const io::Place& start);
/// Which end is off the grid, and why.
std::string why_off(const Arguments& arguments, const Grid& grid, const Trip& trip);
/// The turns and the cells on the straight lines between them.
std::vector<Cell> every_cell(const Grid& grid, std::span<const Cell> turns);

/// A grid has one storey, so a point that was meant for another would land on it unnoticed.
void warn_of_other_storey(const Arguments& arguments, const Grid& grid, const io::Place& place);

} // namespace wend::cli
