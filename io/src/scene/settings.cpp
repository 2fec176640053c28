// Reads the plain settings in a scene's objects.
#include "scene/sections.hpp"

#include <wend/io/vocabulary.hpp>

#include <fmt/core.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wend::io {
namespace {

std::optional<std::int64_t> read_signed(const Field& field, const SettingKey& key) {
    const double number = field.number(any_number).value_or(0);
    // As a double, the greatest std::int64_t rounds up to one that is too large.
    if (number != std::trunc(number) || number < static_cast<double>(key.least) ||
        number >= static_cast<double>(key.most) + 1) {
        field.complain(fmt::format("must be a whole number from {} to {}, not {}", key.least, key.most, number));
    }
    return static_cast<std::int64_t>(number);
}

std::optional<SettingValue> read_value(const Field& field, const SettingKey& key) {
    switch (key.kind) {
    case SettingKey::Kind::flag:
        return field.boolean();
    case SettingKey::Kind::number:
        return field.number(key.range);
    case SettingKey::Kind::whole_number:
        if (key.least < 0) {
            return read_signed(field, key);
        }
        return field.whole_number(static_cast<std::uint64_t>(key.least), key.most);
    case SettingKey::Kind::word:
        break;
    }
    return field.word([&](std::string_view text) { return key.parse_word(text); }, list_of(key.words, "\""));
}

} // namespace

void expect_keys(const Field& object, std::initializer_list<std::string_view> own,
                 std::initializer_list<std::span<const SettingKey>> tables) {
    std::vector<std::string_view> names{own};
    for (const std::span<const SettingKey> keys : tables) {
        for (const SettingKey& key : keys) {
            names.push_back(key.name);
        }
    }
    object.expect_keys_among(names);
}

SettingValues read_values(const Field& object, std::span<const SettingKey> keys, std::string_view special) {
    SettingValues values;
    for (const SettingKey& key : keys) {
        const Field field = object[key.name];
        if (auto value = field && key.name != special ? read_value(field, key) : std::nullopt) {
            values.emplace(key.name, *std::move(value));
        }
    }
    return values;
}

} // namespace wend::io
