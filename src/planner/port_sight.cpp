#include "planner/port_sight.hpp"

namespace wend::detail {

class PortSight::Eye {
public:
    Eye(PortSight& sight, const Mesh& mesh, const Box& cluster, Index node)
        : sight_(&sight), mesh_(&mesh), cluster_(cluster), inside_(cluster.grown(-1)), node_(node),
          own_(sight.nodes_[node]) {}

    void enter(Index polygon, Point right, Point left) {
        for (Index port = own_.corner == none ? sight_->first_port_in_.find(polygon) : none; port != none;
             port = sight_->next_port_[port]) {
            if (const Point heading = sight_->nodes_[port].spot.at - own_.spot.at; is_between(right, left, heading)) {
                add_leg(port, heading);
            }
        }
    }
    // No path within the cluster bends round a corner on its rim.
    void see(Index spoke) {
        const MeshEdge& edge = mesh_->edges[spoke];
        const Point heading = edge.from - own_.spot.at;
        if ((own_.corner != none && bend_at(*mesh_, own_.corner, heading) == none) ||
            bend_at(*mesh_, edge.corner, heading) == none || !inside_.holds(edge.from)) {
            return;
        }
        Index& other = sight_->node_of_corner_[edge.corner];
        if (other == none) {
            other = count(sight_->nodes_);
            sight_->nodes_.push_back({{edge.polygon, edge.from}, edge.corner});
        }
        if (other > node_) {
            add_leg(other, heading);
        }
    }
    [[nodiscard]] bool holds(Index polygon) const {
        return cluster_.holds(mesh_->polygons[polygon].layer->box.min + Point{1, 1});
    }
    [[nodiscard]] bool passes(Index edge) const { return holds(mesh_->edges[edge].polygon); }

private:
    void add_leg(Index other, Point heading) {
        sight_->legs_.push_back({node_, other, static_cast<float>(length(heading))});
    }

    PortSight* sight_;
    const Mesh* mesh_;
    Box cluster_;
    Box inside_;
    Index node_;
    Node own_;
};

// Only the corners that a port leads to become nodes. Returns how many polygons it entered.
std::uint64_t PortSight::find_legs(const Mesh& mesh, const Box& cluster) {
    std::uint64_t polygons = 0;
    legs_.clear();
    node_of_corner_.clear();
    for (Index node = 0; node < count(nodes_); ++node) {
        const Spot spot = nodes_[node].spot;
        Eye eye(*this, mesh, cluster, node);
        each_containing_polygon(mesh, spot, {}, [&](Index polygon) {
            eye.holds(polygon) ? look_.begin_in(mesh, {polygon, spot.at}, eye) : void();
        });
        polygons += look_.follow(mesh, spot.at, eye);
    }
    return polygons;
}

// Both ways. True if any distance fell.
bool PortSight::relax(const Leg& leg, std::size_t row) {
    constexpr std::size_t lanes = 4; // Compilers make one vector of them.
    std::array<Index, lanes> has_fallen{};
    for (std::size_t first = 0; first < row; first += lanes) {
        std::array<float, lanes> from{};
        std::array<float, lanes> to{};
        std::copy_n(&distances_[leg.from * row + first], lanes, from.begin());
        std::copy_n(&distances_[leg.to * row + first], lanes, to.begin());
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const float there = from[lane] + leg.length;
            const float back = to[lane] + leg.length;
            has_fallen[lane] |= (there < to[lane] ? ~0U : 0U) | (back < from[lane] ? ~0U : 0U);
            to[lane] = there < to[lane] ? there : to[lane];
            from[lane] = back < from[lane] ? back : from[lane];
        }
        std::copy_n(from.begin(), lanes, &distances_[leg.from * row + first]);
        std::copy_n(to.begin(), lanes, &distances_[leg.to * row + first]);
    }
    return (has_fallen[0] | has_fallen[1] | has_fallen[2] | has_fallen[3]) != 0;
}

void PortSight::fill_costs(const Mesh& mesh, const Box& cluster, ClusterTable& table) {
    const Index ports = count(table.ports);
    nodes_.clear();
    first_port_in_.clear();
    next_port_.clear();
    for (const Port& port : table.ports) {
        next_port_.push_back(std::exchange(first_port_in_[port.polygon], count(nodes_)));
        nodes_.push_back({{port.polygon, port.place.at}});
    }
    table.work = 10 + find_legs(mesh, cluster) / Look::polygons_in_work;

    const std::size_t row = std::size_t{ports + 3} / 4 * 4;
    distances_.assign(nodes_.size() * row, no_way);
    for (Index port = 0; port < ports; ++port) {
        distances_[port * row + port] = 0;
    }
    for (bool goes_on = true; goes_on; std::reverse(legs_.begin(), legs_.end())) {
        goes_on = false;
        for (const Leg& leg : legs_) {
            goes_on = relax(leg, row) || goes_on;
        }
        table.work += legs_.size() * row / 400;
    }
    table.costs.assign(std::size_t{ports} * ports, no_way);
    for (Index entry = 0; entry < ports; ++entry) {
        for (Index exit = entry + 1; exit < ports; ++exit) {
            table.set_both_ways(entry, exit, distances_[exit * row + entry]);
        }
    }
}

} // namespace wend::detail
