#include "flee/escape_search.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

namespace wend::detail {

std::span<const EscapePlace> EscapePlaces::of(const Mesh& mesh, const AreaSet& excluded, const Threats& threats,
                                              Index polygon) {
    mesh_ = &mesh;
    excluded_ = &excluded;
    polygon_ = polygon;
    places_.clear();
    near_.clear();
    mesh.corners_of(polygon, corners_);
    for (const Point corner : corners_) {
        places_.push_back({{polygon, corner}});
    }
    for (Index index = mesh.polygons[polygon].first_lane; index != none; index = mesh.lanes[index].next) {
        if (const Lane& lane = mesh.lanes[index];
            !lane.is_closed && !excluded[lane.tag.area] && !excluded[mesh.polygons[lane.to.polygon].area]) {
            places_.push_back({lane.from, none, index});
        }
    }
    for (const Threat& threat : threats.all()) {
        const Vec2d nearest = nearest_in(mesh, polygon, threat.at);
        const double apart = length(nearest - threat.at);
        if (apart >= threats.target_distance()) {
            continue;
        }
        const double floor = mesh.parameters().to_pitches(ground_at(mesh, polygon, nearest).height);
        near_.push_back({threat.at, threat.height - floor});
        for (const double radius : {threat.berth, threat.radius_at(floor, threats.target_distance())}) {
            if (apart < radius) {
                add_circle(threat.at, radius);
            }
        }
    }
    if (near_.size() > 1) {
        add_peaks();
    }
    return places_;
}

void EscapePlaces::add_circle(Vec2d centre, double radius) {
    for (Index edge = mesh_->polygons[polygon_].first; edge < mesh_->polygons[polygon_].end; ++edge) {
        const Vec2d from = to_vec2d(mesh_->edges[edge].from);
        const Vec2d along = to_vec2d(mesh_->to(edge)) - from;
        const double middle = dot(centre - from, along) / squared(along);
        const double spread = (radius * radius - squared(from + along * middle - centre)) / squared(along);
        if (spread < 0) {
            continue;
        }
        const Index twin = mesh_->open_twin(edge, *excluded_);
        const Index beyond = twin == none ? none : mesh_->edges[twin].polygon;
        for (const double fraction : {middle - std::sqrt(spread), middle + std::sqrt(spread)}) {
            if (fraction > 0 && fraction < 1) {
                places_.push_back({snap_to_lattice(*mesh_, polygon_, from + along * fraction), beyond});
            }
        }
    }
    for (const Vec2d heading : compass()) {
        if (const Point at = rounded_within_lattice(centre + heading * radius); mesh_->holds(polygon_, at)) {
            places_.push_back({{polygon_, at}});
        }
    }
}

// Where one threat is the nearest, the distance to it is greatest at a corner of that convex cell.
void EscapePlaces::add_peaks() {
    for (const Near& own : near_) {
        cell_.assign(corners_);
        for (std::size_t i = 0; i < near_.size() && !cell_.empty(); ++i) {
            const Near& other = near_[i];
            if (const Vec2d apart = other.at - own.at; squared(apart) >= 1) {
                const double shift = (other.rise * other.rise - own.rise * own.rise) / (2 * squared(apart));
                cell_.keep_left_of(own.at + apart * (0.5 + shift), left_of(apart));
            }
        }
        for (const Vec2d corner : cell_.corners()) {
            if (std::find(corners_.begin(), corners_.end(), rounded(corner)) == corners_.end()) {
                places_.push_back({snap_to_lattice(*mesh_, polygon_, corner)});
            }
        }
    }
}

void EscapeSearch::find(const Mesh& mesh, const AreaSet& excluded, Threats& threats, Spot start, Route& route) {
    mesh_ = &mesh;
    excluded_ = &excluded;
    threats_ = &threats;
    work_ = 0;
    nodes_.clear();
    first_nodes_.clear();
    open_.clear();
    Index best = add({start}, none);
    reach(best, none, 0);
    // A cornered agent doesn't stir for less than a cell, nor go further for what is only rounding.
    constexpr double rounding = 4;
    double to_beat = std::min(nodes_[best].distance + cell_pitches, threats.safe());
    while (!open_.empty()) {
        const Index node = open_.pop();
        if (std::exchange(nodes_[node].is_closed, true)) {
            continue;
        }
        if (threats.is_far_enough(nodes_[node].distance)) {
            best = node;
            break;
        }
        if (nodes_[node].distance > to_beat) {
            best = node;
            to_beat = nodes_[node].distance + rounding;
        }
        expand(node);
    }
    trace(best, route);
}

Index EscapeSearch::add(const EscapePlace& place, Index polygon) {
    nodes_.push_back({place, polygon, threats_->distance_from(high_spot(*mesh_, place.spot)), infinity});
    return count(nodes_) - 1;
}

Index EscapeSearch::first_node_of(Index polygon) {
    Index& first = first_nodes_[polygon];
    if (first == none) {
        first = count(nodes_);
        ++work_;
        for (const EscapePlace& place : places_.of(*mesh_, *excluded_, *threats_, polygon)) {
            if (threats_->allow(polygon, to_vec2d(place.spot.at), to_vec2d(place.spot.at))) {
                add(place, polygon);
            }
        }
    }
    return first;
}

void EscapeSearch::expand(Index node) {
    const EscapePlace place = nodes_[node].place;
    each_containing_polygon(*mesh_, place.spot, *excluded_, [&](Index polygon) { spread(node, polygon, true); });
    if (place.beyond != none) {
        spread(node, place.beyond, false);
    }
    if (place.lane != none) {
        const Lane& lane = mesh_->lanes[place.lane];
        const auto is_allowed_from = [&](Spot own, Spot other) {
            const Vec2d at = to_vec2d(own.at);
            return threats_->allow(own.polygon, at, mesh_->frames().in(mesh_->frames().of(at), to_vec2d(other.at)));
        };
        if (is_allowed_from(lane.from, lane.to) && is_allowed_from(lane.to, lane.from)) {
            reach(add({lane.to}, none), node, nodes_[node].cost + lane.weight);
        }
    }
}

void EscapeSearch::spread(Index node, Index polygon, bool contains_node) {
    const Spot from = nodes_[node].place.spot;
    for (Index next = first_node_of(polygon); next < count(nodes_) && nodes_[next].polygon == polygon; ++next) {
        Node& other = nodes_[next];
        if (other.is_closed) {
            continue;
        }
        const Spot to = other.place.spot;
        if (contains_node && to.at == from.at && other.place.lane == none && other.place.beyond == none) {
            other.is_closed = true; // The same vertex, as another polygon has it.
        } else if (const double cost = nodes_[node].cost + length(to.at - from.at); cost < other.cost) {
            const bool is_within = contains_node && to.polygon == polygon;
            if (is_within ? threats_->allow(polygon, to_vec2d(from.at), to_vec2d(to.at))
                          : threats_->walk(from, to.at, *excluded_).found()) {
                reach(next, node, cost);
            }
        }
    }
}

void EscapeSearch::reach(Index target, Index source, double cost) {
    nodes_[target].parent = source;
    nodes_[target].cost = cost;
    open_.push(static_cast<float>(cost + std::max(0.0, threats_->target_distance() - nodes_[target].distance)), target);
}

void EscapeSearch::trace(Index node, Route& route) const {
    route.clear();
    for (; node != none; node = nodes_[node].parent) {
        RoutePoint point{nodes_[node].place.spot};
        if (nodes_[node].polygon == none && nodes_[node].parent != none) {
            point.lane = nodes_[nodes_[node].parent].place.lane;
            WEND_ASSERT(point.lane != none);
            point.lane_weight = mesh_->lanes[point.lane].weight;
        }
        route.push_back(point);
    }
    std::reverse(route.begin(), route.end());
}

} // namespace wend::detail
