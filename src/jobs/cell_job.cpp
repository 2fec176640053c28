#include "jobs/cell_job.hpp"

#include "bake/from_grid.hpp"
#include "jobs/upkeep.hpp"

namespace wend::detail {
namespace {

// An itinerary on cells has their columns and rows for coordinates, and both its ends among its waypoints.
Vec3 as_waypoint(Point cell) { return {static_cast<double>(cell.x), static_cast<double>(cell.y), 0}; }
Point cell_of_waypoint(const Vec3& waypoint) { return rounded_within_lattice({waypoint.x, waypoint.y}); }

} // namespace

double CellJob::span() const {
    return length(to_vec2d(point_of(ends_.to)) - to_vec2d(point_of(ends_.from))) * grid_->cells.layout().cell_size;
}

void CellJob::prepare(Upkeep& upkeep) {
    may_route_ = stage() == Stage::direct && has_use_for_graph(grid_->cells, options_);
    graph_ = may_route_ ? upkeep.graph_for(*grid_, movement(), work_done() >= GridPlanner::trial_effort) : nullptr;
    lacks_graph_ = graph_ == nullptr && work_done() >= GridPlanner::trial_effort;
}

void CellJob::notice(const BoxGrid& edits) {
    if (itinerary() == nullptr) {
        return;
    }
    itinerary()->is_dated = true;
    const Vector<Vec3>& route = itinerary()->waypoints;
    bool is_touched = false;
    edits.each(whole_lattice, [&](Index edit) {
        const Box cells = cells_under(grid_->cells, edits.box(edit)).grown(Corridor::block + movement()->size + 1);
        is_touched = is_touched || std::any_of(route.begin(), route.end(), [&](const Vec3& waypoint) {
                         return Corridor::round(cell_of_waypoint(waypoint)).meets(cells);
                     });
    });
    if (is_touched) {
        start_over();
    }
}

std::uint64_t CellJob::begin() {
    if (!planner_) {
        planner_ = grid_->planners.lease();
    }
    walkable_ = grid_->walkable_maps.of(grid_->cells, movement());
    if (const Itinerary* own = itinerary(); own != nullptr && !own->is_near) {
        Vector<Point> route;
        for (const Vec3& waypoint : own->waypoints) {
            route.push_back(cell_of_waypoint(waypoint));
        }
        if (planner_->begin_along(grid_->cells, *walkable_, route, own->status, options_)) {
            return 40 + route.size();
        }
        itinerary()->is_near = true;
        itinerary()->is_sketch = false;
    }
    planner_->begin(grid_->cells, *walkable_, point_of(ends_.from), {&ends_.to, 1}, options_);
    return 40;
}

PathJob::Outcome CellJob::search(std::uint64_t pause, std::uint64_t& work) {
    const std::uint64_t limit =
        may_route_ && !lacks_graph_ && stage() == Stage::direct ? GridPlanner::trial_effort : never;
    const bool has_ended = planner_->advance(std::min(pause, limit));
    work = planner_->effort();
    if (has_ended) {
        std::swap(path_, planner_->path());
        const Itinerary* own = itinerary();
        const Quality quality = own != nullptr ? quality_of(*own) : Quality::sound;
        end(own != nullptr && own->is_sketch ? Quality::sketch : quality);
        return {Outcome::Kind::ended, path_.cells.size() / 8};
    }
    if (work < limit || graph_ == nullptr) {
        return {};
    }
    enter(Stage::windows);
    const std::uint64_t routing = planner_->find_route(*graph_, haste() == Haste::among_many);
    itinerary()->status = planner_->path().status;
    itinerary()->is_near = planner_->coarse_route().empty();
    itinerary()->is_sketch = planner_->has_sketch();
    for (const Point cell : planner_->coarse_route()) {
        itinerary()->waypoints.push_back(as_waypoint(cell));
    }
    return {Outcome::Kind::goes_on, routing};
}

} // namespace wend::detail
