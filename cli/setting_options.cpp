#include "setting_options.hpp"

#include "values.hpp"

#include <wend/io/vocabulary.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <limits>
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

} // namespace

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
