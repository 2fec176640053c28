// One pair of ends and the path between them, on a mesh or cell by cell.
#pragma once

#include "arguments.hpp"

namespace wend::cli {

struct Trip {
    Vec3 from{};
    Vec3 to{};
    Path path{};
    double microseconds = 0;
    std::optional<GridPath> on_cells{}; ///< What `path` was made from, if it goes cell by cell. It lists only turns.
    std::size_t line = 0;               ///< Of the pairs file.
    std::optional<std::size_t> goal{};  ///< Which of several it leads to.

    [[nodiscard]] bool complete() const { return path.status == PathStatus::complete; }
};

/// Prepares the mesh if the pairs would repay that, and then gives the milliseconds that it took.
std::optional<double> make_ready(const Arguments& arguments, NavMesh& mesh, std::span<const io::Pair> pairs,
                                 const Scheduler& scheduler);
Trip travel(const Arguments& arguments, const NavMesh& mesh, const io::Pair& pair);
/// Its place among `arguments.goals`.
std::size_t nearest_goal(const Arguments& arguments, const NavMesh& mesh, const io::Place& start);
/// Which end is off the mesh.
std::string why_off(const Arguments& arguments, const NavMesh& mesh, const Trip& trip);
/// The trip's path with more points, since straight lines would cut through hills.
Path draped_path(const Arguments& arguments, const NavMesh& mesh, const Trip& trip);

/// Does beforehand what would else be timed as part of the first of `paths`, and prepares the grid if they are enough
/// to repay that. Gives the milliseconds of the preparation, if there was one.
std::optional<double> make_ready(const Arguments& arguments, Grid& grid, std::size_t paths);

Trip travel(const Arguments& arguments, const Grid& grid, const io::Pair& pair);
/// Its place among `arguments.goals`.
std::size_t nearest_goal(const Arguments& arguments, const Grid& grid, const io::Place& start);
/// Which end is off the grid, and why.
std::string why_off(const Arguments& arguments, const Grid& grid, const Trip& trip);
/// The turns and the cells on the straight lines between them.
std::vector<Cell> every_cell(const Grid& grid, std::span<const Cell> turns);

/// A grid has one storey, so a point that was meant for another would land on it unnoticed.
void warn_of_other_storey(const Arguments& arguments, const Grid& grid, const io::Place& place);

inline io::DrawnPath drawn_path(const Path& path, Vec3 from, Vec3 to) {
    io::DrawnPath drawn{path.points, from, to, path.status == PathStatus::complete};
    std::ranges::transform(path.links, std::back_inserter(drawn.links), &PathLink::point);
    return drawn;
}

} // namespace wend::cli
