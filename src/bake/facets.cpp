#include "bake/facets.hpp"

namespace wend::detail {

bool Facets::load(const Soup& soup, std::span<const Index> triangles, const Box& tile, const Rules& rules) {
    if (!frame(soup, triangles, tile, rules.margin)) {
        return false;
    }
    facets_.clear();
    for (const Index triangle : triangles) {
        add(soup, triangle);
    }
    index_.build(facets_, window_.cells());
    return true;
}

// The window covers only the part of the tile that has floor triangles near it.
bool Facets::frame(const Soup& soup, std::span<const Index> triangles, const Box& tile, std::int32_t margin) {
    Box floors;
    for (const Index triangle : triangles) {
        if (soup.facings[triangle] == Facing::floor) {
            for (const Index vertex : soup.triangles[triangle]) {
                floors.add(soup.vertices[vertex].at);
            }
        }
    }
    const Box used = floors.empty() ? floors : floors.grown(2 * cell_pitches).within(tile);
    if (used.empty()) {
        return false;
    }
    const auto in_cells = [&](const Box& box) {
        const auto cell = [&](Point p) {
            return Point{(p.x - tile.min.x) / cell_pitches, (p.y - tile.min.y) / cell_pitches};
        };
        return Box{cell(box.min), cell(box.max)};
    };
    const Box samples = in_cells(used).grown(margin);
    window_ = {tile.min + samples.min * cell_pitches,
               samples.size().x + 1,
               samples.size().y + 1,
               {Point{} - samples.min, in_cells(tile).max - samples.min},
               Box{{}, samples.size()}.grown(-margin)};
    return true;
}

void Facets::add(const Soup& soup, Index triangle) {
    const auto [first, second, third] = soup.triangles[triangle];
    HighPoint a = soup.vertices[first];
    HighPoint b = soup.vertices[second];
    HighPoint c = soup.vertices[third];
    const auto order = [](HighPoint& lower, HighPoint& upper) {
        if (upper.at.y < lower.at.y) {
            std::swap(lower, upper);
        }
    };
    order(a, b);
    order(b, c);
    order(a, b);

    Facet facet;
    facet.corners = {window_.from_lattice(a.at), window_.from_lattice(b.at), window_.from_lattice(c.at)};
    const auto [left, right] = std::minmax({facet.corners[0].x, facet.corners[1].x, facet.corners[2].x});
    facet.cells = Box{{floor_to_int(left), floor_to_int(facet.corners[0].y)},
                      {floor_to_int(right), floor_to_int(facet.corners[2].y)}}
                      .within(window_.cells());
    if (facet.cells.empty()) {
        return;
    }
    facet.heights = {a.height, b.height, c.height};
    facet.low = std::min({a.height, b.height, c.height});
    facet.high = std::max({a.height, b.height, c.height});
    facet.facing = soup.facings[triangle];
    facet.area = soup.areas.empty() ? 0 : soup.areas[triangle];
    facet.part = soup.parts[first];
    if (facet.facing != Facing::upright) {
        facet.rise = rise_of(a, b, c) * cell_pitches;
    }
    facets_.push_back(facet);
}

} // namespace wend::detail
