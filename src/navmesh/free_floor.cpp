#include "navmesh/free_floor.hpp"

#include "base/sort.hpp"
#include "geometry/opposites.hpp"
#include "geometry/straighten.hpp"

#include <iterator>

namespace wend::detail {
namespace {

// The floor counts 1 and each cover -1 in the same shape.
constexpr Index floor_shape = 0;

// Where tracing begins depends even on shapes that miss the floor, which a tile that wasn't cut again never saw.
void put_in_order(const Loops& traced, Loops& ordered) {
    struct Start {
        std::pair<Point, Point> edge;
        Index vertex;
        Loops::Loop loop;
    };
    Vector<Start> starts;
    traced.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
        const Start start{{traced.vertices[from].at, traced.vertices[to].at}, from, loop};
        if (from == loop.first) {
            starts.push_back(start);
        } else if (start.edge < starts.back().edge) {
            starts.back() = start;
        }
    });
    quicksort(starts.begin(), starts.end(), [](const Start& a, const Start& b) { return a.edge < b.edge; });
    ordered.vertices.reserve(traced.vertices.size());
    const auto vertices = traced.vertices.begin();
    for (const auto& [edge, vertex, loop] : starts) {
        std::rotate_copy(vertices + loop.first, vertices + vertex, vertices + loop.end,
                         std::back_inserter(ordered.vertices));
        ordered.close(loop.label);
    }
}

} // namespace

Loops FreeFloorTracer::trace(const Patch& patch, Index layer, std::span<const Segment> cover) {
    const Layer& source = patch.layer(layer);
    overlay_.clear();
    add_floor(patch.boundary(), layer, cover);
    terrains_.begin(floor_shape + 1);
    for (const AreaEdge& edge : source.area_edges) {
        terrains_.add(edge.terrain.label());
    }
    for (const AreaEdge& edge : source.area_edges) {
        overlay_.add(edge.from, edge.to, terrains_.shape_of(edge.terrain.label()));
    }

    overlay_.arrange();
    // A winding of 2 is a sliver where the two sides of a thin wall have crossed.
    overlay_.label([&](const Overlay::Windings& windings) {
        return windings.of[floor_shape] == 1 ? terrains_.label_of(windings.topmost(), source.base.label()) : none;
    });
    Loops loops;
    overlay_.trace(traced_);
    put_in_order(traced_, loops);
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
    cancel_opposites(segments_, table_);
    for (const Segment& segment : segments_) {
        overlay_.add(segment.from, segment.to, floor_shape);
    }
}

bool is_clearly_covered(const Patch& patch, Index layer, double radius) {
    const Boundary& boundary = patch.boundary();
    Box bounds;
    for (Index edge = boundary.begin_of(layer); edge < boundary.end_of(layer); ++edge) {
        bounds.add(boundary.edges[edge].from);
    }
    const auto covers_all = [&, corners = bounds.corners()](const BoundaryEdge& edge) {
        return edge.is_wall() && std::all_of(corners.begin(), corners.end(), [&](Point corner) {
                   return squared(nearest_on_segment(to_vec2d(edge.from), to_vec2d(edge.to), to_vec2d(corner)) -
                                  to_vec2d(corner)) < radius * radius;
               });
    };
    return std::min(bounds.size().x, bounds.size().y) < 2 * radius &&
           std::any_of(boundary.edges.begin() + boundary.begin_of(layer),
                       boundary.edges.begin() + boundary.end_of(layer), covers_all);
}

} // namespace wend::detail
