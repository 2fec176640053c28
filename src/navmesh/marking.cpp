#include "navmesh/marking.hpp"

#include "geometry/convex.hpp"
#include "geometry/opposites.hpp"
#include "navmesh/low_floor.hpp"

namespace wend::detail {

Marking::Marking(std::span<const VolumeShape* const> volumes, const Layer& layer, const Box& floor) {
    Vector<Segment> spared;
    Vector<Point> corners;
    Vector<Index> table;
    for (const VolumeShape* volume : volumes) {
        const Index shape = Repartition::first_free_shape + 2 * count(hulls_.loops);
        volume->outline_within(floor.grown(volume_reach), corners);
        if (!volume->find_spared(layer, spared) || !add_hull(corners, volume->area)) {
            continue;
        }
        for (Point before = corners.back(); const Point corner : corners) {
            edges_.push_back({{std::exchange(before, corner), corner}, shape});
        }
        cancel_opposites(spared, table);
        for (const Segment& segment : spared) {
            edges_.push_back({segment, shape + 1});
        }
    }
}

void Marking::mark_low(std::span<const Segment> upright, const Box& floor) {
    upright_shape_ = Repartition::first_free_shape + 2 * count(hulls_.loops) + 1;
    add_hull(floor.grown(volume_reach).corners(), 0);
    for (const Segment& segment : upright) {
        edges_.push_back({segment, upright_shape_});
    }
}

// False if the corners are in a line.
bool Marking::add_hull(std::span<const Point> corners, Area area) {
    Vector<Vec2d> points(corners.size());
    std::transform(corners.begin(), corners.end(), points.begin(), [](Point corner) { return to_vec2d(corner); });
    const Vector<Vec2d> hull = points.size() < 3 ? points : convex_hull(points);
    if (hull.size() < 3) {
        return false;
    }
    for (const Vec2d corner : hull) {
        hulls_.vertices.push_back({rounded(corner)});
    }
    hulls_.close(area);
    return true;
}

void Marking::apply(const ConvexParts& bare, Repartition& repartition, ConvexParts& marked) const {
    const auto add_shapes = [this](Overlay& overlay) {
        for (const auto& [segment, shape] : edges_) {
            overlay.add(segment.from, segment.to, shape);
        }
    };
    const auto area_of = [this](const Overlay::Windings& windings, Index baked) {
        Index topmost = 0;
        for (const Index shape : windings.nonzero) {
            const bool is_outline = shape >= Repartition::first_free_shape && shape % 2 == 0;
            const bool is_spared = shape + 1 < count(windings.of) && windings.of[shape + 1] != 0;
            topmost = is_outline && !is_spared ? std::max(topmost, shape) : topmost;
        }
        const Index area = topmost == 0 ? baked : hulls_.loops[(topmost - Repartition::first_free_shape) / 2].label;
        const bool is_low =
            upright_shape_ != none && (upright_shape_ >= count(windings.of) || windings.of[upright_shape_] == 0);
        return is_low ? area | low_flag : area;
    };
    repartition.relabel(bare, {&hulls_, add_shapes, area_of}, marked);
}

} // namespace wend::detail
