#include "crowd/cell_navigator.hpp"

#include "bake/from_grid.hpp"
#include "base/checks.hpp"
#include "jobs/upkeep.hpp"

namespace wend::detail {
namespace {

SettingsCopy<GridPathOptions> options_for(const AgentSettings& settings) {
    return SettingsCopy(GridPathOptions{settings.cell_movement.value_or(Movement{}), infinity});
}

} // namespace

CellNavigator::CellNavigator(const Grid& grid, const SettingsCopy<AgentSettings>& settings, double snap_distance)
    : grid_(&grid), own_filter_(settings.movement_filter), job_(grid, options_for(settings.values)),
      snap_distance_(snap_distance) {
    set_filter(settings.filter);
}

double CellNavigator::horizontal_distance(const Vec3& from, const Vec3& to) const {
    return length(to_position(grid_->layout(), to) - to_position(grid_->layout(), from)) * grid_->layout().cell_size;
}

// A line of sight to a neighbour is open just when the step is.
bool CellNavigator::can_take(CellStep step) const {
    return grid_->data().line_of_sight(step.behind, step.ahead, job_.movement());
}

CellStep CellNavigator::step_at(const Vec3& position, Progress progress) const {
    const std::size_t last = cells_.size() - 1;
    const CellStep step{cells_[std::min(progress.leg, last)], cells_[std::min(progress.leg + 1, last)]};
    for (const Cell cell : {step.behind, step.ahead}) {
        if (horizontal_distance(position, centre(cell)) == 0) {
            return {cell, cell};
        }
    }
    return step;
}

Result<Vec3> CellNavigator::place(const Vec3& position) {
    const Cell asked = *grid_->cell_at(position, job_.movement()->size);
    const std::optional<Cell> cell = grid_->data().nearest_open(asked, job_.movement());
    if (!cell || horizontal_distance(centre(asked), centre(*cell)) > snap_distance_) {
        return Error{ErrorCode::off_mesh,
                     text("there is no cell on which the agent can stand within ", snap_distance_, " of ", position),
                     {"position"}};
    }
    cells_.assign(1, *cell);
    return centre(*cell);
}

Vec3 CellNavigator::keep_footing(const Vec3& position, Progress progress, const GroundChange& change) {
    const CellStep step = step_at(position, progress);
    if (can_take(step)) {
        return step.behind == step.ahead ? centre(step.ahead) : position;
    }
    // Of the step's two cells it takes the nearer that is still open.
    const bool is_past_half =
        horizontal_distance(position, centre(step.ahead)) < horizontal_distance(position, centre(step.behind));
    const Cell nearer = is_past_half ? step.ahead : step.behind;
    const Cell further = is_past_half ? step.behind : step.ahead;
    const Cell from = !can_take({nearer, nearer}) && can_take({further, further}) ? further : nearer;
    const auto refuge =
        change.find_refuge(point_of(from), [&](Point cell) { return can_take({cell_of(cell), cell_of(cell)}); });
    cells_.assign(1, refuge ? cell_of(*refuge) : grid_->data().nearest_open(from, job_.movement()).value_or(from));
    return centre(cells_.front());
}

bool CellNavigator::may_be_cut(const PathData& /*path*/, Progress progress, const GroundChange& change) const {
    if (cells_.size() == 1) {
        return true;
    }
    // Each step needs only the cells within one of those that the unit covers.
    const Tessellation tessellation(grid_->layout().shape);
    const auto is_near_change = [&](Cell cell, std::size_t steps) {
        const Point centre = to_grid_lattice(tessellation.centre(point_of(cell)));
        const Box covered{centre, centre + Point{1, 1} * ((job_.movement()->size - 1) * grid_cell_pitches)};
        return change.boxes.first_meeting(covered.grown(static_cast<std::int32_t>(steps) * grid_cell_pitches)) != none;
    };
    constexpr std::size_t stretch = 32; // Most of a long path is far from any change.
    for (std::size_t first = progress.leg; first < cells_.size(); first += stretch) {
        const auto cells = std::span(cells_).subspan(first, std::min(stretch, cells_.size() - first));
        if (is_near_change(cells.front(), stretch + 1) &&
            std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return is_near_change(cell, 1); })) {
            return true;
        }
    }
    return false;
}

bool CellNavigator::can_reach(const Vec3& position, Progress progress, const Vec3& destination) const {
    const Cell goal = *grid_->cell_at(destination, job_.movement()->size);
    return grid_->data().connected(step_at(position, progress).ahead, goal, job_.movement());
}

bool CellNavigator::set_filter(FilterView filter) {
    FilterCopy joined = own_filter_;
    joined.costs.insert(joined.costs.end(), filter.costs.begin(), filter.costs.end());
    joined.excluded.insert(joined.excluded.end(), filter.excluded.begin(), filter.excluded.end());
    if (are_same(joined, job_.movement().filter)) {
        return false;
    }
    job_.set_filter(joined);
    return true;
}

void CellNavigator::ask(const Vec3& position, Progress progress, const Vec3& destination) {
    job_.ask({step_at(position, progress).ahead, *grid_->cell_at(destination, job_.movement()->size)});
}

std::optional<double> CellNavigator::missed_length(const Vec3& position, Progress progress) {
    GridPathData& found = job_.path();
    const Cell ahead = step_at(position, progress).ahead;
    if (ahead == job_.ends().from) {
        return {};
    }
    // The last of the nearest, so that it never turns back.
    const Tessellation tessellation(grid_->layout().shape);
    const auto nearest = std::min_element(found.cells.rbegin(), found.cells.rend(), [&](Cell a, Cell b) {
        return tessellation.squared_distance(point_of(a), point_of(ahead)) <
               tessellation.squared_distance(point_of(b), point_of(ahead));
    });
    if (nearest == found.cells.rend()) {
        return 0;
    }
    if (*nearest == ahead) {
        found.cells.erase(found.cells.begin(), nearest.base() - 1);
        return {};
    }
    double rest = 0;
    Cell last = ahead;
    for (auto cell = nearest.base() - 1; cell != found.cells.end(); ++cell) {
        rest += horizontal_distance(centre(std::exchange(last, *cell)), centre(*cell));
    }
    return rest;
}

void CellNavigator::take_path(const Vec3& position, Progress progress, const Vec3& destination, PathData& path) {
    const CellStep step = step_at(position, progress);
    const Cell goal = *grid_->cell_at(destination, job_.movement()->size);
    const GridPathData& found = job_.path();
    if (found.cells.empty()) {
        cells_.assign(1, step.ahead);
        stay_at(position, path);
        return;
    }
    // It finishes the step that it is on, unless the way on leads straight back.
    const bool turns_back = found.cells.size() > 1 && found.cells[1] == step.behind;
    const bool needs_lead_in = step.behind != step.ahead ? !turns_back : found.cells.size() == 1;
    cells_.assign(needs_lead_in ? 1 : 0, step.behind);
    cells_.insert(cells_.end(), found.cells.begin(), found.cells.end());
    path.status = cells_.back() == goal ? PathStatus::complete : PathStatus::partial;
    path.points.assign(1, position);
    path.links.clear();
    path.plan_length = 0;
    for (const Cell cell : std::span(cells_).subspan(1)) {
        path.plan_length += horizontal_distance(path.points.back(), centre(cell));
        path.points.push_back(centre(cell));
    }
}

void CellNavigator::prepare_tables(Upkeep& upkeep, bool is_loading) {
    if (is_loading && has_use_for_graph(grid_->data().cells, job_.options())) {
        upkeep.open(grid_->data(), job_.movement());
    }
}

NavigatorMemory CellNavigator::memory() const { return {job_.progress(), {}, job_.ends(), false, cells_}; }

void CellNavigator::take_memory(NavigatorMemory memory) {
    cells_ = std::move(memory.cells);
    job_.ask(memory.cell_ends);
    job_.resume(std::move(memory.job));
}

} // namespace wend::detail
