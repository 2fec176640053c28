#include "console.hpp"
#include "view/agents.hpp"
#include "view/session.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli::view {
namespace {

// Its own trip ends when the keys first take over.
void steer_player(Sandbox& sandbox, Vec3 direction) {
    const std::optional<std::size_t> player = sandbox.player();
    if (!player || direction == Vec3{}) {
        return;
    }
    World& world = sandbox.world();
    const AgentId id = sandbox.simulation.agents()[*player].id;
    if (world.transform(id)->state != AgentState::idle) {
        static_cast<void>(world.clear_path(id));
    }
    const double speed = world.agent_settings(id)->speed.value_or(0);
    static_cast<void>(world.drive(id, {direction.x * speed, direction.y * speed, direction.z * speed}));
}

Json overlays_json(const World& world, const Json& wanted, Vec3 origin) {
    DebugGeometry geometry;
    for (const auto& [name, draw] :
         {std::pair{"velocities", &draw_velocities}, {"views", &draw_fields_of_view}, {"paths", &draw_agent_paths}}) {
        if (std::ranges::count(wanted, name) > 0) {
            draw(world, geometry);
        }
    }
    return shapes_json(geometry, origin);
}

} // namespace

std::string Session::answer(std::string_view call, std::string_view request) {
    // Copying a value recurses, so a deep one would overflow the stack.
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < 8; };
    progress_.cancel = progress_.cancel || call == "cancel";
    const auto answer = catching_json_errors([&]() -> Result<Json> {
        return call == "status" || call == "cancel" ? status() : dispatch(call, Json::parse(request, is_shallow));
    });
    return line_of(answer ? *answer : Json{{"error", answer.error().message}});
}

Result<Json> Session::dispatch(std::string_view call, const Json& request) {
    const auto then_state = [&](const Result<>& done) { return done ? Result<Json>{state()} : done.error(); };
    const auto explain = [&] {
        const io::Source& source = shown_->ground.source;
        const bool was_baked_here = source.kind == io::GroundKind::level && !source.grid;
        return answer_explain(run_->sandbox, request, was_baked_here ? &source.triangles : nullptr);
    };
    const std::map<std::string_view, std::function<Result<Json>()>> calls{
        {"site", [&] { return shown_->site; }},
        {"ground", [&] { return ground(request); }},
        {"frame", [&] { return frame(request); }},
        {"path", [&] { return path(request); }},
        {"explain", explain},
        {"edit", [&] { return edit(request); }},
        {"save", [&] { return save(request); }},
        {"view", [&] { return then_state(set_view(request)); }},
        {"reload", [&] { return then_state(reload()); }},
        {"bake", [&] { return then_state(bake(request)); }},
        {"restart", [&] { return then_state(show(document_)); }},
        {"undo", [&] { return then_state(show_changed(&Document::undo)); }},
        {"redo", [&] { return then_state(show_changed(&Document::redo)); }},
        {"discard", [&] { return then_state(show_changed(&Document::discard, !problem_.empty())); }}};
    const auto found = calls.find(call);
    if (found == calls.end() || !request.is_object()) {
        return Error{.message = "there is no such call as " + io::in_quotes(call)};
    }
    const std::scoped_lock lock{mutex_};
    return found->second();
}

Json Session::status() {
    const double total = std::max(1U, progress_.tiles_total.load());
    return {{"stale", watch_.is_stale()}, {"progress", is_loading_ ? Json(progress_.tiles_done / total) : Json()}};
}

Json Session::state() {
    const Sandbox& sandbox = run_->sandbox;
    const std::uint64_t tiles_cut = run_->mesh ? run_->mesh->info().tiles_cut : 0;
    return {{"site", sites_},
            {"run", runs_},
            {"revision", changes_},
            {"ground", {runs_, sandbox.simulation.scenery().revision(), sandbox.cell_edits, tiles_cut}},
            {"title", io::printable(document_.draft().file.filename().string())},
            {"unsaved", is_unsaved_},
            {"recovered", was_recovered_},
            {"can_undo", document_.can_undo()},
            {"can_redo", document_.can_redo()},
            {"notes", notes_},
            {"problem", problem_},
            {"view", view_}};
}

// It goes into the saved scene, whose reader checks it.
Result<> Session::set_view(const Json& request) {
    Json view = view_;
    view.merge_patch(request);
    Json scene{{"level", "any"}, {"view", view}};
    scene["view"].merge_patch({{"search", nullptr}, {"speed", nullptr}});
    if (const auto checked = io::parse_scene(line_of(scene), "the page", false);
        !checked || view.value("speed", 1.0) <= 0) {
        return checked ? Error{.message = "a speed must be above 0"} : checked.error();
    }
    if (request.contains("paused")) {
        run_->clock = {};
    }
    view_ = std::move(view);
    return {};
}

Result<Json> Session::ground(const Json& request) {
    Sandbox& sandbox = run_->sandbox;
    const auto mesh = sandbox.world().mesh(request.at("radius").get<double>());
    if (!mesh) {
        return mesh.error();
    }
    run_->mesh = *mesh;
    Json ground = run_->painter.paint(sandbox.world(), *mesh, sandbox.simulation.scenery(),
                                      request.at("colours") == "island" ? FloorTags::island : FloorTags::area,
                                      sandbox.cell_edits, request.at("have").get<PieceKeys>());
    for (const Json* obstacle : sandbox.draft.things(obstacle_list)) {
        ground["sizes"][obstacle->at("name").get<std::string>()] = *obstacle;
    }
    ground["version"] = state()["ground"];
    return ground;
}

Result<> Session::play(const Json& request) {
    constexpr double drive_microseconds = 500'000; // Ends the walk of a player whose tab has closed.
    const double pace = view_.value("paused", false) ? 0 : view_.value("speed", 1.0);
    const int due = run_->clock.steps_due(pace * shown_->site["rate"].get<double>(), run_->step_microseconds);
    const auto steps = static_cast<int>(std::clamp(request.value("steps", 1.0 * due), 0.0, Clock::most_steps));
    if (request.contains("drive")) {
        drive_ = point_of(request["drive"]);
        since_drive_ = {};
    }
    const io::Stopwatch stopwatch;
    for (int made = 1; made <= steps; ++made) {
        steer_player(run_->sandbox, since_drive_.microseconds() < drive_microseconds ? drive_ : Vec3{});
        if (auto stepped = run_->sandbox.simulation.step(); !stepped) {
            view_["paused"] = true;
            return stepped;
        }
        run_->step_microseconds = stopwatch.microseconds() / made;
    }
    return {};
}

Result<Json> Session::frame(const Json& request) {
    if (const auto played = play(request); !played) {
        return played.error();
    }
    const io::Simulation& simulation = run_->sandbox.simulation;
    const Vec3 origin = shown_->extent.origin();
    const std::size_t selected = request.value("selected", simulation.agents().size());
    return Json{
        {"time", simulation.time()},
        {"state", state()},
        {"agents", packed_agents(simulation, shown_->extent)},
        {"names", names_json(simulation, request.at("known_agents").get<std::size_t>())},
        {"overlays", overlays_json(simulation.world(), request.at("overlays"), origin)},
        {"strikes", strikes_json(simulation, 0.6 * view_.value("speed", 1.0))},
        {"selected", selected < simulation.agents().size() ? detail_json(simulation, selected, origin) : Json()},
        {"step_microseconds", run_->step_microseconds}};
}

Result<Json> Session::path(const Json& request) {
    auto answer = answer_path(run_->sandbox, request, shown_->extent.origin());
    const std::filesystem::path file = is_unsaved_ ? document_.target() : document_.draft().file;
    std::string source = shell_word(std::filesystem::absolute(file).lexically_normal().string());
    constexpr std::array of_the_viewer{"SOURCE", "-o,--output", "--port", "--no-open", "--radius", "--threads"};
    for (const auto& [option, text] : arguments_.given) {
        if (!is_unsaved_ && std::ranges::count(of_the_viewer, option) == 0) {
            source += ' ' + shell_word(text.empty() ? option : fmt::format("{}={}", option, text));
        }
    }
    if (answer) {
        (*answer)["command"] = path_command_text(source, run_->sandbox, request);
    }
    return answer;
}

} // namespace wend::cli::view
