#include "checks.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace wend::test {

void for_each_seed(int count, const std::function<void(Random&)>& test) {
    const char* factor = std::getenv("WEND_SEEDS");
    const int seeds = count * (factor == nullptr ? 1 : std::max(1, std::stoi(factor)));
    for (int seed = 1; seed <= seeds && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(describe("seed", seed));
        Random random{static_cast<std::uint64_t>(seed)};
        test(random);
    }
}

void abandon(const std::string& reason) {
    ADD_FAILURE() << reason; // Before the exception unwinds the traces that name the seed.
    throw std::runtime_error{reason};
}

NavMesh baked_mesh(const Triangles& level, double radius, const BakeSettings& settings) {
    return must(cut(must(bake(level, settings)), radius));
}

NavMesh exact_mesh(const Floor& floor, double radius, const BakeSettings& settings) {
    return must(cut(must(surface_from_floor(floor, settings)), radius));
}

bool stands_on(const NavMesh& mesh, Vec3 point, double reach) { return must(mesh.height(point, reach)).has_value(); }

testing::AssertionResult walks(const NavMesh& mesh, Vec3 from, Vec3 to) {
    const Path path = must(mesh.find_path(from, to));
    if (path.status != PathStatus::complete) {
        return testing::AssertionFailure() << "status " << static_cast<int>(path.status) << " from " << from << " to "
                                           << to << ", ending at " << (path.points.empty() ? from : path.points.back());
    }
    const double moved = std::max(distance(path.points.front(), from), distance(path.points.back(), to));
    return testing::AssertionResult{moved < 0.3} << "a path joins " << path.points.front() << " and "
                                                 << path.points.back() << " for " << from << " and " << to;
}

double clearance_of(const Path& path, std::span<const Segment> walls) {
    double least = infinity;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        for (const Segment& wall : walls) {
            least = std::min(least, gap_between({plan(path.points[i - 1]), plan(path.points[i])}, wall));
        }
    }
    return least;
}

std::vector<Vec3> points_along(const Path& path, double spacing) {
    std::vector<Vec3> points;
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const int steps = static_cast<int>(plan_distance(path.points[i - 1], path.points[i]) / spacing) + 1;
        for (int step = 1; step <= steps; ++step) {
            points.push_back(between(path.points[i - 1], path.points[i], static_cast<double>(step) / steps));
        }
    }
    return points;
}

testing::AssertionResult keep_clear(std::span<const Vec3> points, const SourceLevel& level, const NavMesh& mesh) {
    const double needed = mesh.info().radius - (mesh.surface().info().cell / 4);
    for (const Vec3 point : points) {
        if (const double clearance = level.clearance(point, needed); clearance < needed) {
            return testing::AssertionFailure() << point << " keeps " << clearance << " of " << mesh.info().radius;
        }
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult matches(const Path& path, const std::optional<Route>& route, double pitch) {
    if (path.status != (route ? PathStatus::complete : PathStatus::partial)) {
        return testing::AssertionFailure()
               << "status " << static_cast<int>(path.status) << " with length " << path.plan_length
               << "; the reference has " << (route ? "a" : "no") << " route";
    }
    if (route && !(std::abs(path.plan_length - route->length) <=
                   2 * pitch * static_cast<double>(std::max(path.points.size(), route->points)))) {
        return testing::AssertionFailure() << "length " << path.plan_length << " for " << route->length << ", along "
                                           << testing::PrintToString(path.points);
    }
    return testing::AssertionSuccess();
}

} // namespace wend::test
