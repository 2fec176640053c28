#include "view/sandbox.hpp"

#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::cli::view {
namespace {

World painted_world(const Ground& ground, const io::Scene& scene, const Scheduler& scheduler) {
    std::optional<Grid> grid = ground.source.grid;
    if (!grid) {
        return bare_world(ground, scheduler);
    }
    io::set_cells(scene.cells, *grid);
    return World{*std::move(grid), {scheduler}};
}

io::Scenery scenery_of(const Ground& ground, const io::Scene& scene, const Draft& draft) {
    return {scene, ground.scenery.areas(), ground.scenery.platforms().parts(), draft.file};
}

/// False if none has moved.
bool move_lost_starts(const Ground& ground, Draft& draft, double default_radius, const Scheduler& scheduler) {
    const auto scene = draft.scene();
    World world = painted_world(ground, scene, scheduler);
    scenery_of(ground, scene, draft).set_up(world);
    std::map<std::pair<double, double>, NavMesh> meshes; // Held, so that each is cut once.
    std::vector<std::string> moved;
    for (std::size_t i = 0; i < scene.agents.size(); ++i) {
        const AgentSettings& agent = scene.agents[i].settings;
        const std::pair size{agent.radius.value_or(default_radius),
                             agent.height.value_or(world.surface().info().height)};
        const auto mesh = world.mesh(size.first, size.second);
        const auto found =
            mesh ? io::nearest_anywhere(meshes.emplace(size, *mesh).first->second, agent.position) : std::nullopt;
        if (found && found->distance > mesh->snap_distance()) {
            draft.json["agents"][i]["position"] = point_json(found->position);
            moved.push_back(io::in_quotes(scene.agents[i].name));
        }
    }
    if (!moved.empty()) {
        const std::string who =
            moved.size() == 1 ? moved[0] : moved[0] + " and " + std::to_string(moved.size() - 1) + " more";
        draft.notes.insert(who + " had no floor to start on, and moved to the nearest");
    }
    return !moved.empty();
}

} // namespace

std::optional<std::size_t> Sandbox::player() const {
    const std::vector<io::SimulatedAgent>& walkers = simulation.agents();
    const auto found = std::ranges::find(walkers, player_name, &io::SimulatedAgent::name);
    return found == walkers.end() || simulation.is_dead(*found)
               ? std::nullopt
               : std::optional{static_cast<std::size_t>(found - walkers.begin())};
}

Sandbox start_sandbox(const Arguments& arguments, const Ground& ground, Draft draft, const Scheduler& scheduler) {
    const Json given = draft.json;
    const Grid* grid = ground.grid();
    draft.clip_cells(grid != nullptr ? grid->layout().columns : 0, grid != nullptr ? grid->layout().rows : 0);
    const double radius = arguments.radius.value_or(ground.source.default_radius);
    const auto start = [&] {
        const auto scene = draft.scene();
        return io::Simulation::start(painted_world(ground, scene, scheduler), scenery_of(ground, scene, draft), scene,
                                     radius, draft.file);
    };
    auto simulation = attempt(start);
    if (!simulation && move_lost_starts(ground, draft, radius, scheduler)) {
        simulation = start();
    }
    Json fitted = std::exchange(draft.json, given);
    return {std::move(draft), or_throw(std::move(simulation)), std::move(fitted)};
}

} // namespace wend::cli::view
