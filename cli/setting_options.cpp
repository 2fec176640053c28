// Options made from the core's tables of settings.
#include "values.hpp"

#include <wend/io/source_keys.hpp>
#include <wend/io/vocabulary.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <limits>
#include <ranges>
#include <utility>

namespace wend::cli {
namespace {

using KeyKind = io::SettingKey::Kind;

Value value_for(const io::SettingKey& key, const SettingOptions::Store& store) {
    const auto keep = [&key, store](const io::SettingValue& value) { store(key.name, value); };
    switch (key.kind) {
    case KeyKind::flag:
        return passed_to(keep, flag_syntax(!key.is_on_by_default()));
    case KeyKind::number:
        return passed_to(keep, number_syntax(std::string{key.quantity}, key.range));
    case KeyKind::whole_number: {
        const std::uint64_t most = std::min<std::uint64_t>(key.most, std::numeric_limits<std::int64_t>::max());
        return passed_to(keep, count_syntax(key.least, static_cast<std::int64_t>(most)));
    }
    case KeyKind::word:
        break;
    }
    return passed_to(keep, Syntax<std::string>{"CHOICE", io::list_of(key.words),
                                               [&key](std::string_view text) { return key.parse_word(text); }});
}

std::string help_for(const io::SettingKey& key) {
    if (key.kind == KeyKind::flag) {
        return fmt::format("{}{}", key.is_on_by_default() ? "Turn this off: " : "", key.help);
    }
    const std::string words = key.kind == KeyKind::word ? ": " + io::list_of(key.words) : "";
    return fmt::format("{}{} ({})", key.help, words, key.default_text);
}

std::optional<std::vector<double>> parse_numbers(std::string_view text, io::Range range) {
    std::vector<double> numbers;
    for (const auto word : std::views::split(text, ',')) {
        numbers.push_back(io::parse_number(io::trimmed({word.begin(), word.end()})).value_or(std::nan("")));
    }
    const auto is_in_range = [&](double number) { return range.contains(number); };
    return !numbers.empty() && std::ranges::all_of(numbers, is_in_range) ? std::optional{numbers} : std::nullopt;
}

using io::SourceKey;

Value value_for(const SourceKey& /*key*/, std::optional<bool>& to) { return flag(to); }
Value value_for(const SourceKey& /*key*/, std::optional<std::string>& to) {
    return parsed(to, "", "a name", parse_name);
}
Value value_for(const SourceKey& /*key*/, std::vector<std::string>& to) {
    return repeated(to, "", "a name", parse_name);
}

Value value_for(const SourceKey& key, std::optional<double>& to) {
    return key.name == "unit" ? parsed(to, "", "m, dm, cm, mm, ft, in or a number above 0", io::parse_unit)
                              : number(to, "", key.range);
}

Value value_for(const SourceKey& key, std::optional<std::int32_t>& to) {
    return count(to, std::lround(key.range.least), std::lround(key.range.most));
}

template <class Choice> Value value_for(const SourceKey& /*key*/, std::optional<Choice>& to) {
    return word(to, "", io::words_for(Choice{}));
}

Value value_for(const SourceKey& /*key*/, std::optional<Region>& to) {
    return parsed(to, "", "the least and the greatest corner in plan, such as -90,-90,90,90",
                  [](std::string_view text) {
                      const std::vector<double> at = parse_numbers(text, any_number).value_or(std::vector<double>{});
                      const bool is_rectangle = at.size() == 4 && at[0] < at[2] && at[1] < at[3];
                      return is_rectangle ? std::optional{Region{{at[0], at[1]}, {at[2], at[3]}}} : std::nullopt;
                  });
}

Value value_for(const SourceKey& /*key*/, std::vector<double>& to) {
    return parsed(to, "", fmt::format("up to {} heights above 0, such as 0.8,3", io::most_heights),
                  [](std::string_view text) {
                      const auto heights = parse_numbers(text, positive);
                      return heights && heights->size() <= io::most_heights ? heights : std::nullopt;
                  });
}

Value value_for(const SourceKey& /*key*/, std::vector<Vec3>& to) {
    return repeated(to, "", "three finite numbers", [](std::string_view text) {
        const std::optional<io::Place> place = io::parse_place(text);
        return place && std::holds_alternative<Vec3>(*place) ? std::optional{std::get<Vec3>(*place)} : std::nullopt;
    });
}

Value value_for(const SourceKey& /*key*/, std::vector<io::MapCost>& to) {
    return repeated(to, "", "cells and a cost from 1e-6 to 1e6, such as mud=3", parse_cost<io::MapCost>);
}

Value value_for(const SourceKey& key, std::vector<io::ObjectArea>& to) {
    return repeated(to, "", "a name and an area from 0 to 255, such as Water=3",
                    [range = key.range](std::string_view text) {
                        const auto pair = parse_named_number(text, range);
                        const bool is_whole = pair && pair->second == std::trunc(pair->second);
                        return is_whole ? std::optional{io::ObjectArea{pair->first, static_cast<Area>(pair->second)}}
                                        : std::nullopt;
                    });
}

} // namespace

std::vector<Option> source_options(io::BakeOptions& to, std::string_view section) {
    std::vector<Option> options;
    const auto add = [&](const SourceKey& key, auto& setting) {
        if (key.section == section) {
            options.push_back({option_name({key.option.empty() ? key.name : key.option}), value_for(key, setting),
                               std::string{key.help}});
            options.back().value.placeholder = key.placeholder;
        }
    };
    io::each_source_key(add, to);
    return options;
}

std::string option_name(const io::SettingKey& key) {
    if (key.name == "check_level") {
        return "--no-level-check";
    }
    std::string option = fmt::format("--{}{}", key.is_on_by_default() ? "no-" : "", key.name);
    std::ranges::replace(option, '_', '-');
    return option;
}

SettingOptions::SettingOptions(std::span<const io::SettingKey> keys, const Store& store) {
    for (const io::SettingKey& key : keys) {
        options_.push_back({option_name(key), value_for(key, store), help_for(key)});
    }
}

Option SettingOptions::take(std::string_view name, std::string_view help) {
    const auto found = std::ranges::find(options_, name, &Option::names);
    assert(found != options_.end());
    Option option = std::move(*found);
    options_.erase(found);
    if (!help.empty()) {
        option.help = help;
    }
    return option;
}

void SettingOptions::move_rest_to(std::vector<Option>& options) {
    for (Option& option : std::exchange(options_, {})) {
        options.push_back(std::move(option));
    }
}

} // namespace wend::cli
