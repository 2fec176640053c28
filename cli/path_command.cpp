#include "commands.hpp"
#include "console.hpp"
#include "ground.hpp"
#include "json_reports.hpp"
#include "names.hpp"
#include "stopwatch.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli {
namespace {

struct Trip {
    Vec3 from{};
    Vec3 to{};
    std::size_t line = 0;
    Path path{};
    double microseconds = 0;
};

bool is_complete(const Trip& trip) { return trip.path.status == PathStatus::complete; }

Result<Trip> travel(const NavMesh& mesh, const io::Pair& pair, const PathOptions& options) {
    const Surface surface = mesh.surface();
    const auto from = io::position_of(pair.from, surface.info());
    const auto to = from ? io::position_of(pair.to, surface.info()) : from;
    if (!to) {
        return to.error();
    }
    const Stopwatch stopwatch;
    auto path = mesh.find_path(*from, *to, options);
    const double microseconds = stopwatch.microseconds();
    if (!path) {
        return path.error();
    }
    return Trip{*from, *to, pair.line, *std::move(path), microseconds};
}

/// All before any is printed, so that a bad row leaves no half of a result.
Result<std::vector<Trip>> travel_all(const Arguments& arguments, const NavMesh& mesh, std::span<const io::Pair> pairs) {
    std::vector<Trip> trips;
    for (const io::Pair& pair : pairs) {
        auto trip = travel(mesh, pair, arguments.path_options);
        if (!trip) {
            return arguments.pairs.empty() ? trip.error() : located(trip.error(), arguments.pairs, pair.line);
        }
        trips.push_back(*std::move(trip));
    }
    return trips;
}

std::string end_off_mesh(const Arguments& arguments, const NavMesh& mesh, const Trip& trip) {
    const double limit = arguments.path_options.snap_distance.value_or(mesh.snap_distance());
    const auto start = mesh.nearest(trip.from, limit);
    const bool start_is_on = start && start->has_value();
    return fmt::format("the {} is more than {} from the mesh (--snap-distance), which lies within {} to {}",
                       start_is_on ? "goal" : "start", length_text(limit), point_text(mesh.surface().info().min),
                       point_text(mesh.surface().info().max));
}

std::string trip_summary(const Trip& trip) {
    if (trip.path.status == PathStatus::off_mesh) {
        return std::string{name_of(trip.path.status)};
    }
    return fmt::format("{}: length {} ({} in plan), {}", name_of(trip.path.status), length_text(trip.path.length),
                       length_text(trip.path.plan_length), counted(trip.path.points.size(), "point"));
}

std::string single_text(const Arguments& arguments, const NavMesh& mesh, const Trip& trip) {
    if (trip.path.status == PathStatus::off_mesh) {
        return fmt::format("{}: {}\n", trip_summary(trip), end_off_mesh(arguments, mesh, trip));
    }
    std::string text = trip_summary(trip) + '\n';
    for (const Vec3& point : trip.path.points) {
        text += fmt::format("  {}\n", point_text(point));
    }
    if (trip.path.status == PathStatus::partial) {
        text += "The goal can't be reached; the path ends as near to it as it can.\n";
    }
    return text;
}

std::string batch_summary(std::span<const Trip> trips) {
    return fmt::format("{}, {} complete", counted(trips.size(), "path"), std::ranges::count_if(trips, is_complete));
}

void print_trips(const Arguments& arguments, const NavMesh& mesh, std::span<const Trip> trips) {
    for (const Trip& trip : trips) {
        if (arguments.json) {
            print_result(arguments, path_json(trip.path, trip.microseconds));
        } else if (arguments.pairs.empty()) {
            print_result(arguments, single_text(arguments, mesh, trip));
        } else {
            print_result(arguments, fmt::format("line {}: {}\n", trip.line, trip_summary(trip)));
        }
    }
    if (!arguments.json && !arguments.pairs.empty()) {
        print_result(arguments, batch_summary(trips) + '\n');
    }
}

/// Straight lines between corners would cut through hills, so a picture's paths always follow the ground.
io::Picture picture_of(const Arguments& arguments, const NavMesh& mesh, std::span<const Trip> trips) {
    PathOptions options = arguments.path_options;
    options.follow_ground = true;
    io::Picture picture{.caption = arguments.pairs.empty() ? "Path " + trip_summary(trips[0]) : batch_summary(trips)};
    for (const Trip& trip : trips) {
        const auto draped = mesh.find_path(trip.from, trip.to, options);
        picture.paths.push_back({(draped ? *draped : trip.path).points, trip.from, trip.to, is_complete(trip)});
    }
    return picture;
}

Result<std::vector<io::Pair>> read_pairs(const Arguments& arguments) {
    if (arguments.from && arguments.to) {
        return std::vector{io::Pair{*arguments.from, *arguments.to}};
    }
    return io::read_pairs(arguments.pairs);
}

} // namespace

Result<Outcome> path_command(const Arguments& arguments, const Scheduler& scheduler) {
    const auto pairs = read_pairs(arguments);
    const auto ground = pairs ? load_ground(arguments, scheduler) : pairs.error();
    const auto trips = ground ? travel_all(arguments, ground->mesh, *pairs) : ground.error();
    if (!trips) {
        return trips.error();
    }
    if (!arguments.picture.empty()) {
        if (const auto drawn = write_picture(arguments, *ground, picture_of(arguments, ground->mesh, *trips)); !drawn) {
            return drawn.error();
        }
    }
    print_trips(arguments, ground->mesh, *trips);
    return arguments.pairs.empty() && !is_complete(trips->front()) ? Outcome::no : Outcome::done;
}

} // namespace wend::cli
