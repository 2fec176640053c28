// The words with which people mark what blocks.
#include "tile_map/choice.hpp"

#include <wend/io/words.hpp>

#include <array>

namespace wend::io {
namespace {

/// "Collision Layer 2", "isSolid" and "WALLS" become "collision", "solid" and "wall".
std::string stem_of(std::string_view label) {
    std::string stem = lower_case(label);
    std::erase_if(stem,
                  [](char letter) { return std::string_view{" _-.0123456789"}.find(letter) != std::string::npos; });
    for (const std::string_view prefix : {"is", "has", "layer", "tile", "object"}) {
        stem.erase(0, stem.starts_with(prefix) ? prefix.size() : 0);
    }
    for (const std::string_view suffix : {"s", "layer", "map", "mask", "grid", "tile", "object", "shape", "s"}) {
        if (stem.ends_with(suffix)) {
            stem.erase(stem.rfind(suffix));
        }
    }
    return stem;
}

bool names_obstacle(std::string_view label) {
    constexpr auto stems = std::to_array<std::string_view>(
        {"collision", "collide", "collider", "collidable", "colliding", "wall", "solid", "obstacle", "block", "blocked",
         "blocker", "blocking", "barrier", "impassable", "unwalkable", "nonwalkable", "notwalkable"});
    return std::ranges::find(stems, stem_of(label)) != stems.end();
}

bool names_floor(std::string_view label) {
    const std::string stem = stem_of(label);
    return stem == "walkable" || stem == "passable";
}

} // namespace

Marking usual_marking(const Labels& labels) {
    bool passable = false;
    for (const auto& [name, value] : labels.properties) {
        if (const bool obstacle = names_obstacle(name); !value.empty() && (obstacle || names_floor(name))) {
            if (is_affirmative(value) == obstacle) {
                return {.blocks = true, .by = "property", .label = name};
            }
            passable = true;
        }
    }
    if (passable) {
        return {.passable = true};
    }
    if (const auto name = std::ranges::find_if(labels.names, names_obstacle); name != labels.names.end()) {
        return {.blocks = true, .label = *name};
    }
    const auto kind = std::ranges::find_if(labels.classes, names_obstacle);
    return kind == labels.classes.end() ? Marking{} : Marking{.blocks = true, .by = "class", .label = *kind};
}

bool names_collisions(const Labels& labels) {
    const auto says_so = [](const std::string& label) {
        return names_obstacle(label) && stem_of(label).starts_with("colli");
    };
    return std::ranges::any_of(labels.names, says_so) || std::ranges::any_of(labels.classes, says_so);
}

bool is_affirmative(std::string_view value) {
    constexpr std::array<std::string_view, 5> denials{"", "false", "no", "none", "off"};
    return std::ranges::find(denials, value) == denials.end() && parse_number(value) != 0.0;
}

} // namespace wend::io
