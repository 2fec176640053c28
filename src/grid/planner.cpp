#include "grid/planner.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "grid/route.hpp"
#include "grid/sight.hpp"

namespace wend::detail {

bool has_use_for_graph(const CellStore& cells, GridOptionsView options) {
    return options->quick && options->method == SearchMethod::automatic && options->estimate == Estimate::automatic &&
           !options->record && (cells.tessellation().is_hex() || !cells.counts().cost_range(options.filter).is_uniform);
}

void GridPlanner::take_question(const CellStore& cells, const WalkableMap& walkable, GridOptionsView options) {
    cells_ = &cells;
    walkable_ = &walkable;
    options_ = options;
    phase_ = Phase::ended;
    earlier_effort_ = 0;
    stepping_ = Stepping::of(options->movement);
    path_.clear();
}

std::uint64_t GridPlanner::find_route(const GridGraph& graph, bool may_sketch) {
    return graph.find_route(start_, goals_.front(), may_sketch, coarse_search_, coarse_route_);
}

bool GridPlanner::begin_along(const CellStore& cells, const WalkableMap& walkable, std::span<const Point> route,
                              PathStatus status, GridOptionsView options) {
    if (route.size() < 2 ||
        !std::all_of(route.begin(), route.end(), [&](Point cell) { return walkable.open().holds(cell); })) {
        return false;
    }
    take_question(cells, walkable, options);
    path_.status = status;
    start_ = route.front();
    goals_.assign(1, route.back());
    goal_numbers_.assign(1, 0);
    phase_ = Phase::corridor;
    corridor_search_.begin(CellGraph(cells, walkable, movement_in(options)), route);
    return true;
}

void GridPlanner::begin(const CellStore& cells, const WalkableMap& walkable, Point from, std::span<const Cell> goals,
                        GridOptionsView options) {
    take_question(cells, walkable, options);
    const std::optional<Point> start = snap_to_walkable(from);
    if (!start) {
        return;
    }
    start_ = *start;
    path_.status = choose_goals(goals);
    if (path_.status == PathStatus::off_mesh) {
        return;
    }
    cost_range_ = cells.counts().cost_range(options.filter);
    // Jumps cost so little that they are tried on mixed ground too: a shortest path that misses all the costly cells is
    // a cheapest.
    if (cells.tessellation().is_hex() || options->method != SearchMethod::automatic ||
        options->estimate != Estimate::automatic || (!cost_range_.is_uniform && options->record)) {
        begin_by_cells();
    } else if (search_prepared()) {
        take_shortest();
    } else {
        phase_ = Phase::jumps;
        begin_jump_search(jump_problem(), tree_, length_queue_);
    }
}

bool GridPlanner::advance(std::uint64_t pause) {
    if (phase_ == Phase::jumps) {
        search_by_jumps(pause - std::min(pause, earlier_effort_));
    }
    if (phase_ == Phase::corridor) {
        search_corridor(pause);
    } else if (phase_ == Phase::cells) {
        search_by_cells(pause - std::min(pause, earlier_effort_));
    }
    return phase_ == Phase::ended;
}

std::optional<Point> GridPlanner::snap_to_walkable(Point cell) const {
    if (walkable_->open().holds(cell)) {
        return cell;
    }
    const double reach = options_->snap_distance / cells_->layout().cell_size * (1 + 1e-9);
    return reach < 1 ? std::nullopt : walkable_->islands().nearest(cell, none, reach);
}

// If no goal can be reached, the cell that comes nearest to one stands in for them.
PathStatus GridPlanner::choose_goals(std::span<const Cell> goals) {
    const GridIslands& islands = walkable_->islands();
    const Index island = islands.island_of(start_);
    goals_.clear();
    goal_numbers_.clear();
    for (std::size_t i = 0; i < goals.size(); ++i) {
        if (const auto goal = snap_to_walkable(point_of(goals[i])); goal && islands.island_of(*goal) == island) {
            goals_.push_back(*goal);
            goal_numbers_.push_back(i);
        }
    }
    if (!goals_.empty()) {
        return PathStatus::complete;
    }
    double least = infinity;
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const Point goal = point_of(goals[i]);
        const auto nearest = snap_to_walkable(goal) ? islands.nearest(goal, island, std::sqrt(least)) : std::nullopt;
        if (nearest && cells_->tessellation().squared_distance(goal, *nearest) < least) {
            least = cells_->tessellation().squared_distance(goal, *nearest);
            goals_.assign(1, *nearest);
            goal_numbers_.assign(1, i);
        }
    }
    return goals_.empty() ? PathStatus::off_mesh : PathStatus::partial;
}

bool GridPlanner::search_prepared() {
    const PreparedGrid* prepared = walkable_->prepared(stepping_);
    if (prepared == nullptr || is_backward() || options_->record) {
        return false;
    }
    const Length longest = prepared->trusted_length(start_, goals_.front());
    if (longest < stepping_.distance(goals_.front() - start_) ||
        !prepared_search_.run(*prepared, start_, goals_.front(), longest, trail_)) {
        return false;
    }
    for (std::size_t i = 1; i < trail_.size() && prepared->has_closed_cells(); ++i) {
        if (!is_clear_by_bend(walkable_->open(), stepping_, trail_[i], trail_[i - 1])) {
            return false;
        }
    }
    earlier_effort_ = path_.work = prepared_search_.work();
    route_by_bends();
    return true;
}

void GridPlanner::search_by_jumps(std::uint64_t pause) {
    if (const Index last = jump_search(jump_problem(), tree_, length_queue_, pause); last != none) {
        follow_parents(last);
        route_by_bends();
        finish_search(GridHeuristic(Estimate::automatic, cells_->tessellation(), stepping_, 1, target()),
                      cost_range_.lowest);
        take_shortest();
    }
}

void GridPlanner::take_shortest() {
    if (cost_range_.is_uniform || stays_at_lowest_cost(CellGraph(*cells_, *walkable_, movement_in(options_)), route_)) {
        write_cells();
    } else {
        begin_by_cells();
    }
}

void GridPlanner::begin_by_cells() {
    phase_ = Phase::cells;
    begin_cell_search(CellGraph(*cells_, *walkable_, movement_in(options_)), sources(), cell_heuristic(), tree_,
                      cell_queue_);
}

void GridPlanner::search_by_cells(std::uint64_t pause) {
    const CellGraph graph(*cells_, *walkable_, movement_in(options_));
    const Index last = search_cells(graph, target(), is_backward(), cell_heuristic(), tree_, cell_queue_, pause);
    if (last != none) {
        follow_parents(last);
        route_.assign(trail_.rbegin(), trail_.rend());
        finish_search(cell_heuristic(), 1);
        write_priced_cells(graph);
    }
}

void GridPlanner::search_corridor(std::uint64_t pause) {
    const CellGraph graph(*cells_, *walkable_, movement_in(options_));
    if (!corridor_search_.advance(graph, pause)) {
        return;
    }
    corridor_search_.write(route_);
    if (route_.empty()) { // Only a damaged snapshot has a corridor that leads nowhere.
        route_.assign(1, goals_.front() = start_);
        path_.status = PathStatus::partial;
    }
    path_.work = corridor_search_.expanded();
    earlier_effort_ += corridor_search_.effort();
    write_priced_cells(graph);
}

void GridPlanner::write_priced_cells(const CellGraph& graph) {
    cost_range_ = graph.cost_range(); // An edit beside a corridor may have changed it.
    write_cells();
    if (!cost_range_.is_uniform) {
        path_.cost = cost_over(graph, route_, options_->movement);
    }
}

// It sets the cost as if every cell had the lowest.
void GridPlanner::write_cells() {
    WEND_ASSERT(route_.front() == start_);
    WEND_ASSERT(std::find(goals_.begin(), goals_.end(), route_.back()) != goals_.end());
    phase_ = Phase::ended;
    measure(route_, cells_->layout(), options_->movement, cost_range_.lowest, path_);
    if (options_->turns_only) {
        list_turns(route_, cells_->tessellation(), path_.cells);
    } else {
        list_cells(route_, path_.cells);
    }
    path_.goal = goal_numbers_[std::find(goals_.begin(), goals_.end(), route_.back()) - goals_.begin()];
}

void GridPlanner::follow_parents(Index node) {
    trail_.clear();
    for (; node != none; node = tree_[node].parent) {
        trail_.push_back(tree_[node].cell);
    }
}

void GridPlanner::route_by_bends() {
    WEND_ASSERT(!trail_.empty());
    route_.resize(2 * trail_.size() - 1);
    auto next = route_.begin();
    for (std::size_t i = trail_.size() - 1; i > 0; --i) {
        *next++ = trail_[i];
        *next++ = stepping_.bend(trail_[i], trail_[i - 1]);
    }
    *next = trail_.front();
}

// `cell_cost` turns the tree's costs and the heuristic into the path's.
void GridPlanner::finish_search(const GridHeuristic& heuristic, double cell_cost) {
    if (is_backward()) {
        std::reverse(route_.begin(), route_.end());
    }
    path_.work = tree_.expanded().size();
    earlier_effort_ += phase_ == Phase::jumps ? tree_.touches() : path_.work;
    if (!options_->record) {
        return;
    }
    const auto in_units = [&](double cost) { return cost / straight_length * cells_->layout().cell_size * cell_cost; };
    const auto record = [&](const SearchTree::Node& node) {
        const Point parent = node.parent == none ? node.cell : tree_[node.parent].cell;
        const double g = in_units(node.cost);
        const double h = in_units(heuristic(node.cell));
        path_.searched.push_back({cell_of(node.cell), cell_of(parent), g, h, g + h, node.is_expanded});
    };
    for (const Index node : tree_.expanded()) {
        record(tree_[node]);
    }
    for (Index node = 0; node < tree_.size(); ++node) {
        if (!tree_[node].is_expanded) {
            record(tree_[node]);
        }
    }
}

} // namespace wend::detail
