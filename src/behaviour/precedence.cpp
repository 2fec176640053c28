#include "behaviour/precedence.hpp"

#include "behaviour/enemy_state.hpp"
#include "behaviour/patrol_state.hpp"

namespace wend::detail {

bool is_alert(const World& world, AgentId id) {
    Enemy enemy;
    return load_if_sound(world, id, enemy) && enemy.is_alert();
}

Pace own_pace_of(Actor& actor) {
    if (Enemy enemy; load_if_sound(actor.world(), actor.self().id, enemy)) {
        return enemy.own_pace;
    }
    Pace pace = actor.pace();
    if (Patrol patrol; load_if_sound(actor.world(), actor.self().id, patrol) && patrol.is_active()) {
        pace.brakes = patrol.own_brakes;
    }
    return pace;
}

} // namespace wend::detail
