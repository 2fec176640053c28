#include "planner/mesh_graph.hpp"

#include "planner/ports.hpp"

namespace wend::detail {

std::int32_t cluster_side(const Parameters& parameters) {
    const double tiles = parameters.to_pitches(20 * parameters.height) / parameters.tile_pitches();
    return parameters.tile_pitches() * floor_to_int(std::clamp(tiles + 0.5, 1.0, 16.0));
}

void ClusterFlood::set_targets(std::span<const Port> ports, Spot other) {
    first_in_polygon_.clear();
    next_in_polygon_.clear();
    targets_.clear();
    const auto add = [this](Spot spot) {
        next_in_polygon_.push_back(std::exchange(first_in_polygon_[spot.polygon], count(targets_)));
        targets_.push_back(spot);
    };
    for (const Port& port : ports) {
        add({port.polygon, port.place.at});
    }
    if (other.found()) {
        add(other);
    }
}

std::span<const double> ClusterFlood::costs_from(const Mesh& mesh, Spot start, Index first_wanted) {
    costs_.assign(targets_.size(), infinity);
    double enough = infinity;
    const auto see = [&](const View& view) {
        for (Index i = first_in_polygon_[view.polygon]; i != none; i = next_in_polygon_[i]) {
            if (const double cost = view.cost_at(targets_[i].at);
                cost < costs_[i] && i >= first_wanted &&
                (blockers_ == nullptr || !blockers_->bar(targets_[i], view.root))) {
                costs_[i] = cost;
                enough = *std::max_element(costs_.begin() + first_wanted, costs_.end());
            }
        }
        return enough;
    };
    const std::int32_t side = cluster_side(mesh.parameters());
    const Point corner = cluster_of(mesh, start.polygon, side) * side;
    search_.flood_within({corner, corner + Point{side, side}}, mesh, area_costs_, start, see);
    const std::uint64_t sixths = 5 + (area_costs_.make_borders() ? 2 : 0) + (area_costs_.differ() ? 2 : 0);
    work_ += 4 + search_.work() * sixths / 6;
    return costs_;
}

void ClusterFlood::fill_costs(const Mesh& mesh, bool has_lanes, ClusterTable& table) {
    const Index ports = count(table.ports);
    table.costs.assign(std::size_t{ports} * ports, no_way);
    set_targets(table.ports);
    for (Index entry = 0; entry < ports; ++entry) {
        const Port& port = table.ports[entry];
        const Index first = has_lanes ? 0 : entry + 1;
        if (port.is_entry && first < ports) {
            const std::span<const double> costs = costs_from(mesh, {port.polygon, port.place.at}, first);
            for (Index exit = first; exit < ports; ++exit) {
                has_lanes ? table.set_cost(entry, exit, costs[exit]) : table.set_both_ways(entry, exit, costs[exit]);
            }
        }
    }
}

MeshGraph::MeshGraph(const Mesh& mesh, const MeshLinks& links, const Pool<ClusterFlood>& floods, FilterCopy filter,
                     std::shared_ptr<MeshGraph> plain)
    : CoarseGraph(cluster_side(mesh.parameters())), mesh_(&mesh), links_(&links), floods_(&floods),
      filter_(std::move(filter)), plain_(std::move(plain)) {
    for (const MeshTile& tile : mesh.tiles) {
        if (!tile.layers.empty() && tile.polygons.first < tile.polygons.end) {
            add(cluster_of(mesh, tile.polygons.first, side()));
        }
    }
}

bool MeshGraph::has_lanes(Point cluster) const {
    bool has_any = false;
    links_->each_lane_near(*mesh_, {cluster * side(), (cluster + Point{1, 1}) * side()}, [&](Index lane) {
        has_any = has_any || cluster_of(*mesh_, mesh_->lanes[lane].from.polygon, side()) == cluster;
    });
    return has_any;
}

SharedTable MeshGraph::make_table(Point cluster) const {
    ClusterSurvey survey = survey_cluster(*mesh_, *links_, filter_, cluster);
    ClusterTable& table = survey.table;
    if (plain_ != nullptr && !survey.is_filtered) {
        return plain_->mend(0, cluster);
    }
    if (table.ports.empty()) {
        return nullptr;
    }
    table.is_filtered = survey.is_filtered;
    const Pool<ClusterFlood>::Lease flood = floods_->lease();
    if (survey.is_filtered || survey.has_lanes || survey.own_costs.any()) {
        flood->set_costs(filter_, survey.own_costs);
        flood->fill_costs(*mesh_, survey.has_lanes, table);
        table.work = flood->take_work();
    } else {
        flood->sight().fill_costs(*mesh_, {cluster * side(), (cluster + Point{1, 1}) * side()}, table);
    }
    return make_shared_object<ClusterTable>(std::move(table));
}

std::shared_ptr<MeshGraph> MeshGraphs::of(FilterView filter) const {
    const FilterCopy plain_form = in_plain_form(filter);
    const std::shared_ptr<MeshGraph> plain = plain_form == FilterCopy{} ? nullptr : of({});
    return graphs_.find([&](const MeshGraph& graph) { return graph.filter() == plain_form; },
                        [&] { return make_shared_object<MeshGraph>(*mesh_, *links_, floods_, plain_form, plain); });
}

void MeshGraphs::mark(std::span<const Index> tiles, std::span<const Point> lane_ends) {
    graphs_.mark_each([&](MeshGraph& graph) {
        for (const Index tile : tiles) {
            graph.mark(cluster_at(mesh_->parameters().tile_box(mesh_->surface->tiles[tile]->at).min, graph.side()));
        }
        for (const Point end : lane_ends) { // One on a border may belong to either side.
            each_cluster(Box{end, end}.grown(1), graph.side(), [&](Point cluster) { graph.mark(cluster); });
        }
    });
}

} // namespace wend::detail
