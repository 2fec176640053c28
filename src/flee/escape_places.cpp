#include "flee/escape_places.hpp"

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
            !excluded[lane.tag.area] && !excluded[mesh.polygons[lane.to.polygon].area]) {
            places_.push_back({lane.from, none, index});
        }
    }
    for (const Threat& threat : threats.all()) {
        const Vec2d nearest = nearest_in(mesh, polygon, threat.at);
        const double apart = length(nearest - threat.at);
        if (apart >= threats.aim()) {
            continue;
        }
        const double floor = mesh.parameters().to_pitches(ground_at(mesh, polygon, nearest).height);
        near_.push_back({threat.at, threat.height - floor});
        for (const double radius : {threat.berth, threat.radius_at(floor, threats.aim())}) {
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
                places_.push_back({settle(*mesh_, polygon_, from + along * fraction), beyond});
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
                places_.push_back({settle(*mesh_, polygon_, corner)});
            }
        }
    }
}

} // namespace wend::detail
