#include "view/sandbox.hpp"

#include <algorithm>

namespace wend::cli::view {
namespace {

double default_radius_of(const Arguments& arguments, const Ground& ground) {
    return arguments.radius.value_or(ground.source.default_radius);
}

Result<World> painted_world(const Ground& ground, const io::Scene& scene, const Scheduler& scheduler) {
    std::optional<Grid> grid = ground.source.grid;
    if (!grid) {
        return bare_world(ground, scheduler);
    }
    if (const auto set = io::set_cells(scene.cells, *grid); !set) {
        return set.error();
    }
    return World{*std::move(grid), {scheduler}};
}

} // namespace

Error without_line(Error error) {
    constexpr std::string_view line = ", line 1: ";
    if (const std::size_t place = error.message.find(line); place != std::string::npos) {
        error.message.erase(place, line.find(':'));
    }
    return error;
}

std::optional<std::size_t> Sandbox::player() const {
    const std::vector<io::SimulatedAgent>& walkers = simulation.agents();
    const auto found = std::ranges::find(walkers, player_name, &io::SimulatedAgent::name);
    return found == walkers.end() || simulation.is_dead(*found)
               ? std::nullopt
               : std::optional{static_cast<std::size_t>(found - walkers.begin())};
}

Result<> move_covered_starts(const Arguments& arguments, const Ground& ground, Draft& draft,
                             const Scheduler& scheduler) {
    if (!draft.changes_ground()) {
        return {};
    }
    const auto scene = draft.scene();
    auto world = scene ? painted_world(ground, *scene, scheduler) : scene.error();
    if (!world) {
        return world.error();
    }
    io::Scenery scenery{*scene, ground.scenery.areas(), ground.scenery.platforms().parts(), arguments.source};
    if (auto furnished = scenery.set_up(*world); !furnished) {
        return furnished;
    }
    std::map<double, NavMesh> meshes; // Held, so that each is cut once.
    for (const io::SceneAgent& agent : scene->agents) {
        const double radius = agent.settings.radius.value_or(default_radius_of(arguments, ground));
        const auto mesh = world->mesh(radius);
        if (!mesh) {
            return mesh.error();
        }
        meshes.emplace(radius, *mesh);
        const auto found = io::nearest_anywhere(*mesh, agent.settings.position);
        if (found && found->distance > mesh->snap_distance()) {
            draft.move_start(agent.name, point_json(found->position));
        }
    }
    return {};
}

Result<Sandbox> start_sandbox(const Arguments& arguments, const Ground& ground, Draft draft,
                              const Scheduler& scheduler) {
    const GridLayout layout = ground.source.grid ? ground.source.grid->layout() : GridLayout{};
    draft.set_grid_size(layout.columns, layout.rows);
    const auto moved = move_covered_starts(arguments, ground, draft, scheduler);
    const auto scene = moved ? draft.scene() : moved.error();
    auto world = scene ? painted_world(ground, *scene, scheduler) : scene.error();
    auto simulation = world ? io::Simulation::start(*std::move(world),
                                                    {*scene, ground.scenery.areas(), ground.scenery.platforms().parts(),
                                                     arguments.source},
                                                    *scene, default_radius_of(arguments, ground), arguments.source)
                            : world.error();
    if (!simulation) {
        return without_line(simulation.error());
    }
    return Sandbox{std::move(draft), *std::move(simulation)};
}

} // namespace wend::cli::view
