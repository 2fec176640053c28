#include "navmesh/volume_shape.hpp"

#include <tuple>
#include <utility>

namespace wend::detail {
namespace {

// A corner that lies beyond a side of the box, as both its neighbours do, has no effect within it.
template <class IsBeyond> void drop_corners(Vector<Point>& corners, const IsBeyond& is_beyond) {
    if (corners.empty()) {
        return;
    }
    const bool is_first_beyond = is_beyond(corners.front());
    bool was_beyond = is_beyond(corners.back());
    std::size_t kept = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const bool is_own_beyond = is_beyond(corners[i]);
        const bool is_next_beyond = i + 1 < corners.size() ? is_beyond(corners[i + 1]) : is_first_beyond;
        if (!std::exchange(was_beyond, is_own_beyond) || !is_own_beyond || !is_next_beyond) {
            corners[kept++] = corners[i];
        }
    }
    corners.resize(kept);
}

// Both triangles of an edge get the same point, whichever way they run along it.
Point crossing(HighPoint a, HighPoint b, double height) {
    if (b.at < a.at) {
        std::swap(a, b);
    }
    return rounded(
        mix(to_vec2d(a.at), to_vec2d(b.at), (height - a.height) / (static_cast<double>(b.height) - a.height)));
}

// Adds the part of a triangle that is above a height, or below it if `sign` is -1.
void add_part_beyond(const std::array<HighPoint, 3>& triangle, double height, double sign, Vector<Segment>& edges) {
    const auto is_beyond = [&](const HighPoint& corner) { return sign * corner.height > sign * height; };
    std::array<Point, 4> part;
    std::size_t size = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const HighPoint& next = triangle[(i + 1) % 3];
        if (is_beyond(triangle[i])) {
            part[size++] = triangle[i].at;
        }
        if (is_beyond(triangle[i]) != is_beyond(next)) {
            part[size++] = crossing(triangle[i], next, height);
        }
    }
    for (std::size_t i = 0; i < size; ++i) {
        edges.push_back({part[i], part[(i + 1) % size]});
    }
}

} // namespace

bool operator<(const VolumeShape& a, const VolumeShape& b) {
    const auto key = [](const VolumeShape& volume_shape) {
        return std::tie(volume_shape.area, volume_shape.low, volume_shape.high);
    };
    return key(a) != key(b)
               ? key(a) < key(b)
               : std::lexicographical_compare(a.outline.begin(), a.outline.end(), b.outline.begin(), b.outline.end());
}

void VolumeShape::outline_within(const Box& box, Vector<Point>& corners) const {
    corners = outline;
    drop_corners(corners, [&](Point corner) { return corner.x < box.min.x; });
    drop_corners(corners, [&](Point corner) { return corner.x > box.max.x; });
    drop_corners(corners, [&](Point corner) { return corner.y < box.min.y; });
    drop_corners(corners, [&](Point corner) { return corner.y > box.max.y; });
}

bool VolumeShape::find_spared(const Layer& layer, Vector<Segment>& edges) const {
    const HeightField& heights = layer.heights;
    bool takes_any = heights.is_level() && heights.level() >= low && heights.level() <= high;
    edges.clear();
    heights.grid().each(bounds().grown(volume_reach), [&](Index number) {
        const auto [a, b, c] = heights.triangles()[number];
        const std::array triangle{heights.vertices()[a], heights.vertices()[b], heights.vertices()[c]};
        const auto [lowest, highest] = std::minmax({triangle[0].height, triangle[1].height, triangle[2].height});
        takes_any = takes_any || (highest >= low && lowest <= high);
        add_part_beyond(triangle, high, 1, edges);
        add_part_beyond(triangle, low, -1, edges);
    });
    return takes_any;
}

} // namespace wend::detail
