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
        const Index shape = 2 * count(hulls_.loops);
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
    upright_shape_ = 2 * count(hulls_.loops) + 1;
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
    const Index shapes = 2 * count(hulls_.loops);
    const auto terrain_of = [&](const Overlay::Windings& windings, Index label) {
        Index topmost = none;
        for (const Index shape : windings.nonzero) {
            const bool marks = shape < shapes && shape % 2 == 0 && windings.of[shape + 1] == 0;
            topmost = marks && (topmost == none || shape > topmost) ? shape : topmost;
        }
        const Terrain baked = Terrain::from_label(label);
        const Area area = topmost == none ? baked.area() : static_cast<Area>(hulls_.loops[topmost / 2].label);
        const bool is_low = upright_shape_ != none && windings.of[upright_shape_] == 0;
        return Terrain(is_low ? area | low_flag : area, baked.own_cost()).label();
    };
    repartition.relabel(bare, {&hulls_, shapes, add_shapes, terrain_of}, marked);
}

} // namespace wend::detail
