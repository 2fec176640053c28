#include "finding.hpp"

#include "checks.hpp"
#include "trip.hpp"

#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <algorithm>
#include <map>

namespace wend::cli {
namespace {

/// Beyond this many, areas of one price go on sharing a number, so that the numbers don't run out.
constexpr std::size_t most_areas_told_apart = 64;

/// A rule that names an area gives it a number of its own, and only so can an answer tell which one is in the way.
Arguments with_areas_told_apart(Arguments arguments, std::span<const io::SceneArea> areas) {
    std::map<std::string, bool> is_excluded;
    for (const io::SceneArea& area : areas) {
        is_excluded.try_emplace(area.name, true).first->second &= area.excluded;
    }
    std::erase_if(is_excluded, [](const auto& entry) { return !entry.second; });
    if (is_excluded.size() <= most_areas_told_apart) {
        for (const auto& entry : is_excluded) {
            arguments.area_rules.insert(arguments.area_rules.begin(), {entry.first});
        }
    }
    return arguments;
}

/// The answer comes from a mesh, which would heed what a path on cells doesn't.
void keep_only_areas(io::Scene& scene) {
    scene.obstacles.clear();
    scene.links.clear();
    std::erase_if(scene.timeline,
                  [](const io::SceneChange& change) { return change.thing != io::SceneChange::Thing::area; });
}

double radius_to_explain(const Arguments& arguments, const io::Source& source) {
    return arguments.radius.value_or(source.has_cells() ? 0 : source.default_radius);
}

Vec3 point_to_explain(const Arguments& arguments, const Ground& ground, const io::Place& place) {
    if (!explains_cells(arguments, ground.source)) {
        return io::position_of(place, ground.mesh()->surface().info());
    }
    const Grid& grid = *ground.grid();
    warn_of_other_storey(arguments, grid, place);
    return grid.centre(or_throw(grid.cell_at(io::position_of(place, grid.layout()))));
}

std::optional<double> snap_distance_for(const Arguments& arguments, const Ground& ground) {
    if (!explains_cells(arguments, ground.source)) {
        return arguments.path_options.snap_distance;
    }
    return std::max(arguments.path_options.snap_distance.value_or(0),
                    snap_within_cell * ground.grid()->layout().cell_size);
}

ExplainOptions explain_options_for(const Arguments& arguments, const Ground& ground) {
    const bool was_baked_here = ground.source.kind == io::GroundKind::level && ground.grid() == nullptr;
    return {
        .filter = ground.scenery.areas().filter(),
        .snap_distance = snap_distance_for(arguments, ground),
        .level = was_baked_here ? &ground.source.triangles : nullptr,
        .name_of = [&ground](const Barrier& barrier) { return io::printable(name_in_scene(ground.scenery, barrier)); },
        .height = arguments.agent_height};
}

/// Of an end that isn't, the library explains the point rather than the way.
bool is_near_floor(const Ground& ground, Vec3 end, const ExplainOptions& options) {
    const auto near = ground.mesh()->nearest(end, options.snap_distance);
    return near && near->has_value();
}

} // namespace

Ground load_ground_to_explain(const Arguments& arguments, const Scheduler& scheduler) {
    auto source = read_source(arguments);
    std::optional<io::Scene>& scene = source.scene;
    if (scene && explains_cells(arguments, source)) {
        keep_only_areas(*scene);
    }
    const Arguments told_apart = scene ? with_areas_told_apart(arguments, scene->areas) : arguments;
    const double radius = radius_to_explain(arguments, source);
    return prepare_ground(told_apart, std::move(source), radius, scheduler);
}

Finding investigate(const Arguments& arguments, Ground& ground, const io::Place& from,
                    const std::optional<io::Place>& to) {
    if (!ground.world) {
        throw Error{.message = "an explanation needs the ground's mesh, not only its cells"};
    }
    World& world = *ground.world;
    const auto start = point_to_explain(arguments, ground, from);
    const Vec3 goal = to ? point_to_explain(arguments, ground, *to) : start;
    const double radius = radius_to_explain(arguments, ground.source);
    const ExplainOptions options = explain_options_for(arguments, ground);
    const io::Stopwatch stopwatch;
    const Explanation explained =
        or_throw(to ? explain_path(world, radius, start, goal, options) : explain_point(world, radius, start, options));
    Finding finding{.from = start,
                    .to = to ? std::optional{goal} : std::nullopt,
                    .radius = radius,
                    .options = options_for_all(ground, explained.barriers),
                    .milliseconds = stopwatch.microseconds() / 1000};
    const bool at_point = !to || !is_near_floor(ground, start, options) || !is_near_floor(ground, goal, options);
    finding.remarks.reserve(explained.barriers.size());
    for (const Barrier& barrier : explained.barriers) {
        finding.remarks.push_back({barrier, name_in_scene(ground.scenery, barrier),
                                   advice_for(arguments, ground, barrier, at_point), at_point});
    }
    return finding;
}

Path attempted_path(const Arguments& arguments, const Ground& ground, Vec3 from, Vec3 to) {
    return or_throw(ground.mesh()->find_path(from, to,
                                             {.snap_distance = snap_distance_for(arguments, ground),
                                              .follow_ground = true,
                                              .filter = ground.scenery.areas().filter()}));
}

} // namespace wend::cli
