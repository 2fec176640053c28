#include "support/crossings.hpp"

#include "support/draws.hpp"

#include <algorithm>

namespace wend::test {
namespace {

std::vector<Vec3> part_above(const std::vector<Vec3>& polygon, double height, double sense) {
    std::vector<Vec3> part;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3 from = polygon[i];
        const Vec3 to = polygon[(i + 1) % polygon.size()];
        if ((from.y - height) * sense > 0) {
            part.push_back(from);
        }
        if (((from.y - height) * sense > 0) != ((to.y - height) * sense > 0)) {
            part.push_back(between(from, to, (height - from.y) / (to.y - from.y)));
        }
    }
    return part;
}

double room_beside(const Triangle& triangle, Vec3 foot, const SurfaceInfo& agent, double limit) {
    const double bottom = foot.y + agent.climb + (agent.cell / 32);
    const Vec3 normal = normal_of(triangle);
    if (normal.y >= length(normal) * std::cos(radians(agent.slope + 0.01)) &&
        dot(normal, lift(plan(foot), bottom) - triangle[0]) >= 0) {
        return limit;
    }
    Outline outline;
    for (const Vec3 corner : part_above(part_above({triangle.begin(), triangle.end()}, bottom, 1),
                                        foot.y + agent.height - (agent.cell / 32), -1)) {
        outline.push_back(plan(corner));
    }
    if (outline.empty()) {
        return limit;
    }
    return winds_round(outline, plan(foot)) ? 0 : std::min(limit, distance_to(edges_of(outline), plan(foot)));
}

} // namespace

std::vector<Crossing> draw_crossings(const NavMesh& mesh, Random& random) {
    std::vector<Crossing> crossings;
    for (const MeshLink& seen : mesh.links()) {
        const Link& link = seen.link;
        const Vec3 way = lift(unit(plan(link.to) - plan(link.from)));
        const auto near = [&](Vec3 end, double sense) {
            return end + way * (sense * mesh.info().radius) +
                   lift(left_of(plan(way)) * (draw(random, -0.5, 0.5) * link.width));
        };
        for (int trip = 0; seen.is_attached && trip < 2; ++trip) {
            const Vec3 to = near(link.to, 1); // Compilers differ in the order of arguments.
            const Result<Path> path = mesh.find_path(near(link.from, -1), to);
            for (std::size_t i = 0; path && i < std::min<std::size_t>(path->links.size(), 2); ++i) {
                const PathLink& taken = path->links[i];
                crossings.push_back({taken.tag, path->points[taken.point], path->points[taken.point + 1]});
            }
        }
    }
    return crossings;
}

double room_along(std::span<const Vec3> feet, std::span<const Triangle> level, const SurfaceInfo& agent, double limit) {
    Vec3 low = feet.front();
    Vec3 high = low;
    for (const Vec3 foot : feet) {
        low = {std::min(low.x, foot.x - limit), std::min(low.y, foot.y), std::min(low.z, foot.z - limit)};
        high = {std::max(high.x, foot.x + limit), std::max(high.y, foot.y + agent.height),
                std::max(high.z, foot.z + limit)};
    }
    double room = limit;
    for (const Triangle& triangle : level) {
        const auto is_apart = [&](double Vec3::* axis) {
            const auto [least, most] = std::minmax({triangle[0].*axis, triangle[1].*axis, triangle[2].*axis});
            return most < low.*axis || least > high.*axis;
        };
        if (!is_apart(&Vec3::x) && !is_apart(&Vec3::z) && !is_apart(&Vec3::y)) {
            for (const Vec3 foot : feet) {
                room = room_beside(triangle, foot, agent, room);
            }
        }
    }
    return room;
}

double intrusion_in_the_air(std::span<const Vec3> feet, std::span<const Triangle> level, const SurfaceInfo& agent,
                            double radius) {
    const std::array ends{feet.front(), feet.back()};
    return room_along(ends, level, agent, radius) - room_along(feet, level, agent, radius);
}

std::vector<Vec3> points_of(const Crossing& crossing, int parts) {
    std::vector<Vec3> points;
    for (int part = 0; part <= parts; ++part) {
        points.push_back(point_on_link(crossing.from, crossing.to, crossing.tag.arc_height, 1.0 * part / parts));
    }
    return points;
}

} // namespace wend::test
