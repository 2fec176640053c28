// Paths that go cell by cell.
#include "trip.hpp"

#include "console.hpp"

#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace wend::cli {
namespace {

/// Preparing typically takes as long as it saves over this many paths: from 100 in a maze to 4,000 in a city.
constexpr std::size_t paths_to_repay_preparing = 600;

GridPathOptions options_of(const Arguments& arguments) {
    GridPathOptions options = arguments.cell_options;
    options.turns_only = true;
    options.quick = arguments.path_options.quick;
    options.snap_distance = arguments.path_options.snap_distance.value_or(0);
    options.method = options.record || arguments.gave("--estimate") ? SearchMethod::a_star : SearchMethod::automatic;
    return options;
}

double length_along(std::span<const Vec3> points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 step{points[i].x - points[i - 1].x, points[i].y - points[i - 1].y, points[i].z - points[i - 1].z};
        length += std::sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
    }
    return length;
}

Path as_path(const Arguments& arguments, const Grid& grid, const GridPath& found) {
    const std::vector<Cell> cells = arguments.path_options.follow_ground ? every_cell(grid, found.cells) : found.cells;
    std::vector<Vec3> points = grid.centres(cells, arguments.cell_options.movement.size);
    // As on a mesh, a path has both its ends even where they are the same.
    if (points.size() == 1) {
        points.push_back(points.front());
    }
    const double length = length_along(points);
    return {found.status, std::move(points), length, found.plan_length, found.cost, found.work};
}

/// With its centre, where the cell's numbers aren't that.
std::string cell_text(const Grid& grid, Cell cell) {
    const Vec3 numbers =
        grid.layout().up == Up::y ? Vec3{cell.x + 0.0, 0, cell.y + 0.0} : Vec3{cell.x + 0.0, cell.y + 0.0, 0};
    const auto named = grid.cell_at(numbers);
    return named && *named == cell ? fmt::format("{},{}", cell.x, cell.y)
                                   : fmt::format("{},{}, at {}", cell.x, cell.y, io::point_text(grid.centre(cell)));
}

std::string fault_of(const Grid& grid, Cell cell, const Movement& movement) {
    if (!grid.contains(cell)) {
        return fmt::format("is outside the grid of {} by {}", grid.layout().columns, grid.layout().rows);
    }
    if (grid.at(cell).open && std::ranges::count(movement.filter.excluded, grid.at(cell).area) > 0) {
        return "is in an excluded area";
    }
    return grid.at(cell).open ? fmt::format("has no room for a unit of size {}", movement.size) : "is blocked";
}

} // namespace

void warn_of_other_storey(const Arguments& arguments, const Grid& grid, const io::Place& place) {
    constexpr double storey_metres = 2;
    const Vec3* point = std::get_if<Vec3>(&place);
    const auto cell = point != nullptr ? grid.cell_at(*point) : Error{};
    if (cell && grid.at(*cell).open) {
        const Vec3 ground = grid.centre(*cell);
        const double apart = std::abs(grid.layout().up == Up::y ? point->y - ground.y : point->z - ground.z);
        if (apart * grid.layout().unit > storey_metres) {
            print_warning(arguments,
                          {fmt::format("{} is {} from the height of its cell's ground; a grid has one storey",
                                       io::point_text(*point), io::length_text(apart))});
        }
    }
}

std::optional<double> make_ready(const Arguments& arguments, Grid& grid, std::size_t paths) {
    const GridPathOptions options = options_of(arguments);
    or_throw(grid.connected({}, {}, options.movement));
    if (paths < paths_to_repay_preparing || options.method == SearchMethod::a_star) {
        return {};
    }
    const io::Stopwatch stopwatch;
    const auto prepared = or_throw(grid.prepare(options.movement));
    return prepared.bytes == 0 ? std::nullopt : std::optional{stopwatch.microseconds() / 1000};
}

Trip travel(const Arguments& arguments, const Grid& grid, const io::Pair& pair) {
    const GridPathOptions options = options_of(arguments);
    Trip trip{.from = io::position_of(pair.from, grid.layout()), .to = io::position_of(pair.to, grid.layout())};
    const io::Stopwatch stopwatch;
    const Cell from = or_throw(grid.cell_at(trip.from, options.movement.size));
    const Cell to = or_throw(grid.cell_at(trip.to, options.movement.size));
    GridPath found = or_throw(grid.find_path(from, to, options));
    trip.microseconds = stopwatch.microseconds();
    if (arguments.pairs.empty()) {
        warn_of_other_storey(arguments, grid, pair.from);
        warn_of_other_storey(arguments, grid, pair.to);
    }
    trip.path = as_path(arguments, grid, found);
    trip.on_cells = std::move(found);
    return trip;
}

std::size_t nearest_goal(const Arguments& arguments, const Grid& grid, const io::Place& start) {
    const GridPathOptions options = options_of(arguments);
    const auto cell_at = [&](const io::Place& place) {
        return or_throw(grid.cell_at(io::position_of(place, grid.layout()), options.movement.size));
    };
    std::vector<Cell> goals;
    std::ranges::transform(arguments.goals, std::back_inserter(goals), cell_at);
    return or_throw(grid.find_path_to_nearest(cell_at(start), goals, options)).goal;
}

std::string why_off(const Arguments& arguments, const Grid& grid, const Trip& trip) {
    const GridPathOptions options = options_of(arguments);
    const std::int32_t size = options.movement.size;
    const Cell start = *grid.cell_at(trip.from, size);
    const auto stay = grid.find_path(start, start, options);
    const bool start_is_on = stay && stay->status != PathStatus::off_mesh;
    const Cell cell = start_is_on ? *grid.cell_at(trip.to, size) : start;
    std::string text = fmt::format("the {}, cell {},{}, {}", start_is_on ? "goal" : "start", cell.x, cell.y,
                                   fault_of(grid, cell, options.movement));
    const auto nearest = grid.nearest_open(cell, options.movement);
    if (const std::optional<Cell> open = nearest ? *nearest : std::nullopt) {
        text += fmt::format("; the nearest that will do is {} (--snap-distance moves an end there)",
                            cell_text(grid, *open));
    }
    return text;
}

std::vector<Cell> every_cell(const Grid& grid, std::span<const Cell> turns) {
    std::vector<Cell> cells{turns.begin(), turns.begin() + (turns.empty() ? 0 : 1)};
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const Vec3 from = grid.centre(turns[i - 1]);
        const Vec3 to = grid.centre(turns[i]);
        // Each step of a straight line, of squares or of hexagons, enters a new column or else a new row.
        const int steps = std::max(std::abs(turns[i].x - turns[i - 1].x), std::abs(turns[i].y - turns[i - 1].y));
        for (int step = 1; step <= steps; ++step) {
            const double share = 1.0 * step / steps;
            cells.push_back(*grid.cell_at(
                {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share)}));
        }
    }
    return cells;
}

} // namespace wend::cli
