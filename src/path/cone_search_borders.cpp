// The nodes of a ConeSearch that are no corners: junctions of borders, points along them, the ends of links, and the
// tips of blockers.
//
// A cheapest path refracts where the cost changes, so it may turn anywhere on a border. A cone ends there, and reaches
// the BorderPoints that it covers; each then spreads into the ground beyond. A lane is two nodes with a fixed cost
// between.
#include "base/assert.hpp"
#include "path/cone_search.hpp"

namespace wend::detail {

Index ConeSearch::add_extra(const ExtraNode& extra) {
    const Index node = count(mesh_->corners) + count(extras_);
    extras_.push_back(extra);
    arrivals_.resize(std::max(count(arrivals_), node + 1));
    return node;
}

// True if the straight way from the root is the best yet.
bool ConeSearch::reach(const Root& root, Index node) {
    const Point place = extra_at(node).spot.at;
    const double cost = root.cost + area_cost_ * length(place - root.at);
    if (cost >= cost_at(node) - improvement_) {
        if (cost <= cost_at(node) + improvement_) {
            break_tie(root, place, arrivals_[node].parent);
        }
        return false;
    }
    if (is_barred(root, place)) {
        return false;
    }
    arrivals_[node] = {cost, root.node, search_, terrain_};
    return true;
}

void ConeSearch::queue_node(Index node, Point heading) {
    const Root root{extra_at(node).spot.at, node, arrivals_[node].cost};
    enqueue({root, heading, heading, none}, root.cost, estimate_from(root.at));
}

void ConeSearch::see_lane(const Root& root, Index number) {
    const Lane& lane = mesh_->lanes[number];
    const auto is_excluded = [this](Area area) { return area_costs_->excluded()[area]; };
    if (is_excluded(lane.tag.area) || is_excluded(mesh_->polygons[lane.to.polygon].area) ||
        !border_points_.admits(lane.from.at) || (blockers_ != nullptr && blockers_->cover(lane.to))) {
        return;
    }
    Index& start = node_of_lane_[number];
    if (start == none) {
        start = add_extra({lane.from, ExtraNode::Kind::lane_start, number});
        add_extra({lane.to, ExtraNode::Kind::lane_end, number});
    }
    if (reach(root, start)) {
        WEND_ASSERT(extra_at(start + 1).kind == ExtraNode::Kind::lane_end);
        arrivals_[start + 1] = {
            arrivals_[start].cost + lane.weight * area_costs_->of(lane) + area_costs_->toll_of(lane), start, search_};
        queue_node(start + 1, {});
    }
}

void ConeSearch::see_tips(const Root& root, Index polygon, Point right, Point left) {
    for (Index number = blockers_->first_tip_in(polygon); number != none; number = blockers_->tip(number).next) {
        const Blockers::Tip& tip = blockers_->tip(number);
        const Point heading = tip.spot.at - root.at;
        if (!is_between(right, left, heading) || !tip.is_grazed_along(heading)) {
            continue;
        }
        Index& node = node_of_tip_[number];
        node = node == none ? add_extra({tip.spot, ExtraNode::Kind::tip}) : node;
        if (reach(root, node)) {
            queue_node(node, {});
        }
    }
}

// The rays bound the part of the cone that meets the edge.
void ConeSearch::see_border(const Cone& cone, Index edge, Point right, Point left) {
    const Root& root = cone.root;
    for (const Index spoke : {edge, mesh_->edges[edge].next}) {
        if (is_between(right, left, mesh_->edges[spoke].from - root.at)) {
            see_junction(root, spoke);
        }
    }
    const Index twin = mesh_->open_twin(edge, area_costs_->excluded());
    if (twin == none) {
        return;
    }
    // The points lie on the cheaper side, so that a leg along the border really does.
    const Index cheaper = area_cost_of(mesh_->edges[twin].polygon) < area_cost_ ? twin : edge;
    if (cheaper == edge) { // Seen along the border, a point that is a pitch inside it may be well clear of the edge.
        right = cone.right;
        left = cone.left;
    }
    const BorderRow row = row_on(cheaper);
    for (Index node = row.first; node < row.end; ++node) {
        if (is_between(right, left, extra_at(node).spot.at - root.at) && reach(root, node)) {
            queue_node(node, {});
        }
    }
    work_ += 1 + (row.end - row.first) / 4;
    see_foot(root, cheaper, row, right, left);
}

ConeSearch::BorderRow ConeSearch::row_on(Index edge) {
    Index& number = row_of_edge_[edge];
    if (number == none) {
        number = count(rows_);
        const Index first = count(mesh_->corners) + count(extras_);
        const double dearness = area_cost_of(mesh_->edges[mesh_->edges[edge].twin].polygon) / area_costs_->lowest();
        const std::span<const Point> points = border_points_.on(*mesh_, edge, dearness);
        for (const Point point : points) {
            add_extra({{mesh_->edges[edge].polygon, point}, ExtraNode::Kind::border, edge});
        }
        rows_.push_back({first, first + count(points), count(feet_in_gap_)});
        feet_in_gap_.resize(feet_in_gap_.size() + points.size() + 1);
    }
    return rows_[number];
}

// The row is too coarse for a root that is close to it or on costly ground, so that gets a point square in front of it.
void ConeSearch::see_foot(const Root& root, Index edge, const BorderRow& row, Point right, Point left) {
    constexpr std::uint8_t most_feet_in_gap = 3;
    const Point from = mesh_->edges[edge].from;
    const Point to = mesh_->to(edge);
    const bool is_on_edge = root.node >= count(mesh_->corners) && extra_at(root.node).kind == ExtraNode::Kind::border &&
                            extra_at(root.node).item == edge;
    const auto foot =
        is_on_edge ? std::nullopt
                   : point_along(*mesh_, edge, nearest_fraction(to_vec2d(from), to_vec2d(to), to_vec2d(root.at)));
    if (!foot || !is_between(right, left, *foot - root.at)) {
        return;
    }
    Index after = row.first;
    while (after < row.end && dot(to - from, *foot - extra_at(after).spot.at) > 0) {
        ++after;
    }
    const Point gap_start = after > row.first ? extra_at(after - 1).spot.at : from;
    const Point gap_end = after < row.end ? extra_at(after).spot.at : to;
    const double cheaper = area_cost_of(mesh_->edges[edge].polygon);
    const double distance = length(*foot - root.at);
    const auto is_dominated_from = [&](Index node) {
        return cost_at(node) + cheaper * length(*foot - extra_at(node).spot.at) <= root.cost + area_cost_ * distance;
    };
    std::uint8_t& feet = feet_in_gap_[row.first_gap + after - row.first];
    if (feet == most_feet_in_gap || (area_cost_ == cheaper && distance > length(gap_end - gap_start)) ||
        (after > row.first && is_dominated_from(after - 1)) || (after < row.end && is_dominated_from(after)) ||
        !border_points_.admits(*foot)) {
        return;
    }
    WEND_ASSERT(feet < most_feet_in_gap);
    ++feet;
    const Index node = add_extra({{mesh_->edges[edge].polygon, *foot}, ExtraNode::Kind::border, edge});
    if (reach(root, node)) {
        queue_node(node, {});
    }
}

// Where excluded polygons meet in a point, the ground on each side of it has a junction of its own.
void ConeSearch::see_junction(const Root& root, Index spoke) {
    const Spot spot{mesh_->edges[spoke].polygon, mesh_->edges[spoke].from};
    Index node = junction_of_spoke_[spoke];
    if (node == none) {
        node = add_extra({spot, ExtraNode::Kind::junction});
        mesh_->each_spoke(spoke, area_costs_->excluded(), [&](Index other) { junction_of_spoke_[other] = node; });
    }
    if (reach(root, node) && border_points_.admits(spot.at)) {
        extras_[node - count(mesh_->corners)].item = spoke;
        queue_node(node, spot.at - root.at);
    }
}

void ConeSearch::spread_extra(const Root& root, Point heading) {
    const ExtraNode extra = extra_at(root.node);
    if (extra.kind == ExtraNode::Kind::junction) {
        spread_junction(root, extra.item, heading);
    } else if (extra.kind == ExtraNode::Kind::border) {
        spread_over_border(root, extra.item);
    } else {
        each_containing_polygon(*mesh_, extra.spot, area_costs_->excluded(),
                                [&](Index polygon) { spread_all_round(root, polygon); });
    }
}

// No cheapest path turns back into the ground that it came over.
void ConeSearch::spread_over_border(const Root& root, Index edge) {
    const MeshEdge& cheaper = mesh_->edges[edge];
    if ((*area_costs_)[arrivals_[root.node].terrain] != area_cost_of(cheaper.polygon)) {
        spread_all_round(root, cheaper.polygon);
    } else if (side(cheaper.from, mesh_->to(edge), root.at) == 0) {
        spread_all_round(root, mesh_->edges[cheaper.twin].polygon);
    } else {
        spread_through(root, edge);
    }
}

// It leaves out the polygons, to either side of the one that it was reached by, that its parent sees as well: those
// that come before the line ahead and before any other cost.
void ConeSearch::spread_junction(const Root& root, Index spoke, Point heading) {
    fan_.clear();
    mesh_->each_spoke(spoke, area_costs_->excluded(), [&](Index other) { fan_.push_back(other); });
    const double area_cost = area_cost_of(mesh_->edges[spoke].polygon);
    const auto is_seen = [&](Index edge) {
        return edge != none && area_cost_of(mesh_->edges[edge].polygon) == area_cost &&
               !is_between(mesh_->to(edge) - root.at, mesh_->edges[mesh_->previous(edge)].from - root.at, heading);
    };
    const auto leave_out = [&](Index edge) { return is_seen(edge) && std::erase(fan_, edge) > 0; };
    if (leave_out(spoke)) {
        for (Index twin = mesh_->edges[spoke].twin; twin != none && leave_out(mesh_->edges[twin].next);) {
            twin = mesh_->edges[mesh_->edges[twin].next].twin;
        }
        for (Index edge = mesh_->edges[mesh_->previous(spoke)].twin; leave_out(edge);) {
            edge = mesh_->edges[mesh_->previous(edge)].twin;
        }
    }
    for (const Index edge : fan_) {
        spread_all_round(root, mesh_->edges[edge].polygon);
    }
}

} // namespace wend::detail
