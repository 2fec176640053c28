#include "base/small_vector.hpp"
#include "behaviour/mind.hpp"
#include "behaviour/patrol_state.hpp"
#include "behaviour/precedence.hpp"

#include <wend/behaviour.hpp>

namespace wend {

using namespace detail;

namespace {

using Attackers = SmallVector<Attacker, 128>;

Result<> think_as_enemy(World& world, AgentId id, const SightLine& sight, Attackers& attackers) {
    Actor actor(world, id);
    Enemy enemy;
    Mind mind(actor, enemy, sight);
    if (actor.take(load(world, id, enemy)) && mind.think()) {
        actor.note(save(world, id, enemy));
    }
    if (const std::optional<Attacker>& attacker = mind.as_attacker()) {
        attackers.push_back(*attacker);
    }
    return actor.result();
}

Result<> obey(World& world, const Attacker& attacker, const SightLine& sight) {
    // Another's strike may have killed it since, or put it to flight.
    if (!attacker.wants_orders || !world.transform(attacker.id)) {
        return {};
    }
    Actor actor(world, attacker.id);
    Enemy enemy;
    if (actor.take(load(world, attacker.id, enemy)) && enemy.state == EnemyState::attacking) {
        Mind mind(actor, enemy, sight);
        attacker.is_standing ? mind.keep_place(attacker.station) : mind.take_station(attacker.target, attacker.station);
        actor.note(save(world, attacker.id, enemy));
    }
    return actor.result();
}

} // namespace

// One whose state is damaged doesn't hold up the others.
Result<> think(World& world, const SightLine& sight) {
    Result<> first;
    const auto note = [&](Result<> done) {
        if (!done && first) {
            first = std::move(done);
        }
    };
    const auto for_each_with = [&](std::uint32_t key, const auto& act) {
        for (AgentId id = world.next_agent_with(key); id.value != 0; id = world.next_agent_with(key, id)) {
            note(act(id));
        }
    };
    Attackers attackers;
    for_each_with(enemy_key, [&](AgentId id) { return think_as_enemy(world, id, sight, attackers); });
    surround(world, attackers.items());
    for (const Attacker& attacker : attackers.items()) {
        note(obey(world, attacker, sight));
    }
    for_each_with(patrol_key,
                  [&](AgentId id) { return is_alert(world, id) ? Result<>() : think_as_patrol(world, id); });
    return first;
}

} // namespace wend
