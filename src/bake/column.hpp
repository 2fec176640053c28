// Reads the hits of one sample from the top down, to find where there is room to stand.
#pragma once

#include "bake/hits.hpp"

namespace wend::detail {

class Column {
public:
    void read(const Hits& hits, Index sample, const Facets& facets, const Rules& rules);

    /// Floor triangles with headroom, outside every closed solid.
    [[nodiscard]] std::span<const Hit> floors() const { return floors_; }
    /// Steep triangles that would be floor but for their slope.
    [[nodiscard]] std::span<const Hit> bumps() const { return bumps_; }
    /// Whether a body could stand at this height, were there floor.
    [[nodiscard]] bool has_room(float height, const Rules& rules) const;

private:
    struct Face {
        Hit hit;
        float order = 0; ///< Its height; a little more if it faces down, so that a solid ends before the next begins.
        Facing facing = Facing::floor;
        Area area = 0;
        Index part = 0;
        int solids = 0; ///< How many solids begin here going down; -1 if one ends.
    };

    void pair_faces(const Rules& rules);
    void find_floors(const Rules& rules);

    std::vector<Face> faces_;
    std::vector<Hit> floors_;
    std::vector<Hit> bumps_;
};

} // namespace wend::detail
