#include "geometry/convex_partition.hpp"

#include "base/assert.hpp"
#include "base/sort.hpp"

namespace wend::detail {

namespace {

// Many layers are one roof or one open tile. A loop that never turns right is convex, since it doesn't cross itself.
bool is_convex_already(const Loops& regions) {
    const auto& vertices = regions.vertices;
    bool is_convex = regions.loops.size() <= 1;
    for (std::size_t i = 0; i < vertices.size() && is_convex; ++i) {
        const Point in = vertices[i].at - vertices[(i + vertices.size() - 1) % vertices.size()].at;
        const Point out = vertices[(i + 1) % vertices.size()].at - vertices[i].at;
        is_convex = cross(in, out) > 0 || (cross(in, out) == 0 && dot(in, out) > 0);
    }
    return is_convex;
}

} // namespace

void ConvexPartition::split(const Loops& regions, ConvexParts& parts) {
    if (is_convex_already(regions)) {
        parts.polygons = regions;
        parts.twins.assign(regions.vertices.size(), none);
        return;
    }
    triangulate(regions);
    label_triangles(regions);
    remove_diagonals();
    collect(regions, parts);
}

void ConvexPartition::triangulate(const Loops& regions) {
    sorted_.clear();
    for (Index vertex = 0; vertex < count(regions.vertices); ++vertex) {
        sorted_.emplace_back(regions.vertices[vertex].at, vertex);
    }
    quicksort(sorted_.begin(), sorted_.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    points_.clear();
    point_of_vertex_.resize(sorted_.size());
    for (const auto& [point, vertex] : sorted_) {
        if (points_.empty() || points_.back() != point) {
            points_.push_back(point);
        }
        point_of_vertex_[vertex] = count(points_) - 1;
    }
    triangulation_.build(points_);
    regions.each_edge([this](const Loops::Loop&, Index from, Index to) {
        triangulation_.constrain(point_of_vertex_[from], point_of_vertex_[to], from);
    });
    triangulation_.make_delaunay();
}

void ConvexPartition::label_triangles(const Loops& regions) {
    label_of_vertex_.resize(regions.vertices.size());
    regions.each_edge([this](const Loops::Loop& loop, Index from, Index) { label_of_vertex_[from] = loop.label; });
    labels_.assign(triangulation_.triangles(), none);
    const auto reach = [this](Index edge, Index label) {
        if (labels_[edge / 3] == none) {
            labels_[edge / 3] = label;
            stack_.push_back(edge / 3);
        }
    };
    for (Index edge = 0; edge < triangulation_.edges(); ++edge) {
        if (triangulation_.mark(edge) != none) {
            reach(edge, label_of_vertex_[triangulation_.mark(edge)]);
        }
    }
    while (!stack_.empty()) {
        const Index triangle = stack_.back();
        stack_.pop_back();
        for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            if (!triangulation_.is_fixed(edge)) {
                reach(triangulation_.twin(edge), labels_[triangle]);
            }
        }
    }
}

bool ConvexPartition::stays_convex(Index incoming, Index outgoing) const {
    const Point before = triangulation_.to(incoming) - triangulation_.from(incoming);
    const Point after = triangulation_.to(outgoing) - triangulation_.from(outgoing);
    const std::int64_t turn = cross(before, after);
    return turn > 0 || (turn == 0 && dot(before, after) > 0);
}

// Longest first, which leaves fat polygons and short edges between them.
void ConvexPartition::remove_diagonals() {
    next_.assign(triangulation_.edges(), none);
    previous_.resize(triangulation_.edges());
    diagonals_.clear();
    for (Index edge = 0; edge < triangulation_.edges(); ++edge) {
        if (labels_[edge / 3] == none) {
            continue;
        }
        next_[edge] = Triangulation::next(edge);
        previous_[edge] = Triangulation::previous(edge);
        if (!triangulation_.is_fixed(edge) && edge < triangulation_.twin(edge)) {
            const Point span = triangulation_.to(edge) - triangulation_.from(edge);
            diagonals_.emplace_back(-dot(span, span), edge);
        }
    }
    quicksort(diagonals_.begin(), diagonals_.end());
    for (const auto& [order, edge] : diagonals_) {
        const Index twin = triangulation_.twin(edge);
        WEND_ASSERT(labels_[twin / 3] != none);
        if (stays_convex(previous_[edge], next_[twin]) && stays_convex(previous_[twin], next_[edge])) {
            next_[previous_[edge]] = next_[twin];
            previous_[next_[twin]] = previous_[edge];
            next_[previous_[twin]] = next_[edge];
            previous_[next_[edge]] = previous_[twin];
            next_[edge] = next_[twin] = none;
        }
    }
}

void ConvexPartition::collect(const Loops& regions, ConvexParts& parts) {
    parts.polygons.clear();
    parts.twins.clear();
    parts.reserve(2 * regions.vertices.size(), regions.vertices.size() / 2); // Enough as a rule.
    number_.assign(triangulation_.edges(), none);
    for (Index first = 0; first < triangulation_.edges(); ++first) {
        if (next_[first] == none || number_[first] != none) {
            continue;
        }
        for (Index edge = first; number_[edge] == none; edge = next_[edge]) {
            const Index mark = triangulation_.mark(edge);
            const Index unmarked = triangulation_.is_fixed(edge) ? Overlay::barrier : Overlay::inner;
            const Index tag = mark == none ? unmarked : regions.vertices[mark].tag;
            number_[edge] = count(parts.twins);
            parts.polygons.vertices.push_back({triangulation_.from(edge), tag});
            parts.twins.push_back(tag == Overlay::inner ? triangulation_.twin(edge) : none);
        }
        parts.polygons.close(labels_[first / 3]);
    }
    for (Index& twin : parts.twins) {
        twin = twin == none ? none : number_[twin];
    }
}

} // namespace wend::detail
