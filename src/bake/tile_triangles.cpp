#include "bake/tile_triangles.hpp"

namespace wend::detail {

bool TileTriangles::load(const Soup& soup, std::span<const Index> sources, const Box& tile, const Rules& rules) {
    if (!frame(soup, sources, tile, rules.margin)) {
        return false;
    }
    soup_ = &soup;
    triangles_.clear();
    triangles_.reserve(sources.size());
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
    auto [first, second, third] = soup.triangles[source];
    // Without branches, which couldn't be predicted.
    const auto order = [&](Index& lower, Index& upper) {
        const Index swap = (lower ^ upper) * static_cast<Index>(soup.vertices[upper].at.y < soup.vertices[lower].at.y);
        lower ^= swap;
        upper ^= swap;
    };
    order(first, second);
    order(second, third);
    order(first, second);
    const HighPoint a = soup.vertices[first];
    const HighPoint b = soup.vertices[second];
    const HighPoint c = soup.vertices[third];

    const Vec2d bottom = window_.from_lattice(a.at);
    const Vec2d middle = window_.from_lattice(b.at);
    const Vec2d top = window_.from_lattice(c.at);
    const Box cells = Box{{floor_to_int(std::min({bottom.x, middle.x, top.x})), floor_to_int(bottom.y)},
                          {floor_to_int(std::max({bottom.x, middle.x, top.x})), floor_to_int(top.y)}}
                          .within(window_.cells());
    if (cells.empty()) {
        return;
    }
    const Facing facing = soup.facings[source];
    Index rims = 0;
    if (const Index sides = soup.floor_rims[source]; sides != 0) {
        const auto is_opposite_rim = [&, own = soup.triangles[source]](Index vertex) {
            return sides >> (static_cast<Index>(vertex == own[1]) + 2 * static_cast<Index>(vertex == own[2])) & 1U;
        };
        rims = is_opposite_rim(first) | is_opposite_rim(second) << 1U | is_opposite_rim(third) << 2U;
    }
    triangles_.push_back({.cells = cells,
                          .low = std::min({a.height, b.height, c.height}),
                          .high = std::max({a.height, b.height, c.height}),
                          .facing = facing,
                          .area = soup.areas.empty() ? Area{0} : soup.areas[source],
                          .rims = static_cast<std::uint8_t>(rims),
                          .part = soup.parts[first],
                          .heights = {a.height, b.height, c.height},
                          .corners = {bottom, middle, top},
                          .rise = facing == Facing::upright ? Vec2d{} : rise_of(a, b, c) * cell_pitches});
}

} // namespace wend::detail
