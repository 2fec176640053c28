#include "navmesh/grow.hpp"

#include "base/assert.hpp"
#include "base/parallel.hpp"
#include "base/sort.hpp"
#include "navmesh/buried.hpp"
#include "navmesh/near_walls.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// Corners that turn further than this cosine (101 degrees) get two mitres, so none reaches beyond `longest_mitre`.
constexpr double sharpest_mitre = -0.2;

// Beyond this cosine (150 degrees) a turn is the tip of a thin wall, even if its two sides have crossed.
constexpr double hairpin = -0.866;
constexpr double nearly_straight = 0.9999;

// The unit direction of a wall. A tile's border may leave a piece so short that rounding has turned it, so the
// direction is taken over as much of the whole wall as moving it by `radius` needs.
Vec2d heading_of(const Boundary& boundary, const BoundaryEdge& wall, double radius) {
    const BoundaryEdge* first = &wall;
    const BoundaryEdge* last = &wall;
    const auto is_short = [&] { return length(last->to - first->from) < 2 * radius; };
    while (is_short() && boundary.edges[last->next].layer != last->layer &&
           is_near_chord(first->from, boundary.edges[last->next].to, last->to)) {
        last = &boundary.edges[last->next];
    }
    while (is_short() && boundary.edges[first->previous].layer != first->layer &&
           is_near_chord(boundary.edges[first->previous].from, last->to, first->from)) {
        first = &boundary.edges[first->previous];
    }
    return normalized(to_vec2d(last->to - first->from));
}

class CornerGrower {
public:
    void start(const Patch& patch, const NearWalls& walls, double radius) {
        patch_ = &patch;
        boundary_ = &patch.boundary();
        walls_ = &walls;
        radius_ = radius;
    }

    GrownCorner grow(const BoundaryEdge& wall, bool minds_gaps) {
        const BoundaryEdge& next = boundary_->edges[wall.next];
        const Vec2d first = left_of(heading_of(*boundary_, wall, radius_));
        const Vec2d second = left_of(heading_of(*boundary_, next, radius_));
        const auto moved = [&](Vec2d offset) { return wall.to + rounded(offset * radius_); };
        if (cross(first, second) >= 0 && dot(first, second) > hairpin) {
            // Inside corners meet at a mitre only if both walls are long enough to lose what it trims.
            const double trimmed = radius_ * cross(first, second) / (1 + dot(first, second));
            const bool meets = 2 * trimmed <= std::min(length(wall.to - wall.from), length(next.to - next.from));
            return {moved(meets ? mitre(first, second) : first), {}, moved(meets ? mitre(first, second) : second), {}};
        }
        tangents_ = {first, second};
        if (dot(first, second) < sharpest_mitre) {
            tangents_.insert(tangents_.begin() + 1, normalized(left_of(second - first)));
        }
        GrownCorner corner;
        if (radius_ * (length(mitre(tangents_[0], tangents_[1])) - 1) > 1) {
            for (std::size_t i = 1; i < tangents_.size(); ++i) {
                WEND_ASSERT(corner.tip_count < corner.tips.size());
                corner.tips[corner.tip_count++] = moved(mitre(tangents_[i - 1], tangents_[i]));
            }
            if (patch_->is_round(wall.to)) {
                round_off();
            }
            if (minds_gaps) {
                keep_gaps_open(wall);
            }
        }
        corner.end = moved(mitre(tangents_[0], tangents_[1]));
        for (std::size_t i = 2; i < tangents_.size(); ++i) {
            corner.bevel.push_back(moved(mitre(tangents_[i - 1], tangents_[i])));
        }
        corner.next_start = corner.bevel.empty() ? corner.end : corner.bevel.back();
        return corner;
    }

private:
    struct FoundGap {
        Gap gap;
        const BoundaryEdge* facing = nullptr; ///< Null for a carving.
        double along = 0;
    };

    // Until no tip reaches 1% beyond the radius.
    void round_off() {
        constexpr double widest_facet = 0.962; // A cosine: 16 degrees.
        for (auto tangent = tangents_.begin() + 1; tangent != tangents_.end();) {
            tangent = dot(tangent[-1], *tangent) < widest_facet
                          ? tangents_.insert(tangent, normalized(tangent[-1] + *tangent))
                          : tangent + 1;
        }
    }

    // Bevels the corner square to each gap that its mitre might close.
    void keep_gaps_open(const BoundaryEdge& wall) {
        find_gaps(wall);
        for (const auto& [gap, facing, along] : gaps_) {
            for (auto tangent = tangents_.begin() + 1; tangent != tangents_.end(); ++tangent) {
                if (cross(tangent[-1], gap.direction) < 0 && cross(gap.direction, *tangent) < 0) {
                    if (gap.may_close(radius_, radius_ * (dot(mitre(tangent[-1], *tangent), gap.direction) - 1)) &&
                        (facing == nullptr || walls_->may_face(wall, *facing, along))) {
                        tangents_.insert(tangent, gap.direction);
                    }
                    break;
                }
            }
        }
    }

    // Walls of the storeys nearby count too. That costs a few needless bevels, and makes them the same for every
    // tiling.
    void find_gaps(const BoundaryEdge& wall) {
        const Vec2d corner = to_vec2d(wall.to);
        gaps_.clear();
        const Box near = Box::around(corner, bevel_reach(radius_));
        walls_->each(wall.layer, near.within(bounds_under_tip(corner)), [&](Index index) {
            if (const BoundaryEdge& other = boundary_->edges[index]; side(other.from, other.to, wall.to) > 0) {
                add_gap(corner, other);
            }
        });
        patch_->find_carvings(near, carvings_);
        for (const Carving* carving : carvings_) {
            if (const std::optional<Gap> gap = gap_to(*carving, corner, radius_)) {
                gaps_.push_back({*gap});
            }
        }
        quicksort(gaps_.begin(), gaps_.end(), [](const FoundGap& first, const FoundGap& second) {
            const Gap& a = first.gap;
            const Gap& b = second.gap;
            return std::tie(a.width, a.direction.x, a.direction.y, a.far_overshoot) <
                   std::tie(b.width, b.direction.x, b.direction.y, b.far_overshoot);
        });
    }

    // Only the narrowest place of each gap counts, so it doesn't matter where tiles have split the walls.
    void add_gap(Vec2d corner, const BoundaryEdge& facing) {
        const double along = nearest_fraction(to_vec2d(facing.from), to_vec2d(facing.to), corner);
        const Vec2d across = mix(to_vec2d(facing.from), to_vec2d(facing.to), along) - corner;
        if (length(across) <= 2 * radius_ || !is_under_tip(across)) {
            return;
        }
        bool at_corner = false;
        if (along == 0 || along == 1) {
            const BoundaryEdge& other = boundary_->edges[along == 0 ? facing.previous : facing.next];
            const Vec2d heading = heading_of(*boundary_, other, radius_);
            if (dot(across, heading) * (along == 0 ? -1 : 1) < -1) {
                return;
            }
            at_corner = dot(heading, heading_of(*boundary_, facing, radius_)) < nearly_straight;
        }
        const double far_overshoot = at_corner ? (longest_mitre - 1) * radius_ : 0;
        gaps_.push_back({{length(across), normalized(across), far_overshoot}, &facing, along});
    }

    // As far out as a gap can matter.
    [[nodiscard]] Box bounds_under_tip(Vec2d corner) const {
        Box bounds = Box::around(corner, 2);
        for (std::size_t i = 1; i < tangents_.size(); ++i) {
            for (const Vec2d offset : {tangents_[i - 1], mitre(tangents_[i - 1], tangents_[i]), tangents_[i]}) {
                bounds.add(Box::around(corner + offset * bevel_reach(radius_), 2));
            }
        }
        return bounds;
    }

    // Give or take a pitch.
    [[nodiscard]] bool is_under_tip(Vec2d offset) const {
        return std::adjacent_find(tangents_.begin(), tangents_.end(), [&](Vec2d first, Vec2d second) {
                   return cross(first, offset) < 1 && cross(offset, second) < 1;
               }) != tangents_.end();
    }

    const Patch* patch_ = nullptr;
    const Boundary* boundary_ = nullptr;
    const NearWalls* walls_ = nullptr;
    double radius_ = 0;
    Vector<Vec2d> tangents_; ///< Normals of the lines that bound the corner, clockwise.
    Vector<FoundGap> gaps_;
    Vector<const Carving*> carvings_;
};

} // namespace

GrownWalls::GrownWalls(const Patch& patch, double radius, const Scheduler& scheduler)
    : boundary_(&patch.boundary()), corners_(radius > 0 ? boundary_->edges.size() : 0), is_buried_(corners_.size()),
      buried_outlines_(patch.layers()) {
    if (corners_.empty()) {
        return;
    }
    const NearWalls walls(patch, bevel_reach(radius));
    parallel_for<CornerGrower>(scheduler, patch.layers(), [&](CornerGrower& grower, Index layer) {
        grower.start(patch, walls, radius);
        grow_layer(patch, layer, radius, grower);
    });
}

// Looking for gaps takes longer the more walls there are, so in a crowded layer it waits until the buried are known.
template <class Grower> void GrownWalls::grow_layer(const Patch& patch, Index layer, double radius, Grower& grower) {
    const Index first = boundary_->begin_of(layer);
    const auto own = std::span(boundary_->edges).subspan(first, boundary_->end_of(layer) - first);
    const auto each_needed_corner = [&](const auto& visit) {
        for (Index edge = first; edge < first + count(own); ++edge) {
            const BoundaryEdge& wall = boundary_->edges[edge];
            if (wall.is_wall() && (patch.is_near_wanted(wall) || patch.is_near_wanted(boundary_->edges[wall.next]))) {
                visit(edge, wall);
            }
        }
    };
    Burial burial;
    const bool is_crowded = burial.start(own, patch.layer(layer).box, radius);
    each_needed_corner([&](Index edge, const BoundaryEdge& wall) { corners_[edge] = grower.grow(wall, !is_crowded); });
    if (!is_crowded) {
        return;
    }
    each_needed_corner([&](Index edge, const BoundaryEdge& wall) {
        const bool is_inner =
            boundary_->edges[wall.previous].layer == layer && boundary_->edges[wall.next].layer == layer;
        is_buried_[edge] =
            is_inner && patch.is_near_wanted(wall) && burial.bury(bounds_of_shapes(edge, radius)) ? 1 : 0;
    });
    each_needed_corner([&](Index edge, const BoundaryEdge& wall) {
        if (is_buried(edge) && is_buried(wall.next)) {
            corners_[edge].tip_count = 0;
        } else if (corners_[edge].tip_count > 0) {
            corners_[edge] = grower.grow(wall, true);
        }
    });
    buried_outlines_[layer] = burial.outline();
}

// Of the wall's strip and wedge, however its corners are bevelled later.
Box GrownWalls::bounds_of_shapes(Index wall, double radius) const {
    Box bounds = Box::of(strip(wall));
    bounds.add(Box::of(corners_[wall].bevel));
    for (const BoundaryEdge* edge : {&boundary_->edges[wall], &boundary_->edges[boundary_->edges[wall].next]}) {
        bounds.add(boundary_->edges[wall].to + rounded(left_of(heading_of(*boundary_, *edge, radius)) * radius));
    }
    return bounds;
}

void GrownWalls::wedge(Index wall, Vector<Point>& corners) const {
    const GrownCorner& corner = corners_[wall];
    corners.clear();
    if (!corner.bevel.empty()) {
        corners.push_back(boundary_->edges[wall].to);
        corners.insert(corners.end(), corner.bevel.rbegin(), corner.bevel.rend());
        corners.push_back(corner.end);
    }
}

void GrownWalls::list_mitres(Index layer, Vector<Mitre>& mitres) const {
    for (Index wall = boundary_->begin_of(layer); wall < boundary_->end_of(layer) && !corners_.empty(); ++wall) {
        for (const Point tip : std::span{corners_[wall].tips}.first(corners_[wall].tip_count)) {
            mitres.push_back({boundary_->edges[wall].to, tip});
        }
    }
}

} // namespace wend::detail
