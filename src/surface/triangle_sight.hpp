// Lines of sight and ray casts on the triangles that a surface keeps.
#pragma once

#include "surface/sight_ray.hpp"
#include "surface/surface_data.hpp"
#include "surface/triangle_tree.hpp"

namespace wend::detail {

class TriangleSight {
public:
    /// The surface outlives it, and may change between calls.
    explicit TriangleSight(const SurfaceData& surface) : surface_(&surface) {}

    [[nodiscard]] bool blocks(const SightRay& ray) { return cast(ray, true).has_value(); }
    [[nodiscard]] std::optional<SightHit> first_hit(const SightRay& ray) { return cast(ray, false); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(tiles_, room_); }

private:
    struct TileTrees {
        Point place;
        const Tile* tile = nullptr;
        std::weak_ptr<const Tile> owner{};   ///< Tells the tile from a later one at the same address.
        Vector<Owned<TriangleTree>> trees{}; ///< For each batch that a ray has passed.

        [[nodiscard]] bool is_of(const Tile& other) const { return tile == &other && !owner.expired(); }
        [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(trees); }
    };

    std::optional<SightHit> cast(const SightRay& whole, bool takes_any);
    void cast_in_tile(Index number, TriangleProbe& probe);
    void follow_tiles();

    const SurfaceData* surface_;
    Vector<TileTrees> tiles_;
    TriangleTree::Room room_;
};

} // namespace wend::detail
