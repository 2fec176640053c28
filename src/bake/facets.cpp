#include "bake/facets.hpp"

namespace wend::detail {

bool TileTriangles::load(const Soup& soup, std::span<const Index> sources, const Box& tile, const Rules& rules) {
    if (!frame(soup, sources, tile, rules.margin)) {
        return false;
    }
    triangles_.clear();
    for (const Index source : sources) {
        add(soup, source);
    }
    index_.build(triangles_, window_.cells());
    return true;
}

// The window covers only the part of the tile that has floor triangles near it.
bool TileTriangles::frame(const Soup& soup, std::span<const Index> sources, const Box& tile, std::int32_t margin) {
    Box floors;
    for (const Index source : sources) {
        if (soup.facings[source] == Facing::floor) {
            for (const Index vertex : soup.triangles[source]) {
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

void TileTriangles::add(const Soup& soup, Index source) {
    const auto [first, second, third] = soup.triangles[source];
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

    TileTriangle triangle;
    triangle.corners = {window_.from_lattice(a.at), window_.from_lattice(b.at), window_.from_lattice(c.at)};
    const auto [left, right] = std::minmax({triangle.corners[0].x, triangle.corners[1].x, triangle.corners[2].x});
    triangle.cells = Box{{floor_to_int(left), floor_to_int(triangle.corners[0].y)},
                         {floor_to_int(right), floor_to_int(triangle.corners[2].y)}}
                         .within(window_.cells());
    if (triangle.cells.empty()) {
        return;
    }
    triangle.heights = {a.height, b.height, c.height};
    triangle.low = std::min({a.height, b.height, c.height});
    triangle.high = std::max({a.height, b.height, c.height});
    triangle.facing = soup.facings[source];
    triangle.area = soup.areas.empty() ? 0 : soup.areas[source];
    triangle.part = soup.parts[first];
    if (triangle.facing != Facing::upright) {
        triangle.rise = rise_of(a, b, c) * cell_pitches;
    }
    triangles_.push_back(triangle);
}

} // namespace wend::detail
