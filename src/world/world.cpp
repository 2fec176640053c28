#include <wend/world.hpp>

#include "base/checks.hpp"
#include "base/digest.hpp"
#include "base/parallel.hpp"
#include "base/slots.hpp"
#include "crowd/walker.hpp"
#include "navmesh/cut.hpp"
#include "query/shared_mesh.hpp"

namespace wend {

using namespace detail;

struct World::State {
    struct KeptMesh {
        std::int32_t radius; ///< In pitches.
        std::weak_ptr<const SharedMesh> mesh;
    };

    Surface surface;
    Scheduler scheduler;
    std::vector<KeptMesh> meshes{};
    Slots<Walker> agents{};
    std::vector<Walker*> planning{};
    std::vector<Event> events{};
    double time = 0;
};

namespace {

constexpr double max_step_seconds = 3600;

Error stale(AgentId id) {
    return {ErrorCode::stale_id, text("agent id ", id.value, " names no agent: it was removed, or never added here")};
}

Result<Gait> resolve_gait(const AgentSettings& settings, double unit) {
    const Gait gait{settings.speed.value_or(3.5 / unit), settings.acceleration.value_or(8 / unit),
                    settings.stopping_distance.value_or(0)};
    const auto checked = check_ranges({{"speed", gait.speed, 1e-9, max_coordinate},
                                       {"acceleration", gait.acceleration, 1e-9, max_coordinate},
                                       {"stopping_distance", gait.stopping_distance, 0, max_coordinate}});
    return checked ? Result<Gait>(gait) : checked.error();
}

Result<Vec3> place_agent(const NavMesh& mesh, const Vec3& position) {
    const auto nearest = mesh.nearest(position);
    if (!nearest) {
        return unusable_point("the agent's position", position);
    }
    if (const std::optional<MeshPoint>& found = *nearest) {
        return found->position;
    }
    return Error{ErrorCode::invalid_argument,
                 text("there is no floor for an agent of radius ", mesh.info().radius, " within ", mesh.snap_distance(),
                      " of ", position),
                 {"position"}};
}

} // namespace

World::World(Surface surface, const WorldSettings& settings)
    : state_(std::make_unique<State>(State{std::move(surface), settings.scheduler})) {}
World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

const Surface& World::surface() const { return state_->surface; }

Result<NavMesh> World::mesh(double radius) {
    const auto pitches = round_radius(radius, state_->surface.data()->parameters);
    if (!pitches) {
        return pitches.error();
    }
    std::erase_if(state_->meshes, [](const State::KeptMesh& kept) { return kept.mesh.expired(); });
    for (const State::KeptMesh& kept : state_->meshes) {
        if (auto mesh = kept.mesh.lock(); mesh && kept.radius == *pitches) {
            return NavMesh(std::move(mesh));
        }
    }
    auto mesh = cut(state_->surface, radius, state_->scheduler);
    state_->meshes.push_back({*pitches, mesh->data()});
    return mesh;
}

Result<AgentId> World::add_agent(const AgentSettings& settings) {
    const double unit = state_->surface.info().unit;
    const auto gait = resolve_gait(settings, unit);
    const auto floor = gait ? mesh(settings.radius.value_or(0.5 / unit)) : gait.error();
    const auto position = floor ? place_agent(*floor, settings.position) : floor.error();
    if (!position) {
        return position.error();
    }
    return AgentId{state_->agents.add(Walker(*floor, *position, *gait))};
}

Result<> World::remove_agent(AgentId id) { return state_->agents.remove(id.value) ? Result<>() : stale(id); }

Result<> World::set_destination(AgentId id, Vec3 destination) {
    Walker* agent = state_->agents.find(id.value);
    if (agent == nullptr) {
        return stale(id);
    }
    if (!is_usable(destination)) {
        return unusable_point("the destination", destination);
    }
    agent->set_destination(destination);
    return {};
}

Result<AgentStatus> World::agent(AgentId id) const {
    const Walker* agent = state_->agents.find(id.value);
    return agent != nullptr ? Result<AgentStatus>(agent->status()) : stale(id);
}

Result<> World::step(double seconds) {
    if (auto checked = check_ranges({{"seconds", seconds, 0, max_step_seconds}}); !checked) {
        return checked;
    }
    State& state = *state_;
    state.time += seconds;
    state.planning.clear();
    state.agents.each([&](std::uint64_t, Walker& agent) {
        if (agent.status().state == AgentState::planning) {
            state.planning.push_back(&agent);
        }
    });
    parallel_for(state.scheduler, count(state.planning), [&](Index i) { state.planning[i]->plan(); });
    state.events.clear();
    state.agents.each([&](std::uint64_t id, Walker& agent) {
        if (agent.advance(seconds)) {
            const bool arrived = agent.status().state == AgentState::arrived;
            state.events.push_back({arrived ? EventKind::arrived : EventKind::stopped_short, {id}, state.time});
        }
    });
    return {};
}

std::span<const Event> World::events() const { return state_->events; }

double World::time() const { return state_->time; }

std::uint64_t World::hash() const {
    Digest digest;
    digest.add(state_->time);
    state_->agents.each([&](std::uint64_t id, const Walker& agent) {
        const auto& [state, position, velocity, walked, remaining] = agent.status();
        digest.add(id);
        digest.add(static_cast<std::uint64_t>(state));
        for (const double value :
             {position.x, position.y, position.z, velocity.x, velocity.y, velocity.z, walked, remaining.value_or(-1)}) {
            digest.add(value);
        }
    });
    return digest.value();
}

} // namespace wend
