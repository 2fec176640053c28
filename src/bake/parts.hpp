// The parts of a level: triangles that are connected through vertices in the same place. What is solid is decided part
// by part, which lets a sharded bake decide it without the rest of the level.
#pragma once

#include "bake/soup.hpp"

namespace wend::detail {

struct PartSize {
    /// In metres.
    static constexpr double vast_length = 512;
    static constexpr Index vast_triangles = 1000;

    Box bounds;
    Index triangles = 0;

    /// Terrain, as a rule. It is baked as it was modelled, since no region of a sharded bake could read all of it.
    [[nodiscard]] bool is_vast(const Parameters& parameters) const {
        return triangles > vast_triangles && std::max(bounds.size().x, bounds.size().y) > vast_pitches(parameters);
    }
    /// The same goes for the floor beneath a part this wide, so it gets no underside.
    [[nodiscard]] bool is_too_wide_to_close(const Parameters& parameters) const {
        return std::min(bounds.size().x, bounds.size().y) > vast_pitches(parameters);
    }

private:
    static double vast_pitches(const Parameters& parameters) {
        return parameters.to_pitches(vast_length / parameters.unit);
    }
};

/// Fills in `welded` and `parts`, from the vertices and triangles alone.
Vector<PartSize> find_parts(Soup& soup);

} // namespace wend::detail
