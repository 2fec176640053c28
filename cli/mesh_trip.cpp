// Paths on a mesh.
#include "trip.hpp"

#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::cli {

Trip travel(const Arguments& arguments, const NavMesh& mesh, const io::Pair& pair) {
    const SurfaceInfo surface = mesh.surface().info();
    Trip trip{io::position_of(pair.from, surface), io::position_of(pair.to, surface)};
    const io::Stopwatch stopwatch;
    trip.path = or_throw(mesh.find_path(trip.from, trip.to, arguments.path_options));
    trip.microseconds = stopwatch.microseconds();
    return trip;
}

std::size_t nearest_goal(const Arguments& arguments, const NavMesh& mesh, const io::Place& start) {
    const auto position = [&](const io::Place& place) { return io::position_of(place, mesh.surface().info()); };
    std::vector<Vec3> goals;
    std::ranges::transform(arguments.goals, std::back_inserter(goals), position);
    return or_throw(mesh.find_path_to_nearest(position(start), goals, arguments.path_options)).goal;
}

std::optional<double> make_ready(const Arguments& arguments, NavMesh& mesh, std::span<const io::Pair> pairs,
                                 const Scheduler& scheduler) {
    constexpr std::size_t samples = 8;
    constexpr std::uint64_t work_to_prepare_a_corner = 40;
    if (pairs.size() < 2 * samples) {
        return {};
    }
    std::uint64_t work = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        const auto trip =
            attempt([&] { return travel(arguments, mesh, pairs[(((2 * i) + 1) * pairs.size()) / (2 * samples)]); });
        work += trip ? trip->path.work : 0; // A bad row is reported in its turn.
    }
    if (work * pairs.size() < samples * work_to_prepare_a_corner * mesh.info().corners) {
        return {};
    }
    const io::Stopwatch stopwatch;
    const auto prepared = or_throw(mesh.prepare(scheduler));
    return prepared.bytes == 0 ? std::nullopt : std::optional{stopwatch.microseconds() / 1000};
}

std::string why_off(const Arguments& arguments, const NavMesh& mesh, const Trip& trip) {
    const double limit = arguments.path_options.snap_distance.value_or(mesh.snap_distance());
    const auto start = mesh.nearest(trip.from, limit);
    const bool start_is_on = start && start->has_value();
    return fmt::format("the {} is more than {} from the mesh (--snap-distance), which lies within {} to {}",
                       start_is_on ? "goal" : "start", io::length_text(limit),
                       io::point_text(mesh.surface().info().min), io::point_text(mesh.surface().info().max));
}

Path draped_path(const Arguments& arguments, const NavMesh& mesh, const Trip& trip) {
    PathOptions options = arguments.path_options;
    options.follow_ground = true;
    const auto draped = mesh.find_path(trip.from, trip.to, options);
    return draped ? *draped : trip.path;
}

} // namespace wend::cli
