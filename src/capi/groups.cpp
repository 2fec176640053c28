// Groups and their orders.
#include "capi/call.hpp"
#include "settings/group.hpp"

namespace wend::capi {

template <> struct Mirror<wend_group_settings> {
    WEND_MIRROR(wend_group_settings, GroupSettings) {
        visit("slots", List{c.slots, c.slot_count}, native.slots);
        visit_settings<GroupSettings>(c, native, visit);
    }
};
template <> inline constexpr bool has_defaults<wend_group_settings> = true;

template <> struct Mirror<wend_group_status> {
    WEND_MIRROR(wend_group_status, GroupStatus) {
        WEND_FIELD(position);
        visit("destination", Maybe{&c.has_destination, &c.destination}, native.destination);
        WEND_FIELD(members);
        WEND_FIELD(marching);
    }
};

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_group_settings_init(wend_group_settings* settings, size_t size) { return init(settings, size); }

wend_status wend_world_add_group(wend_world* world, const wend_agent_id* members, size_t member_count,
                                 const wend_group_settings* settings, wend_group_id* id) {
    return answer(id, &World::add_group, world, list_of<AgentId>("members", members, member_count), settings);
}

wend_status wend_world_remove_group(wend_world* world, wend_group_id id) {
    return call(&World::remove_group, world, id);
}

wend_status wend_world_configure_group(wend_world* world, wend_group_id id, const wend_group_settings* settings) {
    return call(&World::configure_group, world, id, settings);
}

wend_status wend_world_join_group(wend_world* world, wend_group_id id, wend_agent_id agent) {
    return call(&World::join_group, world, id, agent);
}

wend_status wend_world_leave_group(wend_world* world, wend_agent_id agent) {
    return call(&World::leave_group, world, agent);
}

wend_status wend_world_send_group(wend_world* world, wend_group_id id, wend_vec3 destination, wend_vec3 facing) {
    return call(&World::send_group, world, id, destination, facing);
}

wend_status wend_world_group(const wend_world* world, wend_group_id id, wend_group_status* status) {
    return answer(status, &World::group, world, id);
}

wend_status wend_world_group_members(const wend_world* world, wend_group_id id, wend_agent_id* items, size_t capacity,
                                     size_t* count) {
    return answer(Buffer{items, capacity, count}, &World::group_members, world, id);
}
