// An agent's patrol, and the enemy that it is.
#include "scene/sections.hpp"

#include "settings/behaviours.hpp"

#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <limits>

namespace wend::io {
namespace {

constexpr Vocabulary<PatrolMode> patrol_modes{detail::choices<PatrolMode>};

/// Also takes the words that engines use.
std::optional<PatrolMode> parse_patrol_mode(std::string_view text) {
    std::string word = lower_case(text);
    std::erase_if(word, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    if (word == "backandforth" || word == "pingpong") {
        return PatrolMode::back_and_forth;
    }
    return word == "looping" ? PatrolMode::loop : patrol_modes(text);
}

Waypoint read_waypoint(const Field& field, double usual_wait) {
    if (!field.is_object()) {
        return {field.point().value_or(Vec3{}), usual_wait};
    }
    field.expect_keys({"position", "wait"});
    return {field.required("position").point().value_or(Vec3{}),
            field["wait"].number(not_negative).value_or(usual_wait)};
}

/// FNV-1a, so that a character's seed depends on no other character.
std::uint64_t seed_of(std::string_view name, std::uint64_t scene_seed) {
    std::uint64_t hash = 0xCBF29CE484222325;
    const std::string text = std::to_string(scene_seed).append(" ").append(name);
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    }
    return hash;
}

} // namespace

std::optional<PatrolSettings> read_patrol(const Field& field) {
    if (!field) {
        return std::nullopt;
    }
    auto patrol = read_settings<PatrolSettings>(field, {"points", "wait"}, "mode");
    patrol.mode = field["mode"].word(parse_patrol_mode, list_of(patrol_modes.words, "\"")).value_or(patrol.mode);
    const double wait = field["wait"].number(not_negative).value_or(0);
    for (const Field& point : field["points"].items()) {
        patrol.points.push_back(read_waypoint(point, wait));
    }
    return patrol;
}

std::optional<SceneEnemy> read_enemy(const Field& field, std::string_view name, std::uint64_t scene_seed) {
    if (!field) {
        return std::nullopt;
    }
    expect_keys(field, {"target", "drops", "seed"}, {keys_of<Senses>(), keys_of<EnemySettings>()});
    SceneEnemy enemy{.line = field.line()};
    set_all(enemy.settings, read_values(field, keys_of<EnemySettings>()));
    set_all(enemy.settings.senses, read_values(field, keys_of<Senses>()));
    enemy.settings.seed =
        field["seed"].whole_number(0, std::numeric_limits<std::uint64_t>::max()).value_or(seed_of(name, scene_seed));
    for (const Field& drop : field["drops"].items()) {
        enemy.settings.drops.push_back(enemy.drops.size());
        enemy.drops.push_back(drop.text().value_or(""));
    }
    return enemy;
}

} // namespace wend::io
