// World's calls about groups.
#include "base/vec3.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

template <class Use> auto with_group(World::State& state, GroupId id, const Use& use) {
    Group* group = state.groups.slots().find(id.value);
    return group != nullptr ? use(*group) : stale_id("group", id.value);
}

Error too_many_members(std::size_t members, std::string_view of_what) {
    return {ErrorCode::limit_exceeded,
            text("the group would have ", members, " ", of_what, "; the limit is ", most_group_members)};
}

Result<> check_group_settings(const GroupSettings& settings, const Parameters& parameters) {
    if (settings.slots.size() > most_group_members) {
        return too_many_members(settings.slots.size(), "slots");
    }
    for (std::size_t i = 0; i < settings.slots.size(); ++i) {
        if (const Vec3 slot{settings.slots[i].x, settings.slots[i].y, 0}; !is_usable(slot)) {
            return unusable_point(text("slot ", i), slot);
        }
    }
    return check_settings(settings, parameters.cell);
}

Result<> check_members(World::State& state, std::span<const AgentId> members) {
    if (members.size() > most_group_members) {
        return too_many_members(members.size(), "members");
    }
    Vector<std::uint8_t> is_listed(state.crowd.agents().limit());
    for (const AgentId member : members) {
        if (state.crowd.agents().find(member.value) == nullptr) {
            return stale_id("agent", member.value);
        }
        if (std::exchange(is_listed[slot_of(member.value)], 1) != 0) {
            return Error{ErrorCode::invalid_argument, text("agent id ", member.value, " is among the members twice")};
        }
    }
    return {};
}

void take_group_settings(World::State& state, const GroupSettings& settings, Group& group) {
    SettingsTable<GroupSettings>::each(
        [&](const char*, const Setting&, auto get) { get(group.settings) = get(settings); });
    group.slots.assign(settings.slots.begin(), settings.slots.end());
    for (Index i = 0; i < count(group.members); ++i) {
        group.members[i].slot = i;
    }
    state.groups.note_arrangement(group);
    group.wants_layout = group.phase != Group::Phase::unordered;
}

} // namespace

Result<GroupId> World::add_group(std::span<const AgentId> members, const GroupSettings& settings) {
    Result<> checked = check_group_settings(settings, state_->parameters());
    if (checked = checked ? check_members(*state_, members) : checked; !checked) {
        return checked.error();
    }
    const GroupId id{state_->groups.slots().add({})};
    Group& group = *state_->groups.slots().find(id.value);
    for (const AgentId member : members) {
        state_->groups.leave(member);
        state_->crowd.agents().find(member.value)->marching.group = id;
        group.members.push_back({member});
    }
    take_group_settings(*state_, settings, group);
    return id;
}

Result<> World::remove_group(GroupId id) {
    return with_group(*state_, id, [&](const Group& group) {
        for (const GroupMember& member : group.members) {
            state_->crowd.agents().find(member.id.value)->marching = {};
        }
        state_->groups.slots().remove(id.value);
        return Result<>();
    });
}

Result<> World::configure_group(GroupId id, const GroupSettings& settings) {
    return with_group(*state_, id, [&](Group& group) {
        Result<> checked = check_group_settings(settings, state_->parameters());
        checked ? take_group_settings(*state_, settings, group) : void();
        return checked;
    });
}

Result<> World::join_group(GroupId id, AgentId agent) {
    return with_group(*state_, id, [&](const Group& group) {
        return state_->with_agent(agent, [&](const Agent& joiner) -> Result<> {
            if (joiner.marching.group == id) {
                return {};
            }
            if (group.members.size() == most_group_members) {
                return too_many_members(most_group_members + 1, "members");
            }
            state_->groups.leave(agent);
            state_->groups.join(id, agent);
            return {};
        });
    });
}

Result<> World::leave_group(AgentId agent) {
    return state_->with_agent(agent, [&](const Agent&) {
        state_->groups.leave(agent, true);
        return Result<>();
    });
}

Result<> World::send_group(GroupId id, Vec3 destination, Vec3 facing) {
    return with_group(*state_, id, [&](Group& group) -> Result<> {
        if (!is_usable(destination) || !is_usable(facing)) {
            return is_usable(facing) ? unusable_point("the destination", destination)
                                     : unusable_point("the facing", facing);
        }
        state_->groups.send(group, state_->ground.aboard(destination), facing);
        return {};
    });
}

Result<GroupStatus> World::group(GroupId id) const {
    return with_group(*state_, id, [&](const Group& group) -> Result<GroupStatus> {
        const Frames& frames = state_->ground.frames();
        GroupStatus status{.members = group.members.size()};
        double counted = 0;
        for (const GroupMember& member : group.members) {
            const Agent& agent = *state_->crowd.agents().find(member.id.value);
            status.position = between(status.position, frames.in_world(agent.position), 1 / ++counted);
            status.marching +=
                agent.marching.is_under_orders && (agent.is_on_trip() || agent.marching.awaits_track) ? 1 : 0;
        }
        if (group.phase != Group::Phase::unordered) {
            status.destination = frames.in_world(group.destination);
        }
        return status;
    });
}

Result<std::vector<AgentId>> World::group_members(GroupId id) const {
    return with_group(*state_, id, [](const Group& group) -> Result<std::vector<AgentId>> {
        std::vector<AgentId> members(group.members.size());
        std::transform(group.members.begin(), group.members.end(), members.begin(),
                       [](const GroupMember& member) { return member.id; });
        return members;
    });
}

} // namespace wend
