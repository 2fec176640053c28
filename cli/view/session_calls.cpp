#include "console.hpp"
#include "view/session.hpp"
#include "view/site.hpp"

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
    const auto answer = attempt_request([&] {
        return call == "status" || call == "cancel" ? status() : dispatch(call, Json::parse(request, is_shallow));
    });
    return line_of(answer ? *answer : Json{{"error", answer.error().message}});
}

Json Session::dispatch(std::string_view call, const Json& request) {
    const auto explain = [&] {
        const io::Source& source = shown_->ground.source;
        const bool was_baked_here = source.kind == io::GroundKind::level && !source.grid;
        return answer_explain(run_->sandbox, request, was_baked_here ? &source.triangles : nullptr);
    };
    const std::map<std::string, std::function<Json()>, std::less<>> questions{
        {"site", [&] { return shown_->site; }},
        {"ground", [&] { return ground(request); }},
        {"frame", [&] { return frame(request); }},
        {"path", [&] { return path(request); }},
        {"explain", explain},
        {"edit", [&] { return edit(request); }},
        {"save", [&] { return save(request); }}};
    // The state is the answer to these.
    const std::map<std::string, std::function<void()>, std::less<>> orders{
        {"view", [&] { set_view(request); }},
        {"reload", [&] { reload(); }},
        {"bake", [&] { bake(request); }},
        {"restart", [&] { show(document_); }},
        {"undo", [&] { show_changed(&Document::undo); }},
        {"redo", [&] { show_changed(&Document::redo); }},
        {"discard", [&] { show_changed(&Document::discard, !problem_.empty()); }}};
    if ((!questions.contains(call) && !orders.contains(call)) || !request.is_object()) {
        throw Error{.message = "there is no such call as " + io::in_quotes(call)};
    }
    const std::scoped_lock lock{mutex_};
    if (questions.contains(call)) {
        return questions.find(call)->second();
    }
    orders.find(call)->second();
    return state();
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
void Session::set_view(const Json& request) {
    Json view = view_;
    view.merge_patch(request);
    Json scene{{"level", "any"}, {"view", view}};
    scene["view"].merge_patch({{"search", nullptr}, {"speed", nullptr}});
    io::parse_scene(line_of(scene), "the page", false);
    if (view.value("speed", 1.0) <= 0) {
        throw Error{.message = "a speed must be above 0"};
    }
    if (request.contains("paused")) {
        run_->clock = {};
    }
    view_ = std::move(view);
}

Json Session::ground(const Json& request) {
    Sandbox& sandbox = run_->sandbox;
    const auto mesh = or_throw(sandbox.world().mesh(request.at("radius").get<double>()));
    run_->mesh = mesh;
    Json ground = run_->painter.paint(sandbox.world(), mesh, sandbox.simulation.scenery(),
                                      request.at("colours") == "island" ? FloorTags::island : FloorTags::area,
                                      sandbox.cell_edits, request.at("have").get<PieceKeys>());
    for (const Json* obstacle : sandbox.draft.things(obstacle_list)) {
        ground["sizes"][obstacle->at("name").get<std::string>()] = *obstacle;
    }
    ground["version"] = state()["ground"];
    return ground;
}

void Session::play(const Json& request) {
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
        if (const auto stepped = attempt([&] { run_->sandbox.simulation.step(); }); !stepped) {
            view_["paused"] = true;
            or_throw(stepped);
        }
        run_->step_microseconds = stopwatch.microseconds() / made;
    }
}

Json Session::frame(const Json& request) {
    play(request);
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

Json Session::path(const Json& request) {
    auto answer = answer_path(run_->sandbox, request, shown_->extent.origin());
    const std::filesystem::path file = is_unsaved_ ? document_.target() : document_.draft().file;
    std::string source = shell_word(std::filesystem::absolute(file).lexically_normal().string());
    constexpr std::array of_the_viewer{"SOURCE", "-o,--output", "--port", "--no-open", "--radius", "--threads"};
    for (const auto& [option, text] : arguments_.given) {
        if (!is_unsaved_ && std::ranges::count(of_the_viewer, option) == 0) {
            source += ' ' + shell_word(text.empty() ? option : fmt::format("{}={}", option, text));
        }
    }
    answer["command"] = path_command_text(source, run_->sandbox, request);
    return answer;
}

} // namespace wend::cli::view
