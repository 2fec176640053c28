// World's calls that behaviours are built on.
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

Result<NavMesh> World::agent_mesh(AgentId id) {
    return state_->with_agent(id, [&](const Agent& agent) -> Result<NavMesh> {
        if (agent.mesh == nullptr) {
            return Error{ErrorCode::wrong_state, "the agent is bound to cells, and has no mesh", {"cell_movement"}};
        }
        return state_->ground.mesh_of({agent.mesh->radius, agent.mesh->floor});
    });
}

Result<bool> World::can_reach(AgentId id, Vec3 destination) {
    return state_->with_agent(id, [&](const Agent& agent) -> Result<bool> {
        if (!is_usable(destination)) {
            return unusable_point("the destination", destination);
        }
        state_->ground.catch_up();
        return agent.navigator->can_reach(agent.is_on_link ? agent.path.points[agent.progress.leg + 1] : agent.position,
                                          agent.progress, state_->ground.aboard(destination));
    });
}

Result<> World::set_agent_data(AgentId id, std::uint32_t key, const AgentData& data) {
    return state_->with_agent(id, [&](const Agent&) -> Result<> {
        if (data.bytes.size() > max_agent_data) {
            return Error{ErrorCode::limit_exceeded,
                         text("the data are ", data.bytes.size(), " bytes; the limit is ", max_agent_data)};
        }
        state_->data.set(slot_of(id.value), key, data);
        return {};
    });
}

Result<std::optional<AgentData>> World::agent_data(AgentId id, std::uint32_t key) const {
    return state_->with_agent(id, [&](const Agent&) -> Result<std::optional<AgentData>> {
        const Datum* datum = state_->data.find(slot_of(id.value), key);
        return datum != nullptr ? std::optional(AgentData{datum->version, datum->bytes}) : std::nullopt;
    });
}

Result<> World::erase_agent_data(AgentId id, std::uint32_t key) {
    return state_->with_agent(id, [&](const Agent&) {
        state_->data.erase(slot_of(id.value), key);
        return Result<>();
    });
}

AgentId World::next_agent_with(std::uint32_t key, AgentId previous) const {
    const DataStore& data = state_->data;
    for (std::size_t slot = previous.value == 0 ? 0 : std::size_t{slot_of(previous.value)} + 1;
         slot < data.slots.size(); ++slot) {
        if (data.find(static_cast<Index>(slot), key) != nullptr) {
            return {state_->crowd.agents().id_of(static_cast<Index>(slot))};
        }
    }
    return {};
}

Result<> World::post_event(const Event& event) {
    if (event.kind < EventKind::custom || event.kind > EventKind::dropped) {
        return Error{
            ErrorCode::invalid_argument, "only the world reports events of this kind; use EventKind::custom", {"kind"}};
    }
    if (!is_usable(event.position)) {
        return unusable_point("the event's position", event.position);
    }
    if (auto checked = check_ranges({{"amount", event.amount, -infinity, infinity}}); !checked) {
        return checked;
    }
    state_->coming_events.push_back({.kind = event.kind,
                                     .agent = event.agent,
                                     .other = event.other,
                                     .value = event.value,
                                     .amount = event.amount,
                                     .position = event.position,
                                     .obstacle = event.obstacle});
    return {};
}

} // namespace wend
