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

// Both ways. True if any distance fell. The loop has no branch, so compilers vectorise it.
bool PortSight::relax(const Leg& leg) {
    Distances from = distances_[leg.from];
    Distances to = distances_[leg.to];
    std::uint32_t has_fallen = 0;
    for (std::size_t port = 0; port < at_once; ++port) {
        const float there = from[port] + leg.length;
        const float back = to[port] + leg.length;
        has_fallen |= static_cast<std::uint32_t>(there < to[port]) | static_cast<std::uint32_t>(back < from[port]);
        to[port] = there < to[port] ? there : to[port];
        from[port] = back < from[port] ? back : from[port];
    }
    distances_[leg.from] = from;
    distances_[leg.to] = to;
    return has_fallen != 0;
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

    table.costs.assign(std::size_t{ports} * ports, no_way);
    Distances no_ways;
    no_ways.fill(no_way);
    for (Index first = 0; first + 1 < ports; first += at_once) {
        const Index end = std::min(ports, first + at_once);
        distances_.assign(nodes_.size(), no_ways);
        for (Index port = first; port < end; ++port) {
            distances_[port][port - first] = 0;
        }
        for (bool goes_on = true; goes_on; std::reverse(legs_.begin(), legs_.end())) {
            goes_on = false;
            for (const Leg& leg : legs_) {
                goes_on = relax(leg) || goes_on;
            }
            table.work += legs_.size() / 32;
        }
        for (Index entry = first; entry < end; ++entry) {
            for (Index exit = entry + 1; exit < ports; ++exit) {
                table.set_both_ways(entry, exit, distances_[exit][entry - first]);
            }
        }
    }
}

} // namespace wend::detail
