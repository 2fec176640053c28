#include "explain/breach_finder.hpp"

#include "base/disjoint_sets.hpp"
#include "base/ordered.hpp"

namespace wend::detail {
namespace {

// For each edge, the length of the unbroken run that has its cause, across the borders of tiles too.
Vector<double> run_lengths(std::span<const OutlineEdge> edges, const Parameters& parameters) {
    const auto key_of = [&](const Vec3& point) { return rounded(parameters.to_lattice(point) * (1.0 / cell_pitches)); };
    Vector<std::pair<Point, Index>> starts;
    starts.reserve(edges.size());
    for (Index edge = 0; edge < count(edges); ++edge) {
        starts.emplace_back(key_of(edges[edge].from), edge);
    }
    std::sort(starts.begin(), starts.end());
    DisjointSets runs(count(edges));
    for (Index edge = 0; edge < count(edges); ++edge) {
        const Point end = key_of(edges[edge].to);
        for (auto next = std::lower_bound(starts.begin(), starts.end(), std::pair(end, Index{0}));
             next != starts.end() && next->first == end; ++next) {
            const OutlineEdge& other = edges[next->second];
            if (other.cause == edges[edge].cause && distance_of(other.from, edges[edge].to) < parameters.cell) {
                runs.join(edge, next->second);
            }
        }
    }
    Vector<double> lengths(edges.size());
    for (Index edge = 0; edge < count(edges); ++edge) {
        lengths[runs.find(edge)] += distance_of(edges[edge].from, edges[edge].to);
    }
    for (Index edge = 0; edge < count(edges); ++edge) {
        lengths[edge] = lengths[runs.find(edge)];
    }
    return lengths;
}

class BreachFinder {
public:
    explicit BreachFinder(const BreachSearch& search)
        : search_(search), parameters_(&search.ladder->mesh(0).data()->mesh.parameters()) {}

    void pair(const Rim& first, const Rim& second, double widest) {
        const auto plan = [&](const Vec3& point) { return plan_at(*parameters_, point); };
        const auto [along_first, along_second] =
            nearest_fractions(plan(first.edge.from), plan(first.edge.to), plan(second.edge.from), plan(second.edge.to),
                              parameters_->cell / 8);
        const Brink one = brink_of(first, along_first);
        const Brink other = brink_of(second, along_second);
        const Vec2d way = plan(other.position) - plan(one.position);
        const double width = length(way);
        const bool are_facing = width <= parameters_->cell / 2
                                    ? dot(first.inward, second.inward) < -0.5
                                    : dot(way, first.inward) < -0.3 * width && dot(way, second.inward) > 0.3 * width;
        if (width <= widest && are_facing) {
            offer_both_ways(one, other);
        }
    }

    void look_down(const Rim& rim) {
        const Brink top = brink_of(rim, 0.5);
        const Ladder& ladder = *search_.ladder;
        const double up = parameters_->up_of(top.position) - rim.edge.measure;
        const Vec3 beneath = point_at(*parameters_, plan_at(*parameters_, top.position), up);
        if (const Stand stand = ladder.stand_at(beneath, rim.inward * -1); stand.node != none) {
            offer_both_ways(top, {beneath, EdgeCause::step, rim.edge.measure, stand});
        }
    }

    Vector<Breach> take() {
        Vector<Breach> all;
        for (const auto& [key, kept] : kept_) {
            all.insert(all.end(), kept.begin(), kept.end());
        }
        return all;
    }

private:
    static Brink brink_of(const Rim& rim, double along) {
        return {between(rim.edge.from, rim.edge.to, along), rim.edge.cause, rim.edge.measure, rim.stand};
    }

    void offer_both_ways(const Brink& one, const Brink& other) {
        if (one.stand.node != other.stand.node) {
            offer(judge_breach(one, other, *parameters_, search_.is_grid));
            offer(judge_breach(other, one, *parameters_, search_.is_grid));
        }
    }

    // Those that it keeps lie well apart, so that if one fails its trial the next is a real alternative.
    void offer(Breach breach) {
        constexpr std::size_t most_kept = 4;
        const double way = distance_of(search_.start, breach.position) + distance_of(breach.position, search_.goal);
        breach.severity += 0.05 * way / (way + distance_of(search_.start, search_.goal) + parameters_->height);
        Vector<Breach>& kept = kept_[{breach.from.node, breach.to.node, breach.remedy}];
        const auto is_near = [&](const Breach& other) {
            return distance_of(other.position, breach.position) < parameters_->height;
        };
        const auto worse = std::find_if(kept.begin(), kept.end(),
                                        [&](const Breach& other) { return other.severity > breach.severity; });
        if (std::none_of(kept.begin(), worse, is_near)) {
            const auto added = kept.insert(worse, breach);
            kept.erase(std::remove_if(added + 1, kept.end(), is_near), kept.end());
            kept.resize(std::min(kept.size(), most_kept));
        }
    }

    BreachSearch search_;
    const Parameters* parameters_;
    Map<std::tuple<Index, Index, Remedy>, Vector<Breach>> kept_;
};

} // namespace

Vector<Rim> find_rims(const Ladder& ladder) {
    const Surface surface = ladder.mesh(0).surface();
    const Parameters& parameters = surface.data()->parameters;
    const std::vector<OutlineEdge> edges = surface.outline();
    const Vector<double> runs = run_lengths(edges, parameters);
    const double longest = std::max(2 * parameters.height, 8 * parameters.cell);
    Vector<Rim> rims;
    for (Index number = 0; number < count(edges); ++number) {
        const OutlineEdge& edge = edges[number];
        const Vec2d along = plan_at(parameters, edge.to) - plan_at(parameters, edge.from);
        Index rung = 0; // A wall's cause says nothing of how wide a link through it could be.
        while (edge.cause != EdgeCause::wall && rung + 1 < ladder.rungs() &&
               2 * ladder.radius(rung) > runs[number] + 2 * parameters.cell) {
            ++rung;
        }
        const auto pieces = static_cast<Index>(std::ceil(length(along) / longest));
        for (Index piece = 0; piece < pieces; ++piece) {
            Rim rim{edge, normalized(left_of(along))};
            rim.edge.from = between(edge.from, edge.to, static_cast<double>(piece) / pieces);
            rim.edge.to = between(edge.from, edge.to, (piece + 1.0) / pieces);
            rim.stand = ladder.stand_at(between(rim.edge.from, rim.edge.to), rim.inward);
            if (rim.stand.node != none) {
                rim.stand.node = ladder.lowered(rim.stand.node, rung);
                rims.push_back(rim);
            }
        }
    }
    return rims;
}

Vector<Breach> find_breaches(const BreachSearch& search, double widest) {
    const Parameters& parameters = search.ladder->mesh(0).data()->mesh.parameters();
    Vector<Box> boxes;
    boxes.reserve(search.rims.size());
    for (const Rim& rim : search.rims) {
        boxes.push_back(
            Box::of(rounded(parameters.to_lattice(rim.edge.from)), rounded(parameters.to_lattice(rim.edge.to))));
    }
    const BoxGrid grid(std::move(boxes));
    const auto reach = static_cast<std::int32_t>(std::min<double>(parameters.to_pitches(widest), 2.0 * lattice_limit));
    BreachFinder finder(search);
    for (Index first = 0; first < count(search.rims); ++first) {
        const Rim& rim = search.rims[first];
        grid.each(grid.box(first).grown(reach), [&](Index second) {
            const Rim& other = search.rims[second];
            if (second > first && other.stand.node != rim.stand.node && dot(rim.inward, other.inward) < 0.5) {
                finder.pair(rim, other, widest);
            }
        });
        if (rim.edge.cause == EdgeCause::ledge && rim.edge.measure < infinity) {
            finder.look_down(rim);
        }
    }
    return finder.take();
}

} // namespace wend::detail
