#include "explain/rims.hpp"

#include "base/disjoint_sets.hpp"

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

} // namespace wend::detail
