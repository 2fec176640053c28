#include "mesh_trip.hpp"

#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::cli {

Result<Trip> travel(const Arguments& arguments, const NavMesh& mesh, const io::Pair& pair) {
    const Surface surface = mesh.surface();
    const auto from = io::position_of(pair.from, surface.info());
    const auto to = from ? io::position_of(pair.to, surface.info()) : from;
    if (!to) {
        return to.error();
    }
    const io::Stopwatch stopwatch;
    auto path = mesh.find_path(*from, *to, arguments.path_options);
    const double microseconds = stopwatch.microseconds();
    if (!path) {
        return path.error();
    }
    return Trip{*from, *to, *std::move(path), microseconds};
}

Result<std::size_t> nearest_goal(const Arguments& arguments, const NavMesh& mesh, const io::Place& start) {
    const Surface surface = mesh.surface();
    std::vector<Vec3> goals;
    for (const io::Place& place : arguments.goals) {
        const auto goal = io::position_of(place, surface.info());
        if (!goal) {
            return goal.error();
        }
        goals.push_back(*goal);
    }
    const auto from = io::position_of(start, surface.info());
    const auto nearest = from ? mesh.find_path_to_nearest(*from, goals, arguments.path_options) : from.error();
    return nearest ? Result<std::size_t>(nearest->goal) : nearest.error();
}

Result<std::optional<double>> make_ready(const Arguments& arguments, NavMesh& mesh, std::span<const io::Pair> pairs,
                                         const Scheduler& scheduler) {
    constexpr std::size_t samples = 8;
    constexpr std::uint64_t work_to_prepare_a_corner = 40;
    if (pairs.size() < 2 * samples) {
        return std::optional<double>{};
    }
    std::uint64_t work = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        const auto trip = travel(arguments, mesh, pairs[(((2 * i) + 1) * pairs.size()) / (2 * samples)]);
        work += trip ? trip->path.work : 0; // A bad row is reported in its turn.
    }
    if (work * pairs.size() < samples * work_to_prepare_a_corner * mesh.info().corners) {
        return std::optional<double>{};
    }
    const io::Stopwatch stopwatch;
    const auto prepared = mesh.prepare(scheduler);
    if (!prepared) {
        return prepared.error();
    }
    return prepared->bytes == 0 ? std::nullopt : std::optional{stopwatch.microseconds() / 1000};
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
