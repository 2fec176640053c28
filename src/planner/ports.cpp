#include "planner/ports.hpp"

#include "base/digest.hpp"
#include "planner/mesh_graph.hpp"

namespace wend::detail {
namespace {

constexpr double ports_on_a_side = 3; // If all of it is open.

void add_point(Digest& digest, Point at) {
    digest.add(std::uint64_t{static_cast<std::uint32_t>(at.x)} << 32U | static_cast<std::uint32_t>(at.y));
}

class Surveyor {
public:
    Surveyor(const Mesh& mesh, FilterView filter, Point cluster)
        : mesh_(&mesh), filter_(filter), excluded_(excluded_by(filter)), named_(excluded_),
          side_(cluster_side(mesh.parameters())), cluster_(cluster),
          box_{cluster * side_, (cluster + Point{1, 1}) * side_} {
        for (const AreaCost& cost : filter.costs) {
            named_.set(cost.area);
        }
    }

    ClusterSurvey survey(const MeshLinks& links) {
        mesh_->surface->tile_grid.each(box_, [&](Index number) {
            const MeshTile& tile = mesh_->tiles[number];
            if (!tile.layers.empty() && tile.polygons.first < tile.polygons.end &&
                cluster_of(*mesh_, tile.polygons.first, side_) == cluster_) {
                read_tile(tile);
            }
        });
        add_border_ports();
        links.each_lane_near(*mesh_, box_, [&](Index lane) { read_lane(lane); });
        survey_.table.sort_ports();

        return std::move(survey_);
    }

private:
    [[nodiscard]] const MeshPolygon& polygon_at(Index edge) const {
        return mesh_->polygons[mesh_->edges[edge].polygon];
    }
    [[nodiscard]] Area area_at(Index edge) const { return polygon_at(edge).area; }
    [[nodiscard]] double area_cost_at(Index edge) const { return cost_of(filter_, area_at(edge)); }
    [[nodiscard]] double cost_at(Index edge) const { return area_cost_at(edge) * factor_of(polygon_at(edge).own_cost); }
    [[nodiscard]] std::pair<double, double> costs_beside(Index edge) const {
        return {cost_at(edge), cost_at(mesh_->edges[edge].twin)};
    }
    [[nodiscard]] double mean_cost_beside(Index edge) const {
        return (cost_at(edge) + cost_at(mesh_->edges[edge].twin)) / 2;
    }
    [[nodiscard]] Point direction_of(Index edge) const { return mesh_->to(edge) - mesh_->edges[edge].from; }
    [[nodiscard]] bool is_on_rim(Point at) const {
        return at.x == box_.min.x || at.x == box_.max.x || at.y == box_.min.y || at.y == box_.max.y;
    }

    void note_terrain_at(Index edge) {
        survey_.is_filtered = survey_.is_filtered || named_[area_at(edge)];
        survey_.own_costs.add(polygon_at(edge).own_cost);
    }

    void read_tile(const MeshTile& tile) {
        for (Index number = tile.edges.first; number < tile.edges.end; ++number) {
            const MeshEdge& edge = mesh_->edges[number];
            note_terrain_at(number);
            if (!is_on_rim(edge.from)) {
                continue;
            }
            mesh_->each_spoke(number, [&](Index spoke) { note_terrain_at(spoke); });
            if (edge.twin == none || excluded_[area_at(number)] || excluded_[area_at(edge.twin)]) {
                continue;
            }
            if (const Point beyond = cluster_of(*mesh_, mesh_->edges[edge.twin].polygon, side_); beyond != cluster_) {
                open_edges_.push_back(cluster_ < beyond ? number : edge.twin);
            }
        }
    }

    // The edge that goes straight on, if nothing stands between on either side and the areas' costs stay the same.
    [[nodiscard]] Index edge_after(Index edge) const {
        Index next = none;
        bool is_open = true;
        mesh_->each_spoke(mesh_->edges[edge].next, [&](Index spoke) {
            is_open = is_open && mesh_->open_twin(spoke, excluded_) != none;
            const Point onward = direction_of(spoke);
            next = cross(direction_of(edge), onward) == 0 && dot(direction_of(edge), onward) > 0 ? spoke : next;
        });
        return is_open && std::binary_search(open_edges_.begin(), open_edges_.end(), next) &&
                       area_cost_at(edge) == area_cost_at(next) &&
                       area_cost_at(mesh_->edges[edge].twin) == area_cost_at(mesh_->edges[next].twin)
                   ? next
                   : none;
    }

    void add_border_ports() {
        sort_distinct(open_edges_);
        Vector<Index> followers;
        for (const Index edge : open_edges_) {
            followers.push_back(edge_after(edge));
        }
        sort_distinct(followers);
        Vector<Index> stretch;
        for (const Index first : open_edges_) {
            if (!std::binary_search(followers.begin(), followers.end(), first)) {
                stretch.clear();
                for (Index edge = first; edge != none; edge = edge_after(edge)) {
                    stretch.push_back(edge);
                }
                add_ports_by_cost(stretch);
            }
        }
    }

    // Each run of one cost has its own ports. Where every cell differs, only the cheapest run of each part has.
    void add_ports_by_cost(std::span<const Index> stretch) {
        Vector<std::span<const Index>> runs;
        for (std::size_t first = 0, end = 0; first < stretch.size(); first = end) {
            for (; end < stretch.size() && costs_beside(stretch[end]) == costs_beside(stretch[first]); ++end) {
            }
            runs.push_back(stretch.subspan(first, end - first));
        }
        const double size = length(mesh_->to(stretch.back()) - mesh_->edges[stretch.front()].from);
        const Index enough = 1 + static_cast<Index>(size * ports_on_a_side / side_);
        const Index parts = count(runs) > 2 * enough + 1 ? enough : count(runs);
        for (Index part = 0; part < parts; ++part) {
            add_ports_along(*std::min_element(
                runs.begin() + part * count(runs) / parts, runs.begin() + (part + 1) * count(runs) / parts,
                [&](auto a, auto b) { return mean_cost_beside(a.front()) < mean_cost_beside(b.front()); }));
        }
    }

    void add_ports_along(std::span<const Index> stretch) {
        const Point from = mesh_->edges[stretch.front()].from;
        const Point whole = mesh_->to(stretch.back()) - from;
        const double ports = std::ceil(length(whole) * ports_on_a_side / side_);
        for (Index port = 0; port < ports; ++port) {
            const Point at = from + rounded(to_vec2d(whole) * ((port + 0.5) / ports));
            while (dot(mesh_->to(stretch.front()) - at, whole) < 0) {
                stretch = stretch.subspan(1);
            }
            const MeshEdge& edge = mesh_->edges[stretch.front()];
            const auto ground_cost = static_cast<float>(mean_cost_beside(stretch.front()));
            add_port({edge.polygon, at}, {mesh_->edges[edge.twin].polygon, at}, {.ground_cost = ground_cost}, false);
        }
    }

    void add_port(Spot from, Spot to, Port port, bool is_link) {
        const auto height_at = [&](Spot spot) { return ground_at(*mesh_, spot.polygon, to_vec2d(spot.at)).height; };
        Digest digest;
        for (const Spot spot : {from, to}) {
            add_point(digest, spot.at);
            add_point(digest, cluster_of(*mesh_, spot.polygon, side_));
            digest.add(height_at(spot));
        }
        digest.add(is_link ? port.toll : -1.0);
        const bool leaves = cluster_of(*mesh_, from.polygon, side_) == cluster_;
        const Spot own = leaves ? from : to;
        port.key = digest.value();
        port.place = {own.at, static_cast<float>(height_at(own))};
        port.polygon = own.polygon;
        port.home = cluster_;
        port.beyond = cluster_of(*mesh_, (leaves ? to : from).polygon, side_);
        port.is_entry = !is_link || !leaves;
        port.is_exit = !is_link || leaves;
        survey_.table.ports.push_back(port);
    }

    [[nodiscard]] std::array<Area, 3> areas_of(const Lane& lane) const {
        return {lane.tag.area, mesh_->polygons[lane.from.polygon].area, mesh_->polygons[lane.to.polygon].area};
    }
    [[nodiscard]] std::array<Point, 2> clusters_of(const Lane& lane) const {
        return {cluster_of(*mesh_, lane.from.polygon, side_), cluster_of(*mesh_, lane.to.polygon, side_)};
    }

    // The lanes of a wide link are thinned as a stretch of the border is.
    void read_lane(Index number) {
        const Lane& lane = mesh_->lanes[number];
        const std::array<Point, 2> ends = clusters_of(lane);
        if (ends[0] != cluster_ && ends[1] != cluster_) {
            return;
        }
        survey_.has_lanes = true;
        bool is_excluded = false;
        for (const Area area : areas_of(lane)) {
            survey_.is_filtered = survey_.is_filtered || named_[area];
            is_excluded = is_excluded || excluded_[area];
        }
        const auto is_alike = [&](Index other) {
            return other != none && clusters_of(mesh_->lanes[other]) == ends &&
                   areas_of(mesh_->lanes[other]) == areas_of(lane);
        };
        if (is_excluded || ends[0] == ends[1] || is_alike(lane.beside[0])) {
            return;
        }
        Vector<Index> row{number};
        while (is_alike(mesh_->lanes[row.back()].beside[1])) {
            row.push_back(mesh_->lanes[row.back()].beside[1]);
        }
        const double width = length(mesh_->lanes[row.back()].from.at - lane.from.at);
        const auto ports = 1 + static_cast<std::size_t>(width * ports_on_a_side / side_);
        for (std::size_t port = 0; port < ports; ++port) {
            const Lane& taken = mesh_->lanes[row[(2 * port + 1) * row.size() / (2 * ports)]];
            const double toll = taken.weight * (taken.has_own_cost ? 1 : cost_of(filter_, taken.tag.area));
            add_port(taken.from, taken.to, {.toll = static_cast<float>(toll)}, true);
            survey_.table.note_rate(toll, mesh_->frames().planned_distance(taken.from.at, taken.to.at));
        }
    }

    const Mesh* mesh_;
    FilterView filter_;
    AreaSet excluded_;
    AreaSet named_;
    std::int32_t side_;
    Point cluster_;
    Box box_;
    Vector<Index> open_edges_; ///< Of the border, each as the lesser of its two clusters has it.
    ClusterSurvey survey_;
};

} // namespace

ClusterSurvey survey_cluster(const Mesh& mesh, const MeshLinks& links, FilterView filter, Point cluster) {
    return Surveyor(mesh, filter, cluster).survey(links);
}

} // namespace wend::detail
