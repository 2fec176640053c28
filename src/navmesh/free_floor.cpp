#include "navmesh/free_floor.hpp"

#include "geometry/straighten.hpp"

#include <bit>

namespace wend::detail {
namespace {

// The floor counts 1 and each cover -1 in the same shape; area a is shape `first_area_shape + a`.
constexpr Index floor_shape = 0;
constexpr Index first_area_shape = 1;

// The same for a segment and its reverse.
std::size_t hash(const Segment& segment) {
    const Point sum = segment.from + segment.to;
    return ((static_cast<Index>(sum.x) * 0x9E3779B1ULL + static_cast<Index>(sum.y)) * 0x9E3779B97F4A7C15ULL) >> 36U;
}

} // namespace

Loops FreeFloorTracer::trace(const SurfaceData& surface, Index layer, std::span<const Segment> cover) {
    const Layer& source = surface.layers[layer];
    overlay_.clear();
    add_floor(surface.boundary, layer, cover);
    for (const AreaEdge& edge : source.area_edges) {
        overlay_.add(edge.from, edge.to, first_area_shape + edge.area);
    }
    overlay_.arrange();
    // A winding of 2 is a sliver where the two sides of a thin wall have crossed.
    overlay_.label([&](const Overlay::Windings& windings) -> Index {
        if (windings.of[floor_shape] != 1) {
            return none;
        }
        return windings.topmost() == floor_shape ? source.base_area : windings.topmost() - first_area_shape;
    });
    Loops loops;
    overlay_.trace(loops);
    straighten(loops, sorted_);
    return loops;
}

void FreeFloorTracer::add_floor(const Boundary& boundary, Index layer, std::span<const Segment> cover) {
    segments_.clear();
    for (Index index = boundary.begin_of(layer); index < boundary.end_of(layer); ++index) {
        const BoundaryEdge& edge = boundary.edges[index];
        if (!edge.is_wall() || cover.empty()) {
            overlay_.add(edge.from, edge.to, floor_shape, edge.is_wall() ? Overlay::barrier : index);
        } else {
            segments_.push_back({edge.from, edge.to});
        }
    }
    for (const Segment& segment : cover) {
        segments_.push_back({segment.to, segment.from});
    }
    cancel_opposites();
    for (const Segment& segment : segments_) {
        overlay_.add(segment.from, segment.to, floor_shape);
    }
}

// Walls and the sides that neighbouring shapes share come in opposite pairs, which shrink to points here.
void FreeFloorTracer::cancel_opposites() {
    table_.assign(std::bit_ceil(2 * segments_.size() + 1), none);
    for (Index index = 0; index < count(segments_); ++index) {
        Segment& segment = segments_[index];
        for (std::size_t slot = hash(segment);; ++slot) {
            Index& entry = table_[slot & (table_.size() - 1)];
            if (entry == none) {
                entry = index;
                break;
            }
            if (Segment& other = segments_[entry]; other.from == segment.to && other.to == segment.from) {
                other.to = other.from;
                segment.to = segment.from;
                break;
            }
        }
    }
}

bool is_plainly_covered(const SurfaceData& surface, Index layer, double radius) {
    const Boundary& boundary = surface.boundary;
    Box bounds;
    for (Index edge = boundary.begin_of(layer); edge < boundary.end_of(layer); ++edge) {
        bounds.add(boundary.edges[edge].from);
    }
    const auto covers_all = [&, corners = bounds.corners()](const BoundaryEdge& edge) {
        return edge.is_wall() && std::all_of(corners.begin(), corners.end(), [&](Point corner) {
                   return squared(nearest_on_segment(real(edge.from), real(edge.to), real(corner)) - real(corner)) <
                          radius * radius;
               });
    };
    return std::min(bounds.size().x, bounds.size().y) < 2 * radius &&
           std::any_of(boundary.edges.begin() + boundary.begin_of(layer),
                       boundary.edges.begin() + boundary.end_of(layer), covers_all);
}

} // namespace wend::detail
