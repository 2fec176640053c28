// Reads the plain settings in a scene's objects.
#pragma once

#include "json/field.hpp"

#include <wend/io/setting_keys.hpp>

#include <initializer_list>
#include <span>
#include <string_view>

namespace wend::io {

/// As Field::expect_keys, for an object that has its `own` keys and those of `tables`.
void expect_keys(const Field& object, std::initializer_list<std::string_view> own,
                 std::initializer_list<std::span<const SettingKey>> tables);

/// Those that the object has. The caller reads `special` by rules of its own.
SettingValues read_values(const Field& object, std::span<const SettingKey> keys, std::string_view special = {});

template <class Settings> Settings read_settings(const Field& object, std::string_view special = {}) {
    Settings settings;
    set_all(settings, read_values(object, keys_of<Settings>(), special));
    return settings;
}

} // namespace wend::io
