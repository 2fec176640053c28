// Settings as a record of an Archive, by their table. Their ranges are checked after reading, by `check_settings`.
#pragma once

#include "base/archive.hpp"
#include "settings/copy.hpp"

namespace wend::detail {

void members(auto& io, AreaCost& v) { io.all_of(v, v.area, v.cost); }
void members(auto& io, FilterCopy& v) { io.all_of(v, v.costs, v.excluded); }

/// The filters of a SettingsCopy, which are stored in the places of the empty ones.
struct KeptFilters {
    FilterCopy* own = nullptr;
    FilterCopy* movement = nullptr;
};

/// `object` is the Settings, or a twin that has all of them. Returns how many were stored.
template <HasTable Settings> std::size_t transfer_settings(auto& io, auto& object, KeptFilters filters = {});

template <class Value> void transfer_setting(auto& io, Value& value, [[maybe_unused]] KeptFilters filters) {
    if constexpr (std::is_same_v<Value, Filter>) {
        io(*filters.own);
    } else if constexpr (std::is_same_v<Value, Movement>) {
        transfer_settings<Movement>(io, value, {filters.movement});
    } else if constexpr (std::is_enum_v<Value>) {
        io(up_to(value, last_choice<Value>()));
    } else if constexpr (std::is_same_v<Value, double>) {
        io(unbounded(value));
    } else if constexpr (std::is_integral_v<Value>) {
        io(value);
    } else if (io.presence(value, [&] { value.emplace(); }) && value) {
        transfer_setting(io, *value, filters);
    }
}

template <HasTable Settings> std::size_t transfer_settings(auto& io, auto& object, KeptFilters filters) {
    constexpr std::size_t size = count_settings<Settings>();
    const std::size_t stored = io.record_size({SettingsTable<Settings>::in_format_1}, size);
    std::size_t place = 0;
    SettingsTable<Settings>::each([&](const char*, const Setting&, auto get) {
        if (place++ < stored) {
            transfer_setting(io, get(object), filters);
        }
    });
    return stored;
}

template <class Settings> void members(auto& io, SettingsCopy<Settings>& v) {
    transfer_settings<Settings>(io, v.values, {&v.filter, &v.movement_filter});
}

} // namespace wend::detail
