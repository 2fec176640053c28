#include "flee/escape_finder.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"
#include "base/vec3.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

bool is_safe_from(std::span<const Vec3> threats, const Vec3& point, double safe_distance) {
    return std::all_of(threats.begin(), threats.end(),
                       [&](const Vec3& threat) { return std::sqrt(squared_distance(threat, point)) >= safe_distance; });
}

Vec2d away_from_nearest(std::span<const Threat> threats, Vec2d from) {
    WEND_ASSERT(!threats.empty());
    const auto nearest = std::min_element(threats.begin(), threats.end(), [&](const Threat& a, const Threat& b) {
        return squared(a.at - from) < squared(b.at - from);
    });
    return squared(from - nearest->at) >= 1 ? normalized(from - nearest->at) : Vec2d{1, 0};
}

// In pitches, for a leg over ground of any costs.
double cost_of_walk(const Mesh& mesh, const AreaCostTable& area_costs, Spot from, Point to) {
    Walk walk(mesh, from, to, area_costs.excluded());
    double area_cost = 0;
    double counted = 0;
    do {
        area_cost += area_costs[mesh.polygons[walk.polygon()]] * (walk.exit_fraction() - counted);
        counted = walk.exit_fraction();
    } while (walk.advance());
    return area_cost * length(to - from.at);
}

} // namespace

Escape EscapeFinder::find(const Mesh& mesh, const Located& start, std::span<const Vec3> threats, double safe_distance,
                          const Filter& filter) {
    mesh_ = &mesh;
    excluded_ = excluded_by(filter);
    route_.assign(1, {start.spot});
    Escape escape;
    if (!is_safe_from(threats, start.position, safe_distance)) {
        const HighSpot place{start.spot, mesh.parameters().to_pitches(start.ground.height)};
        threats_.set(mesh, place, threats, safe_distance);
        if (const Spot end = find_straight_escape(place); end.found()) {
            route_.push_back({end});
        } else {
            search_.find(mesh, excluded_, threats_, start.spot, route_);
            escape.path.work = search_.work();
            cut_corners();
            stop_when_safe();
        }
    }
    escape.point = route_.size() == 1 ? start.position : position_of(mesh, route_.back().spot);
    escape.status = is_safe_from(threats, escape.point, safe_distance) ? EscapeStatus::safe : EscapeStatus::cornered;
    path_.clear();
    path_.work = escape.path.work;
    write(filter, {start.position, escape.point}, path_);
    copy_path(path_, escape.path);
    return escape;
}

// Tries the headings that lead to safety soonest. One that takes far longer than the best is left to the search.
Spot EscapeFinder::find_straight_escape(const HighSpot& start) {
    const Vec2d from = to_vec2d(start.spot.at);
    const Vec2d away = away_from_nearest(threats_.all(), from);
    std::array<Vec2d, 16> headings;
    std::array<double, 16> runs{};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        headings[i] = away * compass()[i].x + left_of(away) * compass()[i].y;
        runs[i] = std::ceil(run_to_safety(start, headings[i], true)); // Whole pitches, so that mirror images tie.
    }
    const auto shortest = [&] {
        return static_cast<std::size_t>(std::min_element(runs.begin(), runs.end()) - runs.begin());
    };
    const auto walk = [&](Vec2d heading, double run) {
        return threats_.walk(start.spot, rounded_within_lattice(from + heading * run), excluded_);
    };
    const double longest = 2 * runs[shortest()];
    for (std::size_t i = shortest(); runs[i] <= longest; i = shortest()) {
        Spot end = walk(headings[i], std::exchange(runs[i], infinity));
        if (end.found() && !is_far_enough(end)) { // The ground has come nearer to a threat's height.
            end = walk(headings[i], run_to_safety(start, headings[i], false));
        }
        if (end.found() && is_far_enough(end)) {
            return end;
        }
    }
    return {};
}

// How far a level line runs before it is first outside the circles of all threats.
double EscapeFinder::run_to_safety(const HighSpot& start, Vec2d heading, bool counts_height) const {
    double run = 0;
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        for (const Threat& threat : threats_.all()) {
            const Vec2d offset = threat.at - to_vec2d(start.spot.at);
            const double rise = counts_height ? threat.height - start.height : 0;
            const double aside = cross(heading, offset);
            const double spread = threats_.target_distance() * threats_.target_distance() - rise * rise - aside * aside;
            const double half = std::sqrt(std::max(spread, 0.0));
            if (const double middle = dot(heading, offset); middle - half < run && run < middle + half) {
                run = middle + half;
                has_grown = true;
            }
        }
    }
    return run;
}

bool EscapeFinder::is_far_enough(Spot spot) const {
    return threats_.is_far_enough(threats_.distance_from(high_spot(*mesh_, spot)));
}

// Drops each point that a straight walk can pass by, until there is none.
void EscapeFinder::cut_corners() {
    const auto leads_to = [&](Spot from, Spot to) {
        Spot end = threats_.walk(from, to.at, excluded_);
        return end.found() &&
               move_to_containing_polygon(*mesh_, end, [&](Index polygon) { return polygon == to.polygon; });
    };
    std::size_t kept = 0;
    for (std::size_t i = 1; i < route_.size(); ++i) {
        while (kept > 0 && route_[i].lane == none && route_[kept].lane == none &&
               leads_to(route_[kept - 1].spot, route_[i].spot)) {
            --kept;
        }
        route_[++kept] = route_[i];
    }
    route_.resize(kept + 1);
}

// On slopes the search may find no place at the safe distance, and end at a vertex well beyond it.
void EscapeFinder::stop_when_safe() {
    if (route_.size() < 2 || route_.back().lane != none) {
        return;
    }
    const Spot from = route_[route_.size() - 2].spot;
    Spot& end = route_.back().spot;
    Vec2d unsafe = to_vec2d(from.at);
    while (length(to_vec2d(end.at) - unsafe) > cell_pitches &&
           threats_.distance_from(high_spot(*mesh_, end)) > threats_.target_distance() + cell_pitches) {
        const Vec2d middle = mix(unsafe, to_vec2d(end.at), 0.5);
        const Stop stop = raycast(*mesh_, from, rounded(middle), excluded_);
        // Along a wall, the rounded point may lie just behind it.
        const Spot spot = stop.wall == none ? stop.spot : slide(*mesh_, from, rounded(middle), excluded_).spot;
        if (length(to_vec2d(spot.at) - middle) < cell_pitches / 4.0 && is_far_enough(spot) &&
            threats_.walk(from, spot.at, excluded_).found()) {
            end = spot;
        } else {
            unsafe = middle;
        }
    }
}

void EscapeFinder::write(const Filter& filter, const PathEnds& ends, PathData& path) {
    if (route_.size() == 1) {
        route_.push_back({route_.front().spot});
    }
    for (RoutePoint& point : route_) {
        point.terrain = mesh_->polygons[point.spot.polygon].terrain();
    }
    area_costs_.set(*mesh_, filter.costs, excluded_);
    path.status = PathStatus::complete;
    writer_.write(*mesh_, area_costs_, route_, ends, false, path);
    if (area_costs_.differ()) { // The writer takes each leg to be of one cost.
        path.cost = 0;
        for (std::size_t i = 1; i < route_.size(); ++i) {
            const RoutePoint& to = route_[i];
            path.cost += mesh_->parameters().to_units(
                to.lane == none ? cost_of_walk(*mesh_, area_costs_, route_[i - 1].spot, to.spot.at)
                                : to.lane_weight * area_costs_.of(mesh_->lanes[to.lane]));
        }
    }
}

} // namespace wend::detail
