#include "bake/ledge_links.hpp"

#include "base/assert.hpp"

#include <tuple>
#include <utility>

namespace wend::detail {
namespace {

// With less room than this, something could stand unseen between two points of a ledge.
constexpr double least_radius = 0.6 * LinkRules::spacing;

struct Spread {
    double low = infinity;
    double high = -infinity;

    /// Returns how far apart the values are now.
    double add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
        return high - low;
    }
};

} // namespace

void LedgeLinker::add_links(const JoinedLedge& ledge) {
    ledge_ = &ledge;
    samples_ = finder_.sample_ledge(ledge);
    share_ = ledge.line.size / count(samples_);
    trajectories_.resize(samples_.size());
    radii_.resize(samples_.size());
    for (const Leap leap : leaps) {
        leap_ = leap;
        for (Index first = 0; first < count(samples_);) {
            const Run run = even_run_from(first);
            if (run.end > run.first) {
                measure(run);
                add_roomy_parts(run);
            }
            first = std::max(run.end, first + 1);
        }
    }
}

// As far as two level, parallel spans can stand for the ledge and for what it leads to.
LedgeLinker::Run LedgeLinker::even_run_from(Index first) const {
    const double storey = rules_->body.height / 2;
    Spread starts;
    Spread ends;
    Spread from_heights;
    Spread to_heights;
    Run run{first, first};
    for (; run.end < count(samples_); ++run.end) {
        const Landing& landing = samples_[run.end][leap_];
        ends.add(landing.end);
        if (landing.layer == nullptr || starts.add(landing.start) > LinkRules::unevenness ||
            starts.high + inset() > ends.low || from_heights.add(samples_[run.end].height) > storey / 2 ||
            to_heights.add(landing.height) > storey / 2) {
            break;
        }
    }
    return run;
}

void LedgeLinker::measure(Run run) {
    gap_ = ledge_->bulge;
    for (Index point = run.first; point < run.end; ++point) {
        gap_ = std::max(gap_, samples_[point][leap_].start);
    }
    const auto height_at = [this](double along) { return ledge_->height_at(along, *ground_); };
    const double tilt = (height_at(ledge_->line.size) - height_at(0)) / ledge_->line.size;
    for (Index point = run.first; point < run.end; ++point) {
        trajectories_[point] = {.along = (point + 0.5) * share_,
                                .out = gap_ + LinkRules::slack,
                                .from_height = samples_[point].height,
                                .to_height = samples_[point][leap_].height,
                                .tilt = tilt,
                                .falls = leap_ != Leap::level};
    }
    clearance_.gather(ledge_->line, std::span(trajectories_).subspan(run.first, run.end - run.first),
                      best_rise() + 2 * headroom() + rules_->body.cell);
    for (Index point = run.first; point < run.end; ++point) {
        radii_[point] = clearance_.radius_for(trajectories_[point]);
    }
}

double LedgeLinker::most_room_in(Run run) const {
    WEND_ASSERT(run.first < run.end && run.end <= count(radii_));
    return *std::max_element(radii_.begin() + run.first, radii_.begin() + run.end);
}

// A link has one largest radius, so a tight place must not share one with a roomy place.
void LedgeLinker::add_roomy_parts(Run run) {
    if (const double most = most_room_in(run); most >= least_radius) {
        divide(run, std::max(std::min(0.75 * most, enough_room()), least_radius));
    }
}

// What is tight gets links of its own, unless it is only the fringe of a roomy part.
void LedgeLinker::divide(Run run, double roomy) {
    const auto is_roomy = [&](Index point) { return point >= run.first && point < run.end && radii_[point] >= roomy; };
    const auto grade = [&](Index point) { return std::pair(radii_[point] >= least_radius, is_roomy(point)); };
    for (Run part{run.first, run.first}; part.first < run.end; part.first = part.end) {
        while (part.end < run.end && grade(part.end) == grade(part.first)) {
            ++part.end;
        }
        const bool is_slight = (part.end - part.first) * share_ <= 2 * roomy && most_room_in(part) < enough_room();
        if (is_roomy(part.first)) {
            add_link(part);
        } else if (!is_slight || (!is_roomy(part.first - 1) && !is_roomy(part.end))) {
            add_roomy_parts(part);
        }
    }
}

// Several, if one spot would keep large agents from all the rest.
void LedgeLinker::add_link(Run run) {
    if (run.end * share_ <= ledge_->own_first || run.first * share_ >= ledge_->own_last) {
        return;
    }
    const Trajectory middle = middle_of(run);
    BakedLink link = link_over(run, middle);
    const double ample = std::min(0.75 * most_room_in(run), rules_->widest / 2);
    const double least = *std::min_element(radii_.begin() + run.first, radii_.begin() + run.end);
    if (link.max_radius < 0.75 * ample && least < ample) {
        divide(run, ample);
    } else if (const Index owner = owner_of(middle.along); owner != none) {
        choose_arc(run, middle, link);
        links_.push_back({owner, link});
    }
}

// In a doorway the largest agents fit only in the very middle, which the points may straddle.
Trajectory LedgeLinker::middle_of(Run run) const {
    Trajectory middle = trajectories_[(run.first + run.end) / 2];
    middle.along = (run.first + run.end) * share_ / 2;
    middle.from_height = ledge_->height_at(middle.along, *ground_);
    double room = clearance_.radius_for(middle);
    const auto shifted = [&](double shift) {
        Trajectory tried = middle;
        tried.along += shift;
        return std::pair(clearance_.radius_for(tried), tried.along);
    };
    const bool is_in_doorway =
        room < rules_->widest && std::max(shifted(-share_).first, shifted(share_).first) < room + 2;
    for (int parts = 4; is_in_doorway && parts <= 64; parts *= 2) {
        if (const auto best = std::max(shifted(-share_ / parts), shifted(share_ / parts)); best.first > room + 2) {
            std::tie(room, middle.along) = best;
        }
    }
    return middle;
}

// The layer under the ledge's nearest point, in a tile of the square if there is one. A rebake looks only for true
// ledges.
Index LedgeLinker::owner_of(double along) const {
    const Vec2d point = ledge_->line.to_lattice({along, 0});
    std::tuple<bool, double, Index> nearest{true, infinity, none};
    for (const Index edge : ledge_->edges) {
        const BoundaryEdge& wall = ground_->boundary.edges[edge];
        const Box& box = ground_->layers[wall.layer]->box;
        if (ground_->is_ledge[edge] != 0 && box.grown(LinkRules::owner_reach).meets(square_)) {
            const Vec2d on_edge = nearest_on_segment(to_vec2d(wall.from), to_vec2d(wall.to), point);
            nearest = std::min(nearest, {!box.grown(-1).meets(square_), squared(on_edge - point), wall.layer});
        }
    }
    return std::get<Index>(nearest);
}

double LedgeLinker::best_rise() const { return rules_->body.height / 8 + gap_ / rules_->pitches_per_unit / 8; }

// A lane may lie anywhere between two points, so a kerb under the next one lifts the body here too.
double LedgeLinker::lift_beside(Run run, const Trajectory& own) const {
    const auto top_of = [&](const Trajectory& one) {
        return std::max(one.from_height, one.falls ? -infinity : one.to_height) - own.tilt * one.along;
    };
    const auto point = static_cast<Index>(own.along / share_);
    double lift = 0;
    for (Index other = std::max(point, run.first + 1) - 1; other < std::min(point + 2, run.end); ++other) {
        lift = std::max(lift, top_of(trajectories_[other]) - top_of(own));
    }
    return lift;
}

double LedgeLinker::largest_to_rise(Run run, const Trajectory& middle, double radius, double rise) const {
    const auto limit = [&](Trajectory trajectory, double passing) {
        trajectory.rise = rise + lift_beside(run, trajectory) + (rise > 0 ? rules_->body.cell / 2 : 0);
        const double room =
            std::min(clearance_.radius_for(trajectory), clearance_.radius_to_rise(trajectory, passing)) + 2;
        radius = room < passing ? std::min(radius, room) : radius;
    };
    limit(middle, radius);
    for (Index point = run.first; point < run.end; ++point) {
        limit(trajectories_[point], std::min({radii_[point], to_nearer_end(run, point), radius}));
    }
    return radius;
}

// As high as it can be without keeping out anybody whose radius is less than its height.
void LedgeLinker::choose_arc(Run run, const Trajectory& middle, BakedLink& link) const {
    const double best = best_rise();
    std::optional<double> when_flat;
    for (const double rise : {best + headroom(), best, best / 2, best / 4, best / 8, 0.0}) {
        const double largest = largest_to_rise(run, middle, link.max_radius, rise);
        const bool is_enough = largest >= std::min<double>(link.max_radius, rules_->widest / 2);
        when_flat = is_enough || when_flat ? when_flat : largest_to_rise(run, middle, link.max_radius, 0);
        if (is_enough || largest >= when_flat.value_or(0) - 2) {
            link.max_radius = floor_to_int(largest);
            link.arc_height = static_cast<float>(std::min(rise, best));
            link.headroom = static_cast<float>(std::max(rise - best, 0.0));
            return;
        }
    }
}

// Agents keep their radius from the span's ends, so a point limits only those small enough to cross there.
double LedgeLinker::max_radius_of(Run run, const Trajectory& middle) const {
    double radius = clearance_.radius_for(middle);
    for (Index point = run.first; point < run.end; ++point) {
        radius = radii_[point] < to_nearer_end(run, point) ? std::min(radius, radii_[point]) : radius;
    }
    return radius;
}

LinkKind LedgeLinker::kind_of(const Trajectory& middle) const {
    if (leap_ < Leap::up) {
        return leap_ == Leap::level ? LinkKind::jump : LinkKind::drop;
    }
    const bool is_low = middle.from_height - middle.to_height <= rules_->jump_height + rules_->body.noise;
    return is_low || leap_ == Leap::up_across ? LinkKind::jump_up : LinkKind::climb;
}

BakedLink LedgeLinker::link_over(Run run, const Trajectory& middle) const {
    const Ledge& line = ledge_->line;
    const Vec2d landing = line.to_lattice({middle.along, gap_ + inset()});
    const Layer& floor = *samples_[(run.first + run.end) / 2][leap_].layer;
    return {.ledge = {rounded(line.to_lattice({middle.along, 0})), static_cast<float>(middle.from_height)},
            .landing = {rounded(landing), static_cast<float>(floor.heights.at(landing).height)},
            .width =
                floor_to_int(2 * std::min(middle.along - run.first * share_, run.end * share_ - middle.along) + 0.5),
            .max_radius = floor_to_int(max_radius_of(run, middle) + 0.5),
            .kind = kind_of(middle),
            .area = area_};
}

} // namespace wend::detail
