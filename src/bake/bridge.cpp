#include "bake/bridge.hpp"

#include "base/checks.hpp"

namespace wend::detail {
namespace {

constexpr std::array<Point, 4> lines{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

// The nearest point of a triangle's edges to a sample, as an offset from it.
struct FloorEnd {
    Vec2d offset{infinity, 0};
    bool is_corner = false;
};

FloorEnd nearest_floor_end(const TileTriangle& triangle, Vec2d sample) {
    FloorEnd end;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2d from = triangle.corners[i];
        const Vec2d to = triangle.corners[(i + 1) % 3];
        const double fraction = nearest_fraction(from, to, sample);
        if (const Vec2d offset = mix(from, to, fraction) - sample; squared(offset) < squared(end.offset)) {
            end = {offset, fraction == 0 || fraction == 1};
        }
    }
    return end;
}

class Bridger {
public:
    explicit Bridger(const TileGround& ground) : ground_(&ground) {}

    Vector<Floors::SteepHit> find_additions() {
        const Floors& floors = ground_->floors;
        for (const Floors::SteepHit& steep_hit : floors.steep_hits) {
            const Point sample = ground_->window().sample(steep_hit.sample);
            if (ground_->window().inner.holds(sample) && is_only_a_step(sample, steep_hit.hit.height)) {
                additions_.push_back({steep_hit.sample, {steep_hit.hit.height, none}});
            }
        }
        for (const Index floor : floors.border) {
            const Point sample = ground_->sample_of(floor);
            for (Direction direction = 0; direction < 4; ++direction) {
                if (floors.connections[direction][floor] != none) {
                    continue;
                }
                try_crack(sample + direction_steps[direction], floors.heights[floor]);
                if (const Direction next = turned(direction, 1); floors.connections[next][floor] == none) {
                    try_crack(sample + direction_steps[direction] + direction_steps[next],
                              floors.heights[floor]); // Where cracks cross.
                }
            }
        }
        return std::move(additions_);
    }

private:
    [[nodiscard]] Index floor_near(Point sample, float height) const {
        return ground_->floors.near(ground_->window().index(sample), height, ground_->rules.climb);
    }

    // Whether there is floor soon after the sample on both sides, and the one is within a step of the other.
    [[nodiscard]] bool is_only_a_step(Point sample, float height) const {
        return std::any_of(lines.begin(), lines.end(), [&](Point line) {
            std::int32_t spare = ground_->rules.margin - 1;
            const auto first_floor = [&](Point step) {
                for (Point at = sample + step; spare >= 0; at = at + step, --spare) {
                    if (const Index floor = floor_near(at, height); floor != none) {
                        return ground_->floors.heights[floor];
                    }
                }
                return no_height;
            };
            const float ahead = first_floor(line);
            return std::abs(first_floor(line * -1) - ahead) <= ground_->rules.climb;
        });
    }

    void try_crack(Point sample, float height) {
        // Floor that runs on beneath a wall has no crack.
        if (!ground_->window().inner.holds(sample) ||
            std::abs(ground_->hits.floor_heights[ground_->window().index(sample)] - height) <= ground_->rules.climb) {
            return;
        }
        for (const Point line : lines) {
            const Index ahead = floor_near(sample + line, height);
            const Index behind = ahead == none ? none : floor_near(sample - line, height);
            if (behind == none) {
                continue;
            }
            const auto [low, high] = std::minmax(ground_->floors.heights[ahead], ground_->floors.heights[behind]);
            if (high - low <= ground_->rules.climb) {
                fill_if_narrow(sample, (low + high) / 2);
                return;
            }
        }
    }

    void fill_if_narrow(Point sample, float height) {
        if (floor_near(sample, height) != none || !is_narrow(sample, height)) {
            return;
        }
        const Index index = ground_->window().index(sample);
        column_.read(ground_->hits, index, ground_->triangles, ground_->rules);
        if (column_.has_room(height, ground_->rules)) {
            additions_.push_back({index, {height, none}});
        }
    }

    // Measures the gap on the triangles themselves, so that it doesn't depend on where the samples fall.
    bool is_narrow(Point sample, float height) {
        floor_ends_.clear();
        const HeightRange within_step{height - ground_->rules.climb, height + ground_->rules.climb};
        ground_->triangles.each_in(Box{sample - Point{1, 1}, sample}, within_step, [&](const TileTriangle& triangle) {
            if (triangle.facing == Facing::floor) {
                const FloorEnd end = nearest_floor_end(triangle, to_vec2d(sample));
                if (std::abs(triangle.height_at(to_vec2d(sample) + end.offset) - height) <= ground_->rules.climb) {
                    floor_ends_.push_back(end);
                }
            }
        });
        const auto nearest =
            std::min_element(floor_ends_.begin(), floor_ends_.end(), [](const FloorEnd& a, const FloorEnd& b) {
                return squared(a.offset) < squared(b.offset);
            });
        return std::any_of(floor_ends_.begin(), floor_ends_.end(), [&](const FloorEnd& across) {
            const double widest = across.is_corner || nearest->is_corner ? 2 : 1; // Squared; a crossing's diagonal.
            return dot(normalized(across.offset), normalized(nearest->offset)) < -0.5 &&
                   squared(across.offset - nearest->offset) < widest;
        });
    }

    const TileGround* ground_;
    Vector<Floors::SteepHit> additions_;
    Vector<FloorEnd> floor_ends_;
    Column column_;
};

} // namespace

bool bridge_gaps(TileGround& ground) {
    const Vector<Floors::SteepHit> additions = Bridger(ground).find_additions();
    for (const auto& [sample, hit] : additions) {
        if (ground.floors.near(sample, hit.height, ground.rules.climb) == none) {
            ground.floors.add(sample, hit, ground.rules);
        }
    }
    return !additions.empty();
}

} // namespace wend::detail
