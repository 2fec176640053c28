#include "bake/ledge_links.hpp"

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

void LedgeLinker::add_links(Index edge, Vector<BakedLink>& links) {
    edge_ = edge;
    ledge_ = {ground_->boundary.edges[edge].from, ground_->boundary.edges[edge].to};
    samples_ = finder_.sample_ledge(edge);
    share_ = ledge_.size / count(samples_);
    trajectories_.resize(samples_.size());
    radii_.resize(samples_.size());
    for (const Leap leap : leaps) {
        leap_ = leap;
        for (Index first = 0; first < count(samples_);) {
            const Run run = even_run_from(first);
            if (run.end > run.first) {
                measure(run);
                add_roomy_parts(run, links);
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
    double gap = 0;
    for (Index point = run.first; point < run.end; ++point) {
        gap = std::max(gap, samples_[point][leap_].start);
    }
    const double tilt = (ground_->height_on(edge_, 1) - ground_->height_on(edge_, 0)) / ledge_.size;
    for (Index point = run.first; point < run.end; ++point) {
        trajectories_[point] = {.along = (point + 0.5) * share_,
                                .out = gap + LinkRules::slack,
                                .from_height = samples_[point].height,
                                .to_height = samples_[point][leap_].height,
                                .tilt = tilt,
                                .falls = leap_ != Leap::level};
    }
    clearance_.gather(ledge_, std::span(trajectories_).subspan(run.first, run.end - run.first));
    for (Index point = run.first; point < run.end; ++point) {
        radii_[point] = clearance_.radius_for(trajectories_[point]);
    }
}

double LedgeLinker::most_room_in(Run run) const {
    return *std::max_element(radii_.begin() + run.first, radii_.begin() + run.end);
}

// A link has one largest radius, so a tight place must not share one with a roomy place.
void LedgeLinker::add_roomy_parts(Run run, Vector<BakedLink>& links) const {
    if (const double most = most_room_in(run); most >= least_radius) {
        divide(run, std::max(std::min(0.75 * most, enough_room()), least_radius), links);
    }
}

// What is tight gets links of its own, unless it is only the fringe of a roomy part.
void LedgeLinker::divide(Run run, double roomy, Vector<BakedLink>& links) const {
    const auto is_roomy = [&](Index point) { return point >= run.first && point < run.end && radii_[point] >= roomy; };
    const auto grade = [&](Index point) { return std::pair(radii_[point] >= least_radius, is_roomy(point)); };
    for (Run part{run.first, run.first}; part.first < run.end; part.first = part.end) {
        while (part.end < run.end && grade(part.end) == grade(part.first)) {
            ++part.end;
        }
        const bool is_slight = (part.end - part.first) * share_ <= 2 * roomy && most_room_in(part) < enough_room();
        if (is_roomy(part.first)) {
            add_link(part, links);
        } else if (!is_slight || (!is_roomy(part.first - 1) && !is_roomy(part.end))) {
            add_roomy_parts(part, links);
        }
    }
}

// Several, if one spot would keep large agents from all the rest.
void LedgeLinker::add_link(Run run, Vector<BakedLink>& links) const {
    const BakedLink link = link_over(run);
    const double ample = std::min(0.75 * most_room_in(run), rules_->widest / 2);
    const double least = *std::min_element(radii_.begin() + run.first, radii_.begin() + run.end);
    if (link.max_radius < 0.75 * ample && least < ample) {
        divide(run, ample, links);
    } else {
        links.push_back(link);
    }
}

// Agents keep their radius from the span's ends, so a point limits only those small enough to cross there.
double LedgeLinker::max_radius_of(Run run, const Trajectory& middle) const {
    double radius = clearance_.radius_for(middle);
    for (Index point = run.first; point < run.end; ++point) {
        const double from_end = (std::min(point - run.first, run.end - 1 - point) + 0.5) * share_;
        radius = radii_[point] < from_end ? std::min(radius, radii_[point]) : radius;
    }
    return radius;
}

BakedLink LedgeLinker::link_over(Run run) const {
    const Index central = (run.first + run.end) / 2;
    Trajectory middle = trajectories_[central];
    middle.along = (run.first + run.end) * share_ / 2;
    middle.from_height = ground_->height_on(edge_, middle.along / ledge_.size);
    const Vec2d to = ledge_.to_lattice({middle.along, middle.out - LinkRules::slack + inset()});
    return {.from = {rounded(ledge_.to_lattice({middle.along, 0})), static_cast<float>(middle.from_height)},
            .to = {rounded(to), static_cast<float>(samples_[central][leap_].layer->heights.at(to).height)},
            .width = floor_to_int((run.end - run.first) * share_),
            .max_radius = floor_to_int(max_radius_of(run, middle) + 0.5),
            .kind = leap_ == Leap::level ? LinkKind::jump : LinkKind::drop,
            .area = area_};
}

} // namespace wend::detail
