#include "commands.hpp"
#include "console.hpp"
#include "ground.hpp"
#include "recorder.hpp"
#include "reports.hpp"
#include "view/replay.hpp"

#include <wend/io/words.hpp>

#include <algorithm>
#include <cmath>

namespace wend::cli {
namespace {

double trail_spacing(const Ground& ground) {
    return ground.grid() != nullptr ? ground.grid()->layout().cell_size / 10 : ground.mesh()->surface().info().cell;
}

/// Makes the ground what it is at the end of the run. A grid needs a mesh only to show links.
void catch_up(const Arguments& arguments, Ground& ground, io::Simulation& simulation) {
    ground.scenery = simulation.scenery();
    if (simulation.grid() != nullptr) {
        ground.source.grid = *simulation.grid();
    }
    cut_decks(arguments, ground, simulation.world());
    const std::optional<io::Scene>& scene = ground.source.scene;
    if (scene && (ground.mesh() != nullptr || !scene->links.empty())) {
        if (const auto mesh = simulation.world().mesh(
                io::smallest_radius(*scene, arguments.radius.value_or(ground.source.default_radius)))) {
            ground.cut_mesh = *mesh;
        }
    }
}

void play(const Arguments& arguments, Ground& ground, io::Simulation& simulation, std::uint64_t steps) {
    auto recorder = Recorder::start(arguments, simulation, trail_spacing(ground));
    std::optional<view::Replay> replay;
    if (!arguments.html.empty()) {
        replay.emplace(arguments, ground, simulation, steps);
    }
    for (std::uint64_t step = 0; step < steps; ++step) {
        simulation.step();
        recorder.record(simulation);
        if (replay) {
            replay->record();
        }
    }
    for (const Warning& warning : simulation.scenery().links().unattached(arguments.source)) {
        print_warning(arguments, warning);
    }
    if (!arguments.picture.empty()) {
        catch_up(arguments, ground, simulation);
    }
    write_picture(arguments, ground, {.caption = run_summary(simulation), .agents = recorder.drawn_agents(simulation)});
    if (replay) {
        replay->write(arguments.html);
    }
    recorder.finish();
}

} // namespace

Outcome run_command(const Arguments& arguments, const Scheduler& scheduler) {
    auto source = read_source(arguments);
    const std::optional<io::Scene> scene = source.scene;
    if (!scene) {
        throw io::located(
            {.message = arguments.command == Command::run
                            ? "run needs a .json scene, which names a level and the agents on it"
                            : "explain needs --from for one point, --from and --to for a way, or a scene with agents"},
            arguments.source);
    }
    const double smallest = io::smallest_radius(*scene, arguments.radius.value_or(source.default_radius));
    auto ground = prepare_ground(arguments, std::move(source), smallest, scheduler);
    auto simulation = io::Simulation::start(bare_world(ground, scheduler), ground.scenery, *scene,
                                            arguments.radius.value_or(ground.source.default_radius), arguments.source);
    const std::uint64_t steps =
        arguments.at ? static_cast<std::uint64_t>(std::ceil(*arguments.at * scene->rate)) : scene->steps();
    play(arguments, ground, simulation, steps);
    if (arguments.command == Command::explain) {
        print_result(arguments, arguments.json ? waits_json(simulation) : waits_text(simulation));
        const auto is_blocked = [&](const io::SimulatedAgent& agent) {
            return simulation.status_of(agent).state == AgentState::blocked;
        };
        return std::ranges::any_of(simulation.agents(), is_blocked) ? Outcome::no : Outcome::done;
    }
    print_result(arguments, arguments.json ? run_json(simulation) : run_text(simulation));
    return Outcome::done;
}

} // namespace wend::cli
