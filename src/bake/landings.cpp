#include "bake/landings.hpp"

#include "base/checks.hpp"
#include "base/sort.hpp"

#include <tuple>

namespace wend::detail {

std::span<const LedgeSample> LandingFinder::sample_ledge(const JoinedLedge& joined) {
    const Ledge& ledge = joined.line;
    samples_.assign(floor_to_int(ledge.size / LinkRules::spacing) + 1, {});
    const auto fraction_of = [this](Index point) { return (point + 0.5) / count(samples_); };
    double low = infinity;
    double high = -infinity;
    for (Index point = 0; point < count(samples_); ++point) {
        samples_[point].height = joined.height_at(fraction_of(point) * ledge.size, *ground_);
        low = std::min(low, samples_[point].height);
        high = std::max(high, samples_[point].height);
    }
    const double step = rules_->body.climb + rules_->body.cell;
    gather_edges(ledge, {static_cast<float>(low - rules_->deepest() - step), static_cast<float>(high + step)});
    for (Index point = 0; point < count(samples_); ++point) {
        const double along = fraction_of(point) * ledge.size;
        cross_edges(along);
        pair_crossings();
        if (!has_floor_behind(joined.edges)) {
            continue;
        }
        const Index edge = joined.edge_at(along, *ground_);
        choose(edge, ledge, along, false, samples_[point]);
        if (rules_->climb_height > 0) {
            choose(edge, ledge, along, true, samples_[point]);
        }
    }
    return samples_;
}

// All edges abreast of the ledge count, however far off, since they tell what is inside a layer.
void LandingFinder::gather_edges(const Ledge& ledge, HeightRange heights) {
    const Boundary& boundary = ground_->boundary;
    near_edges_.clear();
    ground_->grid.each(ledge.box_round({}, {ledge.size, rules_->longest()}), [&](Index layer) {
        if (ground_->heights[layer].top < heights.bottom || ground_->heights[layer].bottom > heights.top) {
            return;
        }
        for (Index edge = boundary.begin_of(layer); edge < boundary.end_of(layer); ++edge) {
            const Vec2d from = ledge.from_lattice(to_vec2d(boundary.edges[edge].from));
            const Vec2d to = ledge.from_lattice(to_vec2d(boundary.edges[edge].to));
            if (std::max(from.x, to.x) > 0 && std::min(from.x, to.x) < ledge.size) {
                near_edges_.push_back({from, to, edge});
            }
        }
    });
}

void LandingFinder::cross_edges(double along) {
    crossings_.clear();
    for (const auto& [from, to, edge] : near_edges_) {
        if ((from.x <= along) != (to.x <= along)) {
            const double out = mix(from, to, (along - from.x) / (to.x - from.x)).y;
            crossings_.push_back({ground_->boundary.edges[edge].layer, out, from.x < to.x, edge});
        }
    }
}

// A layer's first entry goes with its first exit, and so on, which also holds where the sides of a slit have crossed.
void LandingFinder::pair_crossings() {
    quicksort(crossings_.begin(), crossings_.end(), [](const RayCrossing& a, const RayCrossing& b) {
        return std::tie(a.is_exit, a.layer, a.out, a.edge) < std::tie(b.is_exit, b.layer, b.out, b.edge);
    });
    const std::size_t pairs = crossings_.size() / 2; // Outlines are closed.
    stretches_.clear();
    for (std::size_t i = 0; i < pairs; ++i) {
        if (crossings_[pairs + i].out > -LinkRules::slack && crossings_[i].out <= rules_->longest()) {
            stretches_.push_back({crossings_[i], crossings_[pairs + i]});
        }
    }
    quicksort(stretches_.begin(), stretches_.end(), [](const Stretch& a, const Stretch& b) {
        return std::tie(a.entry.out, a.entry.edge) < std::tie(b.entry.out, b.entry.edge);
    });
}

// Whether the floor behind the ledge is as deep as a landing must be.
bool LandingFinder::has_floor_behind(std::span<const Index> edges) const {
    return std::any_of(stretches_.begin(), stretches_.end(), [&](const Stretch& stretch) {
        return std::find(edges.begin(), edges.end(), stretch.exit.edge) != edges.end() &&
               (stretch.entry.out <= -LinkRules::spacing || !ground_->boundary.edges[stretch.entry.edge].is_wall());
    });
}

// There is none where floor only goes on from another layer, or is too shallow to land on.
Landing LandingFinder::landing_on(const Stretch& stretch, const Ledge& ledge, double along) const {
    const auto& edges = ground_->boundary.edges;
    const bool starts_at_wall = edges[stretch.entry.edge].is_wall();
    if (stretch.exit.out <= LinkRules::slack || (!starts_at_wall && stretch.entry.out > LinkRules::slack)) {
        return {};
    }
    RayCrossing exit = stretch.exit;
    for (const Stretch& further : stretches_) {
        exit = further.entry.edge == edges[exit.edge].twin ? further.exit : exit;
    }
    const double start = starts_at_wall ? std::max(stretch.entry.out, 0.0) : 0;
    const double end = std::min(exit.out, rules_->longest());
    if (end - start < LinkRules::spacing) {
        return {};
    }
    const Layer* layer = ground_->layers[stretch.entry.layer];
    const double inside = std::min(start + LinkRules::slack, (start + stretch.exit.out) / 2);
    const Vec2d at = ledge.to_lattice({along, std::max(inside, stretch.entry.out)});
    return {start, end, layer->heights.at(at).height, layer};
}

// Each landing must be a step above those nearer the ledge, or one could as well walk there from them.
void LandingFinder::choose(Index edge, const Ledge& ledge, double along, bool is_upward, LedgeSample& sample) const {
    const Rules& body = rules_->body;
    const auto [at_foot, most_at_foot, over_gap, most_over_gap] =
        is_upward ? std::tuple(Leap::up, rules_->climb_height, Leap::up_across, rules_->jump_height)
                  : std::tuple(Leap::down, rules_->drop, Leap::across, rules_->drop);
    double reached = -infinity;
    for (const Stretch& stretch : stretches_) {
        const Landing landing = landing_on(stretch, ledge, along);
        const double fall = sample.height - landing.height;
        if (landing.layer == nullptr || fall < -body.climb) {
            continue;
        }
        const auto crosses_gap = [&] {
            return landing.start > LinkRules::slack && landing.start <= rules_->jump + 2 &&
                   is_worth_crossing(edge, ledge, along, stretch.entry);
        };
        if (fall <= body.climb) {
            if (!is_upward && crosses_gap() &&
                !is_made_from_beyond(edge, ledge.to_lattice({along, 0}), stretch.entry.edge)) {
                sample[Leap::level] = landing;
            }
            return;
        }
        const bool is_at_foot = landing.start <= rules_->cliff_run(fall);
        const auto [leap, most] = is_at_foot ? std::pair(at_foot, most_at_foot) : std::pair(over_gap, most_over_gap);
        if (fall <= most + body.noise && landing.height > reached + body.climb &&
            (is_at_foot || (sample[leap].layer == nullptr && crosses_gap()))) {
            sample[leap] = landing;
            reached = landing.height;
        }
    }
}

// The far side must face the ledge, within 60 degrees, and be more than a few steps away on foot.
bool LandingFinder::is_worth_crossing(Index edge, const Ledge& ledge, double along, const RayCrossing& entry) const {
    const BoundaryEdge& far = ground_->boundary.edges[entry.edge];
    return dot(normalized(to_vec2d(far.from - far.to)), ledge.along) >= 0.5 &&
           !ground_->is_short_walk(edge, ledge.to_lattice({along, 0}), entry.edge, ledge.to_lattice({along, entry.out}),
                                   LinkRules::short_walk(entry.out));
}

// Of two ledges that face each other, the one that looks more in a fixed direction makes the jump, provided that its
// own line out comes to this point. Few levels are laid out at right angles to that direction, where it is a near
// thing.
bool LandingFinder::is_made_from_beyond(Index own_edge, Vec2d point, Index far_edge) const {
    constexpr Vec2d favoured{0.93, 0.37};
    const auto& edges = ground_->boundary.edges;
    const Vec2d out = ground_->line_of(own_edge).out;
    const auto makes_it = [&](Index edge) {
        const Ledge far = ground_->line_of(edge);
        const Vec2d seen = far.from_lattice(point);
        return ground_->is_ledge[edge] != 0 && far.size >= cell_pitches && dot(far.out - out, favoured) > 0 &&
               dot(far.out, out) <= -0.5 && seen.x >= -cell_pitches && seen.x <= far.size + cell_pitches &&
               seen.y > 0 && seen.y <= rules_->jump + 2;
    };
    const auto is_near = [&](Point corner) { return length(to_vec2d(corner) - point) <= rules_->longest(); };
    const BoundaryEdge& far = edges[far_edge];
    return makes_it(far_edge) || (is_near(far.to) && makes_it(far.next)) ||
           (is_near(far.from) && makes_it(far.previous));
}

} // namespace wend::detail
