// Forces segments into a Triangulation.
#include "geometry/triangulation.hpp"

namespace wend::detail {

void Triangulation::constrain(Index from, Index to, Index mark) {
    while (from != to) {
        Index edge = find_edge(from, to);
        if (edge == none) {
            edge = find_edge(from, force_edge(from, to));
        }
        edges_[edge].mark = mark;
        from = origin(next(edge));
    }
}

Index Triangulation::find_edge(Index from, Index to) const {
    const Index first = edge_from_[from];
    Index edge = first;
    do {
        if (origin(next(edge)) == to) {
            return edge;
        }
        edge = turn_left(edge);
    } while (edge != first);
    return none;
}

// The half-edge out of `from` that points at `target`, or else is the nearest on its right.
Index Triangulation::edge_toward(Index from, Point target) const {
    const Point start = points_[from];
    Index edge = edge_from_[from];
    while (side(start, to(edge), target) < 0 || side(start, this->from(previous(edge)), target) >= 0) {
        edge = turn_left(edge);
    }
    return edge;
}

// Makes an edge from `from` to the first vertex on the segment, and returns that vertex.
Index Triangulation::force_edge(Index from, Index to) {
    const Point start = points_[from];
    const Point target = points_[to];
    Index edge = next(edge_toward(from, target));
    Index reached = origin(edge);
    crossings_.clear();
    for (std::int64_t offset = side(start, target, points_[reached]); offset != 0;) {
        // The frame's vertices have open fans, so a crossing is named from its other end.
        const Index right = origin(edge);
        const Index left = origin(next(edge));
        crossings_.emplace_back(std::min(right, left), std::max(right, left));
        edge = twin(edge);
        reached = origin(previous(edge));
        offset = side(start, target, points_[reached]);
        edge = offset < 0 ? previous(edge) : next(edge);
    }
    flip_crossings_away(start, points_[reached]);
    return reached;
}

void Triangulation::flip_crossings_away(Point from, Point to) {
    while (!crossings_.empty()) {
        std::size_t kept = 0;
        for (auto crossing : crossings_) {
            const Index edge = find_edge(crossing.first, crossing.second);
            if (can_flip(edge)) {
                const Index c = origin(previous(edge));
                const Index d = origin(previous(twin(edge)));
                flip(edge);
                const std::int64_t c_side = side(from, to, points_[c]);
                const std::int64_t d_side = side(from, to, points_[d]);
                if (c_side == 0 || d_side == 0 || (c_side < 0) == (d_side < 0)) {
                    continue;
                }
                crossing = {std::min(c, d), std::max(c, d)};
            }
            crossings_[kept++] = crossing;
        }
        crossings_.resize(kept);
    }
}

} // namespace wend::detail
