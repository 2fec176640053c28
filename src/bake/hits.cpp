#include "bake/hits.hpp"

#include "bake/scanline.hpp"

namespace wend::detail {

void Hits::rasterise(const Facets& facets) {
    const Window& window = facets.window();
    floor_heights.assign(window.samples(), no_height);
    floor_facets.assign(window.samples(), none);
    last_other_.assign(window.samples(), none);
    crowded.clear();
    others_.clear();
    const Box samples{{}, {window.columns - 1, window.rows - 1}};
    for (Index index = 0; index < count(facets.all()); ++index) {
        const Facet& facet = facets[index];
        if (facet.facing == Facing::upright) {
            continue;
        }
        const bool is_floor = facet.facing == Facing::floor;
        const double rise = facet.rise.x;
        each_scanline(facet.corners, samples, 1, [&](std::int32_t row, std::int32_t first, std::int32_t end) {
            double height = facet.heights[0] + dot(facet.rise, real({first, row}) - facet.corners[0]);
            for (Index sample = window.index({first, row}), stop = window.index({end, row}); sample < stop; ++sample) {
                if (is_floor && floor_facets[sample] == none) {
                    floor_heights[sample] = static_cast<float>(height);
                    floor_facets[sample] = index;
                } else {
                    add_other(sample, {static_cast<float>(height), index});
                }
                height += rise;
            }
        });
    }
}

void Hits::add_other(Index sample, Hit hit) {
    if (last_other_[sample] == none) {
        crowded.push_back(sample);
    }
    others_.push_back({hit, last_other_[sample]});
    last_other_[sample] = count(others_) - 1;
}

} // namespace wend::detail
