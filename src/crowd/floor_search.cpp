#include "crowd/floor_search.hpp"

#include "base/sort.hpp"
#include "crowd/foothold.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

bool has_way_back(const Mesh& mesh, const Lane& lane) {
    for (Index back = mesh.polygons[lane.to.polygon].first_lane; back != none; back = mesh.lanes[back].next) {
        if (mesh.lanes[back].to.at == lane.from.at) {
            return true;
        }
    }
    return false;
}

} // namespace

void FloorSearch::begin(const Mesh& mesh, const AreaSet& excluded, Spot start, double step) {
    mesh_ = &mesh;
    excluded_ = barred_from(mesh, start.polygon, excluded);
    step_ = step;
    // A step along any wall then leaves its square.
    square_ = std::max(1, static_cast<std::int32_t>(step * 0.62));
    has_met_ride_ = false;
    nodes_.clear();
    open_.clear();
    first_in_square_.clear();
    offer({start});
}

Index FloorSearch::take() {
    while (!open_.empty()) {
        const Index number = open_.pop();
        if (Node& node = nodes_[number]; !std::exchange(node.is_taken, true)) {
            node.height = ground_at(*mesh_, node.spot.polygon, node.at()).height;
            return number;
        }
    }
    return none;
}

Point FloorSearch::square_of(Point at) const { return {floor_divide(at.x, square_), floor_divide(at.y, square_)}; }

// Places on walls are kept apart from the others, since they are the ones that get past things.
void FloorSearch::offer(Node node) {
    const Point square = square_of(node.spot.at);
    Index& first = first_in_square_[static_cast<Index>(square.x) << 16U ^ (static_cast<Index>(square.y) & 0xFFFFU)];
    for (Index number = first; number != none; number = nodes_[number].next_in_square) {
        Node& known = nodes_[number];
        if (known.spot.polygon == node.spot.polygon && known.is_on_wall == node.is_on_wall &&
            square_of(known.spot.at) == square) {
            if (!known.is_taken && node.cost < known.cost) {
                node.next_in_square = known.next_in_square;
                known = node;
                open_.push(static_cast<float>(node.cost), number);
            }
            return;
        }
    }
    node.next_in_square = std::exchange(first, count(nodes_));
    open_.push(static_cast<float>(node.cost), count(nodes_));
    nodes_.push_back(node);
}

void FloorSearch::step_to(Index parent, Spot spot, bool is_on_wall, Toll toll) {
    const Node& from = nodes_[parent];
    if (const double extra = toll(from, to_vec2d(spot.at)); extra < infinity) {
        const double distance = length(spot.at - from.spot.at);
        offer({.spot = spot,
               .cost = from.cost + distance + extra,
               .walked = from.walked + distance,
               .parent = parent,
               .is_on_wall = is_on_wall});
    }
}

void FloorSearch::spread(Index node, Toll toll) {
    constexpr double diagonal = 0.7071067811865476;
    constexpr std::array<Vec2d, 4> ways{{{1, 0}, {diagonal, diagonal}, {0, 1}, {-diagonal, diagonal}}};
    const Spot from = nodes_[node].spot;
    for (const Vec2d way : ways) {
        for (const double distance : {step_, -step_}) {
            const Point to = rounded_within_lattice(to_vec2d(from.at) + way * distance);
            if (mesh_->holds(from.polygon, to)) {
                step_to(node, {from.polygon, to}, false, toll);
                continue;
            }
            Stop stop = slide(*mesh_, from, to, excluded_);
            if (stop.wall != none && stop.spot.polygon != from.polygon) { // It may have slid round a corner.
                stop.spot = raycast(*mesh_, from, stop.spot.at, excluded_).spot;
            }
            step_to(node, stop.spot, stop.wall != none, toll);
        }
    }
    for (Index edge = mesh_->polygons[from.polygon].first; edge < mesh_->polygons[from.polygon].end; ++edge) {
        if (const Index twin = mesh_->open_twin(edge, excluded_); twin != none) {
            if (const Vec2d near = mesh_->nearest_on_edge(edge, to_vec2d(from.at));
                squared(near - to_vec2d(from.at)) < step_ * step_) {
                step_to(node, snap_to_lattice(*mesh_, mesh_->edges[twin].polygon, near), false, toll);
            }
        }
    }
}

void FloorSearch::spread_over_links(Index node, double toll, bool may_get_off) {
    const Node from = nodes_[node];
    // The order of a polygon's lanes depends on the edits that led to it, and mustn't decide ties.
    chain_.clear();
    const Index frame = mesh_->frames().of(to_vec2d(from.spot.at));
    for (Index lane = mesh_->polygons[from.spot.polygon].first_lane; lane != none; lane = mesh_->lanes[lane].next) {
        const Lane& near = mesh_->lanes[lane];
        if (length(near.from.at - from.spot.at) >= step_ || excluded_[near.tag.area]) {
            continue;
        }
        const bool is_ride = frame != mesh_->frames().of(to_vec2d(near.to.at));
        has_met_ride_ = has_met_ride_ || is_ride;
        if (!near.is_closed && (!is_ride || (may_get_off && frame != none)) &&
            !excluded_[mesh_->polygons[near.to.polygon].area] && has_way_back(*mesh_, near)) {
            chain_.push_back(lane);
        }
    }
    const auto order_of = [&](Index number) {
        const Lane& lane = mesh_->lanes[number];
        return std::tuple(lane.to.at.x, lane.to.at.y, lane.from.at.x, lane.from.at.y, lane.weight, lane.tag.id.value);
    };
    quicksort(chain_.begin(), chain_.end(), [&](Index a, Index b) { return order_of(a) < order_of(b); });
    for (const Index lane : chain_) {
        const double weight = mesh_->lanes[lane].weight;
        offer({.spot = mesh_->lanes[lane].to,
               .cost = from.cost + weight + toll,
               .walked = from.walked + weight,
               .parent = node,
               .lane = lane});
    }
}

bool FloorSearch::is_straight(const Node& from, const Node& to, Toll toll) const {
    const Spot end = raycast(*mesh_, from.spot, to.spot.at, excluded_).spot;
    return end.at == to.spot.at &&
           std::abs(ground_at(*mesh_, end.polygon, to.at()).height - to.height) < mesh_->parameters().height / 2 &&
           toll(from, to.at()) < infinity;
}

void FloorSearch::write_route(Index node, Toll toll, PathData& route) {
    const Parameters& parameters = mesh_->parameters();
    chain_.clear();
    for (; node != none; node = nodes_[node].parent) {
        chain_.push_back(node);
    }
    std::reverse(chain_.begin(), chain_.end());
    route.clear();
    route.status = PathStatus::complete;
    route.points.emplace_back();
    for (std::size_t from = 0, to = 1; to < chain_.size(); from = to++) {
        if (const Index number = nodes_[chain_[to]].lane; number != none) {
            const Lane& lane = mesh_->lanes[number];
            route.points.push_back(position_of(*mesh_, lane.from));
            route.links.push_back({route.points.size() - 1, lane.tag, parameters.to_units(lane.weight)});
        } else {
            while (to + 1 < chain_.size() && nodes_[chain_[to + 1]].lane == none &&
                   is_straight(nodes_[chain_[from]], nodes_[chain_[to + 1]], toll)) {
                ++to;
            }
        }
        route.points.push_back(parameters.to_world(nodes_[chain_[to]].at(), nodes_[chain_[to]].height));
    }
}

} // namespace wend::detail
