#include "bake/hits.hpp"

#include "bake/scanline.hpp"

namespace wend::detail {

void Hits::rasterise(const Facets& facets) {
    const Window& window = facets.window();
    floor_heights.assign(window.samples(), no_height);
    floor_facets.assign(window.samples(), none);
    last_other_.assign(window.samples(), none);
    other_count_ = 0;
    const Box samples{{}, {window.columns - 1, window.rows - 1}};
    for (Index index = 0; index < count(facets.all()); ++index) {
        const Facet& facet = facets[index];
        if (facet.facing == Facing::upright) {
            continue;
        }
        const bool is_floor = facet.facing == Facing::floor;

        each_scanline(facet.corners, samples, 1, [&](std::int32_t row, std::int32_t first, std::int32_t end) {
            const double height = facet.heights[0] + dot(facet.rise, to_vec2d({first, row}) - facet.corners[0]);
            add_span(window.index({first, row}), end - first, {height, facet.rise.x, index, is_floor});
        });
    }
}

// Through local pointers, which the compiler needn't reload after each store.
void Hits::add_span(Index first, Index size, Span span) {
    if (others_.size() < std::size_t{other_count_} + size) {
        others_.resize(2 * others_.size() + size);
    }
    float* const heights = floor_heights.data();
    Index* const facets = floor_facets.data();
    Index* const lasts = last_other_.data();
    Other* const others = others_.data();
    Index other_count = other_count_;
    for (Index sample = first; sample < first + size; ++sample, span.height += span.rise) {
        if (span.is_floor && facets[sample] == none) {
            heights[sample] = static_cast<float>(span.height);
            facets[sample] = span.facet;
        } else {
            others[other_count] = {{static_cast<float>(span.height), span.facet}, lasts[sample], sample};
            lasts[sample] = other_count++;
        }
    }
    other_count_ = other_count;
}

} // namespace wend::detail
