// The core's plain settings, listed and set by name. Scene keys and command-line options are made from these, so a new
// line in a table of src/settings/ needs no edit here.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace wend::io {

struct Range {
    double least = 0;
    double most = std::numeric_limits<double>::infinity();
    bool open = false; ///< `least` itself is out of range.

    [[nodiscard]] bool contains(double number) const {
        return number <= most && (open ? number > least : number >= least);
    }
    /// Such as "a number from 0 to 1".
    [[nodiscard]] std::string in_words() const;
};

constexpr Range any_number{.least = -std::numeric_limits<double>::infinity()};
constexpr Range not_negative{};
constexpr Range positive{.open = true};

/// An enumeration's value is its word.
using SettingValue = std::variant<bool, double, std::int64_t, std::uint64_t, std::string>;
using SettingValues = std::map<std::string, SettingValue, std::less<>>;

struct SettingKey {
    enum class Kind : std::uint8_t { flag, number, whole_number, word };

    std::string_view name{};
    std::string_view help{};
    Kind kind = Kind::flag;
    std::string_view quantity{}; ///< What a number measures, such as "LENGTH".
    Range range{};               ///< Of a number.
    std::int64_t least = 0;      ///< Of a whole number, as is the next.
    std::uint64_t most = 0;
    std::span<const std::string_view> words{};
    std::string default_text{}; ///< Such as "0.4 m", "true" or "height + radius".

    [[nodiscard]] bool is_on_by_default() const { return default_text == "true"; }
    /// The one of `words` that `text` spells.
    [[nodiscard]] std::optional<std::string> parse_word(std::string_view text) const;
};

/// For BakeSettings, AgentSettings, Movement, Link, ObstacleSettings, PatrolSettings, Senses, EnemySettings,
/// PathOptions and GridPathOptions.
template <class Settings> struct SettingKeys {
    /// In the order of the table. They last as long as the program.
    static std::span<const SettingKey> all();
    /// `value` must suit the key: of its kind, and within its range. An unknown name changes nothing.
    static void set(Settings& settings, std::string_view name, const SettingValue& value);
};

template <class Settings> std::span<const SettingKey> keys_of() { return SettingKeys<Settings>::all(); }

template <class Settings> void set_all(Settings& settings, const SettingValues& values) {
    for (const auto& [name, value] : values) {
        SettingKeys<Settings>::set(settings, name, value);
    }
}

} // namespace wend::io
