// A tile's edges and floors, arranged for lines of sight.
#pragma once

#include "base/heap_bytes.hpp"
#include "surface/sight_ray.hpp"
#include "surface/surface_data.hpp"

namespace wend::detail {

/// A stretch of outline with one cause. The floor is on its left.
struct SightEdge {
    enum class Kind : std::uint8_t {
        portal,
        sheer,    ///< A wall of a floor that wasn't baked, which fills its storey.
        wall,     ///< From the floor to `top`. `measure` is its least height.
        overhang, ///< From `measure` above the floor to `top`.
        ledge,
        ascent, ///< Steep ground that gains `measure` a pitch, at least as far as `top`.
        descent,
    };

    Point from;
    Point to;
    Index layer = 0;
    Kind kind = Kind::portal;
    float measure = 0;
    float top = 0;
};

class SightTile {
public:
    SightTile(const std::shared_ptr<const Tile>& tile, const Parameters& parameters);

    /// No other member may be used once the tile is gone.
    [[nodiscard]] bool is_of(const Tile& tile) const { return tile_ == &tile && !owner_.expired(); }

    [[nodiscard]] const BoxGrid& edge_grid() const { return edge_grid_; }
    [[nodiscard]] const SightEdge& edge(Index number) const { return edges_[number]; }
    [[nodiscard]] const Layer& layer(Index number) const { return tile_->layers[number]; }

    /// Whether the ray passes through a floor, from above or below.
    [[nodiscard]] bool is_pierced_by(const SightRay& ray) const;
    /// Of the floor at the point that is nearest in height; level at that height if there is none.
    [[nodiscard]] Ground ground_near(Vec2d point, double height) const;
    /// Whether any layer but `own` has floor at the point, between two heights.
    [[nodiscard]] bool has_other_floor(Index own, Vec2d point, double bottom, double top) const;

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(heights_, edges_, edge_grid_); }

private:
    struct Heights {
        double low = 0;
        double high = 0;
    };

    void add_edges(Index layer, const Parameters& parameters);

    const Tile* tile_;
    std::weak_ptr<const Tile> owner_; ///< Tells the tile from a later one at the same address.
    Vector<Heights> heights_;         ///< Of each layer.
    Vector<SightEdge> edges_;
    BoxGrid edge_grid_;
};

/// How wide the pieces are in which a ray is taken through a tile's edges and triangles.
inline constexpr double sight_piece_pitches = 16 * cell_pitches;

} // namespace wend::detail
