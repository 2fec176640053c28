#include "commands.hpp"
#include "console.hpp"
#include "ground.hpp"
#include "reports.hpp"
#include "trip.hpp"

#include <wend/io/names.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli {
namespace {

constexpr const char* pointer_to_explain = "`wend explain` with the same source and ends says what is in the way.\n";

struct Journey {
    std::vector<Trip> trips{};
    std::optional<double> preparation{}; ///< In milliseconds.
};

/// Calls `work` with the mesh, or where there is none, the grid.
template <class Work> auto on_ground(const Ground& ground, Work work) {
    return ground.mesh() != nullptr ? work(*ground.mesh()) : work(*ground.grid());
}

/// All before any is printed, so that a bad row leaves no half of a result.
Journey travel_all(const Arguments& arguments, Ground& ground, std::span<const io::Pair> pairs,
                   const Scheduler& scheduler) {
    Journey journey;
    if (ground.cut_mesh) {
        journey.preparation = make_ready(arguments, *ground.cut_mesh, pairs, scheduler);
    } else if (ground.source.grid) {
        journey.preparation = make_ready(arguments, *ground.source.grid, pairs.size());
    }
    for (const io::Pair& pair : pairs) {
        const auto find = [&] {
            return on_ground(ground, [&](const auto& on) { return travel(arguments, on, pair); });
        };
        journey.trips.push_back(arguments.pairs.empty() ? find() : io::in_file(arguments.pairs, find, pair.line));
        journey.trips.back().line = pair.line;
    }
    return journey;
}

std::string trip_summary(const Trip& trip) {
    const Path& path = trip.path;
    if (path.status == PathStatus::off_mesh) {
        return std::string{io::name_of(path.status)};
    }
    const bool priced = io::length_text(path.cost) != io::length_text(path.plan_length);
    return fmt::format("{}: length {} ({} in plan), {}{}{}", io::name_of(path.status), io::length_text(path.length),
                       io::length_text(path.plan_length), priced ? "cost " + io::length_text(path.cost) + ", " : "",
                       counted(path.points.size(), "point"),
                       path.links.empty() ? "" : ", " + counted(path.links.size(), "link"));
}

std::string points_text(const Path& path, const io::SceneLinks& links) {
    std::string text;
    auto link = path.links.begin();
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        text += fmt::format("  {}\n", io::point_text(path.points[i]));
        for (; link != path.links.end() && link->point == i; ++link) {
            text += fmt::format("    takes {}, cost {}\n", links.describe(link->tag), io::length_text(link->cost));
        }
    }
    return text;
}

std::string single_text(const Arguments& arguments, const Ground& ground, const Trip& trip) {
    if (trip.path.status == PathStatus::off_mesh) {
        return fmt::format("{}: {}\n", trip_summary(trip),
                           on_ground(ground, [&](const auto& on) { return why_off(arguments, on, trip); }));
    }
    std::string text = trip_summary(trip) + '\n' + points_text(trip.path, ground.scenery.links());
    if (trip.goal && trip.complete()) {
        text += fmt::format("Goal {} of {} is the cheapest to reach.\n", *trip.goal + 1, arguments.goals.size());
    }
    if (trip.path.status == PathStatus::partial) {
        text += "The goal can't be reached; the path ends as near to it as it can.\n";
    }
    if (trip.on_cells && arguments.cell_options.record) {
        const auto& searched = trip.on_cells->searched;
        text +=
            fmt::format("The search opened {} and expanded {}; --json and --picture show them.\n",
                        counted(searched.size(), "cell"), std::ranges::count(searched, true, &SearchedCell::expanded));
    }
    return text;
}

std::string batch_summary(std::span<const Trip> trips) {
    return fmt::format("{}, {} complete", counted(trips.size(), "path"), std::ranges::count_if(trips, &Trip::complete));
}

void print_trips(const Arguments& arguments, const Ground& ground, const Journey& journey) {
    const Movement& movement = arguments.cell_options.movement;
    const bool is_explained = movement.size == 1 && movement.corner_cutting == CornerCutting::never;
    for (const Trip& trip : journey.trips) {
        if (arguments.json) {
            print_result(arguments, path_json(arguments, ground, trip));
        } else if (arguments.pairs.empty()) {
            print_result(arguments, single_text(arguments, ground, trip) +
                                        (trip.complete() || !is_explained ? "" : pointer_to_explain));
        } else {
            print_result(arguments, fmt::format("line {}: {}\n", trip.line, trip_summary(trip)));
        }
    }
    if (!arguments.json && !arguments.pairs.empty()) {
        const std::string prepared =
            journey.preparation ? fmt::format("; prepared in {:.1f} ms", *journey.preparation) : "";
        print_result(arguments, batch_summary(journey.trips) + prepared + '\n');
    }
}

io::Picture picture_of(const Arguments& arguments, const Ground& ground, std::span<const Trip> trips) {
    io::Picture picture{.caption = arguments.pairs.empty() ? "Path " + trip_summary(trips[0]) : batch_summary(trips)};
    for (const Trip& trip : trips) {
        if (trip.on_cells) {
            const Grid& grid = *ground.grid();
            const std::int32_t size = arguments.cell_options.movement.size;
            const auto centred = [&](Vec3 end) { return grid.centre(*grid.cell_at(end, size), size); };
            picture.paths.push_back({trip.path.points, centred(trip.from), centred(trip.to), trip.complete()});
            picture.searched = trip.on_cells->searched;
        } else {
            picture.paths.push_back(drawn_path(draped_path(arguments, *ground.mesh(), trip), trip.from, trip.to));
        }
    }
    return picture;
}

std::vector<io::Pair> read_pairs(const Arguments& arguments) {
    if (arguments.from && !arguments.goals.empty()) {
        return std::vector{io::Pair{*arguments.from, arguments.goals.front()}};
    }
    return io::read_pairs(arguments.pairs);
}

Arguments with_filter(Arguments arguments, const Filter& filter) {
    arguments.path_options.filter = filter;
    arguments.cell_options.movement.filter = filter;
    return arguments;
}

Outcome answer(const Arguments& arguments, Ground& ground, std::vector<io::Pair> pairs, const Scheduler& scheduler) {
    std::optional<std::size_t> goal;
    if (arguments.goals.size() > 1) {
        goal = on_ground(ground, [&](const auto& on) { return nearest_goal(arguments, on, pairs.front().from); });
        pairs.front().to = arguments.goals[*goal];
    }
    auto journey = travel_all(arguments, ground, pairs, scheduler);

    journey.trips.front().goal = goal;
    if (!arguments.picture.empty()) {
        write_picture(arguments, ground, picture_of(arguments, ground, journey.trips));
    }
    print_trips(arguments, ground, journey);
    return arguments.pairs.empty() && !journey.trips.front().complete() ? Outcome::no : Outcome::done;
}

} // namespace

Outcome path_command(const Arguments& arguments, const Scheduler& scheduler) {
    const std::vector<io::Pair> pairs = read_pairs(arguments);
    Ground ground = load_ground(arguments, scheduler);
    return answer(with_filter(arguments, ground.scenery.areas().filter()), ground, pairs, scheduler);
}

} // namespace wend::cli
