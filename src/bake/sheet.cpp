#include "bake/sheet.hpp"

#include "base/assert.hpp"
#include "base/disjoint_sets.hpp"
#include "geometry/convex.hpp"
#include "geometry/shape_numbers.hpp"
#include "geometry/straighten.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {
namespace {

// The overlay's shapes, before those of the terrains.
constexpr Index sheet_shape = 0;
constexpr Index box_shape = 1;

// Whether the segment or triangle reaches the inside of the box, not just its sides.
bool enters(std::span<const Point> corners, const Box& box) {
    const Box bounds = Box::of(corners);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto is_left = [&](Point p) { return side(corners[i], corners[(i + 1) % corners.size()], p) > 0; };
        const auto box_corners = box.corners();
        if (std::none_of(box_corners.begin(), box_corners.end(), is_left)) {
            return false;
        }
    }
    return bounds.min.x < box.max.x && bounds.max.x > box.min.x && bounds.min.y < box.max.y && bounds.max.y > box.min.y;
}

class SheetDivider {
public:
    SheetDivider(const Sheet& sheet, const Parameters& parameters)
        : sheet_(&sheet), overlap_gap_(greatest_overlap_gap(parameters)), place_(sheet.triangles.size(), none) {}

    void divide(const Box& tile, std::span<const Index> triangles, Vector<Layer>& layers) {
        Vector<std::pair<Box, Vector<Index>>> pending{{tile, {triangles.begin(), triangles.end()}}};
        while (!pending.empty()) {
            auto [box, members] = std::move(pending.back());
            pending.pop_back();
            const Buckets<> parts = connected_parts(box, members);
            for (Index part = 0; part < parts.size(); ++part) {
                const Vector<Index> piece(parts[part].begin(), parts[part].end());
                HeightField heights = heights_of(piece, box);
                if (std::max(box.size().x, box.size().y) >= cell_pitches / 8 && overlaps_itself(heights, box)) {
                    const auto [first, second] = box.halves();
                    pending.emplace_back(second, piece);
                    pending.emplace_back(first, piece);
                } else if (Layer layer = outline(box, piece); !layer.outline.loops.empty()) {
                    layer.heights = std::move(heights);
                    layers.push_back(std::move(layer));
                }
            }
        }
    }

private:
    // Calls `visit(edge, from, to, neighbour)` for each edge; the neighbour is none unless it is a member.
    template <class Visit> void each_edge(std::span<const Index> members, const Visit& visit) {
        for (Index i = 0; i < count(members); ++i) {
            place_[members[i]] = i;
        }
        for (const Index triangle : members) {
            const auto corners = sheet_->corners(triangle);
            for (Index i = 0; i < 3; ++i) {
                const Index neighbour = sheet_->neighbours[3 * triangle + i];
                visit(3 * triangle + i, corners[i], corners[(i + 1) % 3],
                      neighbour != none && place_[neighbour] != none ? neighbour : none);
            }
        }
        for (const Index triangle : members) {
            place_[triangle] = none;
        }
    }

    [[nodiscard]] std::span<const std::pair<Index, Index>> overlaps_of(Index triangle) const {
        const auto is_before = [](const auto& a, const auto& b) { return a.first < b.first; };
        const auto [first, end] = std::equal_range(sheet_->overlaps.begin(), sheet_->overlaps.end(),
                                                   std::pair(triangle, triangle), is_before);
        return {first, end};
    }

    // `members` are in ascending order.
    void join_overlaps(const Box& box, std::span<const Index> members, DisjointSets& sets) {
        for (Index place = 0; place < count(members); ++place) {
            for (const auto& [own, other] : overlaps_of(members[place])) {
                const auto found = std::lower_bound(members.begin(), members.end(), other);
                shared_.assign(box.corners());
                shared_.keep_inside(sheet_->corners(own));
                shared_.keep_inside(sheet_->corners(other));
                if (found != members.end() && *found == other && shared_.area() > 0) {
                    sets.join(place, static_cast<Index>(found - members.begin()));
                }
            }
        }
    }

    Buckets<> connected_parts(const Box& box, Vector<Index>& members) {
        std::erase_if(members, [&](Index triangle) { return !enters(sheet_->corners(triangle), box); });
        DisjointSets sets(count(members));
        each_edge(members, [&](Index edge, Point from, Point to, Index neighbour) {
            if (neighbour != none && enters(std::array{from, to}, box)) {
                sets.join(place_[edge / 3], place_[neighbour]);
            }
        });
        join_overlaps(box, members, sets);
        Vector<Index> part_of;
        Buckets<> parts;
        parts.fill(sets.number(part_of), [&](const auto& put) {
            for (Index i = 0; i < count(members); ++i) {
                put(part_of[i], members[i]);
            }
        });
        return parts;
    }

    [[nodiscard]] HeightField heights_of(std::span<const Index> members, const Box& box) const {
        Vector<Index> used;
        for (const Index triangle : members) {
            used.insert(used.end(), sheet_->triangles[triangle].begin(), sheet_->triangles[triangle].end());
        }
        const float level = sheet_->vertices[used.front()].height;
        if (std::all_of(used.begin(), used.end(), [&](Index v) { return sheet_->vertices[v].height == level; })) {
            return HeightField(level);
        }
        sort_distinct(used);
        Vector<HighPoint> vertices;
        std::transform(used.begin(), used.end(), std::back_inserter(vertices),
                       [&](Index vertex) { return sheet_->vertices[vertex]; });
        Vector<Corners> triangles;
        for (const Index triangle : members) {
            for (Index& vertex : triangles.emplace_back(sheet_->triangles[triangle])) {
                vertex = static_cast<Index>(std::lower_bound(used.begin(), used.end(), vertex) - used.begin());
            }
        }
        return {std::move(vertices), std::move(triangles), box};
    }

    bool overlaps_itself(const HeightField& heights, const Box& box) {
        bool found = false;
        for (Index first = 0; first < count(heights.triangles()) && !found; ++first) {
            heights.grid().each(Box::of(heights.corners(first)), [&](Index second) {
                if (second > first) {
                    shared_.assign(box.corners());
                    shared_.keep_inside(heights.corners(first));
                    shared_.keep_inside(heights.corners(second));
                    found = found || (shared_.area() > 1 &&
                                      std::abs(heights.on(first, shared_.middle()).height -
                                               heights.on(second, shared_.middle()).height) > overlap_gap_);
                }
            });
        }
        return found;
    }

    Layer outline(const Box& box, std::span<const Index> members) {
        Layer layer;
        layer.box = box;
        layer.base = sheet_->terrains[members.front()];
        terrains_.begin(box_shape + 1);
        for (const Index triangle : members) {
            layer.base = std::min(layer.base, sheet_->terrains[triangle]);
            terrains_.add(sheet_->terrains[triangle].label());
        }
        overlay_.clear();
        overlay_.add_loop(box.corners(), box_shape, portal_tag);
        bool has_areas = false;
        each_edge(members, [&](Index edge, Point from, Point to, Index neighbour) {
            if (neighbour == none) {
                // Where another triangle covers it, an edge is no wall. The rest of it is one anyway, as the floor ends
                // there.
                const bool is_wall = sheet_->neighbours[edge] == none && overlaps_of(edge / 3).empty();
                overlay_.add(from, to, sheet_shape, is_wall ? Overlay::barrier : none);
            }
            const Terrain terrain = sheet_->terrains[edge / 3];
            if (terrain != layer.base && (neighbour == none || sheet_->terrains[neighbour] != terrain)) {
                overlay_.add(from, to, terrains_.shape_of(terrain.label()));
                has_areas = true;
            }
        });
        overlay_.arrange();
        overlay_.label([](const Overlay::Windings& windings) { return is_floor(windings) ? 0 : none; });
        overlay_.trace(layer.outline);
        straighten(layer.outline, sorted_);
        if (has_areas) {
            trace_areas(layer);
        }
        return layer;
    }

    static bool is_floor(const Overlay::Windings& windings) {
        return windings.of[sheet_shape] > 0 && windings.of[box_shape] > 0;
    }

    void trace_areas(Layer& layer) {
        overlay_.label([this](const Overlay::Windings& windings) {
            return is_floor(windings) ? terrains_.label_of(windings.topmost(), none) : none;
        });
        Loops areas;
        overlay_.trace(areas);
        areas.each_edge([&](const Loops::Loop& loop, Index from, Index to) {
            layer.area_edges.push_back(
                {areas.vertices[from].at, areas.vertices[to].at, Terrain::from_label(loop.label)});
        });
    }

    const Sheet* sheet_;
    double overlap_gap_;
    Vector<Index> place_; ///< Of each triangle among the members at hand.
    ConvexPolygon shared_;
    ShapeNumbers terrains_;
    Overlay overlay_;
    Vector<Point> sorted_;
};

} // namespace

void find_neighbours(Sheet& sheet) {
    WEND_ASSERT(sheet.terrains.size() == sheet.triangles.size());
    const auto from = [&](Index edge) { return sheet.triangles[edge / 3][edge % 3]; };
    const auto to = [&](Index edge) { return from(Triangulation::next(edge)); };
    const Index edges = 3 * count(sheet.triangles);
    Buckets<> leaving;
    leaving.fill(count(sheet.vertices), [&](const auto& put) {
        for (Index edge = 0; edge < edges; ++edge) {
            put(from(edge), edge);
        }
    });
    sheet.neighbours.assign(edges, none);
    for (Index edge = 0; edge < edges; ++edge) {
        for (const Index other : leaving[to(edge)]) {
            if (to(other) == from(edge) && sheet.neighbours[edge] == none && sheet.neighbours[other] == none) {
                sheet.neighbours[edge] = other / 3;
                sheet.neighbours[other] = edge / 3;
            }
        }
    }
}

Vector<Layer> layers_within(const Sheet& sheet, const Box& tile, const Parameters& parameters) {
    Vector<Index> triangles(sheet.triangles.size());
    std::iota(triangles.begin(), triangles.end(), 0);
    Vector<Layer> layers;
    SheetDivider(sheet, parameters).divide(tile, triangles, layers);
    return layers;
}

Result<Surface> surface_from_sheet(const Sheet& sheet, const Parameters& parameters) {
    const auto tiling = sort_into_tiles(sheet.vertices, sheet.triangles, 0, parameters);
    if (!tiling) {
        return tiling.error();
    }
    Vector<Layer> layers;
    SheetDivider divider(sheet, parameters);
    for (Index tile = 0; tile < count(tiling->tiles); ++tile) {
        divider.divide(parameters.tile_box(tiling->tiles[tile]), tiling->triangles[tile], layers);
    }
    return make_surface(parameters, std::move(layers));
}

} // namespace wend::detail
