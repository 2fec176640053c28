// The kinds of value that options take, and options made from tables of settings.
#pragma once

#include "options.hpp"

#include <wend/io/setting_keys.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wend::cli {

using io::any_number;
using io::not_negative;
using io::positive;

/// How a Value reads its text, apart from where the result goes.
template <class Parsed> struct Syntax {
    std::string placeholder{};
    std::string expected{};
    std::function<std::optional<Parsed>(std::string_view)> parse{};
};

inline Syntax<double> number_syntax(std::string placeholder, io::Range range) {
    return {std::move(placeholder), range.in_words(), [range](std::string_view text) {
                const auto value = io::parse_number(io::trimmed(text));
                return value && range.contains(*value) ? value : std::nullopt;
            }};
}

inline Syntax<std::int64_t> count_syntax(std::int64_t least, std::int64_t most) {
    return {"N", fmt::format("a whole number from {} to {}", least, most), [least, most](std::string_view text) {
                const auto value = io::parse_integer(io::trimmed(text));
                return value && *value >= least && *value <= most ? value : std::nullopt;
            }};
}

inline Syntax<bool> flag_syntax(bool value) {
    return {"", "", [value](std::string_view /*none*/) { return std::optional{value}; }};
}

template <class Keep, class Parsed> Value passed_to(const Keep& keep, Syntax<Parsed> syntax) {
    return {std::move(syntax.placeholder), std::move(syntax.expected),
            [keep, parse = std::move(syntax.parse)](std::string_view text) {
                const std::optional<Parsed> value = parse(text);
                if (value) {
                    keep(*value);
                }
                return value.has_value();
            }};
}

template <class Target, class Parsed> Value stored_in(Target& target, Syntax<Parsed> syntax) {
    return passed_to([&target](const Parsed& value) { target = static_cast<Target>(value); }, std::move(syntax));
}

/// `parse` gives an optional.
template <class Target, class Parse>
Value parsed(Target& target, std::string placeholder, std::string expected, Parse parse) {
    using Parsed = decltype(parse(std::string_view{}))::value_type;
    return stored_in(target, Syntax<Parsed>{std::move(placeholder), std::move(expected), parse});
}

template <class Target> Value number(Target& target, std::string placeholder, io::Range range) {
    return stored_in(target, number_syntax(std::move(placeholder), range));
}

template <class Target> Value count(Target& target, std::int64_t least, std::int64_t most) {
    return stored_in(target, count_syntax(least, most));
}

template <class Target, class Words> Value word(Target& target, std::string placeholder, const Words& vocabulary) {
    return parsed(target, std::move(placeholder), vocabulary.listed(), vocabulary);
}

template <class Target> Value flag(Target& target, bool value = true) { return stored_in(target, flag_syntax(value)); }

/// `parse` gives an optional, which joins the list.
template <class Item, class Parse>
Value repeated(std::vector<Item>& list, std::string placeholder, std::string expected, Parse parse) {
    const auto store = [&list, parse](std::string_view text) {
        const auto item = parse(text);
        if (item) {
            list.push_back(*item);
        }
        return item.has_value();
    };
    return {std::move(placeholder), std::move(expected), store, true};
}

inline std::optional<std::string> parse_name(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional{std::string{text}};
}

/// As NAME=NUMBER.
inline std::optional<std::pair<std::string, double>> parse_named_number(std::string_view text, io::Range range) {
    const std::size_t sign = text.rfind('=');
    const auto number =
        sign == std::string_view::npos ? std::nullopt : io::parse_number(io::trimmed(text.substr(sign + 1)));
    return sign > 0 && number && range.contains(*number)
               ? std::optional{std::pair{std::string{text.substr(0, sign)}, *number}}
               : std::nullopt;
}

template <class Priced> std::optional<Priced> parse_cost(std::string_view text) {
    const auto pair = parse_named_number(text, {min_cost, max_cost});
    return pair ? std::optional{Priced{pair->first, pair->second}} : std::nullopt;
}

inline Value file(std::filesystem::path& target) { return parsed(target, "FILE", "a file's name", parse_name); }

inline constexpr const char* expected_place = "finite numbers as x,y,z, or x,y on a flat map";

inline Value place(std::optional<io::Place>& target) {
    return parsed(target, "X,Y,Z", expected_place, io::parse_place);
}

inline Value places(std::vector<io::Place>& list) { return repeated(list, "X,Y,Z", expected_place, io::parse_place); }

/// Such as "--tile-cells". A flag that is on by default has "--no-" before its name.
std::string option_name(const io::SettingKey& key);

/// For the settings of one section of a scene. They store into `to`, which must outlive them.
std::vector<Option> source_options(io::BakeOptions& to, std::string_view section);

/// An option for each key. A group of the help takes those that it wants by name, and one group takes the rest.
class SettingOptions {
public:
    using Store = std::function<void(std::string_view name, const io::SettingValue& value)>;

    SettingOptions(std::span<const io::SettingKey> keys, const Store& store);
    void add(const std::vector<Option>& more) { options_.insert(options_.end(), more.begin(), more.end()); }

    /// They store into `settings`, which must outlive them.
    template <class Settings> static SettingOptions of(Settings& settings) {
        return {io::keys_of<Settings>(), [&settings](std::string_view name, const io::SettingValue& value) {
                    io::SettingKeys<Settings>::set(settings, name, value);
                }};
    }

    /// `name` must be one that is left. A `help` replaces the table's.
    Option take(std::string_view name, std::string_view help = {});
    void move_rest_to(std::vector<Option>& options);

private:
    std::vector<Option> options_;
};

} // namespace wend::cli
