#include "bake/tile_triangles.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

#include <utility>

namespace wend::detail {

namespace {

// The least and greatest x of a triangle between two values of y.
class RowExtent {
public:
    explicit RowExtent(const TileTriangle& triangle)
        : bottom_(triangle.corners[0]), middle_(triangle.corners[1]), top_(triangle.corners[2]),
          long_run_(run(bottom_, top_)), lower_run_(run(bottom_, middle_)), upper_run_(run(middle_, top_)) {}

    [[nodiscard]] std::pair<double, double> of_row(std::int32_t row) const {
        const double low = std::max<double>(row, bottom_.y);
        const double high = std::min<double>(row + 1, top_.y);
        const auto long_side = [this](double y) { return bottom_.x + (y - bottom_.y) * long_run_; };
        const auto short_side = [this](double y) {
            return middle_.x + (y - middle_.y) * (y < middle_.y ? lower_run_ : upper_run_);
        };
        // A level edge has no run, so the corners within the row count too.
        const double bend = short_side(std::clamp(middle_.y, low, high));
        const double end = high == top_.y ? top_.x : long_side(high);
        const std::initializer_list<double> sides{long_side(low), end, bend, short_side(low), short_side(high)};
        return {std::min(sides), std::max(sides)};
    }

private:
    static double run(Vec2d from, Vec2d to) { return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0; }

    Vec2d bottom_;
    Vec2d middle_;
    Vec2d top_;
    double long_run_;
    double lower_run_;
    double upper_run_;
};

} // namespace

Vec2d TileTriangle::nearest_to(Vec2d point) const {
    const double turn = cross(corners[1] - corners[0], corners[2] - corners[0]);
    Vec2d nearest = point;
    double least = infinity;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2d from = corners[i];
        const Vec2d to = corners[(i + 1) % 3];
        if (cross(to - from, point - from) * turn < 0) {
            const Vec2d on_edge = nearest_on_segment(from, to, point);
            nearest = squared(on_edge - point) < least ? on_edge : nearest;
            least = squared(nearest - point);
        }
    }
    return nearest;
}

void TriangleBins::build(std::span<const TileTriangle> triangles, const Box& cells) {
    WEND_ASSERT(cells.min == Point{});
    columns_ = bin_of(cells.max).x + 1;
    row_of_bins_.assign(columns_, 0);
    entries_.clear();
    for (Index index = 0; index < count(triangles); ++index) {
        const TileTriangle& triangle = triangles[index];
        // The bounds of a small or a slim triangle are close enough.
        if (std::min(triangle.cells.size().x, triangle.cells.size().y) > (triangle.is_gentle() ? 2 * bin_cells : 2)) {
            add_by_rows(triangle, index);
            continue;
        }
        each_bin(triangle.cells, [&](Point bin, std::uint64_t mask) {
            entries_.push_back({mask, triangle.low, triangle.high, index, number_of(bin)});
        });
    }
    bins_.fill(number_of(bin_of(cells.max)) + 1, [this](const auto& put) {
        for (const Entry& entry : entries_) {
            put(entry.bin, entry);
        }
    });
}

void TriangleBins::add_by_rows(const TileTriangle& triangle, Index index) {
    constexpr double rounding = 1e-6;
    const RowExtent extent(triangle);
    for (std::int32_t row = triangle.cells.min.y; row <= triangle.cells.max.y; ++row) {
        const auto [least, most] = extent.of_row(row);
        const Box span =
            Box{{floor_to_int(least - rounding), row}, {floor_to_int(most + rounding), row}}.within(triangle.cells);
        if (!span.empty()) {
            each_bin(span, [this](Point bin, std::uint64_t mask) { row_of_bins_[bin.x] |= mask; });
        }
        if (row % bin_cells != bin_cells - 1 && row != triangle.cells.max.y) {
            continue;
        }
        for (std::int32_t column = bin_of(triangle.cells.min).x; column <= bin_of(triangle.cells.max).x; ++column) {
            if (const std::uint64_t mask = std::exchange(row_of_bins_[column], 0); mask != 0) {
                entries_.push_back({mask, triangle.low, triangle.high, index, number_of({column, row / bin_cells})});
            }
        }
    }
}

bool TileTriangles::load(const Soup& soup, std::span<const Index> sources, const Box& tile, const Rules& rules) {
    if (!frame(soup, sources, tile, rules.margin)) {
        return false;
    }
    soup_ = &soup;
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
    auto [first, second, third] = soup.triangles[source];
    const auto order = [&](Index& lower, Index& upper) {
        if (soup.vertices[upper].at.y < soup.vertices[lower].at.y) {
            std::swap(lower, upper);
        }
    };
    order(first, second);
    order(second, third);
    order(first, second);
    const HighPoint a = soup.vertices[first];
    const HighPoint b = soup.vertices[second];
    const HighPoint c = soup.vertices[third];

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
    if (triangle.facing == Facing::floor) {
        const auto& is_on_rim = soup.is_on_floor_rim;
        triangle.rim_corners =
            static_cast<std::uint8_t>(is_on_rim[first] + 2 * is_on_rim[second] + 4 * is_on_rim[third]);
    }
    if (triangle.facing != Facing::upright) {
        triangle.rise = rise_of(a, b, c) * cell_pitches;
    }
    triangles_.push_back(triangle);
}

} // namespace wend::detail
