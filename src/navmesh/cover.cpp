#include "navmesh/cover.hpp"

#include "base/assert.hpp"
#include "base/parallel.hpp"
#include "base/sort.hpp"
#include "geometry/convex.hpp"

#include <optional>

namespace wend::detail {
namespace {

// Pitches by which a narrowed strip is widened again, against rounding.
constexpr double slack = 2;

struct CoverEdge {
    Index layer;
    Segment segment;
};

// A strip is a bundle of rays square to its wall. These are the ones, by distance along the wall, that come to a layer.
struct Rays {
    Index layer = 0;
    double low = 0;
    double high = 0;
};

class CoverFinder {
public:
    void cover_from(Index layer, const Patch& patch, const GrownWalls& walls, Vector<CoverEdge>& out) {
        patch_ = &patch;
        out_ = &out;
        for (Index wall = patch.boundary().begin_of(layer); wall < patch.boundary().end_of(layer); ++wall) {
            const BoundaryEdge& edge = patch.boundary().edges[wall];
            if (edge.is_wall() && patch.is_near_wanted(edge) && !walls.is_buried(wall)) {
                const auto strip = walls.strip(wall);
                spread(strip, {edge.from, edge.to}, layer);
                walls.wedge(wall, wedge_);
                if (!wedge_.empty()) {
                    spread(wedge_, {edge.to, edge.to}, layer);
                }
            }
        }
        // Twice, since the floor counts twice where the two sides of a thin wall have crossed.
        for (const Segment& segment : walls.buried_outline(layer)) {
            out.insert(out.end(), 2, {layer, segment});
        }
    }

private:
    // A wedge grows from a wall of no length, so all its rays count as one.
    void spread(std::span<const Point> shape, Segment wall, Index layer) {
        shape_ = shape;
        bounds_ = Box::of(shape);
        wall_ = wall;
        emit(layer, shape);
        if (bounds_.within(patch_->layer(layer).box.grown(-1)) == bounds_) {
            return;
        }
        along_ = normalized(to_vec2d(wall.to - wall.from));
        length_ = length(wall.to - wall.from);
        reached_.assign(1, {layer, 0, length_});
        for (std::size_t passed = 0; passed < reached_.size();) { // It grows on the way.
            pass_portals(reached_[passed++]);
        }
        quicksort(reached_.begin() + 1, reached_.end(),
                  [](const Rays& a, const Rays& b) { return a.layer != b.layer ? a.layer < b.layer : a.low < b.low; });
        for (auto first = reached_.begin() + 1; first != reached_.end();) {
            const auto end =
                std::find_if(first, reached_.end(), [&](const Rays& r) { return r.layer != first->layer; });
            cover_layer(merge({first, end}));
            first = end;
        }
    }

    [[nodiscard]] std::optional<Rays> rays_through(const BoundaryEdge& portal) const {
        WEND_ASSERT(!portal.is_wall());
        if (!Box::of(portal.from, portal.to).meets(bounds_)) {
            return {};
        }
        // One that only touches the wall from behind is beyond a drop, and would lead on from storey to storey.
        const auto [behind, ahead] =
            std::minmax({side(wall_.from, wall_.to, portal.from), side(wall_.from, wall_.to, portal.to)});
        if (behind < 0 && ahead <= 0) {
            return {};
        }
        const Passage passage = passage_through(shape_, portal.from, portal.to);
        if (passage.empty()) {
            return {};
        }
        const auto ray_at = [&](double fraction) {
            const Vec2d point = mix(to_vec2d(portal.from - wall_.from), to_vec2d(portal.to - wall_.from), fraction);
            return std::clamp(dot(point, along_), 0.0, length_);
        };
        const double enter = ray_at(passage.enter);
        const double leave = ray_at(passage.leave);
        return Rays{patch_->boundary().edges[portal.twin].layer, std::min(enter, leave), std::max(enter, leave)};
    }

    // Rays run square to the wall, and fan out from its ends. Only those that leave the layer count: going back
    // through a portal would come to another storey.
    [[nodiscard]] std::optional<Rays> rays_leaving_by(const BoundaryEdge& portal) const {
        const std::optional<Rays> crossing = rays_through(portal);
        if (!crossing || dot(portal.to - portal.from, wall_.to - wall_.from) < 0) {
            return crossing;
        }
        const bool at_start = crossing->low <= slack && side(portal.from, portal.to, wall_.from) >= 0;
        const bool at_end = crossing->high >= length_ - slack && side(portal.from, portal.to, wall_.to) >= 0;
        if (at_start || at_end) {
            return Rays{crossing->layer, at_start ? 0 : length_, at_end ? length_ : 0};
        }
        return {};
    }

    void pass_portals(const Rays arriving) {
        for (const Index edge : patch_->boundary().portals[arriving.layer]) {
            if (const auto crossing = rays_leaving_by(patch_->boundary().edges[edge]);
                crossing && crossing->low <= arriving.high + slack && arriving.low <= crossing->high + slack) {
                const Rays passed{crossing->layer, std::clamp(crossing->low, arriving.low, arriving.high),
                                  std::clamp(crossing->high, arriving.low, arriving.high)};
                if (!includes(reached_, passed, 0)) {
                    reached_.push_back(passed);
                }
            }
        }
    }

    static bool includes(std::span<const Rays> bundles, const Rays& part, double margin) {
        return std::any_of(bundles.begin(), bundles.end(), [&](const Rays& rays) {
            return rays.layer == part.layer && rays.low - margin <= part.low && part.high <= rays.high + margin;
        });
    }

    static std::span<const Rays> merge(std::span<Rays> sorted) {
        std::size_t last = 0;
        for (const Rays& rays : sorted.subspan(1)) {
            if (rays.low <= sorted[last].high + 2 * slack) {
                sorted[last].high = std::max(sorted[last].high, rays.high);
            } else {
                sorted[++last] = rays;
            }
        }
        return sorted.first(last + 1);
    }

    // The whole shape gives neighbours the same edges. It is wrong only where other rays than these can be over the
    // layer without having met one of its walls.
    void cover_layer(std::span<const Rays> bundles) {
        const Index layer = bundles.front().layer;
        const auto is_other_way_in = [&](Index edge) {
            const BoundaryEdge& portal = patch_->boundary().edges[edge];
            const auto crossing =
                dot(portal.to - portal.from, wall_.to - wall_.from) > 0 ? rays_through(portal) : std::nullopt;
            return crossing && !includes(bundles, {layer, crossing->low, crossing->high}, 2 * slack);
        };
        const auto portals = patch_->boundary().portals[layer];
        const auto inside = patch_->layer(layer).box.grown(-1).corners();
        const bool starts_over_layer = !passage_through(inside, wall_.from, wall_.to).empty();
        if (!starts_over_layer && std::none_of(portals.begin(), portals.end(), is_other_way_in)) {
            emit(layer, shape_);
            return;
        }
        for (const Rays& rays : bundles) {
            emit_narrowed(rays);
        }
    }

    void emit_narrowed(const Rays& rays) {
        clipped_.assign(shape_);
        if (rays.low > slack) {
            clipped_.keep_left_of(to_vec2d(wall_.from) + along_ * (rays.low - slack), left_of(along_) * -1);
        }
        if (rays.high < length_ - slack) {
            clipped_.keep_left_of(to_vec2d(wall_.from) + along_ * (rays.high + slack), left_of(along_));
        }
        narrowed_.clear();
        for (const Vec2d corner : clipped_.corners()) {
            narrowed_.push_back(rounded(corner));
        }
        emit(rays.layer, narrowed_);
    }

    void emit(Index layer, std::span<const Point> shape) {
        for (std::size_t i = 0; i < shape.size(); ++i) {
            out_->push_back({layer, {shape[i], shape[i + 1 == shape.size() ? 0 : i + 1]}});
        }
    }

    const Patch* patch_ = nullptr;
    Vector<CoverEdge>* out_ = nullptr;
    std::span<const Point> shape_;
    Box bounds_;
    Segment wall_;
    Vec2d along_;
    double length_ = 0;
    Vector<Rays> reached_;
    Vector<Point> wedge_;
    Vector<Point> narrowed_;
    ConvexPolygon clipped_;
};

} // namespace

Buckets<Segment> find_cover(const Patch& patch, const GrownWalls& walls, const Scheduler& scheduler) {
    Vector<Vector<CoverEdge>> by_source(patch.layers());
    parallel_for<CoverFinder>(scheduler, count(by_source), [&](CoverFinder& finder, Index layer) {
        finder.cover_from(layer, patch, walls, by_source[layer]);
    });
    Buckets<Segment> cover;
    cover.fill(count(by_source), [&](const auto& put) {
        for (const auto& edges : by_source) {
            for (const CoverEdge& edge : edges) {
                put(edge.layer, edge.segment);
            }
        }
    });
    return cover;
}

} // namespace wend::detail
