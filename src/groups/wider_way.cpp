#include "groups/wider_way.hpp"

#include "base/vec3.hpp"
#include "crowd/legs.hpp"
#include "jobs/mesh_job.hpp"
#include "path/blockers.hpp"
#include "query/locate.hpp"
#include "query/walk.hpp"

namespace wend::detail {
namespace {

double length_of_way(const PathData& path, const Parameters& parameters) {
    double size = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        size += horizontal_distance(parameters, path.points[i - 1], path.points[i]);
    }
    return size;
}

// The shortest of a few lines from wall to wall through the spot, none of them along the path.
Bottleneck gap_across(const Agent& pilot, Spot spot, Vec2d heading, double reach) {
    const Mesh& mesh = *pilot.mesh;
    Bottleneck gap{.width = 2 * reach};
    for (const double slant : {0.0, -0.45, 0.45, -1.0, 1.0}) {
        const Vec2d across = normalized(left_of(heading) + heading * slant) * reach;
        const Spot left = raycast(mesh, spot, rounded_within_lattice(to_vec2d(spot.at) + across), pilot.excluded).spot;
        const Spot right = raycast(mesh, spot, rounded_within_lattice(to_vec2d(spot.at) - across), pilot.excluded).spot;
        if (length(left.at - right.at) < gap.width) {
            gap = {between(position_of(mesh, left), position_of(mesh, right), 0.5), length(left.at - right.at)};
        }
    }
    return gap;
}

// Gives the delay at the narrowest, and lists all that are nearly as bad. Those at its very ends can't be gone round.
double list_bottlenecks(const PathData& path, const Agent& pilot, std::span<const Marcher> marchers,
                        Vector<Bottleneck>& gaps, std::uint64_t& work) {
    constexpr double floor_for_each = 8.5; // In a queue that moves, in squared sizes.
    const Mesh& mesh = *pilot.mesh;
    const Parameters& parameters = mesh.parameters();
    double area = 0;
    for (const Marcher& marcher : marchers) {
        area += floor_for_each * size_of(*marcher.agent) * size_of(*marcher.agent);
    }
    const double side = std::sqrt(area);
    const double whole = length_of_way(path, parameters);
    const double spacing = std::max(3 * size_of(pilot), whole / 400);
    const auto known = static_cast<std::ptrdiff_t>(gaps.size());
    double longest = 0;
    double along = 0;
    for (std::size_t leg = 0; leg + 1 < path.points.size(); ++leg) {
        const Vec2d from = parameters.to_lattice(path.points[leg]);
        const Vec2d way = parameters.to_lattice(path.points[leg + 1]) - from;
        const Index parts = link_on_leg(path.links, leg) == nullptr ? 1 + floor_to_int(length(way) / spacing) : 0;
        Spot spot = locate(mesh, path.points[leg], parameters.height / 2).spot;
        for (Index part = 0; part < parts && spot.found(); ++part) {
            spot = slide(mesh, spot, rounded(from + way * (1.0 * part / parts))).spot;
            const double here = along + length(way) * part / parts;
            Bottleneck gap = gap_across(pilot, spot, normalized(way), side);
            gap.delay = area / (gap.width + 2 * size_of(pilot)) - 1.5 * side;
            if (gap.delay > 0 && here > side && here < whole - side) {
                gaps.push_back(gap);
                longest = std::max(longest, gap.delay);
            }
        }
        along += length(way);
        work += std::uint64_t{10} * parts;
    }
    const auto is_milder = [&](const Bottleneck& gap) { return gap.delay < 0.6 * longest; };
    gaps.erase(std::remove_if(gaps.begin() + known, gaps.end(), is_milder), gaps.end());
    return longest;
}

} // namespace

bool begin_scouting(Group& group, const Agent& pilot, std::span<const Marcher> marchers, std::uint64_t& work) {
    const auto is_apart = [&](const Vec3& point) { return pilot.frames().differ(point, pilot.position); };
    group.scouting.shunned.clear();
    group.scouting.delay = 0;
    if (marchers.size() <= most_in_a_squad || group.path.status != PathStatus::complete || pilot.has_costs() ||
        std::any_of(group.path.points.begin(), group.path.points.end(), is_apart)) {
        return false;
    }
    Scouting& scouting = group.scouting;
    scouting.rounds = 0;
    scouting.delay = list_bottlenecks(group.path, pilot, marchers, scouting.shunned, work);
    scouting.best = length_of_way(group.path, pilot.mesh->parameters()) + scouting.delay;
    return scouting.delay > scouting.best / 50;
}

bool scout(Group& group, const Agent& pilot, std::span<const Marcher> marchers, Upkeep& upkeep, std::uint64_t& work) {
    constexpr std::size_t most_rounds = 10;
    constexpr std::size_t most_shunned = 100;
    constexpr std::uint64_t most_work_without_graph = 20'000;
    const Mesh& mesh = *pilot.mesh;
    const Parameters& parameters = mesh.parameters();
    const PathEnds ends{group.path.points.front(), group.path.points.back()};
    const Spot start = locate(mesh, ends.from, parameters.height / 2).spot;
    if (!start.found()) {
        return false;
    }
    Blockers blockers(mesh, start, rounded(parameters.to_lattice(ends.to)), 0);
    for (const Bottleneck& gap : group.scouting.shunned) {
        const double level = parameters.height_of(gap.middle);
        blockers.add({{parameters.to_lattice(gap.middle)},
                      gap.width / 2 + 2,
                      level - 0.9 * parameters.height,
                      level + 0.9 * parameters.height},
                     0);
    }
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-static-cast-downcast): it walks a mesh.
    const auto& job = static_cast<const MeshJob&>(pilot.navigator->job());
    const bool has_graph = upkeep.graph_for(job.mesh(), job.filter(), false) != nullptr;
    WaySearch search{has_graph ? never : most_work_without_graph, has_graph, {}, &blockers};
    const PathData* way = pilot.navigator->find_way(ends, search);
    work += search.effort + upkeep.take_work();
    const auto is_apart = [&](const Vec3& point) { return pilot.frames().differ(point, ends.from); };
    if (way == nullptr || way->status != PathStatus::complete ||
        length_of_way(*way, parameters) >= group.scouting.best ||
        std::any_of(way->points.begin(), way->points.end(), is_apart)) {
        return false;
    }
    Scouting& scouting = group.scouting;
    const double delay = list_bottlenecks(*way, pilot, marchers, scouting.shunned, work);
    if (const double time = length_of_way(*way, parameters) + delay; time < scouting.best) {
        scouting.best = time;
        scouting.delay = delay;
        group.path = *way;
    }
    return delay > scouting.best / 50 && ++scouting.rounds < most_rounds && scouting.shunned.size() < most_shunned;
}

} // namespace wend::detail
