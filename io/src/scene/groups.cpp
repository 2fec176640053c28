// A scene's groups, and the timeline's orders to them.
#include "scene/sections.hpp"

#include <algorithm>
#include <set>

namespace wend::io {
namespace {

void expect_free_to_march(const Field& place, const SceneAgent& agent, bool is_sent) {
    const char* goal = agent.leader ? "follow" : "destination";
    if (agent.enemy) {
        place.complain(fmt::format("names {}, an enemy, which chooses where it goes", in_quotes(agent.name)));
    } else if (agent.patrol || (is_sent && (agent.destination || agent.leader))) {
        place.complain(
            fmt::format(R"(names {}, which has its own "{}")", in_quotes(agent.name), agent.patrol ? "patrol" : goal));
    }
}

SceneGroup read_group(const Field& field, const Roll& roll, const Scene& scene, std::set<std::size_t>& enlisted) {
    SceneGroup group{.name = field["name"].text().value_or(fmt::format("group{}", scene.groups.size())),
                     .settings =
                         read_settings<GroupSettings>(field, {"name", "agents", "slots", "destination", "facing"}),
                     .destination = field["destination"].point(),
                     .facing = field["facing"].point().value_or(Vec3{}),
                     .line = field.line()};
    for (const Field& slot : field["slots"].items()) {
        group.settings.slots.push_back(slot.plan_point().value_or(Vec2{}));
    }
    if (!group.destination) {
        field["facing"].complain(R"(needs a "destination")");
    }
    for (const Field& name : field.required("agents").items()) {
        const std::size_t member = roll.find(name);

        if (!enlisted.insert(member).second) {
            name.complain(fmt::format("names {}, which is in a group already", in_quotes(scene.agents[member].name)));
        }
        expect_free_to_march(name, scene.agents[member], group.destination.has_value());
        group.members.push_back(member);
    }
    return group;
}

} // namespace

void read_groups(const Field& list, const Roll& roll, Scene& scene) {
    std::set<std::string> names;
    std::set<std::size_t> enlisted;
    for (const Field& field : list.items()) {
        scene.groups.push_back(read_group(field, roll, scene, enlisted));
        if (const std::string& name = scene.groups.back().name; roll.has(name) || !names.insert(name).second) {
            field.complain(fmt::format("repeats the name {}", in_quotes(name)));
        }
    }
}

std::optional<SceneOrder> read_marching_order(const Field& entry, double time, const Scene& scene) {
    const auto group = entry["send"].is_text()
                           ? std::ranges::find(scene.groups, entry["send"].text().value_or(""), &SceneGroup::name)
                           : scene.groups.end();
    if (group == scene.groups.end()) {
        return std::nullopt;
    }
    entry.expect_keys({"at", "send", "destination", "facing"});
    return SceneOrder{.at = time,
                      .kind = SceneOrder::Kind::march,
                      .agent = static_cast<std::size_t>(group - scene.groups.begin()),
                      .destination = entry.required("destination").point().value_or(Vec3{}),
                      .line = entry.line(),
                      .facing = entry["facing"].point().value_or(Vec3{})};
}

} // namespace wend::io
