#include "navmesh/borders.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

namespace wend::detail {
namespace {

// `far_side` runs the other way, so its stretches are met last first, and each from its end.
void add_matched(Segment edge, Index portal, std::span<const Segment> far_side, Loops& matched) {
    const Point direction = edge.to - edge.from;
    const auto is_before = [&](Point a, Point b) { return dot(direction, b - a) > 0; };
    Point reached = edge.from;
    for (auto stretch = far_side.rbegin(); stretch != far_side.rend(); ++stretch) {
        const Point start = std::max(stretch->to, reached, is_before);
        const Point end = std::min(stretch->from, edge.to, is_before);
        if (is_before(start, end)) {
            if (start != reached) {
                matched.vertices.push_back({reached, Overlay::barrier});
            }
            matched.vertices.push_back({start, portal});
            reached = end;
        }
    }
    if (reached != edge.to) {
        matched.vertices.push_back({reached, Overlay::barrier});
    }
}

} // namespace

Buckets<Segment> list_open_stretches(Index portals, std::span<const Loops> free_floors,
                                     std::span<const OpenStretch> known) {
    Buckets<Segment> open;
    open.fill(portals, [&](const auto& put) {
        for (const OpenStretch& stretch : known) {
            put(stretch.portal, stretch.segment);
        }
        for (const Loops& loops : free_floors) {
            loops.each_edge([&](const Loops::Loop&, Index from, Index to) {
                if (is_portal_tag(loops.vertices[from].tag)) {
                    put(loops.vertices[from].tag, {loops.vertices[from].at, loops.vertices[to].at});
                }
            });
        }
    });
    for (Index portal = 0; portal < open.size(); ++portal) {
        const auto stretches = open[portal];
        quicksort(stretches.begin(), stretches.end(),
                  [](const Segment& a, const Segment& b) { return dot(a.to - a.from, b.from - a.from) > 0; });
    }
    return open;
}

void match_borders(const Loops& free_floor, FunctionRef<std::span<const Segment>(Index portal)> far_side,
                   Loops& matched) {
    WEND_ASSERT(&free_floor != &matched);
    matched.clear();
    matched.vertices.reserve(free_floor.vertices.size());
    matched.loops.reserve(free_floor.loops.size());
    free_floor.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
        const Loops::Vertex& vertex = free_floor.vertices[from];
        if (is_portal_tag(vertex.tag)) {
            add_matched({vertex.at, free_floor.vertices[to].at}, vertex.tag, far_side(vertex.tag), matched);
        } else {
            matched.vertices.push_back(vertex);
        }
        if (to == loop.first) {
            matched.close(loop.label);
        }
    });
}

} // namespace wend::detail
