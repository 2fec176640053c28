#include "bake/trace.hpp"

namespace wend::detail {
namespace {

constexpr double pitch = 1.0 / cell_pitches;
// Areas overlap each other and walls a little, so that simplifying leaves no sliver of other ground between them.
constexpr double area_overlap = 4 * pitch;
constexpr double area_overlap_at_walls = 1.0 / 6;
// How far outside its cell the corner between two crossings may lie. A right angle needs half a cell.
constexpr double corner_reach = 0.75;

// The cell that is ahead and to the left of a sample.
Point cell_beside(Point sample, Direction direction) {
    return sample - Point{direction == 1 || direction == 2 ? 1 : 0, direction >= 2 ? 1 : 0};
}

std::optional<Real> intersect(Real a, Real a_direction, Real b, Real b_direction) {
    const double turn = cross(a_direction, b_direction);
    if (turn * turn <= 1e-4 * squared(a_direction) * squared(b_direction)) {
        return {};
    }
    return a + a_direction * (cross(b - a, b_direction) / turn);
}

Real clamped(Real point, Real low, Real high) {
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

} // namespace

void Tracer::start(const TileGround& ground, const Box& box, std::span<const Area> areas) {
    ground_ = &ground;
    box_ = box;
    areas_ = areas;
    traced_.assign(ground.floors.size(), 0);
    fringe_.clear();
}

Index Tracer::neighbour(const Side& side) const {
    const Index other = ground_->floors.links[side.direction][side.floor];
    if (other == none || !box_.holds(side.sample + steps[side.direction])) {
        return none;
    }
    return areas_.empty() || areas_[other] == areas_[side.floor] ? other : none;
}

Tracer::End Tracer::end_at(const Side& side) const {
    Crossing crossing{0, {}};
    if (box_.holds(side.sample + steps[side.direction])) {
        const bool is_wall = ground_->floors.links[side.direction][side.floor] == none;
        crossing = (is_wall ? find_floor_end : find_area_end)(*ground_, side.floor, side.sample, side.direction);
        if (!areas_.empty()) {
            crossing.along += is_wall ? area_overlap_at_walls : area_overlap;
        }
        // Every sample keeps some floor round it, so that portals have a width.
        crossing.along = std::clamp(crossing.along, pitch, 1 - 2 * pitch);
    }
    return {side, crossing, real(side.sample) + real(steps[side.direction]) * crossing.along};
}

// With the floor on its left, the outline passes from one missing link of a cell to the next.
void Tracer::trace(const Side& first) {
    points_.clear();
    const End start = end_at(first);
    const Box cells{box_.min, box_.max - Point{1, 1}};
    for (End from = start;;) {
        traced_[from.side.floor] |= 1U << from.side.direction;
        const Point cell = cell_beside(from.side.sample, from.side.direction);
        const bool is_portal = !cells.holds(cell);
        Side side{from.side.floor, from.side.sample, turned(from.side.direction, 1)};
        float low = ground_->floors.heights[side.floor];
        float high = low;
        for (Index next = side.floor; next != none; next = neighbour(side)) {
            if (next != side.floor) {
                side = {next, side.sample + steps[side.direction], turned(side.direction, 3)};
            }
            low = std::min(low, ground_->floors.heights[next]);
            high = std::max(high, ground_->floors.heights[next]);
            if (!is_portal) {
                fringe_.push_back(next);
            }
        }
        const bool is_last = side.floor == first.floor && side.direction == first.direction;
        const End to = is_last ? start : end_at(side);
        add_point(from, is_portal);
        if (!is_portal) {
            add_corners(from, to, cell, ground_->rules.slab(low, high));
        }
        if (is_last) {
            return;
        }
        from = to;
    }
}

void Tracer::add_point(const End& end, bool starts_portal) {
    points_.push_back({end.at, end.side.floor, end.side.direction, starts_portal, end.crossing.is_vague});
}

// Between two crossings the outline goes round whatever stands in the cell, or else out to where their edges meet.
void Tracer::add_corners(const End& from, const End& to, Point cell, const Slab& slab) {
    const bool is_same_link = to.side.direction == turned(from.side.direction, 2) &&
                              to.side.sample == from.side.sample + steps[from.side.direction];
    const HalfPlane chord{from.at, is_same_link ? real(steps[from.side.direction]) : normalized(to.at - from.at)};
    intrusions_.clear();
    if (areas_.empty()) {
        intrusions_.find(*ground_, slab, {cell, cell}, std::span(&chord, 1));
    }
    const std::optional<Real> corner = intersect(from.at, from.crossing.edge, to.at, to.crossing.edge);
    const Real low = real(cell);
    const Real high = low + Real{1, 1};
    if (corner && intrusions_.empty() && squared(clamped(*corner, low, high) - *corner) < corner_reach * corner_reach) {
        if (cross(chord.direction, *corner - from.at) > 0) {
            intrusions_.add(clamped(*corner, low, high)); // Of a pit, which no triangle marks.
        } else if (is_clear(from, *corner, to, cell, slab)) {
            points_.push_back({*corner, from.side.floor, from.side.direction});
            return;
        }
    }
    // Crossings that coincide need a chord to start the wrapping from.
    const Real end = is_same_link && dot(to.at - from.at, chord.direction) < pitch / 8
                         ? from.at + chord.direction * (pitch / 8)
                         : to.at;
    for (const Real point : intrusions_.wrap(from.at, end)) {
        points_.push_back({point, from.side.floor, from.side.direction});
    }
}

bool Tracer::is_clear(const End& from, Real corner, const End& to, Point cell, const Slab& slab) {
    if (squared(clamped(corner, real(box_.min), real(box_.max)) - corner) > 0) {
        return false;
    }
    const std::array region{HalfPlane{from.at, normalized(corner - from.at)},
                            HalfPlane{corner, normalized(to.at - corner)},
                            HalfPlane{to.at, normalized(from.at - to.at)}};
    if (areas_.empty()) {
        intrusions_.find(*ground_, slab, Box{cell, cell}.grown(1), region);
    }
    const bool is_empty = intrusions_.empty();
    intrusions_.clear();
    return is_empty;
}

} // namespace wend::detail
