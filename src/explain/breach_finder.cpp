#include "explain/breach_finder.hpp"

#include "base/disjoint_sets.hpp"
#include "base/ordered.hpp"
#include "base/sort.hpp"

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
    quicksort(starts.begin(), starts.end());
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

    void pair(const FloorEdge& first, const FloorEdge& second, double widest) {
        const auto horizontal = [&](const Vec3& point) { return horizontal_at(*parameters_, point); };
        const auto [along_first, along_second] =
            nearest_fractions(horizontal(first.edge.from), horizontal(first.edge.to), horizontal(second.edge.from),
                              horizontal(second.edge.to), parameters_->cell / 8);
        const BreachSide one = side_at(first, along_first);
        const BreachSide other = side_at(second, along_second);
        const Vec2d way = horizontal(other.position) - horizontal(one.position);
        const double width = length(way);
        const bool are_facing = width <= parameters_->cell / 2
                                    ? dot(first.inward, second.inward) < -0.5
                                    : dot(way, first.inward) < -0.3 * width && dot(way, second.inward) > 0.3 * width;
        if (width <= widest && are_facing) {
            offer_both_ways(one, other);
        }
    }

    void look_down(const FloorEdge& stretch) {
        const BreachSide top = side_at(stretch, 0.5);
        const RadiusLadder& ladder = *search_.ladder;
        const double up = parameters_->up_of(top.position) - stretch.edge.measure;
        const Vec3 beneath = point_at(*parameters_, horizontal_at(*parameters_, top.position), up);
        if (const Standpoint stand = ladder.stand_at(beneath, stretch.inward * -1); stand.node != none) {
            offer_both_ways(top, {beneath, EdgeCause::step, stretch.edge.measure, stand});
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
    static BreachSide side_at(const FloorEdge& stretch, double along) {
        return {between(stretch.edge.from, stretch.edge.to, along), stretch.edge.cause, stretch.edge.measure,
                stretch.stand};
    }

    void offer_both_ways(const BreachSide& one, const BreachSide& other) {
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

Vector<FloorEdge> find_floor_edges(const RadiusLadder& ladder) {
    const Surface surface = ladder.mesh(0).surface();
    const Parameters& parameters = surface.data()->parameters;
    const std::vector<OutlineEdge> edges = surface.outline();
    const Vector<double> runs = run_lengths(edges, parameters);
    const double longest = std::max(2 * parameters.height, 8 * parameters.cell);
    Vector<FloorEdge> floor_edges;
    for (Index number = 0; number < count(edges); ++number) {
        const OutlineEdge& edge = edges[number];
        const Vec2d along = horizontal_at(parameters, edge.to) - horizontal_at(parameters, edge.from);
        Index rung = 0; // A wall's cause says nothing of how wide a link through it could be.
        while (edge.cause != EdgeCause::wall && rung + 1 < ladder.rungs() &&
               2 * ladder.radius(rung) > runs[number] + 2 * parameters.cell) {
            ++rung;
        }
        const auto pieces = static_cast<Index>(std::ceil(length(along) / longest));
        for (Index piece = 0; piece < pieces; ++piece) {
            FloorEdge stretch{edge, normalized(left_of(along))};
            stretch.edge.from = between(edge.from, edge.to, static_cast<double>(piece) / pieces);
            stretch.edge.to = between(edge.from, edge.to, (piece + 1.0) / pieces);
            stretch.stand = ladder.stand_at(between(stretch.edge.from, stretch.edge.to), stretch.inward);
            if (stretch.stand.node != none) {
                stretch.stand.node = ladder.lowered(stretch.stand.node, rung);
                floor_edges.push_back(stretch);
            }
        }
    }
    return floor_edges;
}

Vector<Breach> find_breaches(const BreachSearch& search, double widest) {
    const Parameters& parameters = search.ladder->mesh(0).data()->mesh.parameters();
    Vector<Box> boxes;
    boxes.reserve(search.floor_edges.size());
    for (const FloorEdge& stretch : search.floor_edges) {
        boxes.push_back(Box::of(rounded(parameters.to_lattice(stretch.edge.from)),
                                rounded(parameters.to_lattice(stretch.edge.to))));
    }
    const BoxGrid grid(std::move(boxes));
    const auto reach = static_cast<std::int32_t>(std::min<double>(parameters.to_pitches(widest), 2.0 * lattice_limit));
    BreachFinder finder(search);
    for (Index first = 0; first < count(search.floor_edges); ++first) {
        const FloorEdge& stretch = search.floor_edges[first];
        grid.each(grid.box(first).grown(reach), [&](Index second) {
            const FloorEdge& other = search.floor_edges[second];
            if (second > first && other.stand.node != stretch.stand.node && dot(stretch.inward, other.inward) < 0.5) {
                finder.pair(stretch, other, widest);
            }
        });
        if (stretch.edge.cause == EdgeCause::ledge && stretch.edge.measure < infinity) {
            finder.look_down(stretch);
        }
    }
    return finder.take();
}

} // namespace wend::detail
