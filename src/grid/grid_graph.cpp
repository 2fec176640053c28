#include "grid/grid_graph.hpp"

#include "base/digest.hpp"

namespace wend::detail {
namespace {

constexpr std::int32_t side_in_cells = GridGraph::cluster_side;
constexpr Index cells_in_cluster = side_in_cells * side_in_cells;
constexpr std::int32_t longest_stretch = 6;
constexpr double cells_astray = longest_stretch / 2.0;
constexpr std::int32_t ports_of_a_near_route = 5;

// The steps within one cluster, for Dijkstra's search from cell after cell.
class ClusterSteps {
public:
    ClusterSteps(const CellGraph& graph, const BitPlane& open, Point cluster) : corner_(cluster * side_in_cells) {
        for (Index number = 0; number < cells_in_cluster; ++number) {
            const Point cell = corner_ + Point{static_cast<std::int32_t>(number % side_in_cells),
                                               static_cast<std::int32_t>(number / side_in_cells)};
            first_step_[number] = count_;
            if (open.holds(cell)) {
                graph.each_step(cell, false, [&](Heading heading, double cost) {
                    if (const Point next = cell + step_of(heading); cluster_at(next, side_in_cells) == cluster) {
                        steps_[count_++] = {number_of(next), static_cast<float>(cost / straight_length)};
                    }
                });
            }
        }
        first_step_[cells_in_cluster] = count_;
    }

    /// It may stop once it has the costs of these.
    void spread_from(Point cell, std::span<const Port> wanted) {
        std::array<std::uint8_t, cells_in_cluster> is_wanted{};
        Index missing = 0;
        for (const Port& port : wanted) {
            missing += std::exchange(is_wanted[number_of(port.place.at)], 1) == 0 ? 1 : 0;
        }
        costs_.fill(no_way);
        costs_[number_of(cell)] = 0;
        open_.clear();
        open_.push(0, number_of(cell));
        while (!open_.empty() && (missing > 0 || wanted.empty())) {
            const float cost = open_.least();
            const Index number = open_.pop();
            if (cost > costs_[number]) {
                continue;
            }
            ++expanded_;
            missing -= std::exchange(is_wanted[number], 0);
            for (Index step = first_step_[number]; step < first_step_[number + 1]; ++step) {
                if (const auto [to, more] = steps_[step]; cost + more < costs_[to]) {
                    costs_[to] = cost + more;
                    open_.push(cost + more, to);
                }
            }
        }
    }

    [[nodiscard]] float cost_at(Point cell) const { return costs_[number_of(cell)]; }
    [[nodiscard]] std::uint64_t work() const { return 50 + expanded_ / 3; }

private:
    struct Step {
        Index to = 0;
        float cost = 0;
    };

    [[nodiscard]] Index number_of(Point cell) const {
        return static_cast<Index>((cell.y - corner_.y) * side_in_cells + cell.x - corner_.x);
    }

    Point corner_;
    std::array<Step, std::size_t{8} * cells_in_cluster> steps_;
    std::array<Index, cells_in_cluster + 1> first_step_{};
    Index count_ = 0;
    std::array<float, cells_in_cluster> costs_{};
    Heap open_;
    std::uint64_t expanded_ = 0;
};

// Each step counts for both its clusters, so that they find the same.
class PortFinder {
public:
    PortFinder(const CellGraph& graph, const BitPlane& open, Point cluster, ClusterTable& table)
        : graph_(&graph), open_(&open), cluster_(cluster), table_(&table) {}

    void add_side(Point first, Heading along, Heading outward) {
        std::int32_t start = 0;
        for (std::int32_t end = 0; end <= side_in_cells; ++end) {
            const Point cell = first + step_of(along) * end;
            if (end < side_in_cells && open_->holds(cell)) {
                add_diagonals(cell);
            }
            const bool is_open = end < side_in_cells && is_crossed(cell, outward);
            if (!is_open || (end > start && is_cost_border(cell, along, outward))) {
                const std::int32_t stretches = (end - start + longest_stretch - 1) / longest_stretch;
                for (std::int32_t stretch = 0; stretch < stretches; ++stretch) {
                    const auto at = [&](std::int32_t n) { return start + (end - start) * n / stretches; };
                    add_cheapest(first + step_of(along) * at(stretch), at(stretch + 1) - at(stretch), along, outward);
                }
                start = is_open ? end : end + 1;
            }
        }
    }

private:
    [[nodiscard]] bool is_crossed(Point cell, Heading outward) const {
        return cluster_at(cell, side_in_cells) == cluster_ && open_->holds(cell) &&
               open_->holds(cell + step_of(outward));
    }

    // Whether the ground changes just before the cell: steeply, or at the edge of a patch, but not as noise does.
    [[nodiscard]] bool is_cost_border(Point cell, Heading along, Heading outward) const {
        constexpr double steep = 4;
        const auto costs_at = [&](std::int32_t offset) {
            const Point at = cell + step_of(along) * offset;
            return is_crossed(at, outward) ? std::pair(graph_->cell_cost(at), graph_->cell_cost(at + step_of(outward)))
                                           : std::pair(0.0, 0.0);
        };
        const auto is_steep = [](double a, double b) { return a > steep * b || b > steep * a; };
        const auto before = costs_at(-1);
        const auto own = costs_at(0);
        return before != own && (costs_at(-2) == before || costs_at(1) == own || is_steep(before.first, own.first) ||
                                 is_steep(before.second, own.second));
    }

    // Of those that cost alike, it takes the one in the middle.
    void add_cheapest(Point first, std::int32_t cells, Heading along, Heading outward) {
        const auto rank = [&](std::int32_t place) {
            const Point cell = first + step_of(along) * place;
            return graph_->cost_of_step(cell, cell + step_of(outward)) * (32 + std::abs(2 * place + 1 - cells));
        };
        std::int32_t best = 0;
        for (std::int32_t place = 1; place < cells; ++place) {
            best = rank(place) < rank(best) ? place : best;
        }
        add(first + step_of(along) * best, outward);
    }

    // Most can be gone round by two straight steps, at little more cost.
    void add_diagonals(Point cell) {
        graph_->each_step(cell, false, [&](Heading heading, double /*cost*/) {
            const Point next = cell + step_of(heading);
            const auto is_no_way_round = [&](Point beside) {
                return !open_->holds(beside) ||
                       graph_->cell_cost(beside) > 2.5 * std::max(graph_->cell_cost(cell), graph_->cell_cost(next));
            };
            if (is_diagonal(heading) && cluster_at(next, side_in_cells) != cluster_ &&
                is_no_way_round(cell + step_of(heading + 7)) && is_no_way_round(cell + step_of(heading + 1))) {
                add(cell, heading);
            }
        });
    }

    void add(Point cell, Heading heading) {
        const Point next = cell + step_of(heading);
        Digest digest;
        for (const Point end : {std::min(cell, next), std::max(cell, next)}) {
            digest.add(static_cast<std::uint64_t>(end.x) << 32U | static_cast<std::uint64_t>(end.y));
        }
        const auto ground_cost = static_cast<float>(graph_->cost_of_step(cell, next));
        const float toll = ground_cost * (is_diagonal(heading) && !graph_->cells().tessellation().is_hex() ? 1.4F : 1);
        table_->ports.push_back(
            {digest.value(), {cell}, none, cluster_, cluster_at(next, side_in_cells), toll, ground_cost});
        table_->note_rate(toll, length(step_of(heading)));
    }

    const CellGraph* graph_;
    const BitPlane* open_;
    Point cluster_;
    ClusterTable* table_;
};

} // namespace

SettingsCopy<Movement> in_plain_form(MovementView movement) {
    SettingsCopy<Movement> plain;
    plain.values = {movement->neighbours, movement->corner_cutting, movement->diagonal_cost};
    plain.values.size = movement->size;
    plain.filter = in_plain_form(movement.filter);
    return plain;
}

GridGraph::GridGraph(const CellStore& cells, const WalkableMaps& maps, SettingsCopy<Movement> movement)
    : CoarseGraph(cluster_side), cells_(&cells), maps_(&maps), movement_(std::move(movement)) {
    each_cluster(cells.box(), cluster_side, [this](Point cluster) { add(cluster); });
}

SharedTable GridGraph::make_table(Point cluster) const {
    const Point corner = cluster * cluster_side;
    if (!cells_->box().holds(corner)) {
        return nullptr;
    }
    const std::shared_ptr<const WalkableMap> walkable = maps_->of(*cells_, movement_);
    const CellGraph graph(*cells_, *walkable, movement_);
    ClusterTable table;
    PortFinder finder(graph, walkable->open(), cluster, table);
    finder.add_side(corner, 0, 6);
    finder.add_side(corner, 2, 4);
    finder.add_side(corner + Point{0, cluster_side - 1}, 0, 2);
    finder.add_side(corner + Point{cluster_side - 1, 0}, 2, 0);
    table.sort_ports();
    const Index ports = count(table.ports);
    table.costs.assign(std::size_t{ports} * ports, no_way);
    ClusterSteps steps(graph, walkable->open(), cluster);
    for (Index entry = 0; entry + 1 < ports; ++entry) {
        steps.spread_from(table.ports[entry].place.at, std::span(table.ports).subspan(entry + 1));
        for (Index exit = entry + 1; exit < ports; ++exit) {
            table.set_both_ways(entry, exit, steps.cost_at(table.ports[exit].place.at));
        }
    }
    table.work = steps.work();
    return make_shared_object<ClusterTable>(std::move(table));
}

std::uint64_t GridGraph::find_route(Point start, Point goal, bool may_sketch, CoarseSearch& search,
                                    Vector<Point>& route) const {
    const std::shared_ptr<const WalkableMap> walkable = maps_->of(*cells_, movement_);
    const CellGraph graph(*cells_, *walkable, movement_);
    std::uint64_t work = 0;
    float direct = no_way;
    const auto join = [&](Point end, Point other) {
        Join joined{end, cluster_at(end, cluster_side), {}};
        ClusterSteps steps(graph, walkable->open(), joined.cluster);
        steps.spread_from(end, {});
        work += steps.work();
        direct = cluster_at(other, cluster_side) == joined.cluster ? steps.cost_at(other) : no_way;
        if (const Index cluster = find(0, joined.cluster); cluster != none) {
            for (const Port& port : at(0, cluster).table->ports) {
                joined.costs.push_back(steps.cost_at(port.place.at));
            }
        }
        return joined;
    };
    const Join from = join(start, goal);
    const Join to = join(goal, start);
    const Point apart = to.cluster - from.cluster;

    const CoarseSearch::Question question{this, &from, &to, direct};
    const bool is_sketch = may_sketch && steps_in(apart) > 2 * ports_of_a_near_route && search.find(question, true);
    const std::span<const Port* const> ports =
        is_sketch ? search.route().first(ports_of_a_near_route + 1) : search.find_near_best(question, cells_astray);
    route.clear();
    if (!ports.empty() && std::ssize(search.route()) > ports_of_a_near_route) {
        route.push_back(start);
        for (const Port* port : ports) {
            route.push_back(port->place.at);
        }
        is_sketch ? void() : route.push_back(goal);
    }
    return work + search.take_work();
}

} // namespace wend::detail
