// What an enemy's states share.
#include "behaviour/mind.hpp"

#include <utility>

namespace wend::detail {

// What it remembers of a deck moves with that.
void Mind::carry_memories() {
    if (const Result<Vec3> now = actor_.world().position_of(enemy_.noticed_pin)) {
        const Vec3 moved = offset(std::exchange(enemy_.noticed_place, *now), *now);
        const auto [x, y, z] = enemy_.planned_for;
        enemy_.planned_for = {x + moved.x, y + moved.y, z + moved.z};
    }
}

bool Mind::think() {
    enemy_.noticed_pin.platform.value != 0 ? carry_memories() : void();
    const std::optional<AgentTransform> target = find_target(actor_.world(), enemy_.target);
    const bool is_gone = !target && enemy_.target.index() != 0;
    if (is_gone) {
        enemy_.target = {};
    }
    if (!enemy_.is_alert()) {
        return stay_calm(target) || is_gone;
    }
    if (enemy_.state == EnemyState::attacking) {
        attack(target);
    } else {
        flee(target);
    }
    return true;
}

void Mind::enter(EnemyState state) {
    constexpr std::array kinds{EventKind::idling, EventKind::wandering, EventKind::attacking, EventKind::fleeing};
    if (std::exchange(enemy_.state, state) != state) {
        actor_.report({.kind = kinds[static_cast<std::size_t>(state)], .position = position()});
    }
    stop_standing();
    enemy_.is_cornered = enemy_.has_way = false;
    enemy_.next_review = enemy_.until = actor_.now();
    enemy_.out_of_reach_since = infinity;
    if (state != EnemyState::fleeing) {
        enemy_.tormentor = {};
    }
}

void Mind::change_priority(std::int64_t change) {
    using Limits = std::numeric_limits<std::int32_t>;
    AgentSettings settings = actor_.settings();
    settings.priority =
        static_cast<std::int32_t>(std::clamp<std::int64_t>(settings.priority + change, Limits::min(), Limits::max()));
    actor_.note(actor_.world().configure_agent(actor_.self().id, settings));
}

void Mind::stop_standing() {
    if (std::exchange(enemy_.is_standing, false)) {
        actor_.face({});
        change_priority(-1);
    }
}

// Once it is alert it keeps an eye on its target, whichever way it has to run.
bool Mind::notices(const AgentTransform& target) {
    const Perception& perception = enemy_.perception;
    const bool is_alert = enemy_.is_alert();
    if (!is_within(position(), target.position,
                   is_alert ? std::max(perception.distance, enemy_.reach) : perception.distance)) {
        return false;
    }
    if (perception.needs_sight && actor_.is_time(enemy_.next_look)) {
        enemy_.next_look = time_after(look_interval);
        enemy_.sees = (is_alert || is_in_view(actor_, perception, target.position)) &&
                      has_line(actor_, perception, position(), target, sight_);
    }
    if (perception.needs_sight && !enemy_.sees) {
        return false;
    }
    enemy_.noticed_at = actor_.now();
    enemy_.noticed_place = target.position;
    enemy_.noticed_pin = actor_.take(actor_.world().pin(target.position));
    return true;
}

} // namespace wend::detail
