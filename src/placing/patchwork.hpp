// The floors of several surfaces near one tile, brought onto one lattice.
#pragma once

#include "surface/surface_data.hpp"

namespace wend::detail {

class PrefabSolids;

/// Gaps up to this wide between two surfaces are floor, as they are within one bake. In pitches.
inline constexpr std::int32_t widest_seam = cell_pitches * 5 / 4;
/// Floor further than this from a tile has no effect on it.
inline constexpr std::int32_t sewing_reach = 3 * widest_seam;

/// How far a strip reaches into the floor beside it, in pitches: more than rounding can take away.
inline constexpr double seam_overlap = 3;

/// With room for the rounding of heights.
inline double greatest_step(const Parameters& parameters) { return parameters.climb + parameters.cell / 256; }

/// One floor of a surface, and how it gets to the world's lattice.
struct PlacedFloor {
    const SurfaceData* surface = nullptr;
    Motion motion{};
    const SurfaceData* level = nullptr; ///< Its floor that keeps the triangles. May be null, as may the next.
    const PrefabSolids* solids = nullptr;
    Box extent{}; ///< Of those, on its own lattice.

    [[nodiscard]] bool has_triangles() const { return level != nullptr && level->parameters.recipe.sight; }
};

/// A layer of one surface, or else a level strip that fills a seam.
struct FloorPiece {
    Index source = none; ///< None for a strip, as is the next.
    const Layer* layer = nullptr;
    Motion motion{};
    Motion back{};
    Box bounds{};
    double low = 0;
    double high = 0;
    Box own_bounds{}; ///< On the layer's lattice.

    [[nodiscard]] bool is_level() const { return low == high; }
    [[nodiscard]] Point place(Point own) const { return rounded(motion.move(to_vec2d(own))); }
    /// At `at`, on the same side of any drop as `inside`.
    [[nodiscard]] double height_at(Vec2d at, Vec2d inside) const {
        return is_level()
                   ? low
                   : layer->heights.on(layer->heights.find(back.move(inside)), back.move(at)).height + motion.rise;
    }
    /// Calls `visit(corners)` for each flat part that meets the box.
    template <class Visit> void each_facet(const Box& box, const Visit& visit) const {
        if (is_level()) {
            visit(bounds.corners());
            return;
        }
        layer->heights.grid().each(back.move(box), [&](Index triangle) {
            const auto [a, b, c] = layer->heights.corners(triangle);
            visit(std::array{place(a), place(b), place(c)});
        });
    }
};

/// An edge of a piece, which is on its left.
struct PieceEdge {
    enum class Kind : std::uint8_t {
        portal,
        open,   ///< Other floor may adjoin it.
        closed, ///< Something stands there, which parts other floor too.
    };

    Point from;
    Point to;
    Index piece = 0;
    Kind kind = Kind::open;
    float top = 0; ///< Of what closes it.
};

/// A stretch of a wall, and why the floor ends there.
struct NotedWall {
    Vec2d from;
    Vec2d to;
    Index piece = 0;
    EdgeNote note;
};

/// A convex part of a piece, in which another surface's triangle leaves no room to stand.
struct Obstruction {
    Index piece = 0;
    Vector<Point> corners;

    friend bool operator==(const Obstruction&, const Obstruction&) = default;
    friend bool operator<(const Obstruction& a, const Obstruction& b) {
        return std::tie(a.piece, a.corners) < std::tie(b.piece, b.corners);
    }
};

struct Patchwork {
    Vector<FloorPiece> pieces;
    Vector<PieceEdge> edges; ///< In the order of their pieces.
    Vector<Box> jambs;       ///< Round the places where a seam ends at a wall.
    Vector<Obstruction> obstructions;
    Vector<NotedWall> notes;

    /// Adds the layers that are near the tile. The parameters are the world's.
    void add(const PlacedFloor& floor, Index source, const Box& tile, const Parameters& parameters);

    /// A level one, which is the convex hull of the points.
    void add_strip(Vector<Vec2d> points, double height);

    /// Of the floor beside a point of the edge.
    [[nodiscard]] double height_beside(const PieceEdge& edge, Vec2d at) const;
};

} // namespace wend::detail
