#include "bake/gaps.hpp"

#include "base/checks.hpp"

namespace wend::detail {
namespace {

constexpr HeightRange any_height{std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()};

Bearings bearing_of(Vec2d direction) {
    const bool is_steep = std::abs(direction.y) > std::abs(direction.x);
    const bool is_left = direction.x < 0;
    const Index upper = (is_left ? 2 : 0) + (is_steep != is_left ? 1 : 0);
    return static_cast<Bearings>(1U << (direction.y >= 0 ? upper : 7 - upper));
}

bool are_opposed(Bearings bearings) { return (bearings & (std::rotl(bearings, 3) | std::rotl(bearings, 4))) != 0; }

// Calls `visit(sample)` for those that are up to a cell out from the edge, or beyond its ends.
template <class Visit> void each_beside(Vec2d from, Vec2d to, Vec2d outward, const Window& window, const Visit& visit) {
    const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    const auto turned = [is_steep](auto v) { return is_steep ? decltype(v){v.y, v.x} : v; };

    const Vec2d start = turned(from);
    const Vec2d run = turned(to - from);
    const Point last = turned(Point{window.columns - 2, window.rows - 2});
    const double slope = run.y / run.x;
    const double width = length(Vec2d{1, slope});
    const double offset = turned(outward).y > 0 ? 0 : -width;
    const std::int32_t end = std::min(floor_to_int(start.x + std::max(run.x, 0.0)) + 1, last.x);
    for (std::int32_t x = std::max(floor_to_int(start.x + std::min(run.x, 0.0)), 1); x <= end; ++x) {
        const double low = start.y + (x - start.x) * slope + offset;
        const std::int32_t top = std::min(floor_to_int(low + width), last.y);
        for (std::int32_t y = std::max(floor_to_int(low) + 1, 1); y <= top; ++y) {
            visit(turned(Point{x, y}));
        }
    }
}

// Whether floor at about the triangle's height runs on beneath the sample.
bool is_covered(const TileGround& ground, Index sample, const TileTriangle& triangle) {
    bool has_floor = false;
    ground.hits.each(sample, [&](Hit hit) {
        has_floor = has_floor || (hit.height > triangle.high - ground.rules.cell / 16 &&
                                  hit.height < triangle.low + ground.rules.climb &&
                                  ground.triangles[hit.triangle].facing == Facing::floor);
    });
    return has_floor;
}

Vector<Point> list_suspects(TileGround& ground) {
    Vector<Point> suspects;
    const Window& window = ground.window();
    ground.rims_facing.assign(window.samples(), 0);
    Vector<Bearings> uncovered(window.samples());
    for (const TileTriangle& triangle : ground.triangles.all()) {
        for (std::size_t i = 0; i < 3 && triangle.rim_corners != 0; ++i) {
            if ((triangle.rim_corners | (1U << ((i + 2) % 3))) != 7) {
                continue;
            }
            const Vec2d from = triangle.corners[i];
            const Vec2d to = triangle.corners[(i + 1) % 3];
            const Vec2d outward =
                left_of(to - from) * (cross(to - from, triangle.corners[(i + 2) % 3] - from) > 0 ? -1 : 1);
            const Bearings bearing = bearing_of(outward);
            each_beside(from, to, outward, window, [&](Point sample) {
                const Index index = window.index(sample);
                ground.rims_facing[index] |= bearing;
                if ((uncovered[index] & bearing) != 0 || is_covered(ground, index, triangle)) {
                    return;
                }
                const Bearings before = std::exchange(uncovered[index], uncovered[index] | bearing);
                if (are_opposed(uncovered[index]) && !are_opposed(before)) {
                    suspects.push_back(sample);
                }
            });
        }
    }
    return suspects;
}

// The floor triangles round one point.
class FloorsRound {
public:
    void read(const TileGround& ground, Vec2d point, HeightRange range) {
        ground_ = &ground;
        ends_.clear();
        beneath_.clear();
        const auto cell_of = [&](double offset) {
            return Point{floor_to_int(point.x + offset), floor_to_int(point.y + offset)};
        };
        ground.triangles.each_in(Box{cell_of(-0.999), cell_of(0.999)}, range, [&](const TileTriangle& triangle) {
            triangle.facing == Facing::floor ? add(triangle, point, range) : void();
        });
        // Floor that runs on beneath the point doesn't end beside it.
        std::erase_if(ends_, [&](const End& end) {
            return std::any_of(beneath_.begin(), beneath_.end(), [&](float height) {
                return height > std::min(end.height, end.extended) - ground.rules.cell / 16 &&
                       height < end.height + ground.rules.climb;
            });
        });
        std::sort(ends_.begin(), ends_.end(), [](const End& a, const End& b) {
            return a.distance != b.distance ? a.distance < b.distance : a.triangle < b.triangle;
        });
        // Of one floor's triangles in about one direction, only the nearest counts.
        auto kept = ends_.begin();
        for (const End& end : ends_) {
            const auto hides = [&](const End& other) {
                return dot(other.offset, end.offset) > 0.5 * other.distance * end.distance &&
                       std::abs(other.height - end.height) <= ground.rules.cell / 4;
            };
            if (std::none_of(ends_.begin(), kept, hides)) {
                *kept++ = end;
            }
        }
        ends_.erase(kept, ends_.end());
    }

    [[nodiscard]] bool has_floor_beneath() const { return !beneath_.empty(); }

    /// Calls `visit(hit)` with each side of a gap, on any storey, the nearest first.
    template <class Visit> void each_gap(const Visit& visit) const {
        for (const End& end : ends_) {
            if (is_side_of_gap(end)) {
                visit(Hit{end.height, static_cast<Index>(end.triangle - ground_->triangles.all().data())});
            }
        }
    }

private:
    /// The nearest point of a triangle.
    struct End {
        Vec2d offset;
        double distance = 0;
        float height = 0;
        float extended = 0; ///< The height of its plane at the point itself.
        const TileTriangle* triangle = nullptr;
    };

    void add(const TileTriangle& triangle, Vec2d point, HeightRange range) {
        const Vec2d offset = triangle.nearest_to(point) - point;
        const float height = triangle.height_at(point + offset);
        if (squared(offset) >= 2 || height < range.bottom || height > range.top) {
            return;
        }
        if (squared(offset) == 0) {
            beneath_.push_back(height);
        } else {
            ends_.push_back(
                {offset, length(offset), height, static_cast<float>(height - dot(triangle.rise, offset)), &triangle});
        }
    }

    // The nearest within a step of it, in about that direction from the point.
    [[nodiscard]] const End* nearest_toward(const End& from, Vec2d direction) const {
        const auto found = std::find_if(ends_.begin(), ends_.end(), [&](const End& other) {
            return dot(other.offset, direction) > 0.5 * other.distance * from.distance &&
                   std::abs(other.height - from.height) <= ground_->rules.climb;
        });
        return found != ends_.end() ? &*found : nullptr;
    }

    // Just off a floor's edge, its own triangles lie to both sides. The line between those is no nearer than the edge.
    [[nodiscard]] bool is_along_edge(const End& near, const End& far) const {
        const double apart = length(nearest_on_segment(near.offset, far.offset, Vec2d{}));
        return std::any_of(ends_.begin(), ends_.end(), [&](const End& end) {
            return end.distance < apart + 1e-6 && std::abs(end.height - near.height) <= ground_->rules.climb;
        });
    }

    // Where two gaps cross, their corners are further apart.
    [[nodiscard]] bool is_side_of_gap(const End& near) const {
        const End* far = nearest_toward(near, near.offset * -1);
        if (far == nullptr || is_along_edge(near, *far)) {
            return false;
        }
        const double width = squared(far->offset - near.offset);
        if (width < 1 || width >= 2) {
            return width < 1;
        }
        const End* left = nearest_toward(near, left_of(near.offset));
        const End* right = nearest_toward(near, left_of(near.offset) * -1);
        const auto is_beside = [&](const End* end) {
            return end != nullptr && squared(end->offset - near.offset) < 1 && squared(end->offset - far->offset) < 1;
        };
        return is_beside(left) && is_beside(right);
    }

    const TileGround* ground_ = nullptr;
    Vector<End> ends_;
    Vector<float> beneath_; ///< The heights of those that hold the point.
};

} // namespace

void fill_gaps(TileGround& ground) {
    FloorsRound round;
    Column column;
    for (const Point sample : list_suspects(ground)) {
        const Index index = ground.window().index(sample);
        round.read(ground, to_vec2d(sample), any_height);
        round.each_gap([&](Hit side) {
            const Index other = ground.floors.near(index, side.height, ground.rules.height);
            if (other != none && (ground.floors.heights[other] >= side.height ||
                                  (ground.floors.is_over_gap(other) &&
                                   side.height - ground.floors.heights[other] <= ground.rules.climb))) {
                return;
            }
            column.read(ground.hits, index, ground.triangles, ground.rules);
            if (column.has_room(side.height, ground.rules)) {
                ground.floors.add_over_gap(index, side, ground.rules);
            }
        });
    }
}

bool faces_gap(const TileGround& ground, Index floor, Direction direction) {
    constexpr Bearings toward_west = 0b0011'1100;
    return (ground.rims_facing[ground.floors.sample_of(floor)] &
            std::rotl(toward_west, 2 * static_cast<int>(direction))) != 0;
}

double end_over_gaps(const TileGround& ground, Index floor, Direction direction, double reached, double limit) {
    constexpr double least_step = 1.0 / 32;
    FloorsRound round;
    const float height = ground.floors.heights[floor];
    const float reach = std::max(ground.rules.rise, ground.rules.cell / 4);
    const auto is_floor_at = [&](double along) {
        const Vec2d point = to_vec2d(ground.sample_of(floor)) + to_vec2d(direction_steps[direction]) * along;
        round.read(ground, point, {height - reach, height + ground.rules.climb});
        bool is_floor = round.has_floor_beneath();
        round.each_gap([&](Hit /*side*/) { is_floor = true; });
        return is_floor;
    };
    if (!is_floor_at(reached + least_step)) {
        return reached;
    }
    const double span = limit - reached;
    for (Index parts = 2; span > least_step * parts; parts *= 2) {
        const double step = span / parts;
        reached += is_floor_at(reached + step) ? step : 0;
    }
    return reached;
}

} // namespace wend::detail
