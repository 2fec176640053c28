#include "view/session.hpp"

#include "view/agents.hpp"
#include "view/scene_file.hpp"
#include "view/site.hpp"

#include <wend/io/setting_keys.hpp>
#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::cli::view {
namespace {

constexpr double most_steps = 30;
constexpr int deepest_request = 8;

/// Keeps a flag up for as long as it lives.
class Raised {
public:
    explicit Raised(std::atomic<bool>& flag) : flag_(&flag, lower) { flag = true; }

private:
    static void lower(std::atomic<bool>* flag) { *flag = false; }

    std::unique_ptr<std::atomic<bool>, decltype(&lower)> flag_;
};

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

Result<> Session::load(Arguments arguments, Draft draft) {
    progress_.tiles_done = 0;
    const Raised loading{is_loading_};
    watch_.add(arguments.source);
    watch_.settle();
    auto source = read_source(arguments);
    if (!source) {
        return source.error();
    }
    watch_.add(source->ground_file);
    watch_.add(source->side_file);
    for (const io::Source& part : source->parts) {
        watch_.add(part.ground_file);
    }
    const auto read = draft.read(arguments.source, source->scene);
    const double radius = first_radius(arguments, *source);
    auto ground = read ? prepare_ground(arguments, *std::move(source), radius, scheduler_, &progress_) : read.error();
    auto sandbox = ground ? start_sandbox(arguments, *ground, std::move(draft), scheduler_) : ground.error();
    if (!sandbox) {
        return sandbox.error();
    }
    const Extent extent = extent_of(*ground, sandbox->world());
    shown_ = std::make_unique<Shown>(Shown{*std::move(ground), *std::move(sandbox), extent, GroundPainter{extent}});
    arguments_ = std::move(arguments);
    ++revision_;
    return {};
}

std::string Session::answer(std::string_view call, std::string_view request) {
    Result<Json> answer = Json();
    // Copying a value recurses, so a deep one would overflow the stack.
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth < deepest_request;
    };
    try {
        answer = call == "status" ? status() : dispatch(call, Json::parse(request, is_shallow));
    } catch (const Json::exception& error) {
        answer = Error{.message = "the request isn't as it should be: " + io::printable(error.what())};
    }
    return line_of(answer ? *answer : Json{{"error", answer.error().message}});
}

Result<Json> Session::dispatch(std::string_view call, const Json& request) {
    static const std::map<std::string_view, Result<Json> (Session::*)(const Json&)> calls{
        {"site", &Session::site},       {"reload", &Session::reload},   {"bake", &Session::bake},
        {"restart", &Session::restart}, {"ground", &Session::ground},   {"step", &Session::step},
        {"path", &Session::path},       {"explain", &Session::explain}, {"edit", &Session::edit},
        {"save", &Session::save},       {"discard", &Session::discard}};
    const auto found = calls.find(call);
    if (found == calls.end()) {
        return Error{.message = "there is no call " + io::in_quotes(call)};
    }
    const std::scoped_lock lock{mutex_};
    return (this->*found->second)(request);
}

Json Session::status() {
    const double total = std::max(1U, progress_.tiles_total.load());
    return {{"stale", watch_.is_stale()}, {"progress", is_loading_ ? Json(progress_.tiles_done / total) : Json()}};
}

std::uint64_t Session::revision() {
    const Sandbox& sandbox = shown_->sandbox;
    const std::optional<NavMesh>& mesh = shown_->mesh;
    const std::array counters{sandbox.simulation.scenery().revision(), sandbox.cell_edits,
                              mesh ? mesh->info().tiles_cut : 0};
    revision_ += std::exchange(counters_, counters) == counters ? 0 : 1;
    return revision_;
}

Result<Json> Session::site(const Json& /*request*/) {
    Json site = site_json(arguments_, shown_->ground, shown_->sandbox.world());
    for (const std::string& note : shown_->sandbox.draft.take_notes()) {
        site["warnings"].push_back(note);
    }
    return site;
}

Result<Json> Session::reload(const Json& /*request*/) { return bake(Json::object()); }

Result<Json> Session::bake(const Json& request) {
    Arguments arguments = arguments_;
    for (const io::SettingKey& key : io::keys_of<BakeSettings>()) {
        if (const std::string name{key.name}; key.kind == io::SettingKey::Kind::number && request.contains(name)) {
            arguments.bake.settings[name] = request[name].get<double>();
        }
    }
    const auto loaded = load(std::move(arguments), shown_->sandbox.draft);
    return loaded ? site(request) : loaded.error();
}

Result<Json> Session::discard(const Json& request) {
    Draft draft = shown_->sandbox.draft;
    draft.discard_edits();
    const auto loaded = load(first_arguments_, std::move(draft));
    return loaded ? site(request) : loaded.error();
}

Result<Json> Session::restart(const Json& /*request*/) {
    auto sandbox = start_sandbox(arguments_, shown_->ground, shown_->sandbox.draft, scheduler_);
    if (!sandbox) {
        return sandbox.error();
    }
    shown_->mesh.reset();
    shown_->sandbox = *std::move(sandbox);
    shown_->painter = GroundPainter{shown_->extent};
    ++revision_;
    return Json{{"warnings", shown_->sandbox.draft.take_notes()}};
}

Result<Json> Session::ground(const Json& request) {
    Sandbox& sandbox = shown_->sandbox;
    const auto mesh = sandbox.world().mesh(request.at("radius").get<double>());
    if (!mesh) {
        return mesh.error();
    }
    shown_->mesh = *mesh;
    counters_.back() = mesh->info().tiles_cut; // The page is about to have it.
    return shown_->painter.paint(sandbox.world(), *mesh, sandbox.simulation.scenery(),
                                 request.at("colours") == "island" ? FloorTags::island : FloorTags::area,
                                 sandbox.cell_edits, request.at("have").get<PieceKeys>());
}

Result<Json> Session::step(const Json& request) {
    Sandbox& sandbox = shown_->sandbox;
    io::Simulation& simulation = sandbox.simulation;
    const auto steps = static_cast<int>(std::clamp(request.at("steps").get<double>(), 0.0, most_steps));
    const Vec3 drive = request.contains("drive") ? point_of(request["drive"]) : Vec3{};
    const io::Stopwatch stopwatch;
    for (int made = 0; made < steps; ++made) {
        steer_player(sandbox, drive);
        if (const auto stepped = simulation.step(); !stepped) {
            return without_line(stepped.error());
        }
    }
    const Json microseconds = steps == 0 ? Json() : Json(stopwatch.microseconds() / steps);
    const Vec3 origin = shown_->extent.origin();
    const std::size_t selected = request.value("selected", simulation.agents().size());
    const std::optional<std::size_t> player = sandbox.player();
    return Json{
        {"time", simulation.time()},
        {"revision", revision()},
        {"agents", packed_agents(simulation, shown_->extent)},
        {"names", names_json(simulation, request.at("known_agents").get<std::size_t>())},
        {"overlays", overlays_json(sandbox.world(), request.at("overlays"), origin)},
        {"player", player ? Json(*player) : Json()},
        {"selected", selected < simulation.agents().size() ? detail_json(simulation, selected, origin) : Json()},
        {"step_microseconds", microseconds}};
}

Result<Json> Session::path(const Json& request) {
    return answer_path(shown_->sandbox, request, shown_->extent.origin());
}

Result<Json> Session::explain(const Json& request) {
    const io::Source& source = shown_->ground.source;
    const bool was_baked_here = source.kind == io::GroundKind::level && !source.grid;
    return answer_explain(shown_->sandbox, request, was_baked_here ? &source.triangles : nullptr);
}

Result<Json> Session::edit(const Json& request) {
    const auto name = apply_edit(shown_->sandbox, request);
    if (!name) {
        return without_line(name.error());
    }
    return Json{{"name", *name}, {"revision", revision()}};
}

Result<Json> Session::save(const Json& /*request*/) {
    if (saved_file_.empty()) {
        saved_file_ = arguments_.output.empty() ? new_scene_file(arguments_.source) : arguments_.output;
    }
    Draft draft = shown_->sandbox.draft;
    const auto moved = move_covered_starts(arguments_, shown_->ground, draft, scheduler_);
    if (const auto saved = moved ? save_scene(draft.document(), arguments_, saved_file_) : moved; !saved) {
        return without_line(saved.error());
    }
    return Json{{"file", io::printable(std::filesystem::absolute(saved_file_).lexically_normal().string())},
                {"warnings", draft.take_notes()}};
}

} // namespace wend::cli::view
