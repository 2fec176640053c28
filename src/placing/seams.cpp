#include "placing/seams.hpp"

#include "geometry/convex.hpp"

namespace wend::detail {
namespace {

struct SeamSide {
    Vec2d from;
    Vec2d to;

    [[nodiscard]] Vec2d at(double fraction) const { return mix(from, to, fraction); }
    [[nodiscard]] Vec2d inward() const { return normalized(left_of(to - from)); }

    // The part of it that is near the other's line, and abreast of that or at most `beyond` its ends.
    [[nodiscard]] std::optional<SeamSide> facing(const SeamSide& other, double beyond) const {
        const Vec2d along = normalized(other.to - other.from);
        Passage part;
        part.keep_positive(beyond + dot(from - other.from, along), beyond + dot(to - other.from, along));
        part.keep_positive(beyond - dot(from - other.to, along), beyond - dot(to - other.to, along));
        for (const double sign : {1, -1}) {
            part.keep_positive(widest_seam + sign * cross(along, from - other.from),
                               widest_seam + sign * cross(along, to - other.from));
        }
        return part.enter < part.leave ? std::optional(SeamSide{at(part.enter), at(part.leave)}) : std::nullopt;
    }
    [[nodiscard]] double distance_to(Vec2d point) const { return length(nearest_on_segment(from, to, point) - point); }
};

void add_strip(Patchwork& work, const SeamSide& own, const SeamSide& other, double height) {
    Vector<Vec2d> corners;
    for (const SeamSide& side : {own, other}) {
        for (const Vec2d end : {side.from, side.to}) {
            corners.push_back(end + side.inward() * seam_overlap);
            corners.push_back(end);
        }
    }
    work.add_strip(std::move(corners), height);
}

// A strip runs on past the ends of its edges by about the gap's width, which closes the wedge at a bend.
void fill_between(Patchwork& work, PieceEdge first, PieceEdge second, double climb) {
    const SeamSide own{to_vec2d(first.from), to_vec2d(first.to)};
    const SeamSide other{to_vec2d(second.from), to_vec2d(second.to)};
    const double gap = std::min({own.distance_to(other.from), own.distance_to(other.to), other.distance_to(own.from),
                                 other.distance_to(own.to)});
    const double beyond = std::min<double>(2 * gap + 1, widest_seam);
    const std::optional<SeamSide> whole = own.facing(other, beyond);
    if (dot(own.inward(), other.inward()) > -0.3 || !whole || gap > widest_seam) {
        return;
    }
    const bool is_level = work.pieces[first.piece].is_level() && work.pieces[second.piece].is_level();
    const int parts = is_level ? 1 : 1 + floor_to_int(length(whole->to - whole->from) / cell_pitches);
    const auto sides_of = [&](int from, int to) {
        const SeamSide near{whole->at(1.0 * from / parts), whole->at(1.0 * to / parts)};
        return std::pair(near, other.facing(near, beyond + (parts > 1 ? seam_overlap : 0)));
    };
    const auto heights_of = [&](int part) {
        const auto [near, far] = sides_of(part, part + 1);
        return std::pair(work.height_beside(first, near.at(0.5)),
                         far ? work.height_beside(second, far->at(0.5)) : infinity);
    };
    for (int start = 0, end = 1; start < parts; start = end++) {
        const auto [a, b] = heights_of(start);
        while (end < parts && heights_of(end) == std::pair(a, b)) {
            ++end;
        }
        if (const auto [near, far] = sides_of(start, end); far && std::abs(a - b) <= climb) {
            add_strip(work, near, *far, a == b ? a : (a + b) / 2);
        }
    }
}

} // namespace

void fill_seams(Patchwork& work, const Box& tile, const Parameters& parameters) {
    Vector<Index> open;
    Vector<Box> boxes;
    for (Index number = 0; number < count(work.edges); ++number) {
        const PieceEdge& edge = work.edges[number];
        if (const Box box = Box::of(edge.from, edge.to);
            edge.kind == PieceEdge::Kind::open && edge.from != edge.to && box.meets(tile.grown(2 * widest_seam))) {
            open.push_back(number);
            boxes.push_back(box);
        }
    }
    const BoxGrid grid(std::move(boxes));
    for (Index first = 0; first < count(open); ++first) {
        grid.each(grid.box(first).grown(widest_seam), [&](Index second) {
            const PieceEdge& own = work.edges[open[first]];
            const PieceEdge& other = work.edges[open[second]];
            if (work.pieces[own.piece].source < work.pieces[other.piece].source) {
                fill_between(work, own, other, greatest_step(parameters));
            }
        });
    }
}

} // namespace wend::detail
