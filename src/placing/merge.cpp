#include "placing/merge.hpp"

#include "bake/weld.hpp"
#include "geometry/convex.hpp"

namespace wend::detail {
namespace {

// The overlay's shapes. Those of the pieces and their areas follow.
constexpr Index merged_tile_shape = 0;
constexpr Index divider_shape = 1;

// Calls `visit(corners)` for each flat part of the piece that meets the box.
template <class Visit> void each_facet(const FloorPiece& piece, const Box& box, const Visit& visit) {
    if (piece.is_level()) {
        visit(piece.bounds.corners());
        return;
    }
    const HeightField& heights = piece.layer->heights;
    heights.grid().each(piece.back.move(box), [&](Index triangle) {
        const auto [a, b, c] = heights.corners(triangle);
        visit(std::array{piece.place(a), piece.place(b), piece.place(c)});
    });
}

class PieceMerger {
public:
    PieceMerger(const Patchwork& work, const Box& tile, const Parameters& parameters)
        : work_(&work), tile_(tile), climb_(greatest_step(parameters)), headroom_(parameters.height) {}

    Sheet merge() {
        arrange();
        const Triangulation& mesh = overlay_.triangulation();
        for (Index triangle = 0; triangle < mesh.triangles(); ++triangle) {
            first_of_triangle_.push_back(count(owners_));
            if (const Index face = overlay_.label_of_triangle(triangle); face != none) {
                add_floors(triangle, covers_of(face));
            }
        }
        first_of_triangle_.push_back(count(owners_));
        sheet_.neighbours.assign(3 * owners_.size(), none);
        for (Index edge = 0; edge < mesh.edges(); ++edge) {
            for (Index own = first_of_triangle_[edge / 3]; own < first_of_triangle_[edge / 3 + 1]; ++own) {
                join_across(own, edge);
            }
        }
        return finish();
    }

private:
    struct Cover {
        Index piece = 0;
        Area area = 0;
    };

    [[nodiscard]] const FloorPiece& piece(Index number) const { return work_->pieces[number]; }
    [[nodiscard]] bool are_of_one_surface(Index a, Index b) const {
        return a == b || (piece(a).source == piece(b).source && piece(a).source != none);
    }
    [[nodiscard]] std::span<const Cover> covers_of(Index face) const {
        return std::span(covers_).subspan(first_of_face_[face], first_of_face_[face + 1] - first_of_face_[face]);
    }

    void arrange() {
        const Index first_piece = divider_shape + 1;
        for (Index number = 0; number < count(work_->edges); ++number) {
            if (const PieceEdge& edge = work_->edges[number]; piece(edge.piece).bounds.meets(tile_)) {
                overlay_.add(edge.from, edge.to, first_piece + edge.piece);
                edge_of_input_.push_back(number);
            }
        }
        overlay_.add_loop(tile_.corners(), merged_tile_shape);
        Vector<Cover> areas;
        const Index first_area = first_piece + count(work_->pieces);
        for (Index number = 0; number < count(work_->pieces); ++number) {
            if (piece(number).layer != nullptr && piece(number).bounds.meets(tile_)) {
                add_areas(number, first_area, areas);
                add_dividers(number);
            }
        }
        overlay_.arrange();
        first_of_face_.assign(1, 0);
        overlay_.label([&](const Overlay::Windings& windings) {
            for (const Index shape : windings.nonzero) {
                if (shape >= first_piece && shape < first_area && windings.of[shape] > 0 &&
                    windings.of[merged_tile_shape] > 0) {
                    covers_.push_back(cover_of(shape - first_piece, windings, first_area, areas));
                }
            }
            std::sort(covers_.begin() + first_of_face_.back(), covers_.end(),
                      [](const Cover& a, const Cover& b) { return a.piece < b.piece; });
            first_of_face_.push_back(count(covers_));
            return count(first_of_face_) - 2;
        });
    }

    [[nodiscard]] Cover cover_of(Index number, const Overlay::Windings& windings, Index first_area,
                                 std::span<const Cover> areas) const {
        std::optional<Area> marked;
        for (const Index shape : windings.nonzero) {
            if (shape >= first_area && areas[shape - first_area].piece == number) {
                marked = std::max(marked.value_or(0), areas[shape - first_area].area);
            }
        }
        return {number, marked.value_or(piece(number).layer != nullptr ? piece(number).layer->base_area : 0)};
    }

    void add_areas(Index number, Index first_area, Vector<Cover>& areas) {
        const std::ptrdiff_t first = std::ssize(areas);
        for (const AreaEdge& edge : piece(number).layer->area_edges) {
            auto known = std::find_if(areas.begin() + first, areas.end(),
                                      [&](const Cover& cover) { return cover.area == edge.area; });
            known = known != areas.end() ? known : areas.insert(known, {number, edge.area});
            overlay_.add(piece(number).place(edge.from), piece(number).place(edge.to),
                         first_area + static_cast<Index>(known - areas.begin()));
        }
    }

    // They keep each triangle flat, and on one side of every limit in height.
    void add_dividers(Index number) {
        const FloorPiece& own = piece(number);
        if (own.is_level()) {
            return;
        }
        each_facet(own, tile_, [&](std::span<const Point> corners) { overlay_.add_loop(corners, divider_shape); });
        for (Index other = 0; other < count(work_->pieces); ++other) {
            const FloorPiece& theirs = piece(other);
            const Box shared = own.bounds.within(theirs.bounds).within(tile_);
            if (theirs.layer == nullptr || are_of_one_surface(number, other) ||
                (other < number && !theirs.is_level()) || shared.empty() ||
                std::max(own.low - theirs.high, theirs.low - own.high) > headroom_) {
                continue;
            }
            each_facet(own, shared, [&](std::span<const Point> first) {
                each_facet(theirs, Box::of(first).within(shared), [&](std::span<const Point> second) {
                    shared_.assign(first);
                    shared_.keep_inside(second);
                    shared_.area() > 1 ? add_contours(own, theirs) : void();
                });
            });
        }
    }

    // Across `shared_`, where the two are a step or a body's height apart.
    void add_contours(const FloorPiece& own, const FloorPiece& other) {
        const Vec2d middle = shared_.middle();
        const auto rise_at = [&](Vec2d at) { return own.height_at(at, middle) - other.height_at(at, middle); };
        for (const double limit : {-headroom_, -climb_, climb_, headroom_}) {
            Vector<Vec2d> ends;
            Vec2d from = shared_.corners().back();
            for (const Vec2d to : shared_.corners()) {
                if (const double a = rise_at(from) - limit, b = rise_at(to) - limit; (a < 0) != (b < 0)) {
                    ends.push_back(mix(from, to, a / (a - b)));
                }
                from = to;
            }
            if (ends.size() == 2) {
                const Vec2d beyond = normalized(ends[1] - ends[0]) * 2;
                overlay_.add_loop(std::array{rounded(ends[0] - beyond), rounded(ends[1] + beyond)}, divider_shape);
            }
        }
    }

    // A strip gives way to all, and of two floors at one height the later wins.
    [[nodiscard]] bool hides(Index upper, Index lower, double rise) const {
        if (are_of_one_surface(upper, lower) || std::abs(rise) >= headroom_) {
            return false;
        }
        if (piece(upper).layer == nullptr || piece(lower).layer == nullptr) {
            return upper < lower;
        }
        return std::abs(rise) > headroom_ / 4096 ? rise > 0 : upper > lower;
    }

    void add_floors(Index triangle, std::span<const Cover> covers) {
        const Triangulation& mesh = overlay_.triangulation();
        const std::array corners{mesh.from(3 * triangle), mesh.from(3 * triangle + 1), mesh.from(3 * triangle + 2)};
        const Vec2d middle = (to_vec2d(corners[0]) + to_vec2d(corners[1]) + to_vec2d(corners[2])) * (1.0 / 3);
        heights_.clear();
        for (const Cover& cover : covers) {
            heights_.push_back(piece(cover.piece).height_at(middle, middle));
        }
        for (std::size_t own = 0; own < covers.size(); ++own) {
            bool is_hidden = false;
            for (std::size_t other = 0; other < covers.size(); ++other) {
                is_hidden = is_hidden || hides(covers[other].piece, covers[own].piece, heights_[other] - heights_[own]);
            }
            if (is_hidden) {
                continue;
            }
            const Index first = count(sheet_.vertices);
            for (const Point corner : corners) {
                sheet_.vertices.push_back(
                    {corner, static_cast<float>(piece(covers[own].piece).height_at(to_vec2d(corner), middle))});
            }
            sheet_.triangles.push_back({first, first + 1, first + 2});
            sheet_.areas.push_back(covers[own].area);
            owners_.push_back(covers[own].piece);
        }
    }

    [[nodiscard]] double height_on(Index floor, Index edge) const {
        return (0.0 + sheet_.vertices[3 * floor + edge % 3].height +
                sheet_.vertices[3 * floor + (edge + 1) % 3].height) /
               2;
    }

    // Lists the pieces that end at the edge. False if a wall there stands in the way of floor at this height.
    bool read_walls(Index edge, Vec2d middle, Index owner, double height) {
        ending_.clear();
        bool is_open = true;
        overlay_.each_source_of(edge, [&](Index input, bool /*along*/) {
            if (input >= count(edge_of_input_)) {
                return;
            }
            const PieceEdge& wall = work_->edges[edge_of_input_[input]];
            if (wall.kind != PieceEdge::Kind::portal) {
                ending_.push_back(wall.piece);
            }
            if (wall.kind == PieceEdge::Kind::closed &&
                (wall.piece == owner || !are_of_one_surface(wall.piece, owner))) {
                const double foot = work_->height_beside(wall, middle);
                is_open =
                    is_open && (height <= foot - headroom_ || height > std::max(wall.top - climb_, foot + climb_));
            }
        });
        return is_open;
    }
    [[nodiscard]] bool ends_here(Index number) const {
        return std::find(ending_.begin(), ending_.end(), number) != ending_.end();
    }

    void join_across(Index own, Index edge) {
        const Triangulation& mesh = overlay_.triangulation();
        const Vec2d middle = mix(to_vec2d(mesh.from(edge)), to_vec2d(mesh.to(edge)), 0.5);
        const double height = height_on(own, edge);
        const Index twin = mesh.twin(edge);
        Index& neighbour = sheet_.neighbours[3 * own + edge % 3];
        if (neighbour != none || !read_walls(edge, middle, owners_[own], height)) {
            return;
        }
        if (!tile_.grown(-1).holds(rounded(middle)) && is_on_side(mesh.from(edge), mesh.to(edge))) {
            const std::span<const Cover> covers = covers_of(overlay_.label_of_triangle(edge / 3));
            const bool goes_on = std::any_of(covers.begin(), covers.end(), [&](const Cover& cover) {
                return !ends_here(cover.piece) &&
                       (cover.piece == owners_[own] ||
                        std::abs(piece(cover.piece).height_at(middle, middle) - height) <= climb_);
            });
            neighbour = goes_on ? count(owners_) : none;
            return;
        }
        double least = infinity;
        for (Index other = first_of_triangle_[twin / 3]; other < first_of_triangle_[twin / 3 + 1]; ++other) {
            const double step = owners_[other] == owners_[own] ? 0 : std::abs(height_on(other, twin) - height);
            const bool is_joined =
                are_of_one_surface(owners_[own], owners_[other])
                    ? !ends_here(owners_[own]) && !ends_here(owners_[other]) && step <= std::max(headroom_ / 2, climb_)
                    : step <= climb_;
            if (is_joined && step < least && sheet_.neighbours[3 * other + twin % 3] == none) {
                least = step;
                neighbour = other;
            }
        }
        if (neighbour != none) {
            sheet_.neighbours[3 * neighbour + twin % 3] = own;
        }
    }

    [[nodiscard]] bool is_on_side(Point from, Point to) const {
        return (from.x == to.x && (from.x == tile_.min.x || from.x == tile_.max.x)) ||
               (from.y == to.y && (from.y == tile_.min.y || from.y == tile_.max.y));
    }

    // A strip takes the area of the floor beside it, or it would bar those who keep off plain ground.
    void give_strips_areas() {
        Vector<Index> known;
        Vector<bool> has_area(owners_.size() + 1, true);
        for (Index floor = 0; floor < count(owners_); ++floor) {
            piece(owners_[floor]).layer != nullptr ? known.push_back(floor) : void(has_area[floor] = false);
        }
        for (std::size_t done = 0; done < known.size();) { // The list grows as it goes.
            const Index floor = known[done++];
            for (Index edge = 3 * floor; edge < 3 * floor + 3; ++edge) {
                if (const Index other = sheet_.neighbours[edge]; other != none && !has_area[other]) {
                    has_area[other] = true;
                    sheet_.areas[other] = sheet_.areas[floor];
                    known.push_back(other);
                }
            }
        }
    }

    Sheet finish() {
        give_strips_areas();
        const Vector<Index> firsts = weld(sheet_.vertices);
        for (Corners& corners : sheet_.triangles) {
            corners = {firsts[corners[0]], firsts[corners[1]], firsts[corners[2]]};
        }
        // It stands for all floor beyond the tile.
        const Index first = count(sheet_.vertices);
        for (const Point corner : {Point{1, 1}, Point{2, 1}, Point{1, 2}}) {
            sheet_.vertices.push_back({tile_.max + corner});
        }
        sheet_.triangles.push_back({first, first + 1, first + 2});
        sheet_.areas.push_back(0);
        sheet_.neighbours.resize(3 * sheet_.triangles.size(), none);
        return std::move(sheet_);
    }

    const Patchwork* work_;
    Box tile_;
    double climb_;
    double headroom_;
    Overlay overlay_;
    Vector<Index> edge_of_input_;
    Vector<Cover> covers_;
    Vector<Index> first_of_face_;
    Sheet sheet_;
    Vector<Index> owners_;            ///< The piece of each triangle of the sheet.
    Vector<Index> first_of_triangle_; ///< The first of the sheet's triangles over each of the overlay's.
    Vector<double> heights_;
    Vector<Index> ending_;
    ConvexPolygon shared_;
};

} // namespace

Sheet merge_pieces(const Patchwork& work, const Box& tile, const Parameters& parameters) {
    return PieceMerger(work, tile, parameters).merge();
}

} // namespace wend::detail
