#include "placing/mosaic.hpp"

#include "bake/sheet.hpp"
#include "base/sort.hpp"
#include "geometry/convex.hpp"
#include "geometry/overlay.hpp"

namespace wend::detail {
namespace {

// The overlay's shapes. Those of the pieces, their obstructions and their areas follow.
constexpr Index merged_tile_shape = 0;
constexpr Index divider_shape = 1;

class MosaicMaker {
public:
    MosaicMaker(const Patchwork& work, const Box& tile, const Vector<bool>& is_divided, const Parameters& parameters)
        : work_(&work), tile_(tile), is_divided_(&is_divided), climb_(greatest_step(parameters)),
          headroom_(parameters.height), overlap_gap_(greatest_overlap_gap(parameters)) {}

    Mosaic lay() {
        arrange();
        const Triangulation& mesh = overlay_.triangulation();
        for (Index triangle = 0; triangle < mesh.triangles(); ++triangle) {
            first_of_triangle_.push_back(count(floors_));
            if (const Index face = overlay_.label_of_triangle(triangle); face != none && !covers_of(face).empty()) {
                add_floors(triangle, covers_of(face));
            }
        }
        first_of_triangle_.push_back(count(floors_));
        for (Index own = 0; own < count(floors_); ++own) {
            for (Index corner = 0; corner < 3; ++corner) {
                join_across(own, 3 * floors_[own].triangle + corner);
            }
        }
        give_strips_areas();
        quicksort(stacked_.begin(), stacked_.end());
        stacked_.erase(std::unique(stacked_.begin(), stacked_.end()), stacked_.end());
        return {std::move(overlay_.triangulation()), std::move(floors_), std::move(stacked_)};
    }

private:
    struct Cover {
        Index piece = 0;
        Terrain terrain{};
        bool is_obstructed = false;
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
        const Index first_obstruction = first_piece + count(work_->pieces);
        const Index first_area = first_obstruction + count(work_->pieces);
        for (const Obstruction& obstruction : work_->obstructions) {
            if (Box::of(obstruction.corners).meets(tile_)) {
                overlay_.add_loop(obstruction.corners, first_obstruction + obstruction.piece);
            }
        }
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
                if (shape >= first_piece && shape < first_obstruction && windings.of[shape] > 0 &&
                    windings.of[merged_tile_shape] > 0) {
                    const Index obstruction = shape - first_piece + first_obstruction;
                    covers_.push_back(cover_of(shape - first_piece, windings, first_area, areas));
                    covers_.back().is_obstructed = obstruction < count(windings.of) && windings.of[obstruction] > 0;
                }
            }
            quicksort(covers_.begin() + first_of_face_.back(), covers_.end(),
                      [](const Cover& a, const Cover& b) { return a.piece < b.piece; });
            first_of_face_.push_back(count(covers_));
            return count(first_of_face_) - 2;
        });
    }

    [[nodiscard]] Cover cover_of(Index number, const Overlay::Windings& windings, Index first_area,
                                 std::span<const Cover> areas) const {
        std::optional<Terrain> marked;
        for (const Index shape : windings.nonzero) {
            if (shape >= first_area && areas[shape - first_area].piece == number) {
                marked = std::max(marked.value_or(Terrain()), areas[shape - first_area].terrain);
            }
        }
        return {number, marked.value_or(piece(number).layer != nullptr ? piece(number).layer->base : Terrain())};
    }

    void add_areas(Index number, Index first_area, Vector<Cover>& areas) {
        const std::ptrdiff_t first = std::ssize(areas);
        for (const AreaEdge& edge : piece(number).layer->area_edges) {
            auto known = std::find_if(areas.begin() + first, areas.end(),
                                      [&](const Cover& cover) { return cover.terrain == edge.terrain; });
            known = known != areas.end() ? known : areas.insert(known, {number, edge.terrain});
            overlay_.add(piece(number).place(edge.from), piece(number).place(edge.to),
                         first_area + static_cast<Index>(known - areas.begin()));
        }
    }

    void add_dividers(Index number) {
        const FloorPiece& own = piece(number);
        if (own.is_level() || !(*is_divided_)[number]) {
            return;
        }
        own.each_facet(tile_, [&](std::span<const Point> corners) { overlay_.add_loop(corners, divider_shape); });
        for (Index other = 0; other < count(work_->pieces); ++other) {
            const FloorPiece& theirs = piece(other);
            const Box shared = own.bounds.within(theirs.bounds).within(tile_);
            if (theirs.layer == nullptr || are_of_one_surface(number, other) ||
                (!theirs.is_level() && (other < number || !(*is_divided_)[other])) || shared.empty() ||
                std::max(own.low - theirs.high, theirs.low - own.high) > headroom_) {
                continue;
            }
            own.each_facet(shared, [&](std::span<const Point> first) {
                theirs.each_facet(Box::of(first).within(shared), [&](std::span<const Point> second) {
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
        if (are_of_one_surface(upper, lower)) {
            return upper > lower && std::abs(rise) < overlap_gap_;
        }
        if (std::abs(rise) >= headroom_) {
            return false;
        }
        if (piece(upper).layer == nullptr || piece(lower).layer == nullptr) {
            return upper < lower;
        }
        return std::abs(rise) > headroom_ / 4096 ? rise > 0 : upper > lower;
    }

    void note_stack(std::span<const Point, 3> corners, std::span<const Cover> covers) {
        constexpr double sliver = 8; // In pitches. Floors that abut overlap so by rounding.
        const double longest = std::max(
            {length(corners[1] - corners[0]), length(corners[2] - corners[1]), length(corners[0] - corners[2])});
        if (static_cast<double>(side(corners[0], corners[1], corners[2])) < sliver * longest) {
            return;
        }
        for (const Cover& first : covers) {
            for (const Cover& second : covers) {
                if (first.piece != second.piece && piece(first.piece).layer != nullptr &&
                    piece(second.piece).layer != nullptr) {
                    stacked_.emplace_back(first.piece, second.piece);
                }
            }
        }
    }

    void add_floors(Index triangle, std::span<const Cover> covers) {
        heights_.assign(1, 0);
        if (covers.size() > 1) {
            const std::array corners = corners_of(overlay_.triangulation(), triangle);
            const Vec2d middle = middle_of(corners);
            heights_.clear();
            for (const Cover& cover : covers) {
                heights_.push_back(piece(cover.piece).height_at(middle, middle));
            }
            note_stack(corners, covers);
        }
        for (std::size_t own = 0; own < covers.size(); ++own) {
            bool is_hidden = covers[own].is_obstructed;
            for (std::size_t other = 0; other < covers.size(); ++other) {
                is_hidden = is_hidden || hides(covers[other].piece, covers[own].piece, heights_[other] - heights_[own]);
            }
            is_hidden ? void() : floors_.push_back({triangle, covers[own].piece, covers[own].terrain});
        }
    }

    // At the middle of one of its edges.
    [[nodiscard]] double height_on(Index floor, Vec2d middle) const {
        const FloorPiece& own = piece(floors_[floor].piece);
        if (own.is_level()) {
            return own.low;
        }
        const Vec2d inward = middle_of(corners_of(overlay_.triangulation(), floors_[floor].triangle)) - middle;
        return own.height_at(middle, middle + limited(inward, 4));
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

    void join(Index own, Index edge, Index other) {
        floors_[own].neighbours[edge % 3] = other;
        floors_[other].neighbours[overlay_.triangulation().twin(edge) % 3] = own;
    }

    void join_across(Index own, Index edge) {
        const Triangulation& mesh = overlay_.triangulation();
        const Index twin = mesh.twin(edge);
        const Index owner = floors_[own].piece;
        if (floors_[own].neighbours[edge % 3] != none) {
            return;
        }
        for (Index other = first_of_triangle_[twin / 3];
             !mesh.is_fixed(edge) && other < first_of_triangle_[twin / 3 + 1]; ++other) {
            if (floors_[other].piece == owner && floors_[other].neighbours[twin % 3] == none) {
                join(own, edge, other);
                return;
            }
        }
        const bool is_on_border = is_on_side(mesh.from(edge), mesh.to(edge));
        if (!is_on_border && first_of_triangle_[twin / 3] == first_of_triangle_[twin / 3 + 1]) {
            return;
        }
        const Vec2d middle = mix(to_vec2d(mesh.from(edge)), to_vec2d(mesh.to(edge)), 0.5);
        const double height = height_on(own, middle);
        if (!read_walls(edge, middle, owner, height)) {
            return;
        }
        if (is_on_border) {
            const std::span<const Cover> covers = covers_of(overlay_.label_of_triangle(edge / 3));
            const bool goes_on = std::any_of(covers.begin(), covers.end(), [&](const Cover& cover) {
                return !ends_here(cover.piece) &&
                       (cover.piece == owner ||
                        std::abs(piece(cover.piece).height_at(middle, middle) - height) <= climb_);
            });
            floors_[own].neighbours[edge % 3] = goes_on ? Mosaic::beyond : none;
        } else if (const Index other = nearest_across(owner, twin, middle, height); other != none) {
            join(own, edge, other);
        }
    }

    [[nodiscard]] Index nearest_across(Index owner, Index twin, Vec2d middle, double height) const {
        Index nearest = none;
        double least = infinity;
        for (Index other = first_of_triangle_[twin / 3]; other < first_of_triangle_[twin / 3 + 1]; ++other) {
            const Index theirs = floors_[other].piece;
            const double step = theirs == owner ? 0 : std::abs(height_on(other, middle) - height);
            const bool is_joined = are_of_one_surface(owner, theirs) ? !ends_here(owner) && !ends_here(theirs) &&
                                                                           step <= std::max(headroom_ / 2, climb_)
                                                                     : step <= climb_;
            if (is_joined && step < least && floors_[other].neighbours[twin % 3] == none) {
                least = step;
                nearest = other;
            }
        }
        return nearest;
    }

    [[nodiscard]] bool is_on_side(Point from, Point to) const {
        return (from.x == to.x && (from.x == tile_.min.x || from.x == tile_.max.x)) ||
               (from.y == to.y && (from.y == tile_.min.y || from.y == tile_.max.y));
    }

    // A strip takes the area of the floor beside it, or it would bar those who keep off plain ground.
    void give_strips_areas() {
        Vector<Index> known;
        Vector<bool> has_area(floors_.size(), true);
        for (Index floor = 0; floor < count(floors_); ++floor) {
            piece(floors_[floor].piece).layer != nullptr ? known.push_back(floor) : void(has_area[floor] = false);
        }
        for (std::size_t done = 0; done < known.size();) { // The list grows as it goes.
            const Mosaic::Floor& floor = floors_[known[done++]];
            for (const Index other : floor.neighbours) {
                if (other < Mosaic::beyond && !has_area[other]) {
                    has_area[other] = true;
                    floors_[other].terrain = floor.terrain;
                    known.push_back(other);
                }
            }
        }
    }

    const Patchwork* work_;
    Box tile_;
    const Vector<bool>* is_divided_;
    double climb_;
    double headroom_;
    double overlap_gap_;
    Overlay overlay_;
    Vector<Mosaic::Floor> floors_;
    Vector<std::pair<Index, Index>> stacked_;
    Vector<Index> edge_of_input_;
    Vector<Cover> covers_;
    Vector<Index> first_of_face_;
    Vector<Index> first_of_triangle_; ///< The first of the floors over each of the overlay's triangles.
    Vector<double> heights_;
    Vector<Index> ending_;
    ConvexPolygon shared_;
};

} // namespace

Mosaic lay_mosaic(const Patchwork& work, const Box& box, const Vector<bool>& is_divided, const Parameters& parameters) {
    return MosaicMaker(work, box, is_divided, parameters).lay();
}

} // namespace wend::detail
