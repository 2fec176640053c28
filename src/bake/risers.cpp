#include "bake/risers.hpp"
#include "base/sort.hpp"

namespace wend::detail {

bool is_climbed_in_steps(const TileTriangles& triangles, Point sample, Direction direction, std::int32_t cells,
                         HeightRange heights, const Rules& rules) {
    constexpr double least_tread = 0.5; // In cells. A narrower ledge is no foothold.
    Vector<Section> pieces;
    const Box line = Box::of(sample, sample + direction_steps[direction] * cells);
    triangles.each_in(Box{line.min, line.max - direction_steps[direction % 2]}, floors_within(heights),
                      [&](const TileTriangle& triangle) {
                          const auto section = slice(triangle, sample, direction);
                          const Passage part = section ? section->within(0, cells, heights.bottom - rules.noise,
                                                                         heights.top + rules.noise)
                                                       : Passage{1, 0};
                          if (section && !part.empty()) {
                              pieces.push_back({{section->along_at(part.enter), section->height_at(part.enter)},
                                                {section->along_at(part.leave), section->height_at(part.leave)}});
                          }
                      });
    pieces.push_back({{1.0 * cells, heights.top}, {1.0 * cells, heights.top}});
    quicksort(pieces.begin(), pieces.end(), [](const Section& a, const Section& b) {
        return a.near.along != b.near.along ? a.near.along < b.near.along : a.near.height < b.near.height;
    });
    double reached = heights.bottom;
    double risen = 0;                  // Since the last foothold,
    double tread_start = -least_tread; // by the risers up to this place.
    for (const Section& piece : pieces) {
        if (const double riser = piece.near.height - reached; riser > rules.noise) {
            risen = riser + (piece.near.along - tread_start < least_tread ? risen : 0);
            tread_start = piece.near.along;
        }
        if (risen > rules.climb) {
            return false;
        }
        reached = std::max({reached, piece.near.height, piece.far.height});
    }
    return true;
}

} // namespace wend::detail
