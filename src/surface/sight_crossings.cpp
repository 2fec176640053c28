#include "surface/sight_crossings.hpp"

#include "base/sort.hpp"
#include "base/trigonometry.hpp"

#include <tuple>

namespace wend::detail {
namespace {

using enum SightEdge::Kind;

// Where the bake missed what stands in the way, it notes a wall as high as the agent.
bool may_be_guessed(const SightEdge& wall_edge, const Parameters& parameters) {
    return std::abs(wall_edge.measure - parameters.height) <= parameters.cell / 16;
}

class CrossingJudge {
public:
    CrossingJudge(std::span<const SightCrossing> crossings, const SightRay& ray, const Parameters& parameters)
        : crossings_(crossings), ray_(&ray), parameters_(&parameters),
          length_(parameters.to_units(length(ray.to - ray.from))) {}

    [[nodiscard]] bool is_blocked_from(const SightCrossing& here) const {
        const SightEdge::Kind kind = here.edge->kind;
        if (here.clearance >= 0 && (kind == wall || kind == ascent) &&
            ((kind == wall ? meets_wall(here) : meets_ascent(here)) || goes_underground(here))) {
            return true;
        }
        return passes_through_seam(here);
    }

private:
    // The first crossing onto a floor, going out from an edge, that is within `reach` of it and passes
    // `test(crossing, whether it is past the edge rather than just short of it)`.
    template <class Test>
    [[nodiscard]] const SightCrossing* find_beyond(const SightCrossing& here, double reach, const Test& test) const {
        // The outlines at the foot and the top of a wall may overlap a little.
        const double overlap = cell_pitches / 2.0 / here.outward;
        const std::ptrdiff_t step = here.leaves_floor ? 1 : -1;
        const auto exists = [this](std::ptrdiff_t i) { return i >= 0 && i < std::ssize(crossings_); };
        const auto at = [this](std::ptrdiff_t i) { return &crossings_[static_cast<std::size_t>(i)]; };
        const auto gap_to = [&](std::ptrdiff_t i) { return std::abs(at(i)->fraction - here.fraction); };
        const std::ptrdiff_t own = &here - crossings_.data();
        std::ptrdiff_t i = own;
        while (exists(i - step) && gap_to(i - step) <= overlap) {
            i -= step;
        }
        for (; exists(i) && ((i - own) * step < 0 || gap_to(i) <= reach); i += step) {
            if (at(i)->leaves_floor != here.leaves_floor && test(*at(i), (i - own) * step > 0)) {
                return at(i);
            }
        }
        return nullptr;
    }

    // A note has one top for a long stretch of wall, so the floor on the wall's top knows better.
    [[nodiscard]] bool meets_wall(const SightCrossing& foot) const {
        const SightEdge& edge = *foot.edge;
        const double doubt = parameters_->height / 2;
        const auto is_measured_back = [&](const SightCrossing& other, bool) {
            return other.edge->kind == wall && !may_be_guessed(*other.edge, *parameters_) &&
                   std::abs(other.floor - foot.floor) <= parameters_->climb;
        };
        if (may_be_guessed(edge, *parameters_) &&
            find_beyond(foot, cell_pitches / 2.0 / foot.outward, is_measured_back) != nullptr) {
            return false; // The other side of a thin wall settles it.
        }
        const SightCrossing* top_edge =
            find_beyond(foot, cell_pitches / foot.outward, [&](const SightCrossing& other, bool) {
                return other.edge->kind == ledge && other.floor > foot.floor + std::max(edge.measure - doubt, 0.0) &&
                       other.floor < edge.top + doubt;
            });
        // The heights of a stretch are alike to a quarter, though it may run a long way uphill.
        const double height = top_edge != nullptr
                                  ? top_edge->floor - foot.floor
                                  : std::min(edge.top - foot.floor, 1.25 * edge.measure + parameters_->cell);
        return foot.clearance - lift_of_rays(*parameters_) <= height;
    }

    [[nodiscard]] bool meets_ascent(const SightCrossing& foot) const {
        const auto gap_to = [&](const SightCrossing& other) { return std::abs(other.fraction - foot.fraction); };
        // Any floor that is much higher or lower belongs to another storey.
        const SightCrossing* beyond = find_beyond(foot, 1, [&](const SightCrossing& other, bool is_past) {
            const bool is_slope = other.edge->kind == ascent || other.edge->kind == descent;
            const double run = is_slope || other.floor > foot.floor ? gap_to(other) * length_ : 0;
            return is_past && std::abs(other.floor - foot.floor) <= parameters_->height + 2 * run;
        });
        const double sense = foot.leaves_floor ? 1 : -1;
        const auto is_below = [&](double gap, double ground) {
            return ray_->height_at(foot.fraction + sense * gap) < ground;
        };
        const double to_end = foot.leaves_floor ? 1 - foot.fraction : foot.fraction;
        const double gap = beyond != nullptr ? gap_to(*beyond) : to_end;
        // Between two feet, each has its side of the hill.
        const bool is_hill = beyond != nullptr && beyond->edge->kind == ascent;
        const double reach = is_hill ? gap * beyond->outward / (foot.outward + beyond->outward) : gap;
        const double rate = foot.edge->measure * foot.outward;
        const double known = std::clamp((foot.edge->top - foot.floor) / rate, 0.0, reach);
        const double shoulder = foot.floor + rate * known;
        // The note tells only of the first face. The rest has no floor, so it too is steeper than the agent's limit.
        const auto [cosine, sine] = direction_of_degrees(parameters_->slope);
        const double least_rate = std::min(rate, parameters_->to_units(sine / cosine) * foot.outward);
        return is_below(known, shoulder) || (is_hill && is_below(reach, shoulder + least_rate * (reach - known)));
    }

    // Where the ground starts to rise, and the next floor is above the ray with none under it, that rests on a cliff.
    [[nodiscard]] bool goes_underground(const SightCrossing& foot) const {
        // A wall with its own storey close behind it is just a crate or a parapet, which may stand under a balcony.
        const auto is_same_storey = [&](const SightCrossing& other, bool) {
            return other.edge->kind == wall && std::abs(other.floor - foot.floor) <= parameters_->height;
        };
        if (foot.edge->kind == wall &&
            find_beyond(foot, 3 * parameters_->height / length_, is_same_storey) != nullptr) {
            return false;
        }
        const SightCrossing* next = find_beyond(foot, 1, [&](const SightCrossing& other, bool is_past) {
            return (is_past || foot.edge->kind == wall) && other.floor > foot.floor - parameters_->height;
        });
        return next != nullptr && next->clearance < 0 &&
               (next->edge->kind == descent || next->edge->kind == ascent ||
                (next->edge->kind == ledge && next->floor > foot.floor + parameters_->height)) &&
               !next->tile->has_other_floor(next->edge->layer, next->beside, foot.floor - parameters_->height,
                                            next->floor);
    }

    // A floor goes on from one layer to the next, though their heights differ, and under the furniture on it.
    [[nodiscard]] bool passes_through_seam(const SightCrossing& here) const {
        const auto is_covered = [](const SightCrossing& at) {
            return at.edge->kind == wall || at.edge->kind == overhang;
        };
        const bool is_portal = here.edge->kind == portal;
        if (!here.leaves_floor || (!is_portal && !is_covered(here))) {
            return false;
        }
        const double reach = is_portal ? 1 / here.outward : parameters_->height / length_;
        return find_beyond(here, reach, [&](const SightCrossing& other, bool is_past) {
                   return (is_portal ? other.edge->kind == portal : is_past && is_covered(other)) &&
                          (here.clearance < 0) != (other.clearance < 0) &&
                          std::abs(here.floor - other.floor) <= parameters_->climb + parameters_->cell;
               }) != nullptr;
    }

    std::span<const SightCrossing> crossings_;
    const SightRay* ray_;
    const Parameters* parameters_;
    double length_; ///< Of the ray, horizontally, in the game's units.
};

} // namespace

bool is_blocked_at(const SightCrossing& crossing, const Parameters& parameters) {
    if (crossing.clearance < 0) {
        return false;
    }
    const SightEdge& edge = *crossing.edge;
    const double height = crossing.clearance - lift_of_rays(parameters);
    switch (edge.kind) {
    case sheer:
        return !crossing.tile->has_other_floor(edge.layer, crossing.beside, crossing.floor,
                                               crossing.floor + crossing.clearance);
    case wall:
        return !may_be_guessed(edge, parameters) &&
               height <= std::min<double>(edge.measure, edge.top - crossing.floor) - parameters.height / 2;
    case overhang:
        return height >= edge.measure && crossing.floor + height <= edge.top;
    default:
        return false;
    }
}

bool is_blocked_between(std::span<SightCrossing> crossings, const SightRay& ray, const Parameters& parameters) {
    const auto rank = [](const SightCrossing& c) {
        return std::tuple(c.fraction, !c.leaves_floor, c.floor, c.outward, c.edge->kind, c.edge->top, c.edge->measure);
    };
    quicksort(crossings.begin(), crossings.end(),
              [&](const SightCrossing& a, const SightCrossing& b) { return rank(a) < rank(b); });
    const CrossingJudge judge(crossings, ray, parameters);
    return std::any_of(crossings.begin(), crossings.end(),
                       [&](const SightCrossing& crossing) { return judge.is_blocked_from(crossing); });
}

} // namespace wend::detail
