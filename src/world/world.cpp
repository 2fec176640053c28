// World's life, its requests and its step.
#include "world/c_support.hpp"
#include "world/crouching.hpp"
#include "world/detours.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

// One that is refused mustn't use up a turn, which is part of the world's state.
Result<RequestId> add_in_turn(World::State& state, const auto& ground, const auto& request) {
    Result<RequestId> added = state.requests.add(ground, request, state.jobs.next_turn());
    if (added) {
        state.jobs.take_turn();
    }
    return added;
}

void note_change(Upkeep& upkeep, const GroundChange& change, const Parameters& parameters) {
    upkeep.begin_change();
    change.boxes.each(whole_lattice, [&](Index box) { upkeep.note_change(change.boxes.box(box)); });
    for (const Vec3& end : change.link_ends) {
        upkeep.note_change(Box::around(parameters.to_lattice(end), 0));
    }
}

void update_ground(World::State& state, double seconds) {
    WEND_PHASE(state.meter, ground);
    const std::uint64_t before = state.ground.tiles_recut();
    state.jobs.upkeep().age(seconds, [&](const Mesh* mesh) { return state.crowd.has_agent_on(mesh); });
    state.ground.age_meshes(seconds);
    state.ground.obstacles().wait(seconds);
    state.ground.platforms().wait(seconds);
    state.ground.catch_up();
    state.ground.report_change([&](const GroundChange& change) {
        note_change(state.jobs.upkeep(), change, state.parameters());
        state.jobs.charge_for_ground(state.jobs.upkeep().take_work());
        state.requests.react_to(change);
        state.crowd.react_to(change, state.ground, state.events);
        state.groups.react_to(change);
    });
    state.meter.statistics.ground.count = state.ground.tiles_recut() - before;
}

void plan_paths(World::State& state, double seconds) {
    WEND_PHASE(state.meter, planning);
    state.requests.add_jobs_to(state.jobs);
    state.groups.before_searches(state.time);
    state.crowd.ask_for_paths(state.jobs, state.ground);
    const JobQueue::Outcome outcome = state.jobs.run();
    state.meter.statistics.planning.count = outcome.work;
    state.meter.statistics.waiting_paths = outcome.waiting;
    state.requests.report_ended(
        [&](RequestId id) { state.events.push_back({.kind = EventKind::path_ready, .request = id}); });
    state.crowd.take_paths(state.ground);
    state.meter.statistics.planning.count += state.groups.after_searches(state.time, state.jobs);
    state.ground.keep_prepared(seconds, outcome.spare - outcome.spare / 4); // Detours may want the rest.
    if (outcome.waiting == 0 && outcome.work > 0) {
        state.ground.trim_searches();
    }
}

} // namespace

World::World(const Surface& surface, const WorldSettings& settings) : state_(make_owned<State>(surface, settings)) {}
World::World(Grid grid, const WorldSettings& settings) : state_(make_owned<State>(std::move(grid), settings)) {}
World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

Result<RequestId> World::request_path(const NavMesh& mesh, const PathRequest& request) {
    if (!state_->ground.owns(mesh)) {
        return Error{ErrorCode::invalid_argument, "the mesh isn't this world's; get one from World::mesh"};
    }
    Result<RequestId> added = add_in_turn(*state_, mesh, request);
    if (added && request.options.quick) {
        state_->jobs.upkeep().open(mesh, {});
    }
    return added;
}

Result<RequestId> World::request_cell_path(const CellPathRequest& request) {
    return grid() != nullptr ? add_in_turn(*state_, *grid(), request) : no_grid();
}

Result<std::optional<Path>> World::take_path(RequestId id) { return state_->requests.take_path(id); }

Result<std::optional<GridPath>> World::take_cell_path(RequestId id) { return state_->requests.take_cell_path(id); }

Result<> World::cancel_request(RequestId id) { return state_->requests.cancel(id); }

Result<> detail::check_step(double seconds) {
    constexpr double max_step_seconds = 3600;
    return check_ranges({{"seconds", seconds, 0, max_step_seconds}});
}

Result<> World::step(double seconds) {
    if (auto checked = check_step(seconds); !checked) {
        return checked;
    }
    State& state = *state_;
    state.meter.statistics = {};
    const Zone zone(state.meter, "wend step", state.meter.statistics.seconds);
    state.time += seconds;
    state.events.assign(state.coming_events.begin(), state.coming_events.end());
    state.coming_events.clear();
    update_ground(state, seconds);
    plan_paths(state, seconds);
    state.crowd.move(seconds, state.ground.obstacles().loose(), state.ground.frames(), state.events, state.meter);
    if (!state.crowd.wanting_detours().empty()) {
        WEND_PHASE(state.meter, planning);
        state.meter.statistics.planning.count += plan_detours(state.crowd, state.ground, state.jobs, state.events);
    }
    if (state.ground.has_crouching_mesh()) {
        state.crowd.agents().each([&](std::uint64_t id, Agent& agent) { note_posture(agent, {{id}, &state.events}); });
    }
    for (Event& event : state.events) {
        event.time = state.time;
        event.position = state.ground.frames().in_world(event.position);
    }
    return {};
}

std::span<const Event> World::events() const { return state_->events; }

double World::time() const { return state_->time; }

} // namespace wend
