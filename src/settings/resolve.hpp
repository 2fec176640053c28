// Checks settings and fills in their defaults, by their tables.
#pragma once

#include "base/filter.hpp"
#include "base/members.hpp"
#include "settings/setting.hpp"

namespace wend::detail {

/// Keeps the first error in the settings that it is shown.
class SettingsChecker {
public:
    /// `cell` is the surface's, for limits that are given in cells.
    explicit SettingsChecker(double cell) : cell_(cell) {}

    template <HasTable Settings> void check_all(const Settings& settings) {
        static_assert(!has_more_members_than<Settings, count_settings<Settings>() + SettingsTable<Settings>::others>,
                      "a member is missing from its table in src/settings");
        SettingsTable<Settings>::each([&](const char* name, const Setting& setting, auto get) {
            this->check(name, setting.range, get(settings));
        });
    }

    [[nodiscard]] Result<> result() && { return std::move(result_); }

private:
    template <class Value> void check(const char* name, Range range, const std::optional<Value>& value) {
        if (value) {
            check(name, range, *value);
        }
    }

    template <class Value> void check(const char* name, Range range, const Value& value) {
        if constexpr (HasTable<Value>) {
            check_all(value);
        } else if constexpr (std::is_same_v<Value, Filter>) {
            if (result_ && !value.costs.empty()) {
                result_ = check_filter(value);
            }
        } else if constexpr (std::is_enum_v<Value>) {
            if (value > last_choice<Value>()) {
                refuse_choice(name);
            }
        } else if constexpr (!std::is_same_v<Value, bool>) {
            const auto number = static_cast<double>(value);
            const double most =
                range.most_cells < infinity ? std::min(range.most, range.most_cells * cell_) : range.most;
            if (std::isnan(number) || number < range.least || number > most) {
                refuse_number({name, number, range.least, most});
            }
        }
    }

    void refuse_choice(const char* name);
    void refuse_number(const Bounded& number);

    double cell_;
    Result<> result_;
};

template <HasTable Settings> Result<> check_settings(const Settings& settings, double cell = infinity) {
    SettingsChecker checker(cell);
    checker.check_all(settings);
    return std::move(checker).result();
}

/// `unit` is in metres per unit.
double fallback_in_units(const Setting& setting, double unit);

/// Sets each unset number that has a `fallback`.
template <HasTable Settings> void fill_fallbacks(Settings& settings, double unit) {
    SettingsTable<Settings>::each([&](const char*, const Setting& setting, auto get) {
        if constexpr (std::is_same_v<decltype(get(settings)), std::optional<double>&>) {
            if (!get(settings) && setting.fallback) {
                get(settings) = fallback_in_units(setting, unit);
            }
        }
    });
}

/// Gives each member of `twin` the setting of the same name, whose default has been filled in. A number passes through
/// `convert(number, unit)`.
template <HasTable Settings, class Twin, class Convert>
void fill_twin(const Settings& settings, Twin& twin, const Convert& convert) {
    SettingsTable<Settings>::each([&](const char*, const Setting& setting, auto get) {
        if constexpr (IsMemberOf<decltype(get), Twin>) {
            using Member = std::remove_reference_t<decltype(get(twin))>;
            if constexpr (std::is_floating_point_v<Member>) {
                const std::optional<double> number = get(settings);
                get(twin) = static_cast<Member>(convert(number.value_or(0), setting.unit));
            } else {
                get(twin) = get(settings);
            }
        }
    });
}

template <HasTable Settings, class Twin> void fill_twin(const Settings& settings, Twin& twin) {
    fill_twin(settings, twin, [](double number, Unit) { return number; });
}

} // namespace wend::detail
