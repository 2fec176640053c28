#include "stage.hpp"

namespace wend {

std::ostream& operator<<(std::ostream& out, AgentState state) {
    constexpr std::array names{"idle",    "planning",      "moving",  "on_link",
                               "arrived", "stopped_short", "blocked", "off_mesh"};
    return out << names.at(static_cast<std::size_t>(state));
}

std::ostream& operator<<(std::ostream& out, EventKind kind) {
    constexpr std::array names{
        "arrived",  "stopped_short", "entered_link",     "left_link", "path_ready", "blocked",   "cancelled",
        "custom",   "waypoint",      "waypoint_skipped", "idling",    "wandering",  "attacking", "fleeing",
        "cornered", "attack",        "damaged",          "died",      "dropped",    "displaced", "lost_floor"};
    return out << names.at(static_cast<std::size_t>(kind));
}

} // namespace wend

namespace wend::test {

AgentId Stage::send(const AgentSettings& settings, Vec3 destination) {
    const AgentId id = add(settings);
    must(set_destination(id, destination));
    return id;
}

void Stage::reconfigure(AgentId id, const std::function<void(AgentSettings&)>& change) {
    AgentSettings settings = must(agent_settings(id));
    change(settings);
    must(configure_agent(id, settings));
}

void Stage::play(double seconds, const std::function<void()>& after_step) {
    for (auto steps = std::lround(seconds / step_time); steps > 0 && !testing::Test::HasFatalFailure(); --steps) {
        if (before_step) {
            before_step(*this);
        }
        must(step(step_time));
        history_.insert(history_.end(), events().begin(), events().end());
        if (after_step) {
            after_step();
        }
    }
}

double Stage::play_until(const std::function<bool()>& is_done, double most_seconds) {
    const double start = time();
    while (!is_done()) {
        if (time() - start > most_seconds || testing::Test::HasFatalFailure()) {
            std::string agents;
            std::vector<AgentTransform> transforms;
            read_transforms(transforms);
            for (const AgentTransform& transform : transforms) {
                agents += describe("\n ", state(transform.id), "at", transform.position);
            }
            abandon(describe("still waiting at", time(), "s, with agents", agents));
        }
        play(step_time);
    }
    return time() - start;
}

double Stage::play_until(AgentId id, AgentState state, double most_seconds) {
    SCOPED_TRACE(describe("until", state));
    return play_until([&] { return this->state(id) == state; }, most_seconds);
}

Kinds Stage::history(AgentId id) const {
    Kinds kinds;
    for (const Event& event : history_) {
        if (event.agent == id) {
            kinds.push_back(event.kind);
        }
    }
    return kinds;
}

testing::AssertionResult Stage::have_had(std::span<const AgentId> ids, const Kinds& kinds) const {
    for (const AgentId id : ids) {
        Kinds had = history(id);
        std::erase_if(had,
                      [](EventKind kind) { return kind == EventKind::entered_link || kind == EventKind::left_link; });
        if (had != kinds) {
            return testing::AssertionFailure()
                   << "the one at " << position(id) << " has had " << testing::PrintToString(had);
        }
    }
    return testing::AssertionSuccess();
}

double Stage::deepest_overlap(std::span<const AgentId> ids) const {
    std::vector<Vec3> places;
    double deepest = 0;
    for (const AgentId id : ids) {
        const Vec3 place = position(id);
        for (const Vec3& other : places) {
            deepest = std::max(deepest, 1 - plan_distance(place, other));
        }
        places.push_back(place);
    }
    return deepest;
}

testing::AssertionResult Stage::is_at(AgentId id, Vec3 point, double tolerance) const {
    return testing::AssertionResult{distance(position(id), point) <= tolerance}
           << "it is " << state(id) << " at " << position(id) << " for " << point << " at " << time() << " s";
}

testing::AssertionResult Stage::is_on(const NavMesh& mesh, AgentId id) const {
    if (must(mesh.nearest(position(id), 1e-3 / surface().info().unit))) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "it is " << state(id) << " at " << position(id) << " at " << time() << " s";
}

Floor rooms_with_doors(std::initializer_list<double> doors) {
    Floor floor{.outlines = {rectangle({0, 0}, {14.5, 20}), rectangle({15.5, 0}, {30, 20})}};
    for (const double door : doors) {
        floor.outlines.push_back(rectangle({14, door - 1}, {16, door + 1}));
    }
    return floor;
}

Floor two_islands() { return {.outlines = {rectangle({0, 0}, {20, 20}), rectangle({24, 0}, {44, 20})}}; }

ObstacleSettings loose_disc(Vec3 position, double radius) {
    return {.shape = CylinderShape{radius, 2}, .pose = {position}, .carve = false};
}

} // namespace wend::test
