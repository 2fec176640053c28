// Checks EnemySettings, and fills in their defaults.
#include "behaviour/enemy_state.hpp"

namespace wend::detail {
namespace {

using Number = std::optional<double>;

// Of two ends of a range, one that is unset takes its default, or as near to that as the other end allows.
void fill_range(Number& low, Number& high, const Number& usual_low, const Number& usual_high) {
    low = low.value_or(std::min(usual_low.value_or(0), high.value_or(infinity)));
    high = high.value_or(std::max(usual_high.value_or(0), *low));
}

// Copies no drops.
EnemySettings with_defaults(const EnemySettings& given, double unit, double own_speed, double detect_distance) {
    EnemySettings settings;
    SettingsTable<EnemySettings>::each([&](const char*, const Setting&, auto get) { get(settings) = get(given); });
    EnemySettings usual;
    fill_fallbacks(usual, unit);
    fill_range(settings.walk_speed, settings.run_speed,
               std::max(0.4 * settings.run_speed.value_or(own_speed), Range::tiny), own_speed);
    fill_range(settings.min_wait, settings.max_wait, usual.min_wait, usual.max_wait);
    fill_range(settings.min_wander_distance, settings.max_wander_distance, usual.min_wander_distance,
               usual.max_wander_distance);
    settings.safe_distance =
        settings.safe_distance.value_or(std::clamp(1.5 * detect_distance, 1 / unit, max_coordinate));
    fill_fallbacks(settings, unit);
    return settings;
}

Result<> check_order(const EnemyParameters& params) {
    struct Ends {
        const char* low_name;
        double low;
        const char* high_name;
        double high;
    };
    for (const auto& [low_name, low, high_name, high] :
         {Ends{"walk_speed", params.walk_speed, "run_speed", params.run_speed},
          Ends{"min_wait", params.min_wait, "max_wait", params.max_wait},
          Ends{"min_wander_distance", params.min_wander_distance, "max_wander_distance", params.max_wander_distance},
          Ends{"flee_health", params.flee_health, "health", params.health}}) {
        if (low > high) {
            return out_of_range(low_name, low, text("at most ", high_name, ", which is ", high));
        }
    }
    return {};
}

} // namespace

Result<EnemyParameters> resolve_enemy(const World& world, const EnemySettings& settings, const Pace& own_pace,
                                      const Perception& perception) {
    if (auto checked = check_settings(settings); !checked) {
        return checked.error();
    }
    if (settings.drops.size() > max_listed) {
        return Error{ErrorCode::limit_exceeded,
                     text("drops has ", settings.drops.size(), " entries; the limit is ", max_listed),
                     {"drops"}};
    }
    EnemyParameters params;
    fill_twin(with_defaults(settings, world.surface().info().unit, own_pace.speed, perception.distance), params);
    const Result<> checked = check_order(params);
    return checked ? Result<EnemyParameters>(params) : checked.error();
}

void Enemy::fill_missing_settings(const World& world) {
    if (stored_settings >= count_settings<EnemySettings>()) {
        return;
    }
    EnemyParameters usual;
    fill_twin(with_defaults({}, world.surface().info().unit, own_pace.speed, perception.distance), usual);
    std::size_t place = 0;
    SettingsTable<EnemySettings>::each([&](const char*, const Setting&, auto get) {
        get(params) = place++ < stored_settings ? get(params) : get(usual);
    });
}

} // namespace wend::detail
