// How a setting is described. Each public settings struct has one table in this folder, and that table drives its
// checks and defaults, its record in snapshots, its C struct, its scene keys, its options and docs/settings.md.
//
// To add a setting:
//  1. Add the member at the end of its struct in include/wend/, and at the end of the C struct in wend.h.
//  2. Add a line at the END of its table. Snapshots store the settings in that order, and older ones just have fewer.
//  3. Use it. If the struct has a `...Parameters` twin beside its table, a member of the same name there is filled in.
//  4. Run `./dev generate`.
#pragma once

#include "base/checks.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace wend::detail {

/// Lengths are in the level's units. "Horizontal" ones are those that the core converts to the lattice's pitches.
enum class Unit : std::uint8_t {
    plain,
    horizontal_length,
    length,
    area,
    speed,
    acceleration,
    seconds,
    degrees,
    degrees_per_second,
};

/// Both ends are included.
struct Range {
    /// Stands for "above 0".
    static constexpr double tiny = 1e-9;
    /// A limit from here up only keeps the arithmetic finite, and isn't worth telling users.
    static constexpr double huge = 1e9;

    double least = -infinity;
    double most = infinity;
    double most_cells = infinity; ///< A further limit, in cells of the surface.
};

inline constexpr Range above_zero{Range::tiny, max_coordinate};
inline constexpr Range from_zero{0, max_coordinate};
inline constexpr Range any_finite{-max_coordinate, max_coordinate};
inline constexpr Range above_zero_or_infinite{Range::tiny};
inline constexpr Range from_zero_or_infinite{0};

/// The default of a plain member is its initialiser. That of a std::optional is `fallback` or `fallback_rule`.
struct Setting {
    const char* help = "";
    Unit unit = Unit::plain;
    Range range{};
    std::optional<double> fallback{};    ///< In metres and seconds; it is scaled by the level's unit.
    const char* fallback_rule = nullptr; ///< In words, where it depends on something else and code works it out.
    /// False if scenes and the command line lack it, or read it by rules of their own.
    bool is_plain_key = true;
};

/// A specialisation has:
/// - `each(visit)`, which calls `visit(name, setting, get)` for each setting. `get(object)` is the member of that name,
///   in the struct itself or in any twin that has one.
/// - `others`: how many members of the struct are no settings, such as a position or an outline.
/// - `in_format_1`: how many of the settings a snapshot of format 1 has, if it has the struct.
template <class Settings> struct SettingsTable {};
template <class Settings>
concept HasTable = requires { SettingsTable<Settings>::others; };

template <class Get, class Twin>
concept IsMemberOf = requires(Get get, Twin& twin) { get(twin); };

/// Within `each`. The arguments after the member's name are those of a Setting.
#define WEND_SETTING(member, ...)                                                                                      \
    visit(#member, Setting{__VA_ARGS__}, [](auto& object) -> decltype((object.member)) { return object.member; })

template <HasTable Settings> constexpr std::size_t count_settings() {
    std::size_t count = 0;
    SettingsTable<Settings>::each([&](const char*, const Setting&, auto) { ++count; });
    return count;
}

/// The words for an enumeration's values, in their order.
template <class Enum> inline constexpr std::array<std::string_view, 0> choices{};
template <class Enum> constexpr Enum last_choice() {
    static_assert(!choices<Enum>.empty(), "list the enumeration's words in `choices`");
    return static_cast<Enum>(choices<Enum>.size() - 1);
}
template <class... Words> constexpr auto list_choices(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

} // namespace wend::detail
