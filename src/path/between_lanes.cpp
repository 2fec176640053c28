#include "path/between_lanes.hpp"

#include "query/near_obstacles.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

// Of a function that is convex from 0 to 1.
template <class CostAt> double find_cheapest(const CostAt& cost_at) {
    double low = 0;
    double high = 1;
    for (int round = 0; round < 24; ++round) {
        const double third = (high - low) / 3;
        if (cost_at(low + third) <= cost_at(high - third)) {
            high -= third;
        } else {
            low += third;
        }
    }
    return low;
}

// A point on a border may lie a pitch or so beyond it.
bool sees(const Mesh& mesh, Spot from, const RoutePoint& to, const Barred& other_costs) {
    constexpr double rounding = 4;
    const Stop stop = raycast(mesh, from, to.spot.at, other_costs);
    const Index beyond = stop.wall == none ? none : mesh.edges[stop.wall].twin;
    return stop.wall == none || (to.is_on_border && beyond != none && mesh.edges[beyond].polygon == to.spot.polygon &&
                                 length(to.spot.at - stop.spot.at) <= rounding);
}

// The spot at a point beside the end of a lane, if `walker` sees it over ground of one cost.
Spot spot_beside(const Mesh& mesh, Spot end, Vec2d point, const RoutePoint& walker, const Barred& other_costs) {
    move_to_containing_polygon(mesh, end, [&](Index polygon) { return !other_costs(mesh.polygons[polygon]); });
    const Spot spot = slide(mesh, end, rounded(point), other_costs).spot;
    return length(to_vec2d(spot.at) - point) < cell_pitches / 8.0 && sees(mesh, spot, walker, other_costs) ? spot
                                                                                                           : Spot{};
}

HighPoint on_ground(const Mesh& mesh, Spot spot) {
    return {spot.at, static_cast<float>(ground_at(mesh, spot.polygon, to_vec2d(spot.at)).height)};
}

double higher_end(const Mesh& mesh, Spot from, Spot to) {
    return std::max(on_ground(mesh, from).height, on_ground(mesh, to).height);
}

// The room for a baked link's arc was measured up to its top, however a kerb rises between two lanes. Empty if the
// ground rises above that.
std::optional<double> arc_between(const Mesh& mesh, const Lane& own, const Lane& other, double share, double ground) {
    const auto top_of = [&](const Lane& lane) {
        return higher_end(mesh, lane.from, lane.to) + lane.tag.arc_height.value_or(0);
    };
    const double arc = top_of(own) + (top_of(other) - top_of(own)) * share - ground;
    return arc > -mesh.parameters().cell / 16 ? std::optional(std::max(arc, 0.0)) : std::nullopt;
}

// `legs` are the point before the link, its two ends and the next. True if it moved.
bool move_toward(const Mesh& mesh, const AreaCostTable& area_costs, const Lane& other, std::span<RoutePoint, 4> legs) {
    const Lane& own = mesh.lanes[legs[2].lane];
    const auto start_at = [&](double share) { return mix(to_vec2d(own.from.at), to_vec2d(other.from.at), share); };
    const auto end_at = [&](double share) { return mix(to_vec2d(own.to.at), to_vec2d(other.to.at), share); };
    const auto weight_at = [&](double share) { return own.weight + (other.weight - own.weight) * share; };
    const double share = find_cheapest([&](double tried) {
        return area_costs[legs[1].terrain] * length(start_at(tried) - to_vec2d(legs[0].spot.at)) +
               area_costs.of(own) * weight_at(tried) +
               area_costs[legs[3].terrain] * length(to_vec2d(legs[3].spot.at) - end_at(tried));
    });
    if (share == 0) {
        return false;
    }
    const Spot start = spot_beside(mesh, own.from, start_at(share), legs[0], area_costs.other_than(legs[1].terrain));
    const Spot end = spot_beside(mesh, own.to, end_at(share), legs[3], area_costs.other_than(legs[3].terrain));
    if (!start.found() || !end.found()) {
        return false;
    }
    if (own.tag.id.value == 0 && own.tag.arc_height) {
        const std::optional<double> arc = arc_between(mesh, own, other, share, higher_end(mesh, start, end));
        constexpr double graze = 4;
        if (!arc || is_crossing_obstructed(mesh, on_ground(mesh, start), on_ground(mesh, end), *arc, graze)) {
            return false;
        }
        legs[2].added_arc = *arc - *own.tag.arc_height;
    }
    legs[1].spot = start;
    legs[2].spot = end;
    legs[2].lane_weight = weight_at(share);
    return true;
}

// A point of a border right at a link's end would hold that end in place.
void drop_points_at_link_ends(Route& route) {
    for (std::size_t i = 1; i + 1 < route.size(); ++i) {
        const RoutePoint& point = route[i];
        const bool is_at_end = route[i - 1].lane != none && route[i - 1].spot.at == point.spot.at;
        const bool is_at_start =
            i + 2 < route.size() && route[i + 2].lane != none && route[i + 1].spot.at == point.spot.at;
        if (point.is_on_border && (is_at_end || is_at_start)) {
            route[i + 1].terrain = is_at_start ? point.terrain : route[i + 1].terrain;
            route.erase(route.begin() + static_cast<std::ptrdiff_t>(i--));
        }
    }
}

} // namespace

void move_between_lanes(const Mesh& mesh, const AreaCostTable& area_costs, Route& route) {
    drop_points_at_link_ends(route);
    for (std::size_t end = 2; end + 1 < route.size(); ++end) {
        if (route[end].lane == none) {
            continue;
        }
        for (const Index other : mesh.lanes[route[end].lane].beside) {
            if (other != none &&
                move_toward(mesh, area_costs, mesh.lanes[other], std::span(route).subspan(end - 2).first<4>())) {
                break;
            }
        }
    }
}

} // namespace wend::detail
