// Grid's queries: checks the arguments, and hands them on with the unit's walkable map.
#include "base/checks.hpp"
#include "base/filter.hpp"
#include "base/heap_bytes.hpp"
#include "base/parallel.hpp"
#include "grid/flow_field.hpp"
#include "grid/grid_data.hpp"
#include "grid/planner.hpp"
#include "grid/sight.hpp"

namespace wend {

using namespace detail;

Result<> detail::check_movement(MovementView movement, const GridLayout& layout) {
    if (layout.shape != CellShape::square && movement->size != 1) {
        return out_of_range("size", movement->size, "1 on hexagons");
    }
    const Result<> checked = check_settings(*movement.values);
    return checked ? check_filter(movement.filter) : checked;
}

Result<> detail::check_options(GridOptionsView options, const GridLayout& layout) {
    const Result<> checked = check_movement(movement_in(options), layout);
    return checked ? check_settings(*options.values) : checked;
}

namespace {

// Gives `answer(walkable)`, or the movement's error.
template <class Answer> auto ask(const GridData& grid, const Movement& movement, const Answer& answer) {
    using Value = decltype(answer(std::declval<WalkableMap&>()));
    const auto checked = check_movement(movement, grid.cells.layout());
    return checked ? Result<Value>(answer(*grid.walkable_maps.of(grid.cells, movement))) : checked.error();
}

Result<> plan(const GridData& grid, Cell from, std::span<const Cell> goals, const GridPathOptions& options,
              GridPath& path) {
    auto checked = check_options(options, grid.cells.layout());
    if (checked) {
        const auto walkable = grid.walkable_maps.of(grid.cells, options.movement);
        const auto planner = grid.planners.lease();
        planner->begin(grid.cells, *walkable, point_of(from), goals, options);
        if (goals.size() == 1 && has_use_for_graph(grid.cells, options) &&
            !planner->advance(GridPlanner::trial_effort)) {
            const std::shared_ptr<GridGraph> graph = grid.graph_for(options.movement);
            graph->mend_all();
            planner->find_route(*graph, false);
            planner->begin_along(grid.cells, *walkable, planner->coarse_route(), planner->path().status, options);
        }
        planner->advance(never);
        copy_path(planner->path(), path);
    }
    return checked;
}

bool can_stand_on_both(const WalkableMap& walkable, Cell from, Cell to) {
    return walkable.open().holds(point_of(from)) && walkable.open().holds(point_of(to));
}

} // namespace

GridData::GridData(CellStore store) : cells(std::move(store)) {}

GridData::~GridData() = default;

std::size_t GridData::heap_bytes() const { return heap_bytes_of(cells, walkable_maps, graphs); }

std::shared_ptr<GridGraph> GridData::graph_for(MovementView movement) const {
    const SettingsCopy<Movement> plain = in_plain_form(movement);
    return graphs.find([&](const GridGraph& graph) { return are_same(graph.movement(), plain); },
                       [&] { return make_shared_object<GridGraph>(cells, walkable_maps, plain); });
}

void GridData::update(const Box& edited) {
    walkable_maps.update(cells, edited);
    graphs.mark_each([&](GridGraph& graph) {
        each_cluster(graph.reach_of(edited), graph.side(), [&](Point cluster) { graph.mark(cluster); });
    });
    ++revision;
}

void GridData::trim_searches() const { planners.trim(ample_search_bytes); }

std::size_t GridData::search_bytes() const { return heap_bytes_of(planners); }

std::optional<Cell> GridData::nearest_open(Cell cell, MovementView movement) const {
    const auto nearest = walkable_maps.of(cells, movement)->islands().nearest(point_of(cell), none, infinity);
    return nearest ? std::optional(cell_of(*nearest)) : std::nullopt;
}

bool GridData::connected(Cell from, Cell to, MovementView movement) const {
    const auto walkable = walkable_maps.of(cells, movement);
    return can_stand_on_both(*walkable, from, to) &&
           walkable->islands().island_of(point_of(from)) == walkable->islands().island_of(point_of(to));
}

bool GridData::line_of_sight(Cell from, Cell to, MovementView movement) const {
    const auto walkable = walkable_maps.of(cells, movement);
    return can_stand_on_both(*walkable, from, to) &&
           is_in_sight(walkable->open(), cells.tessellation(), walkable->kind().rule, point_of(from), point_of(to));
}

Result<std::optional<Cell>> Grid::nearest_open(Cell cell, const Movement& movement) const {
    const Result<> checked = check_movement(movement, layout());
    return checked ? Result<std::optional<Cell>>(data_->nearest_open(cell, movement)) : checked.error();
}

Result<bool> Grid::connected(Cell from, Cell to, const Movement& movement) const {
    const Result<> checked = check_movement(movement, layout());
    return checked ? Result<bool>(data_->connected(from, to, movement)) : checked.error();
}

Result<bool> Grid::line_of_sight(Cell from, Cell to, const Movement& movement) const {
    const Result<> checked = check_movement(movement, layout());
    return checked ? Result<bool>(data_->line_of_sight(from, to, movement)) : checked.error();
}

Result<GridPath> Grid::find_path(Cell from, Cell to, const GridPathOptions& options) const {
    return find_path_to_nearest(from, {&to, 1}, options);
}

Result<> Grid::find_path(Cell from, Cell to, const GridPathOptions& options, GridPath& path) const {
    return plan(*data_, from, {&to, 1}, options, path);
}

Result<std::vector<GridPath>> Grid::find_paths(std::span<const CellPathEnds> ends, const GridPathOptions& options,
                                               const Scheduler& scheduler) const {
    if (auto checked = check_options(options, layout()); !checked) {
        return checked.error();
    }
    std::vector<GridPath> paths(ends.size());
    parallel_for(scheduler, count(ends),
                 [&](Index i) { (void)find_path(ends[i].from, ends[i].to, options, paths[i]); });
    return paths;
}

Result<GridPath> Grid::find_path_to_nearest(Cell from, std::span<const Cell> goals,
                                            const GridPathOptions& options) const {
    GridPath path;
    const auto found = plan(*data_, from, goals, options, path);
    return found ? Result<GridPath>(std::move(path)) : found.error();
}

Result<std::vector<ReachedCell>> Grid::within_budget(Cell from, double budget, const Movement& movement) const {
    if (auto checked = check_ranges({{"budget", budget, 0, infinity}}); !checked) {
        return checked.error();
    }
    return ask(*data_, movement, [&](const WalkableMap& walkable) {
        const auto search = [&](GridPlanner& planner) {
            return planner.within_budget(CellGraph(data_->cells, walkable, movement), point_of(from), budget);
        };
        return walkable.open().holds(point_of(from)) ? data_->planners.with(search) : std::vector<ReachedCell>();
    });
}

Result<FlowField> Grid::flow_field(std::span<const Cell> goals, const Movement& movement) const {
    return ask(*data_, movement, [&](const WalkableMap& walkable) {
        Vector<Point> sources;
        for (const Cell goal : goals) {
            if (walkable.open().holds(point_of(goal))) {
                sources.push_back(point_of(goal));
            }
        }

        return make_flow_field(CellGraph(data_->cells, walkable, movement), sources);
    });
}

Result<Preparation> Grid::prepare(const Movement& movement) {
    return ask(*data_, movement, [&](WalkableMap& walkable) {
        ++data_->revision;
        return layout().shape == CellShape::square ? walkable.prepare(Stepping::of(movement)) : Preparation{};
    });
}

} // namespace wend
