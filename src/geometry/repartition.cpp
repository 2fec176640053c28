#include "geometry/repartition.hpp"

#include "base/assert.hpp"
#include "geometry/straighten.hpp"

#include <cstdlib>

namespace wend::detail {
namespace {

// Rounding a shape's crossings can't move an edge that is this many pitches from it.
constexpr std::int32_t touch_margin = 2;

using Ring = std::span<const Loops::Vertex>;

// Whether the line of one of `a`'s edges separates the two by the margin.
bool has_separating_edge(Ring a, Ring b) {
    Point from = a.back().at;
    for (const Loops::Vertex& to : a) {
        const Point along = to.at - from;
        const std::int64_t margin = touch_margin * (std::abs(std::int64_t{along.x}) + std::abs(along.y));
        const auto is_beyond = [&](const Loops::Vertex& vertex) { return cross(along, vertex.at - from) < -margin; };
        const auto is_within = [&](const Loops::Vertex& vertex) { return cross(along, vertex.at - from) >= 0; };
        if (std::all_of(b.begin(), b.end(), is_beyond) && std::all_of(a.begin(), a.end(), is_within)) {
            return true;
        }
        from = to.at;
    }
    return false;
}

} // namespace

void Repartition::subtract(const ConvexParts& whole, const Loops& shapes, ConvexParts& rest) {
    const auto add_shapes = [&](Overlay& overlay) {
        shapes.each_edge([&](const Loops::Loop&, Index from, Index to) {
            overlay.add(shapes.vertices[from].at, shapes.vertices[to].at, 0);
        });
    };
    const auto unless_taken = [](const Overlay::Windings& windings, Index label) {
        return windings.of[0] != 0 ? none : label;
    };
    relabel(whole, {&shapes, 1, add_shapes, unless_taken}, rest);
}

void Repartition::relabel(const ConvexParts& whole, const Shapes& shapes, ConvexParts& rest) {
    WEND_ASSERT(&whole != &rest);
    WEND_ASSERT(whole.twins.size() == whole.polygons.vertices.size());
    whole_ = &whole;
    find_touched(*shapes.hulls);
    divide_touched(shapes);
    if (!are_seams_whole()) { // Rounding has drawn one to a vertex that it all but met.
        touched_.assign(touched_.size(), 1);
        divide_touched(shapes);
    }
    copy_untouched(rest);
    append_divided(rest);
}

void Repartition::find_touched(const Loops& shapes) {
    const BoxGrid shape_grid = index_loops(shapes);
    const Loops& polygons = whole_->polygons;
    touched_.assign(polygons.loops.size(), 0);
    polygon_of_edge_.clear();
    for (Index polygon = 0; polygon < count(polygons.loops); ++polygon) {
        const Ring ring = polygons.ring(polygon);
        polygon_of_edge_.insert(polygon_of_edge_.end(), ring.size(), polygon);
        shape_grid.each(bounds_of(ring).grown(touch_margin), [&](Index shape) {
            if (touched_[polygon] == 0 && !has_separating_edge(ring, shapes.ring(shape)) &&
                !has_separating_edge(shapes.ring(shape), ring)) {
                touched_[polygon] = 1;
            }
        });
    }
}

void Repartition::add_touched_polygons() {
    const Loops& polygons = whole_->polygons;
    polygons.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
        if (!is_touched(from)) {
            return;
        }
        const Index twin = whole_->twins[from];
        const bool is_inside = twin != none && is_touched(twin);
        if (!is_inside || polygons.loops[polygon_of_edge_[twin]].label != loop.label) {
            const bool is_barrier = polygons.vertices[from].tag == Overlay::barrier;
            const Index outer_tag = is_barrier ? Overlay::barrier : from;
            overlay_.add(polygons.vertices[from].at, polygons.vertices[to].at, shape_numbers_.shape_of(loop.label),
                         is_inside ? Overlay::inner : outer_tag);
        }
    });
}

void Repartition::divide_touched(const Shapes& shapes) {
    shape_numbers_.begin(shapes.count);
    for (Index polygon = 0; polygon < count(touched_); ++polygon) {
        if (touched_[polygon] != 0) {
            shape_numbers_.add(whole_->polygons.loops[polygon].label);
        }
    }
    overlay_.clear();
    add_touched_polygons();
    shapes.add_to(overlay_);
    overlay_.arrange();
    overlay_.label([&](const Overlay::Windings& windings) {
        const Index label = shape_numbers_.label_of(windings.topmost(), none);
        return label != none ? shapes.label_of(windings, label) : none;
    });
    overlay_.trace(region_);
    straighten_region();
    partition_.split(region_, divided_);
}

void Repartition::straighten_region() {
    const Box near = bounds_of(region_);
    other_vertices_.clear();
    for (Index edge = 0; edge < count(polygon_of_edge_); ++edge) {
        if (const Point at = whole_->polygons.vertices[edge].at; !is_touched(edge) && near.holds(at)) {
            other_vertices_.push_back(at);
        }
    }
    straighten(region_, sorted_, other_vertices_);
}

bool Repartition::are_seams_whole() const {
    Index missing = 0;
    for (Index edge = 0; edge < count(polygon_of_edge_); ++edge) {
        missing += is_seam(edge) ? 1 : 0;
    }
    bool are_whole = true;
    const auto& before = whole_->polygons.vertices;
    const auto& after = divided_.polygons.vertices;
    divided_.polygons.each_edge([&](const Loops::Loop&, Index from, Index to) {
        if (const Index edge = after[from].tag; edge < Overlay::barrier && is_seam(edge)) {
            are_whole =
                are_whole && after[from].at == before[edge].at && after[to].at == before[whole_->twins[edge]].at;
            --missing;
        }
    });
    return are_whole && missing == 0;
}

void Repartition::copy_untouched(ConvexParts& rest) {
    rest.polygons.clear();
    rest.twins.clear();
    rest.reserve(whole_->twins.size() + divided_.twins.size(), touched_.size() + divided_.polygons.loops.size());
    number_in_rest_.assign(polygon_of_edge_.size(), none);
    whole_->polygons.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
        if (!is_touched(from)) {
            number_in_rest_[from] = count(rest.twins);
            rest.polygons.vertices.push_back(whole_->polygons.vertices[from]);
            rest.twins.push_back(whole_->twins[from]);
            if (to == loop.first) {
                rest.polygons.close(loop.label);
            }
        }
    });
    for (Index& twin : rest.twins) {
        twin = twin == none ? none : number_in_rest_[twin];
    }
}

void Repartition::append_divided(ConvexParts& rest) const {
    const Index offset = count(rest.twins);
    divided_.polygons.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
        const auto [at, tag] = divided_.polygons.vertices[from];
        const bool is_old = tag < Overlay::barrier;
        rest.polygons.vertices.push_back({at, is_old ? whole_->polygons.vertices[tag].tag : tag});
        rest.twins.push_back(divided_.twins[from] == none ? none : offset + divided_.twins[from]);
        if (is_old && is_seam(tag)) {
            rest.twins.back() = number_in_rest_[whole_->twins[tag]];
            WEND_ASSERT(rest.twins.back() < offset);
            rest.twins[rest.twins.back()] = offset + from;
        }
        if (to == loop.first) {
            rest.polygons.close(loop.label);
        }
    });
}

} // namespace wend::detail
