#include "geometry/straighten.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

#include <cstdlib>

namespace wend::detail {
namespace {

// Whether the chord can replace `run`: its inner vertices are the only ones anywhere near it.
bool can_skip(std::span<const Loops::Vertex> run, std::span<const Point> sorted) {
    const Point a = run.front().at;
    const Point b = run.back().at;
    for (const Loops::Vertex& vertex : run.subspan(1, run.size() - 2)) {
        const bool may_move = vertex.tag == Overlay::barrier || side(a, b, vertex.at) == 0;
        if (vertex.tag != run.front().tag || !may_move || !is_near_chord(a, b, vertex.at)) {
            return false;
        }
    }
    const Box box = Box::of(a, b).grown(1);
    std::size_t near = 0;
    for (auto p = std::lower_bound(sorted.begin(), sorted.end(), box.min); p != sorted.end() && p->x <= box.max.x;
         ++p) {
        near += is_near_chord(a, b, *p) ? 1 : 0;
    }
    return near == run.size() - 2;
}

// Starts the loop at a vertex that must stay, so that no run wraps round.
void rotate_to_corner(std::span<Loops::Vertex> loop) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Point before = loop[(i + loop.size() - 1) % loop.size()].at;
        if (!is_near_chord(before, loop[(i + 1) % loop.size()].at, loop[i].at)) {
            std::rotate(loop.begin(), loop.begin() + static_cast<std::ptrdiff_t>(i), loop.end());
            return;
        }
    }
}

} // namespace

void straighten(Loops& loops, Vector<Point>& sorted, std::span<const Point> other_vertices) {
    sorted.assign(other_vertices.begin(), other_vertices.end());
    for (const Loops::Vertex& vertex : loops.vertices) {
        sorted.push_back(vertex.at);
    }
    quicksort(sorted.begin(), sorted.end());

    Vector<Loops::Vertex> ring;
    Index kept = 0;
    for (Loops::Loop& loop : loops.loops) {
        WEND_ASSERT(kept <= loop.first && loop.first < loop.end);
        ring.assign(loops.vertices.begin() + loop.first, loops.vertices.begin() + loop.end);
        rotate_to_corner(ring);
        ring.push_back(ring.front());
        loop.first = kept;
        for (std::size_t from = 0, to = 1; to < ring.size(); from = to++) {
            // A chord across the whole loop would leave it no area.
            while (to + 1 < ring.size() && to + 3 < from + ring.size() &&
                   can_skip(std::span(ring).subspan(from, to + 2 - from), sorted)) {
                ++to;
            }
            loops.vertices[kept++] = ring[from];
        }
        loop.end = kept;
    }
    loops.vertices.resize(kept);
}

} // namespace wend::detail
