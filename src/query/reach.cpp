#include "query/reach.hpp"

#include "base/assert.hpp"
#include "base/ordered.hpp"

namespace wend::detail {

void ReachableSet::begin(const Mesh& mesh, const AreaSet& excluded, Index polygon) {
    WEND_ASSERT(!excluded[mesh.polygons[polygon].area]);
    for (std::size_t i = 0; i < reached_.size() && has_followed_; ++i) {
        is_reached_[reached_[i]] = false;
    }
    mesh_ = &mesh;
    excluded_ = excluded;
    islands_ = mesh.islands.without(mesh, excluded);
    reached_.assign(1, islands_->of(polygon));
    has_followed_ = false;
}

bool ReachableSet::holds(Index polygon) {
    const Index island = islands_->of(polygon);
    if (island == reached_.front() || island == none || mesh_->lanes.empty()) {
        return island == reached_.front();
    }
    follow_links();
    WEND_ASSERT(island < count(is_reached_));
    return is_reached_[island];
}

Box ReachableSet::bounds() {
    follow_links();
    Box bounds;
    for (const Index island : reached_) {
        bounds.add(islands_->bounds(island));
    }
    return bounds;
}

Vector<std::pair<Index, Box>> ReachableSet::bounds_by_frame() {
    follow_links();
    Map<Index, Box> bounds;
    for (const Index island : reached_) {
        bounds[mesh_->frames().of(to_vec2d(islands_->bounds(island).min))].add(islands_->bounds(island));
    }
    return {bounds.begin(), bounds.end()};
}

Located ReachableSet::locate_nearest(const Vec3& point) {
    const auto is_held = [this](Index polygon) { return holds(polygon); };
    const Frames& frames = mesh_->frames();
    if (frames.empty()) {
        return locate_among(*mesh_, point, bounds(), is_held);
    }
    const Index own = frames.of(to_vec2d(islands_->bounds(reached_.front()).min));
    Located best;
    double least = infinity;
    for (const auto& [frame, box] : bounds_by_frame()) {
        if (frame == none || frame == own || frame == frames.of(point) || !frames[frame].has_stops) {
            const Vec3 there = frames.in(frame, point, &Frame::planned);
            const Located near = locate_among(*mesh_, there, box, is_held);
            const double distance = distance_of(there, near.position) + (frame == own ? 0 : mesh_->parameters().cell);
            best = near.spot.found() && distance < least ? near : best;
            least = near.spot.found() ? std::min(least, distance) : least;
        }
    }
    return best;
}

void ReachableSet::follow_links() {
    if (std::exchange(has_followed_, true)) {
        return;
    }
    is_reached_.resize(islands_->limit());
    is_reached_[reached_.front()] = true;
    for (std::size_t i = 0; i < reached_.size(); ++i) {
        for (const IslandLink& link : islands_->links_from(*mesh_, reached_[i])) {
            if (!excluded_[link.area] && !is_reached_[link.to]) {
                is_reached_[link.to] = true;
                reached_.push_back(link.to);
            }
        }
    }
}

Located ReachableSet::begin_at_allowed(const Mesh& mesh, const AreaSet& excluded, const Located& start) {
    const auto is_allowed = [&](Index polygon) { return !excluded[mesh.polygons[polygon].area]; };
    Located allowed = start;
    if (!move_to_containing_polygon(mesh, allowed.spot, is_allowed)) {
        begin(mesh, {}, start.spot.polygon);
        allowed = locate_among(mesh, start.position, bounds(),
                               [&](Index polygon) { return is_allowed(polygon) && holds(polygon); });
    }
    if (allowed.spot.found()) {
        begin(mesh, excluded, allowed.spot.polygon);
    }
    return allowed;
}

bool ReachableSet::admit(Spot& spot) {
    return spot.found() && move_to_containing_polygon(*mesh_, spot, [this](Index polygon) { return holds(polygon); });
}

} // namespace wend::detail
