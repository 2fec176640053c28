#include "surface/cracks.hpp"

#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

using WallSlice = std::array<Vec2d, 2>;

void add_slices(const IndexedTriangles& batch, double level, const Box& box, Vector<WallSlice>& slices) {
    for (const IndexedTriangles::Triangle& triangle : batch.triangles) {
        WallSlice slice;
        std::size_t ends = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            const Point3& a = batch.vertices[triangle[i]];
            const Point3& b = batch.vertices[triangle[(i + 1) % 3]];
            if ((a[2] < level) != (b[2] < level)) {
                slice[ends++] =
                    mix(to_vec2d({a[0], a[1]}), to_vec2d({b[0], b[1]}), (level - a[2]) / (0.0 + b[2] - a[2]));
            }
        }
        if (ends == 2 && Box::of(rounded(slice[0]), rounded(slice[1])).meets(box)) {
            slices.push_back(slice);
        }
    }
}

Vector<WallSlice> slice_walls(const SurfaceData& surface, const Box& box, double level) {
    Vector<WallSlice> slices;
    surface.tile_grid.each(box, [&](Index tile) {
        for (const TriangleBatch& batch : surface.tiles[tile]->triangles) {
            if (const Box3& bounds = batch.bounds();
                bounds.in_plan().meets(box) && bounds.min[2] < level && bounds.max[2] >= level) {
                add_slices(batch.unpack(surface.tile_grid.box(tile)), level, box, slices);
            }
        }
    });
    return slices;
}

struct SliceHit {
    double fraction = 1;
    Vec2d along{}; ///< Zero if nothing is in the way.
};

SliceHit first_slice_between(std::span<const WallSlice> slices, Vec2d from, Vec2d to) {
    SliceHit hit;
    for (const auto& [a, b] : slices) {
        const double before = cross(b - a, from - a);
        const double after = cross(b - a, to - a);
        if ((before < 0) != (after < 0) && (cross(to - from, a - from) < 0) != (cross(to - from, b - from) < 0) &&
            before / (before - after) < hit.fraction) {
            hit = {before / (before - after), normalized(b - a)};
        }
    }
    return hit;
}

// The first floor along the line either way, with no wall before it.
std::optional<HighPoint> floor_along(const SurfaceData& surface, std::span<const WallSlice> slices, HighPoint point,
                                     Vec2d along, double reach) {
    const double climb = surface.parameters.climb;
    const Vec2d from = to_vec2d(point.at);
    std::optional<HighPoint> end;
    for (const Vec2d way : {along, along * -1}) {
        const double open = reach * first_slice_between(slices, from, from + way * reach).fraction;
        for (int step = 1; step * (cell_pitches / 2.0) < open; ++step) {
            const Point at = rounded_within_lattice(from + way * (step * (cell_pitches / 2.0)));
            if (const auto floor = floor_at(surface, at, point.height - climb, point.height + climb)) {
                end = {at, *floor};
                reach = length(at - point.at);
                break;
            }
        }
    }
    return end;
}

} // namespace

std::optional<HighPoint> find_end_of_crack(const SurfaceData& surface, HighPoint point, Point nearest, double reach) {
    constexpr double widest = 3 * cell_pitches;
    constexpr double longest = 16; // Times the reach.
    const Parameters& parameters = surface.parameters;
    const Vec2d from = to_vec2d(point.at);
    const double level = parameters.to_pitches(point.height + parameters.climb) + 0.5;
    const Vector<WallSlice> near = slice_walls(surface, Box::around(from, reach), level);
    const Vec2d along = first_slice_between(near, from, to_vec2d(nearest)).along;
    if (squared(along) == 0) {
        return {};
    }
    const auto is_open = [&](Vec2d way) { return first_slice_between(near, from, from + way).fraction == 1; };
    const std::optional<HighPoint> end = floor_along(surface, near, point, along, reach);
    if (end || is_open(left_of(along) * widest) || is_open(left_of(along) * -widest) ||
        !(is_open(along * reach) || is_open(along * -reach))) {
        return end;
    }
    const Vec2d whole = along * (longest * reach);
    const Box line = Box::of(rounded_within_lattice(from - whole), rounded_within_lattice(from + whole)).grown(1);
    return floor_along(surface, slice_walls(surface, line, level), point, along, longest * reach);
}

} // namespace wend::detail
