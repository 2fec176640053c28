#include "snapshot/groups.hpp"

namespace wend::detail {
namespace {

bool has_sound_band(const Group& group, const Parameters& parameters) {
    const auto is_near = [&](const Vec3& point) {
        const Vec2d at = parameters.to_lattice(point);
        return std::max(std::abs(at.x), std::abs(at.y)) <= 1.25 * lattice_limit;
    };
    const auto is_at_station = [&](const GroupMember& member) {
        return member.station < std::max<Index>(count(group.stations), 1) && is_near(member.place);
    };
    const auto is_on_lattice = [&](const Bottleneck& gap) { return is_near(gap.middle); };
    return std::all_of(group.scouting.shunned.begin(), group.scouting.shunned.end(), is_on_lattice) &&
           group.path.points.size() != 1 && std::all_of(group.path.points.begin(), group.path.points.end(), is_near) &&
           std::all_of(group.members.begin(), group.members.end(), is_at_station);
}

} // namespace

bool complete_groups(Slots<Group>& groups, Slots<SavedAgent>& agents, bool has_memory, const Parameters& parameters) {
    Vector<std::uint64_t> group_of(agents.limit());
    bool is_sound = true;
    groups.each([&](std::uint64_t id, Group& group) {
        const auto is_usable_slot = [](const Vec2& slot) { return is_usable({slot.x, slot.y, 0}); };
        is_sound = is_sound && check_settings(group.settings, parameters.cell) &&
                   std::all_of(group.slots.begin(), group.slots.end(), is_usable_slot) &&
                   group.members.size() <= most_group_members && (!has_memory || has_sound_band(group, parameters));
        for (const GroupMember& member : group.members) {
            is_sound = is_sound && agents.find(member.id.value) != nullptr &&
                       std::exchange(group_of[slot_of(member.id.value)], id) == 0;
        }
    });
    agents.each([&](std::uint64_t id, const SavedAgent& saved) {
        const Marching& marching = saved.agent.marching;
        is_sound = is_sound && marching.group.value == group_of[slot_of(id)] &&
                   (marching.group.value != 0 || !marching.is_under_orders);
    });
    return is_sound;
}

} // namespace wend::detail
