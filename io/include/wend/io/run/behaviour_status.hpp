// What an agent's behaviours are doing.
#pragma once

#include <wend/io/names.hpp>

#include <optional>

namespace wend::io {

struct BehaviourStatus {
    std::optional<PatrolStatus> patrol{};
    std::optional<EnemyStatus> enemy{};
    bool is_dead = false;

    /// An enemy that is left in peace walks its patrol, if it has one.
    [[nodiscard]] bool is_on_patrol() const {
        return patrol && (!enemy || (is_calm() && patrol->state != PatrolState::finished));
    }
    [[nodiscard]] bool is_roaming() const { return is_calm() && !is_on_patrol(); }

    /// Only for an agent that has or had a behaviour.
    [[nodiscard]] std::string_view name() const {
        if (patrol && is_on_patrol()) {
            return name_of(patrol->state);
        }
        return enemy ? name_of(enemy->state) : "dead";
    }

    /// Empty if it is no enemy.
    [[nodiscard]] std::optional<double> health() const {
        if (enemy) {
            return enemy->health;
        }
        return is_dead ? std::optional{0.0} : std::nullopt;
    }

private:
    [[nodiscard]] bool is_calm() const {
        return enemy && (enemy->state == EnemyState::idling || enemy->state == EnemyState::wandering);
    }
};

} // namespace wend::io
