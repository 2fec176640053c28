// Settings that have a Filter, inside the core. A Filter's std::vectors would bypass the game's Allocator, so a copy
// leaves them empty and keeps their contents beside the settings.
#pragma once

#include "base/heap_bytes.hpp"
#include "settings/queries.hpp"
#include "settings/resolve.hpp"

namespace wend::detail {

template <HasTable Settings> struct SettingsCopy {
    SettingsCopy() = default;
    explicit SettingsCopy(const Settings& settings) { assign(settings); }

    /// Copies the settings in the table, and no other members.
    void assign(const Settings& settings) {
        movement_filter.assign({});
        copy(settings, values, filter);
    }

    /// For the caller.
    [[nodiscard]] Settings whole() const {
        Settings settings = values;
        each_filter(settings, [](Filter& empty, const FilterCopy& kept) { empty = kept.to_filter(); });
        return settings;
    }

    /// What `check_settings(values)` can't see.
    [[nodiscard]] Result<> check_filters() const {
        const Result<> checked = check_filter(filter);
        return checked ? check_filter(movement_filter) : checked;
    }

    const Settings* operator->() const { return &values; }

    Settings values{};          ///< Its filters are empty.
    FilterCopy filter;          ///< Stands for `values.filter`,
    FilterCopy movement_filter; ///< and this for the filter of a Movement within `values`.

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(filter, movement_filter); }

private:
    template <HasTable Part> void copy(const Part& from, Part& to, FilterCopy& own_filter) {
        SettingsTable<Part>::each([&](const char*, const Setting&, auto get) {
            using Member = std::remove_reference_t<decltype(get(to))>;
            if constexpr (std::is_same_v<Member, Filter>) {
                own_filter.assign(get(from));
            } else if constexpr (std::is_same_v<Member, Movement>) {
                this->copy(get(from), get(to), movement_filter);
            } else if constexpr (std::is_same_v<Member, std::optional<Movement>>) {
                const std::optional<Movement>& movement = get(from);
                movement ? this->copy(*movement, get(to).emplace(), movement_filter) : get(to).reset();
            } else {
                get(to) = get(from);
            }
        });
    }

    template <class Visit> void each_filter(Settings& settings, const Visit& visit) const {
        if constexpr (requires { settings.filter; }) {
            visit(settings.filter, filter);
        }
        if constexpr (requires { settings.movement; }) {
            visit(settings.movement.filter, movement_filter);
        }
        if constexpr (requires { settings.cell_movement; }) {
            if (settings.cell_movement) {
                visit(settings.cell_movement->filter, movement_filter);
            }
        }
    }
};

/// What a search reads: refers to a caller's settings or to a copy. Use its `filter`, never that in the settings.
template <HasTable Settings> struct SettingsView {
    SettingsView() = default;
    SettingsView(const Settings& settings, FilterView own_filter) : values(&settings), filter(own_filter) {}
    SettingsView(const Settings& settings) : values(&settings) {
        if constexpr (has_own_filter) {
            filter = settings.filter;
        } else {
            filter = settings.movement.filter;
        }
    }
    SettingsView(const SettingsCopy<Settings>& copy)
        : values(&copy.values), filter(has_own_filter ? copy.filter : copy.movement_filter) {}

    const Settings* operator->() const { return values; }

    const Settings* values = nullptr;
    FilterView filter;

private:
    static constexpr bool has_own_filter = requires(Settings settings) { settings.filter; };
};

using PathOptionsView = SettingsView<PathOptions>;
using GridOptionsView = SettingsView<GridPathOptions>;
using MovementView = SettingsView<Movement>;

inline MovementView movement_in(GridOptionsView options) { return {options->movement, options.filter}; }

} // namespace wend::detail
