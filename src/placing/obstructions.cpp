#include "placing/obstructions.hpp"

#include "base/sort.hpp"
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

    template <class Height> void lower_by(const Height& height_at) {
        for (Corner& corner : std::span(corners_).first(size_)) {
            corner.height -= height_at(corner.at);
        }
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

Vector<Point> rounded_corners(std::span<const Vec2d> corners) {
    Vector<Point> all;
    std::transform(corners.begin(), corners.end(), std::back_inserter(all), [](Vec2d at) { return rounded(at); });
    return all;
}

/// The line in plan of an upright triangle, and a stretch of it that is in the way on one piece.
struct Stroke {
    Index piece = 0;
    std::array<Point, 2> line;
    double enter = 0; ///< In fractions of the line, as is the next.
    double leave = 0;

    [[nodiscard]] Vec2d at(double fraction) const { return mix(to_vec2d(line[0]), to_vec2d(line[1]), fraction); }
    [[nodiscard]] Vector<Point> footprint() const {
        constexpr double half_thickness = 1.5;
        const Vec2d along =
            line[0] != line[1] ? normalized(to_vec2d(line[1] - line[0])) * half_thickness : Vec2d{half_thickness, 0};
        const Vec2d across = left_of(along);
        return rounded_corners(std::array{at(enter) - along - across, at(leave) + along - across,
                                          at(leave) + along + across, at(enter) - along + across});
    }
};

// Empty unless it is upright.
std::optional<std::array<Point, 2>> line_of(const std::array<Point, 3>& corners) {
    const auto [first, last] = std::minmax({corners[0], corners[1], corners[2]});
    const double longest =
        std::max({length(corners[1] - corners[0]), length(corners[2] - corners[1]), length(corners[0] - corners[2])});
    const double doubled_area = std::abs(static_cast<double>(side(corners[0], corners[1], corners[2])));
    return doubled_area <= 1.5 * longest && length(last - first) >= longest - 1 ? std::optional(std::array{first, last})
                                                                                : std::nullopt;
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
          highest_(parameters.height - parameters.cell / 4) {
        for (const Box& jamb : work.jambs) {
            for (Index number = 0; number < count(work.pieces); ++number) {
                if (const Box shared = work.pieces[number].bounds.within(jamb).within(tile_); !shared.empty()) {
                    at_jambs_.push_back({number, shared});
                }
            }
        }
    }

    void add_all_of(const PlacedFloor& floor, Index source) {
        Box others;
        targets_.clear();
        for (Index number = 0; number < count(work_->pieces); ++number) {
            if (const FloorPiece& piece = work_->pieces[number];
                piece.source != source && piece.layer != nullptr && piece.bounds.meets(tile_)) {
                targets_.push_back({number, piece.bounds.within(tile_)});
                others.add(piece.bounds.within(tile_));
            }
        }
        for (const Box& jamb : work_->jambs) {
            others.add(jamb);
        }
        if (floor.level == nullptr || others.empty()) {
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
        add_strokes();
        // A triangle is in every tile that it meets, and a slab's two faces have one footprint.
        Vector<Obstruction>& all = work_->obstructions;
        quicksort(all.begin(), all.end());
        all.erase(std::unique(all.begin(), all.end()), all.end());
    }

private:
    /// A part of a piece's bounds.
    struct Target {
        Index piece = 0;
        Box box;
    };

    void add_batch(const IndexedTriangles& batch, const PlacedFloor& floor) {
        const auto corner_at = [&](Index vertex) {
            const auto [x, y, up] = batch.vertices[vertex];
            return Shard::Corner{floor.motion.move(to_vec2d(Point{x, y})),
                                 floor.level->parameters.to_units(up) + floor.motion.rise};
        };
        for (const auto& [a, b, c] : batch.triangles) {
            const std::array corners{corner_at(a), corner_at(b), corner_at(c)};
            const auto [low, high] = std::minmax({corners[0].height, corners[1].height, corners[2].height});
            const std::array plan{rounded_within_lattice(corners[0].at), rounded_within_lattice(corners[1].at),
                                  rounded_within_lattice(corners[2].at)};
            const Box bounds = Box::of(plan);
            const auto add_over = [&, low = low, high = high](const Target& target, bool is_at_jamb) {
                if (const FloorPiece& piece = work_->pieces[target.piece];
                    bounds.meets(target.box) && high > piece.low + lowest_ && low < piece.high + highest_ &&
                    (is_at_jamb || may_reach(corners, piece))) {
                    const auto line = line_of(plan);
                    line ? add_upright(Shard(corners), *line, target) : add_slanting(Shard(corners), target);
                }
            };
            if (bounds.meets(tile_)) {
                std::ranges::for_each(targets_, [&](const Target& target) { add_over(target, false); });
                std::ranges::for_each(at_jambs_, [&](const Target& target) { add_over(target, true); });
            }
        }
    }

    // Calls `visit(part)` for what is in the way over each facet.
    template <class Visit> void each_part(Shard shard, const Target& target, const Visit& visit) const {
        const FloorPiece& piece = work_->pieces[target.piece];
        shard.keep_inside(target.box.corners());
        if (shard.empty()) {
            return;
        }
        piece.each_facet(shard.bounds(), [&](std::span<const Point> facet) {
            Shard part = shard;
            piece.is_level() ? void() : part.keep_inside(facet);
            if (part.empty()) {
                return;
            }
            Vec2d middle;
            for (const Point corner : facet) {
                middle = middle + to_vec2d(corner) * (1.0 / count(facet));
            }
            part.lower_by([&](Vec2d at) { return piece.height_at(at, middle); });
            part.keep_positive([&](const Shard::Corner& corner) { return corner.height - lowest_; });
            part.keep_positive([&](const Shard::Corner& corner) { return highest_ - corner.height; });
            part.empty() ? void() : visit(part);
        });
    }

    void add_upright(const Shard& shard, const std::array<Point, 2>& line, const Target& target) {
        each_part(shard, target, [&](const Shard& part) {
            Stroke& stroke = strokes_.emplace_back(Stroke{target.piece, line, 1, 0});
            for (const Shard::Corner& corner : part.corners()) {
                const double fraction = nearest_fraction(to_vec2d(line[0]), to_vec2d(line[1]), corner.at);
                stroke.enter = std::min(stroke.enter, fraction);
                stroke.leave = std::max(stroke.leave, fraction);
            }
        });
    }

    // Thin shapes that lie along each other cross many times, so those of one line become one.
    void add_strokes() {
        quicksort(strokes_.begin(), strokes_.end(), [](const Stroke& a, const Stroke& b) {
            return std::tie(a.piece, a.line, a.enter, a.leave) < std::tie(b.piece, b.line, b.enter, b.leave);
        });
        for (auto next = strokes_.begin(); next != strokes_.end();) {
            Stroke whole = *next++;
            const double slack = 2 / std::max(1.0, length(whole.line[1] - whole.line[0]));
            for (; next != strokes_.end() && next->piece == whole.piece && next->line == whole.line &&
                   next->enter <= whole.leave + slack;
                 ++next) {
                whole.leave = std::max(whole.leave, next->leave);
            }
            add(whole.footprint(), whole.piece);
        }
        strokes_.clear();
    }

    // As one shape, unless the floor's bumps part it.
    void add_slanting(const Shard& shard, const Target& target) {
        Vector<Vector<Vec2d>> parts;
        Vector<Vec2d> all;
        const auto area_of_hull = [this](std::span<const Vec2d> corners) {
            polygon_.assign(corners);
            return corners.size() > 2 ? polygon_.area() : 0;
        };
        double area = 0;
        each_part(shard, target, [&](const Shard& part) {
            Vector<Vec2d> corners;
            for (const Shard::Corner& corner : part.corners()) {
                corners.push_back(to_vec2d(rounded(corner.at)));
            }
            all.insert(all.end(), corners.begin(), corners.end());
            area += area_of_hull(parts.emplace_back(convex_hull(std::move(corners))));
        });
        if (parts.size() > 1) {
            all = convex_hull(std::move(all));
            area_of_hull(all) < area + cell_pitches* cell_pitches / 4.0 ? parts.assign(1, all) : void();
        }
        for (const Vector<Vec2d>& part : parts) {
            part.size() > 2 ? add(rounded_corners(part), target.piece) : void();
        }
    }

    void add(Vector<Point> corners, Index piece) {
        meets_floor(corners, piece) ? work_->obstructions.push_back({piece, std::move(corners)}) : void();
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
    Vector<Target> targets_;
    Vector<Target> at_jambs_; ///< Those are cut by their own surface's triangles too.
    Vector<Stroke> strokes_;
    ConvexPolygon polygon_;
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
