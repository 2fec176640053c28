#include "bake/hits.hpp"

#include "bake/scanline.hpp"

namespace wend::detail {

void Hits::rasterise(const TileTriangles& triangles) {
    const Window& window = triangles.window();
    floor_heights.assign(window.samples(), no_height);
    floor_triangles.assign(window.samples(), none);
    last_other_.assign(window.samples(), none);
    other_count_ = 0;
    const Box samples{{}, {window.columns - 1, window.rows - 1}};
    for (Index index = 0; index < count(triangles.all()); ++index) {
        const TileTriangle& triangle = triangles[index];
        if (triangle.facing == Facing::upright) {
            continue;
        }
        const bool is_floor = triangle.facing == Facing::floor;

        each_scanline(triangle.corners, samples, 1, [&](std::int32_t row, std::int32_t first, std::int32_t end) {
            const double height =
                triangle.heights[0] + dot(triangle.rise, to_vec2d({first, row}) - triangle.corners[0]);
            add_span(window.index({first, row}), end - first, {height, triangle.rise.x, index, is_floor});
        });
    }
}

// Through local pointers, which the compiler needn't reload after each store.
void Hits::add_span(Index first, Index size, Span span) {
    if (others_.size() < std::size_t{other_count_} + size) {
        others_.resize(2 * others_.size() + size);
    }
    float* const heights = floor_heights.data();
    Index* const triangles = floor_triangles.data();
    Index* const lasts = last_other_.data();
    Other* const others = others_.data();
    Index other_count = other_count_;
    for (Index sample = first; sample < first + size; ++sample, span.height += span.rise) {
        if (span.is_floor && triangles[sample] == none) {
            heights[sample] = static_cast<float>(span.height);
            triangles[sample] = span.triangle;
        } else {
            others[other_count] = {{static_cast<float>(span.height), span.triangle}, lasts[sample], sample};
            lasts[sample] = other_count++;
        }
    }
    other_count_ = other_count;
}

} // namespace wend::detail
