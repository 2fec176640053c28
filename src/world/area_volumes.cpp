#include "world/area_volumes.hpp"

#include "geometry/convex.hpp"

namespace wend::detail {
namespace {

Result<> check(const PlacedVolume& volume) {
    Vector<Vec2d> points;
    for (const auto [x, y] : volume.outline) {
        if (auto in_range = check_ranges(
                {{"outline", x, -max_coordinate, max_coordinate}, {"outline", y, -max_coordinate, max_coordinate}});
            !in_range) {
            return in_range;
        }
        points.push_back({x, y});
    }
    if (convex_hull(points).size() < 3) {
        return Error{ErrorCode::invalid_argument, "the volume's outline has no area", {"outline"}};
    }
    return check_ranges(
        {{"bottom", volume.bottom, -infinity, max_coordinate}, {"top", volume.top, volume.bottom, infinity}});
}

// Clipping keeps the windings of any outline, convex or not.
Vector<Point> on_lattice(std::span<const Vec2> outline, const Parameters& parameters) {
    Vector<Vec2d> corners;
    for (const Vec2 corner : outline) {
        corners.push_back(parameters.to_lattice(corner));
    }
    ConvexPolygon clipped;
    clipped.assign(corners);
    clipped.keep_inside(whole_lattice.corners());
    Vector<Point> points;
    for (const Vec2d corner : clipped.corners()) {
        points.push_back(rounded_within_lattice(corner));
    }
    return points;
}

} // namespace

Result<> PlacedVolume::complete(const Parameters& parameters) {
    if (auto checked = check(*this); !checked) {
        return checked;
    }
    // A volume that stands on the floor, or just reaches up to it, takes it though heights are rounded.
    const double margin = parameters.cell / 16;
    volume_shape =
        make_owned<VolumeShape>(VolumeShape{on_lattice(outline, parameters), bottom - parameters.base_height - margin,
                                            top - parameters.base_height + margin, area});
    return {};
}

Result<AreaVolumeId> AreaVolumes::add(const AreaVolume& volume) {
    PlacedVolume placed{{volume.outline.begin(), volume.outline.end()}, volume.area, volume.bottom, volume.top};
    if (auto completed = placed.complete(surface_->parameters); !completed) {
        return completed.error();
    }
    volume_shapes_.add(*placed.volume_shape);
    return AreaVolumeId{slots_.add(std::move(placed))};
}

Result<> AreaVolumes::remove(AreaVolumeId id) {
    const PlacedVolume* volume = slots_.find(id.value);
    if (volume == nullptr) {
        return stale_id("area volume", id.value);
    }
    volume_shapes_.remove(*volume->volume_shape);
    slots_.remove(id.value);
    return {};
}

} // namespace wend::detail
