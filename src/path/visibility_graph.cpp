#include "path/visibility_graph.hpp"

#include "base/assert.hpp"
#include "base/parallel.hpp"

namespace wend::detail {
namespace {

constexpr std::uint64_t most_legs_for_a_corner = 256; // On average.
constexpr std::uint64_t most_legs = std::uint64_t{1} << 26U;

using Legs = Vector<VisibilityGraph::Leg>;

bool has_wall_on_left(Bend bend) { return bend % 2 == 0; }

struct CornerLegs {
    std::array<Legs, 2> legs{}; ///< For each of its bends.
    std::uint64_t work = 0;
};

CornerLegs find_legs(const Mesh& mesh, Index corner, VisibleCorners& visible) {
    visible.look_from_corner(mesh, corner);
    CornerLegs found{.work = visible.work()};
    for (const auto& [bend, heading] : visible.sightings()) {
        if (const Bend own = bend_at(mesh, corner, heading); own != none && corner_of(bend) != corner) {
            found.legs[own % 2].push_back({length(heading), bend});
        }
    }
    const Corner& vertex = mesh.corners[corner];
    for (const Bend bend : {2 * corner, (2 * corner) + 1}) {
        Legs& legs = found.legs[bend % 2];
        const std::int64_t turn = has_wall_on_left(bend) ? 1 : -1;
        std::sort(legs.begin(), legs.end(), [&](const auto& a, const auto& b) {
            const std::int64_t apart = vertex.is_full_turn ? 0
                                                           : side(vertex.at, mesh.corners[corner_of(b.to)].at,
                                                                  mesh.corners[corner_of(a.to)].at);
            return apart != 0 ? turn * apart > 0 : a.to < b.to;
        });
        legs.erase(std::unique(legs.begin(), legs.end(), [](const auto& a, const auto& b) { return a.to == b.to; }),
                   legs.end());
    }
    return found;
}

Vector<Index> corners_in_use(const Mesh& mesh) {
    Vector<bool> is_unused(mesh.corners.size());
    for (const Index corner : mesh.unused_corners) {
        is_unused[corner] = true;
    }
    Vector<Index> corners;
    for (Index corner = 0; corner < count(mesh.corners); ++corner) {
        if (!is_unused[corner]) {
            corners.push_back(corner);
        }
    }
    return corners;
}

// In rounds that each take corners from all over the mesh, so that it soon sees when to give up.
std::optional<Vector<CornerLegs>> find_all_legs(const Mesh& mesh, const Scheduler& scheduler) {
    constexpr Index rounds = 32;
    const Vector<Index> corners = corners_in_use(mesh);
    Vector<CornerLegs> corner_legs(mesh.corners.size());
    std::uint64_t legs = 0;
    std::size_t corners_done = 0;
    for (Index round = 0; round < std::min(rounds, count(corners)); ++round) {
        const Index items = (count(corners) - round + rounds - 1) / rounds;
        const auto corner_at = [&](Index item) { return corners[(item * rounds) + round]; };
        parallel_for<VisibleCorners>(scheduler, items, [&](VisibleCorners& visible, Index item) {
            corner_legs[corner_at(item)] = find_legs(mesh, corner_at(item), visible);
        });
        for (Index item = 0; item < items; ++item, ++corners_done) {
            legs += corner_legs[corner_at(item)].legs[0].size() + corner_legs[corner_at(item)].legs[1].size();
        }
        if (legs > most_legs_for_a_corner * (corners_done + rounds) ||
            legs * corners.size() > most_legs * corners_done) {
            return std::nullopt;
        }
    }
    return corner_legs;
}

} // namespace

std::optional<VisibilityGraph> VisibilityGraph::of(const Mesh& mesh, const Scheduler& scheduler) {
    std::optional<Vector<CornerLegs>> corner_legs = find_all_legs(mesh, scheduler);
    if (!corner_legs) {
        return std::nullopt;
    }
    VisibilityGraph graph;
    graph.firsts_.assign(1, 0);
    for (const CornerLegs& found : *corner_legs) {
        for (const Legs& legs : found.legs) {
            graph.firsts_.push_back(graph.firsts_.back() + count(legs));
        }
        graph.work_of_a_look_ += found.work;
    }
    graph.work_of_a_look_ /= std::max<std::size_t>(mesh.info.corners, 1);
    graph.legs_.reserve(graph.firsts_.back());
    for (CornerLegs& found : *corner_legs) {
        for (Legs& legs : found.legs) {
            graph.legs_.insert(graph.legs_.end(), legs.begin(), legs.end());
            legs = Legs();
        }
    }
    WEND_ASSERT(graph.legs_.size() == graph.firsts_.back());
    for (Index corner = 0; corner < graph.corners(); ++corner) {
        for (Index number = graph.firsts_[2 * corner]; number < graph.firsts_[(2 * corner) + 2]; ++number) {
            Leg& leg = graph.legs_[number];
            leg.successors =
                graph.count_successors(mesh, leg.to, mesh.corners[corner_of(leg.to)].at - mesh.corners[corner].at);
        }
    }
    return graph;
}

Index VisibilityGraph::count_successors(const Mesh& mesh, Bend bend, Point heading) const {
    const std::span<const Leg> legs = legs_from(bend);
    const Corner& vertex = mesh.corners[corner_of(bend)];
    const auto is_taut = [&](const Leg& leg) {
        const std::int64_t turn = cross(heading, mesh.corners[corner_of(leg.to)].at - vertex.at);
        return vertex.is_full_turn || (has_wall_on_left(bend) ? turn >= 0 : turn <= 0);
    };
    return static_cast<Index>(std::partition_point(legs.begin(), legs.end(), is_taut) - legs.begin());
}

} // namespace wend::detail
