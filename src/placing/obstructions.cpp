#include "placing/obstructions.hpp"

#include "geometry/convex.hpp"

namespace wend::detail {
namespace {

/// What is left of a triangle. In plan it may be a mere line.
class Shard {
public:
    struct Corner {
        Vec2d at;
        double height = 0;
    };

    explicit Shard(const std::array<Corner, 3>& corners) : size_(count(corners)) {
        std::copy(corners.begin(), corners.end(), corners_.begin());
    }

    [[nodiscard]] std::span<const Corner> corners() const { return std::span(corners_).first(size_); }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Box bounds() const {
        Box box;
        for (const Corner& corner : corners()) {
            box.add(rounded(corner.at));
        }
        return box;
    }

    /// `value(corner)` is linear.
    template <class Value> void keep_positive(const Value& value) {
        if (std::all_of(corners_.begin(), corners_.begin() + size_,
                        [&](const Corner& own) { return value(own) >= 0; })) {
            return;
        }
        const Shard before = *this;
        size_ = 0;
        for (std::size_t i = 0; i < before.size_ && size_ + 2 <= corners_.size(); ++i) {
            const Corner& from = before.corners_[i];
            const Corner& to = before.corners_[i + 1 < before.size_ ? i + 1 : 0];
            const double first = value(from);
            const double second = value(to);
            if (first >= 0) {
                corners_[size_++] = from;
            }
            if ((first < 0) != (second < 0)) {
                const double share = first / (first - second);
                corners_[size_++] = {mix(from.at, to.at, share), from.height + (to.height - from.height) * share};
            }
        }
    }

    void keep_inside(std::span<const Point> convex) {
        Vec2d from = to_vec2d(convex.back());
        for (const Point corner : convex) {
            keep_positive([&](const Corner& own) { return cross(to_vec2d(corner) - from, own.at - from); });
            from = to_vec2d(corner);
        }
    }

private:
    std::array<Corner, 14> corners_{}; ///< Each of nine cuts adds one at most.
    Index size_;
};

// Counter-clockwise. One that is upright gets some thickness.
Vector<Point> footprint_of(const Shard& shard) {
    constexpr double half_thickness = 1.5;
    Vector<Vec2d> points;
    for (const Shard::Corner& corner : shard.corners()) {
        points.push_back(to_vec2d(rounded(corner.at)));
    }
    points = convex_hull(std::move(points));
    const auto furthest_from = [&](Vec2d start) {
        return *std::max_element(points.begin(), points.end(),
                                 [&](Vec2d a, Vec2d b) { return squared(a - start) < squared(b - start); });
    };
    const Vec2d from = furthest_from(points.front());
    const Vec2d to = furthest_from(from);
    const Vec2d along = squared(to - from) > 0 ? normalized(to - from) * half_thickness : Vec2d{half_thickness, 0};
    const auto is_on_line = [&](Vec2d at) { return std::abs(cross(along, at - from)) < 2 * squared(along); };
    if (std::all_of(points.begin(), points.end(), is_on_line)) {
        const Vec2d across = left_of(along);
        points = {from - along - across, to + along - across, to + along + across, from - along + across};
    }
    Vector<Point> corners;
    std::transform(points.begin(), points.end(), std::back_inserter(corners), [](Vec2d at) { return rounded(at); });
    return corners;
}

// Rooms that abut have walls along each other's bounds, and those change nothing.
bool may_reach(const std::array<Shard::Corner, 3>& corners, const FloorPiece& piece) {
    Box own;
    for (const Shard::Corner& corner : corners) {
        own.add(rounded_within_lattice(piece.back.move(corner.at)));
    }
    return own.meets(piece.own_bounds.grown(-4));
}

class ObstructionFinder {
public:
    // The bake lets a body graze the level too.
    ObstructionFinder(Patchwork& work, const Box& tile, const Parameters& parameters)
        : work_(&work), tile_(tile.grown(4)), lowest_(parameters.climb + parameters.cell / 4),
          highest_(parameters.height - parameters.cell / 4) {}

    void add_all_of(const PlacedFloor& floor, Index source) {
        Box others;
        targets_.clear();
        for (Index number = 0; number < count(work_->pieces); ++number) {
            if (const FloorPiece& piece = work_->pieces[number];
                piece.source != source && piece.layer != nullptr && piece.bounds.meets(tile_)) {
                targets_.push_back(number);
                others.add(piece.bounds.within(tile_));
            }
        }
        if (floor.level == nullptr || targets_.empty()) {
            return;
        }
        const Box near = floor.motion.inverse().move(others);
        for (const Index number : floor.level->tiles_near({&near, 1}, 0)) {
            for (const TriangleBatch& batch : floor.level->tiles[number]->triangles) {
                if (batch.bounds().in_plan().meets(near)) {
                    add_batch(batch.unpack(floor.level->tile_grid.box(number)), floor);
                }
            }
        }
        // A triangle is in every tile that it meets, and the two of a wall often have one footprint.
        Vector<Obstruction>& all = work_->obstructions;
        std::sort(all.begin(), all.end());
        all.erase(std::unique(all.begin(), all.end()), all.end());
    }

private:
    void add_batch(const IndexedTriangles& batch, const PlacedFloor& floor) {
        const auto corner_at = [&](Index vertex) {
            const auto [x, y, up] = batch.vertices[vertex];
            return Shard::Corner{floor.motion.move(to_vec2d(Point{x, y})),
                                 floor.level->parameters.to_units(up) + floor.motion.rise};
        };
        for (const auto& [a, b, c] : batch.triangles) {
            const std::array corners{corner_at(a), corner_at(b), corner_at(c)};
            const auto [low, high] = std::minmax({corners[0].height, corners[1].height, corners[2].height});
            const Box bounds =
                Box::of(std::array{rounded(corners[0].at), rounded(corners[1].at), rounded(corners[2].at)});
            for (std::size_t i = 0; i < targets_.size() && bounds.meets(tile_); ++i) {
                const Index number = targets_[i];
                if (const FloorPiece& piece = work_->pieces[number];
                    high > piece.low + lowest_ && low < piece.high + highest_ && bounds.meets(piece.bounds) &&
                    may_reach(corners, piece)) {
                    add_over(Shard(corners), number);
                }
            }
        }
    }

    void add_over(Shard shard, Index number) {
        const FloorPiece& piece = work_->pieces[number];
        const Box box = piece.bounds.within(tile_);
        shard.keep_inside(box.corners());
        if (shard.empty() || (!piece.is_level() && !meets_floor(footprint_of(shard), number))) {
            return;
        }
        piece.each_facet(shard.bounds(), [&](std::span<const Point> facet) {
            Shard part = shard;
            Vec2d middle;
            for (const Point corner : facet) {
                middle = middle + to_vec2d(corner) * (1.0 / count(facet));
            }
            const auto rise = [&](const Shard::Corner& own) { return own.height - piece.height_at(own.at, middle); };
            piece.is_level() ? void() : part.keep_inside(facet);
            part.keep_positive([&](const Shard::Corner& corner) { return rise(corner) - lowest_; });
            part.keep_positive([&](const Shard::Corner& corner) { return highest_ - rise(corner); });
            if (Vector<Point> corners = part.empty() ? Vector<Point>() : footprint_of(part);
                !corners.empty() && meets_floor(corners, number)) {
                work_->obstructions.push_back({number, std::move(corners)});
            }
        });
    }

    [[nodiscard]] bool meets_floor(std::span<const Point> convex, Index piece) const {
        const auto [first, end] =
            std::equal_range(work_->edges.begin(), work_->edges.end(), PieceEdge{{}, {}, piece},
                             [](const PieceEdge& a, const PieceEdge& b) { return a.piece < b.piece; });
        const Box bounds = Box::of(convex);
        const Point at = convex.front();
        bool is_inside = false;
        for (const PieceEdge& edge : std::span(first, end)) {
            if (Box::of(edge.from, edge.to).meets(bounds) && !passage_through(convex, edge.from, edge.to).empty()) {
                return true;
            }
            is_inside = is_inside != crosses_ray(edge.from, edge.to, at);
        }
        return is_inside;
    }

    Patchwork* work_;
    Box tile_;
    double lowest_; ///< Over a floor, the heights at which something is in the way.
    double highest_;
    Vector<Index> targets_;
};

} // namespace

void find_obstructions(Patchwork& work, std::span<const PlacedFloor> floors, const Box& tile,
                       const Parameters& parameters) {
    ObstructionFinder finder(work, tile, parameters);
    for (Index source = 0; source < count(floors); ++source) {
        finder.add_all_of(floors[source], source);
    }
}

} // namespace wend::detail
