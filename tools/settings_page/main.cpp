// Prints docs/settings.md from the tables in src/settings/.
#include "settings/agent.hpp"
#include "settings/bake.hpp"
#include "settings/behaviours.hpp"
#include "settings/group.hpp"
#include "settings/queries.hpp"
#include "settings/world.hpp"

#include <cmath>
#include <iostream>
#include <limits>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>

namespace wend::detail {
namespace {

constexpr std::string_view introduction = R"(<!-- ./dev generate writes this page from the tables in src/settings/. -->
# Settings

This page lists the settings of bakes, paths, agents, groups, obstacles, links and behaviours. A value outside its range is an
error that names the setting.

A setting has the same name in C++ and in a [scene](scenes.md). Those of bakes and paths are also
[options](command-line.md#options), with `-` for `_`: `tile_cells` is `--tile-cells`. A name marked † is not a key or an
option of this simple kind: scenes and the command line lack it, or have their own way to give it.

Lengths are in the level's units. A default in metres is converted to those units: with a `unit` of 0.01, 0.5 m becomes
50. Choices are shown as scenes and options spell them.
)";

std::string_view unit_text(Unit unit) {
    switch (unit) {
    case Unit::horizontal_length:
    case Unit::length:
        return "length";
    case Unit::area:
        return "length²";
    case Unit::speed:
        return "length/s";
    case Unit::acceleration:
        return "length/s²";
    case Unit::seconds:
        return "seconds";
    case Unit::degrees:
        return "degrees";
    case Unit::degrees_per_second:
        return "degrees/s";
    case Unit::plain:
        break;
    }
    return "";
}

std::string number_text(double number) {
    if (std::isinf(number)) {
        return "no limit";
    }
    std::ostringstream stream;
    stream << std::fixed << number;
    std::string digits = stream.str();
    digits.erase(digits.find_last_not_of('0') + 1);
    digits.erase(digits.find_last_not_of('.') + 1);
    return digits;
}

std::string range_text(const Range& range, bool is_unsigned) {
    const double least = is_unsigned && range.least < 0 ? 0 : range.least;
    std::string most = range.most < Range::huge ? number_text(range.most) : "";
    if (std::isfinite(range.most_cells)) {
        most += (most.empty() ? "" : " and ") + number_text(range.most_cells) + " cells";
    }
    if (least == Range::tiny) {
        return most.empty() ? "above 0" : "above 0, up to " + most;
    }
    if (least <= -Range::huge) {
        return most.empty() ? "any" : "up to " + most;
    }
    return number_text(least) + (most.empty() ? " or more" : " to " + most);
}

std::string as_code(std::string_view word) { return '`' + std::string{word} + '`'; }

std::string choices_text(std::span<const std::string_view> words) {
    std::string list;
    for (const std::string_view word : words) {
        list += (list.empty() ? "" : ", ") + as_code(word);
    }
    return list;
}

std::string fallback_text(const Setting& setting) {
    if (!setting.fallback) {
        return setting.fallback_rule != nullptr ? setting.fallback_rule : "none";
    }
    constexpr std::string_view length = "length";
    const std::string_view unit = unit_text(setting.unit);
    return number_text(*setting.fallback) +
           (unit.starts_with(length) ? " m" + std::string{unit.substr(length.size())} : "");
}

struct Columns {
    std::string range{};
    std::string initial{};
};

template <class Value> Columns columns_for(const Setting& setting, const Value& initial) {
    if constexpr (std::is_same_v<Value, bool>) {
        return {"`true`, `false`", as_code(initial ? "true" : "false")};
    } else if constexpr (std::is_enum_v<Value>) {
        return {choices_text(choices<Value>), as_code(choices<Value>[static_cast<std::size_t>(initial)])};
    } else if constexpr (std::is_arithmetic_v<Value>) {
        Range range = setting.range;
        if constexpr (std::is_integral_v<Value>) {
            range.most = std::fmin(range.most, static_cast<double>(std::numeric_limits<Value>::max()));
        }
        return {(std::is_integral_v<Value> ? "whole, " : "") + range_text(range, std::is_unsigned_v<Value>),
                number_text(static_cast<double>(initial))};
    } else {
        return {};
    }
}

template <class Value> Columns columns_for(const Setting& setting, const std::optional<Value>& /*initial*/) {
    return {columns_for(setting, Value{}).range, fallback_text(setting)};
}

template <class Settings> void print_table(std::string_view title, std::string_view lead) {
    std::cout << "\n## " << title << "\n\n"
              << lead << "\n\n| Name | Unit | Range | Default | Meaning |\n|---|---|---|---|---|\n";
    const Settings defaults{};
    SettingsTable<Settings>::each([&](const char* name, const Setting& setting, auto get) {
        const Columns columns = columns_for(setting, get(defaults));
        std::cout << "| " << as_code(name) << (setting.is_plain_key ? "" : " †") << " | " << unit_text(setting.unit)
                  << " | " << columns.range << " | " << columns.initial << " | " << setting.help << " |\n";
    });
}

void print_page() {
    std::cout << introduction;
    print_table<BakeSettings>("Bakes",
                              "`BakeSettings`. In a scene, these are keys of `bake`, but `up` and `unit` are at the "
                              "top level.\nThe option that turns `check_level` off is `--no-level-check`.");
    print_table<PathOptions>("Paths on a mesh",
                             "`PathOptions`. These are options of `wend path`, and not keys of a scene.");
    print_table<GridPathOptions>("Paths on a grid",
                                 "`GridPathOptions`. These are options of `wend path`, and not keys of a scene.");
    print_table<Movement>("Movement on a grid",
                          "`Movement`. In a scene, these are keys of an agent's [`cells`](scenes.md#grids).");
    print_table<AgentSettings>("Agents",
                               "`AgentSettings`. In a scene, these are keys of an [agent](scenes.md#agents).");
    print_table<GroupSettings>("Groups", "`GroupSettings`. In a scene, these are keys of a [group](scenes.md#groups).");
    print_table<ObstacleSettings>(
        "Obstacles", "`ObstacleSettings`. In a scene, these are keys of an [obstacle](scenes.md#obstacles).");
    print_table<PlatformSettings>(
        "Platforms", "`PlatformSettings`. In a scene, these are keys of a [platform](scenes.md#platforms).");
    print_table<Link>("Links", "`Link`. In a scene, these are keys of a [link](scenes.md#links).");
    print_table<PatrolSettings>(
        "Patrols", "`PatrolSettings`. In a scene, these are keys of an agent's [`patrol`](scenes.md#patrols).");
    print_table<Senses>("Senses", "`Senses`. In a scene, these are keys of an agent's [`enemy`](scenes.md#enemies).");
    print_table<EnemySettings>(
        "Enemies", "`EnemySettings`. In a scene, these are keys of an agent's [`enemy`](scenes.md#enemies).");
}

} // namespace
} // namespace wend::detail

int main() {
    wend::detail::print_page();
    return std::cout.flush() ? 0 : 1;
}
