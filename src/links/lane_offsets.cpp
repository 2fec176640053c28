#include "links/lane_offsets.hpp"

#include "base/sort.hpp"
#include "geometry/convex.hpp"
#include "query/locate.hpp"

namespace wend::detail {
namespace {

struct OffsetRange {
    double first = infinity;
    double last = -infinity;
};

// The offsets at which the polygon comes within `reach` of the line through `end`.
OffsetRange range_of(const Mesh& mesh, Index polygon, Vec2d end, Vec2d direction, double reach) {
    OffsetRange range;
    const MeshPolygon& shape = mesh.polygons[polygon];
    for (Index edge = shape.first, before = shape.end - 1; edge < shape.end; before = edge++) {
        const Vec2d from = to_vec2d(mesh.edges[before].from) - end;
        const Vec2d to = to_vec2d(mesh.edges[edge].from) - end;
        Passage passage;
        passage.keep_positive(reach + cross(direction, from), reach + cross(direction, to));
        passage.keep_positive(reach - cross(direction, from), reach - cross(direction, to));
        if (!passage.empty()) {
            const double enter = dot(mix(from, to, passage.enter), direction);
            const double leave = dot(mix(from, to, passage.leave), direction);
            range = {std::min({range.first, enter, leave}), std::max({range.last, enter, leave})};
        }
    }
    return range;
}

// The stretches of one end of a link that have mesh abreast of them, in order and apart.
Vector<OffsetRange> find_floor(const Mesh& mesh, const Vec3& end, Vec2d direction, double half) {
    const Parameters& parameters = mesh.parameters();
    const Vec2d middle = parameters.to_lattice(end);
    const double reach = attachment_reach(mesh);
    Box near = Box::around(middle - direction * half, reach);
    near.add(Box::around(middle + direction * half, reach));
    Vector<OffsetRange> ranges;
    mesh.each_polygon(near, [&](Index polygon) {
        OffsetRange range = range_of(mesh, polygon, middle, direction, reach);
        range = {std::max(range.first, -half), std::min(range.last, half)};
        if (range.first > range.last) {
            return;
        }
        const Vec2d point = nearest_in(mesh, polygon, middle + direction * ((range.first + range.last) / 2));
        const double height = located_at(mesh, snap_to_lattice(mesh, polygon, point)).ground.height;
        if (std::abs(height - parameters.height_of(end)) <= parameters.height / 2) {
            ranges.push_back(range);
        }
    });
    quicksort(ranges.begin(), ranges.end(), [](OffsetRange a, OffsetRange b) { return a.first < b.first; });
    Vector<OffsetRange> joined;
    for (const OffsetRange range : ranges) {
        if (joined.empty() || range.first > joined.back().last + 2) {
            joined.push_back(range);
        }
        joined.back().last = std::max(joined.back().last, range.last);
    }
    return joined;
}

} // namespace

Across across_of(const Link& link, const Parameters& parameters) {
    const Vec2d way = parameters.to_lattice(link.to) - parameters.to_lattice(link.from);
    const Vec2d direction = length(way) < 1 ? Vec2d{1, 0} : normalized(left_of(way));
    return {direction, direction};
}

Vector<double> lane_offsets(const Mesh& mesh, const Link& link, const Across& across) {
    const double half = mesh.parameters().to_pitches(link.width / 2) - mesh.radius;
    if (half <= 0) {
        return {0};
    }
    const auto to_a_side = static_cast<int>(std::ceil(half / lane_spacing));
    const double step = half / to_a_side;
    Vector<double> offsets;
    for (int number = -to_a_side; number <= to_a_side; ++number) {
        offsets.push_back(step * number);
    }
    const Vector<OffsetRange> far = find_floor(mesh, link.to, across[1], half);
    for (const OffsetRange near : find_floor(mesh, link.from, across[0], half)) {
        for (const OffsetRange other : far) {
            // Where they just miss each other, a lane between them may reach both.
            const auto [first, last] = OffsetRange{std::max(near.first, other.first), std::min(near.last, other.last)};
            if (first <= last + 2 * cell_pitches && std::floor(last / step + 1e-9) < std::ceil(first / step - 1e-9)) {
                offsets.push_back((first + last) / 2);
            }
        }
    }
    quicksort(offsets.begin(), offsets.end());
    return offsets;
}

} // namespace wend::detail
