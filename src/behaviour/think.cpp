#include "behaviour/mind.hpp"
#include "behaviour/patrol_state.hpp"
#include "behaviour/precedence.hpp"

#include <wend/behaviour.hpp>

namespace wend {

using namespace detail;

namespace {

Result<> think_as_enemy(World& world, AgentId id, const SightLine& sight) {
    Actor actor(world, id);
    Enemy enemy;
    if (actor.take(load(world, id, enemy)) && Mind(actor, enemy, sight).think()) {
        actor.note(save(world, id, enemy));
    }
    return actor.result();
}

} // namespace

// One whose state is damaged doesn't hold up the others.
Result<> think(World& world, const SightLine& sight) {
    Result<> first;
    const auto for_each_with = [&](std::uint32_t key, const auto& act) {
        for (AgentId id = world.next_agent_with(key); id.value != 0; id = world.next_agent_with(key, id)) {
            if (Result<> done = act(id); !done && first) {
                first = std::move(done);
            }
        }
    };
    for_each_with(enemy_key, [&](AgentId id) { return think_as_enemy(world, id, sight); });
    for_each_with(patrol_key,
                  [&](AgentId id) { return is_alert(world, id) ? Result<>() : think_as_patrol(world, id); });
    return first;
}

} // namespace wend
