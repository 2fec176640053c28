// A scene's agents, and the orders that its timeline gives them.
#include "scene/sections.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <array>

namespace wend::io {
namespace {

using Order = SceneOrder::Kind;

struct OrderKey {
    std::string_view key;
    Order kind;
};

constexpr std::array<OrderKey, 7> order_keys{{{"send", Order::go},
                                              {"pause", Order::pause},
                                              {"resume", Order::resume},
                                              {"cancel", Order::cancel},
                                              {"replan", Order::replan},
                                              {"hurt", Order::hurt},
                                              {"retarget", Order::retarget}}};

const OrderKey* order_key_of(const Field& entry) {
    return find_row(order_keys, [&](const OrderKey& order) { return bool{entry[order.key]}; });
}

Neighbours read_neighbours(const Field& field) {
    const double count = field.number(any_number).value_or(8);
    if (count != 4 && count != 8) {
        field.complain(fmt::format("must be 4 or 8, not {}", count));
    }
    return count == 4 ? Neighbours::four : Neighbours::eight;
}

std::optional<Movement> read_movement(const Field& field) {
    if (!field || field.is_boolean()) {
        return field.boolean().value_or(false) ? std::optional{Movement{}} : std::nullopt;
    }
    auto movement = read_settings<Movement>(field, {}, "neighbours");
    movement.neighbours = read_neighbours(field["neighbours"]);
    return movement;
}

AgentSettings read_agent_settings(const Field& field) {
    auto settings = read_settings<AgentSettings>(
        field, {"name", "position", "destination", "follow", "range", "cells", "costs", "excluded", "patrol", "enemy"});
    settings.position = field["position"].point().value_or(settings.position);
    settings.cell_movement = read_movement(field["cells"]);
    return settings;
}

void expect_one_master(const Field& agent) {
    for (const std::string_view behaviour : {"patrol", "enemy"}) {
        for (const std::string_view goal : {"destination", "follow"}) {
            if (agent[behaviour]) {
                agent[goal].complain(fmt::format(R"(can't stand beside "{}", which chooses where it goes)", behaviour));
            }
        }
    }
}

SceneAgent read_agent(const Field& field, const Scene& scene, const AreaReader& areas) {
    AgentSettings settings = read_agent_settings(field);
    expect_one_master(field);
    if (!field["destination"] && !field["follow"]) {
        field["range"].complain(R"(needs a "destination", or an agent to "follow")");
    }
    const std::string name = field["name"].text().value_or(fmt::format("agent{}", scene.agents.size()));
    return {.name = name,
            .settings = std::move(settings),
            .destination = field["destination"].point(),
            .rules = areas.read_rules(field),
            .line = field.line(),
            .patrol = read_patrol(field["patrol"]),
            .enemy = read_enemy(field["enemy"], name, scene.seed),
            .range = field["range"].number(not_negative)};
}

SceneOrder with_goal(SceneOrder order, const Field& entry, const Roll& roll) {
    entry.expect_keys({"at", "send", "destination", "follow", "range"});
    order.range = entry["range"].number(not_negative);
    if (const auto leader = roll.find_leader(entry, order.agent)) {
        order.kind = Order::follow;
        order.leader = *leader;
    } else if (const auto destination = entry["destination"].point()) {
        order.destination = *destination;
    } else {
        entry.complain(R"(needs a "destination", or an agent to "follow")");
    }
    return order;
}

SceneOrder read_order(const Field& entry, double time, OrderKey key, const Roll& roll) {
    SceneOrder order{.at = time, .kind = key.kind, .agent = roll.find(entry[key.key]), .line = entry.line()};
    if (key.kind == Order::go) {
        return with_goal(order, entry, roll);
    }
    if (key.kind == Order::hurt) {
        entry.expect_keys({"at", "hurt", "damage", "source"});
        order.damage = entry.required("damage").number(positive).value_or(0);
        order.target = roll.find_target(entry["source"], order.agent);
    } else if (key.kind == Order::retarget) {
        entry.expect_keys({"at", "retarget", "target"});
        order.target = roll.find_target(entry["target"], order.agent);
    } else {
        entry.expect_keys({"at", key.key});
    }
    return order;
}

void expect_to_suit(const Field& place, Order kind, const SceneAgent& agent) {
    const bool is_for_enemies = kind == Order::hurt || kind == Order::retarget;
    if (is_for_enemies && !agent.enemy) {
        place.complain(fmt::format(R"(names {}, which has no "enemy")", in_quotes(agent.name)));
    } else if (agent.enemy && !is_for_enemies && kind != Order::pause && kind != Order::resume) {
        place.complain(fmt::format(R"(names {}, an enemy, which chooses where it goes; "retarget" it instead)",
                                   in_quotes(agent.name)));
    }
}

} // namespace

bool is_order(const Field& entry) { return order_key_of(entry) != nullptr; }

void read_agents(const Field& root, const AreaReader& areas, Scene& scene) {
    const std::vector<Field> fields = root["agents"].items();
    Roll roll;
    for (const Field& field : fields) {
        scene.agents.push_back(read_agent(field, scene, areas));
        roll.add(field, scene.agents.back().name);
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
        scene.agents[i].leader = roll.find_leader(fields[i], i);
        if (std::optional<SceneEnemy>& enemy = scene.agents[i].enemy) {
            enemy->target = roll.find_target(fields[i]["enemy"]["target"], i);
        }
    }
    read_groups(root["groups"], roll, scene);
    for (const auto& [time, entry] : entries_by_time(root)) {
        if (const auto march = read_marching_order(entry, time, scene)) {
            scene.orders.push_back(*march);
        } else if (const OrderKey* key = order_key_of(entry)) {
            const SceneOrder& order = scene.orders.emplace_back(read_order(entry, time, *key, roll));

            expect_to_suit(entry[key->key], order.kind, scene.agents[order.agent]);
        }
    }
}

} // namespace wend::io
