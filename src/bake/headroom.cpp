#include "bake/headroom.hpp"

namespace wend::detail {
namespace {

class HeadroomFinder {
public:
    HeadroomFinder(const TileGround& ground, float enough)
        : ground_(&ground), floors_(&ground.floors), least_(enough) {}

    float run() {
        // A broad floor triangle over other floor shows as a floor itself.
        for (Index floor = floors_->samples(); floor < floors_->size(); ++floor) {
            if (floors_->exists(floor)) {
                const float height = floors_->heights[floor];
                floors_->each_at(floors_->sample_of(floor), {height - least_, height + least_}, [&](Index other) {
                    least_ = other != floor ? std::min(least_, std::abs(floors_->heights[other] - height)) : least_;
                });
            }
        }
        if (least_ <= ground_->rules.height) {
            return least_;
        }
        for (const TileTriangle& triangle : ground_->triangles.all()) {
            if (least_ > ground_->rules.height && (triangle.facing != Facing::floor || is_narrow(triangle)) &&
                may_hang_low(triangle, triangle.low, triangle.high)) {
                look_along_edges(triangle);
                triangle.facing == Facing::upright ? void() : look_under(triangle);
            }
        }
        return least_;
    }

private:
    // For a part of the triangle between these heights.
    [[nodiscard]] bool may_hang_low(const TileTriangle& triangle, float low, float high) const {
        const Rules& rules = ground_->rules;
        const float least_gap = std::max({rules.height - rules.rise, rules.climb, rules.rise});
        const HeightRange beneath{low - least_ - rules.rise - rules.noise, high - least_gap + rules.noise};
        return beneath.bottom <= beneath.top && ground_->ranges.may_hold(triangle.cells, beneath);
    }

    static bool is_narrow(const TileTriangle& triangle) {
        const auto& [a, b, c] = triangle.corners;
        const double doubled_area = cross(b - a, c - a);
        return doubled_area * doubled_area < 4 * std::max({squared(b - a), squared(c - b), squared(a - c)});
    }

    // The rest of an upright triangle hangs beneath it, and so counts instead.
    static bool is_upper_edge(const TileTriangle& triangle, std::size_t corner) {
        const std::size_t next = (corner + 1) % 3;
        const std::size_t third = (corner + 2) % 3;
        const Vec2d along = triangle.corners[next] - triangle.corners[corner];
        return (triangle.heights[third] - triangle.heights[corner]) * squared(along) <
               (triangle.heights[next] - triangle.heights[corner]) *
                   dot(triangle.corners[third] - triangle.corners[corner], along);
    }

    // Walls end the floor for all heights alike, so beside them only what faces down counts.
    template <bool IsBesideWalls> void note(Index sample, float height) {
        const Rules& rules = ground_->rules;
        floors_->each_at(sample, {height - least_ - rules.rise, height - rules.height + rules.rise}, [&](Index floor) {
            const bool is_overhead = height - floors_->heights[floor] > std::max(rules.climb, rules.rise);
            if (is_overhead && (IsBesideWalls || has_whole_cell(floor))) {
                least_ = std::min(least_, height - floors_->heights[floor] - rules.rise);
            }
        });
    }

    [[nodiscard]] bool has_whole_cell(Index floor) const {
        Index reached = floor;
        for (Direction direction = 0; direction < 4 && reached != none; ++direction) {
            reached = floors_->connections[direction][reached];
        }
        return reached == floor;
    }

    void look_along_edges(const TileTriangle& triangle) {
        const Window& window = ground_->window();
        const Box cells = window.cells();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec2d from = triangle.corners[corner];
            const Vec2d to = triangle.corners[(corner + 1) % 3];
            const auto [low, high] = std::minmax(triangle.heights[corner], triangle.heights[(corner + 1) % 3]);
            if (triangle.facing == Facing::upright &&
                (is_upper_edge(triangle, corner) || !may_hang_low(triangle, low, high))) {
                continue;
            }
            Passage seen;
            seen.keep_positive(from.x, to.x);
            seen.keep_positive(from.y, to.y);
            seen.keep_positive(window.columns - from.x, window.columns - to.x);
            seen.keep_positive(window.rows - from.y, window.rows - to.y);
            const int steps = seen.empty() ? -1 : 1 + floor_to_int(length(to - from) * (seen.leave - seen.enter));
            for (int step = 0; step <= steps; ++step) {
                const double share = seen.enter + (seen.leave - seen.enter) * step / steps;
                const Vec2d point = mix(from, to, share);
                if (const Point cell{floor_to_int(point.x), floor_to_int(point.y)}; cells.holds(cell)) {
                    const float rise = triangle.heights[(corner + 1) % 3] - triangle.heights[corner];
                    note_cell(cell, static_cast<float>(triangle.heights[corner] + rise * share),
                              triangle.facing > Facing::upright);
                }
            }
        }
    }

    void note_cell(Point cell, float height, bool faces_down) {
        if (!faces_down) {
            note<false>(ground_->window().index(cell), height);
            return;
        }
        for (const Point corner : Box{cell, cell + Point{1, 1}}.corners()) {
            note<true>(ground_->window().index(corner), height);
        }
    }

    void look_under(const TileTriangle& triangle) {
        const Box cells = triangle.cells.within(ground_->window().cells());
        const auto& [a, b, c] = triangle.corners;
        for (std::int32_t y = cells.min.y; y <= cells.max.y; ++y) {
            for (std::int32_t x = cells.min.x; x <= cells.max.x; ++x) {
                const Vec2d point = to_vec2d({x, y});
                const auto [least, most] =
                    std::minmax({cross(b - a, point - a), cross(c - b, point - b), cross(a - c, point - c)});
                if (least >= 0 || most <= 0) {
                    note<true>(ground_->window().index({x, y}), triangle.height_at(point));
                }
            }
        }
    }

    const TileGround* ground_;
    const Floors* floors_;
    float least_;
};

} // namespace

float least_headroom(const TileGround& ground, float enough) { return HeadroomFinder(ground, enough).run(); }

} // namespace wend::detail
