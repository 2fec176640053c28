#include "geometry/triangulation.hpp"

#include "base/assert.hpp"
#include "geometry/box.hpp"

#include <algorithm>
#include <array>

namespace wend::detail {

void Triangulation::build(std::span<const Point> points) {
    WEND_ASSERT(std::is_sorted(points.begin(), points.end()) &&
                std::adjacent_find(points.begin(), points.end()) == points.end());
    start_with_frame(points);
    const Index size = count(points);
    // Sweeps of rising density keep flips few, and starting from the last point of the same row keeps walks short.
    const double bottom = points_[frame_].y;
    const double rows = 1 + std::sqrt(static_cast<double>(size)) / 2;
    const double rows_per_pitch = rows / (points_[frame_ + 2].y - bottom);
    for (const Index stride : {512U, 64U, 8U, 1U}) {
        last_in_row_.assign(static_cast<std::size_t>(rows) + 1, frame_);
        for (Index vertex = 0; vertex < size; vertex += stride) {
            Index& last = last_in_row_[static_cast<std::size_t>((points_[vertex].y - bottom) * rows_per_pitch)];
            if (edge_from_[vertex] == none) {
                place(vertex, locate(points_[vertex], edge_from_[last] / 3));
            }
            WEND_ASSERT(edge_from_[vertex] != none);
            last = vertex;
        }
    }
}

void Triangulation::start_with_frame(std::span<const Point> points) {
    const Box bounds = points.empty() ? Box::of(Point{}, Point{}) : Box::of(points);
    frame_ = count(points);
    points_.assign(points.begin(), points.end());
    for (const Point corner : bounds.grown(1024).corners()) {
        points_.push_back(corner);
    }
    edges_ = {{frame_, none, none}, {frame_ + 1, none, none}, {frame_ + 2, 3, none},
              {frame_, 2, none},    {frame_ + 2, none, none}, {frame_ + 3, none, none}};
    edge_from_.assign(frame_, none);
    edge_from_.insert(edge_from_.end(), {0, 1, 4, 5});
    walk_steps_ = 0;
}

Index Triangulation::locate(Point point, Index triangle) {
    Index edge = 3 * triangle;
    if (side(from(edge), to(edge), point) < 0) {
        edge = twin(edge);
    }
    while (true) {
        WEND_ASSERT(edge != none);
        // Varying which edge is tried first means that the walk can't circle for ever.
        walk_steps_ = walk_steps_ * 1664525U + 1013904223U;
        const bool forward = walk_steps_ >> 31U != 0;
        const Index first = forward ? next(edge) : previous(edge);
        const Index second = forward ? previous(edge) : next(edge);
        if (side(from(first), to(first), point) < 0) {
            edge = twin(first);
        } else if (side(from(second), to(second), point) < 0) {
            edge = twin(second);
        } else {
            return edge / 3;
        }
    }
}

Index Triangulation::insert(Point point, Index triangle) {
    WEND_ASSERT(triangle < triangles());
    points_.push_back(point);
    edge_from_.push_back(none);
    if (place(vertices() - 1, triangle)) {
        return vertices() - 1;
    }
    points_.pop_back();
    edge_from_.pop_back();
    return none;
}

bool Triangulation::place(Index vertex, Index triangle) {
    const Point point = points_[vertex];
    const Index first = 3 * triangle;
    const std::array<Index, 3> outer{first, edges(), edges() + 3};
    Index touched = none;
    for (Index i = 0; i < 3; ++i) {
        const std::int64_t offset = side(from(first + i), to(first + i), point);
        if (offset < 0 || (offset == 0 && (touched != none || is_fixed(first + i)))) {
            return false;
        }
        touched = offset == 0 ? outer[i] : touched;
    }

    const std::array<HalfEdge, 3> old{edges_[first], edges_[first + 1], edges_[first + 2]};
    edges_.resize(edges_.size() + 6);
    pending_.clear();
    for (Index i = 0; i < 3; ++i) {
        move_edge(outer[i], old[i]);
        edges_[outer[i] + 1] = {old[(i + 1) % 3].origin, outer[(i + 1) % 3] + 2, none};
        edges_[outer[i] + 2] = {vertex, outer[(i + 2) % 3] + 1, none};
        pending_.push_back(outer[i]);
    }
    edge_from_[vertex] = first + 2;

    while (!pending_.empty()) {
        const Index edge = pending_.back();
        pending_.pop_back();
        // A point on an edge leaves a flat triangle, which flipping that edge removes.
        if (edge == touched || wants_flip(edge)) {
            touched = edge == touched ? none : touched;
            const Index beyond = next(twin(edge));
            flip(edge);
            pending_.push_back(beyond);
            pending_.push_back(edge);
        }
    }
    return true;
}

void Triangulation::move_edge(Index target, HalfEdge source) {
    edges_[target] = source;
    edge_from_[source.origin] = target;
    if (source.twin != none) {
        edges_[source.twin].twin = target;
    }
}

// Triangles (a, b, c) and (b, a, d) become (d, b, c) and (c, a, d); `edge` goes from a → b to d → b.
void Triangulation::flip(Index edge) {
    const Index other = twin(edge);
    WEND_ASSERT(other != none && twin(other) == edge);
    const Index from_c = previous(edge);
    const Index from_d = previous(other);
    edge_from_[origin(edge)] = next(other);
    edge_from_[origin(other)] = next(edge);
    move_edge(edge, edges_[from_d]);
    move_edge(other, edges_[from_c]);
    edges_[from_c] = {origin(other), from_d, none};
    edges_[from_d] = {origin(edge), from_c, none};
}

bool Triangulation::can_flip(Index edge) const {
    const Point c = from(previous(edge));
    const Point d = from(previous(twin(edge)));
    return side(d, c, from(edge)) > 0 && side(d, c, to(edge)) < 0;
}

bool Triangulation::wants_flip(Index edge) const {
    const Index other = twin(edge);
    if (other == none || (mark(edge) & mark(other)) != none) {
        return false;
    }
    const Point far = from(previous(other));
    const Point a = from(edge) - far;
    const Point b = from(other) - far;
    const Point c = from(previous(edge)) - far;
    const auto term = [](Point p, Point q, Point r) {
        return static_cast<double>(dot(p, p)) * static_cast<double>(cross(q, r));
    };
    const double first = term(a, b, c);
    const double second = term(b, c, a);
    const double third = term(c, a, b);
    // Beyond the rounding error the point is truly in the circle, so the flip is legal and flipping ends.
    return first + second + third > 1e-14 * (std::abs(first) + std::abs(second) + std::abs(third));
}

void Triangulation::make_delaunay() {
    pending_.clear();
    for (Index start = 0; start < edges(); ++start) {
        if (start < twin(start)) {
            pending_.push_back(start);
        }
        while (!pending_.empty()) {
            const Index edge = pending_.back();
            pending_.pop_back();
            if (wants_flip(edge)) {
                const Index other = twin(edge);
                flip(edge);
                pending_.insert(pending_.end(), {edge, next(edge), other, next(other)});
            }
        }
    }
}

void Triangulation::constrain(Index from, Index to, Index mark) {
    WEND_ASSERT(from < frame_ && to < frame_ && mark != none);
    while (from != to) {
        Index edge = find_edge(from, to);
        if (edge == none) {
            edge = find_edge(from, force_edge(from, to));
        }
        WEND_ASSERT(edge != none);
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
