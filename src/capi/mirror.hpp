// How a C struct is paired with its C++ twin, so that one list of fields serves for both directions.
#pragma once

#include "settings/setting.hpp"

#include <wend/wend.h>
#include <wend/wend.hpp>

#include <string_view>

namespace wend::capi {

/// Has `Native`, a `name` for messages, and `fields(c, native, visit)`, if C is a struct of the interface.
template <class C> struct Mirror {};
template <class C>
concept IsMirrored = requires { typename Mirror<C>::Native; };
template <class C>
concept CanGrow = IsMirrored<C> && requires(C c) { c.size; };

/// A null pointer to it stands for the defaults.
template <class C> inline constexpr bool has_defaults = false;

/// The highest value of an enumeration that callers give.
template <class Enum> inline constexpr auto last_of = static_cast<std::int32_t>(detail::last_choice<Enum>());

/// A pointer and a count.
template <class C> struct List {
    const C* items;
    std::size_t count;
};

/// A flag and a value, which C++ holds as one optional.
template <class Flag, class Value> struct Maybe {
    Flag* is_set;
    Value* value;
};

template <class T> inline constexpr bool is_optional = false;
template <class T> inline constexpr bool is_optional<std::optional<T>> = true;

/// Within `fields`: all that the settings' table lists. The C struct has a field of the same name for each.
template <class Settings> void visit_settings(auto& c, auto& native, auto& visit) {
    detail::SettingsTable<Settings>::each(
        [&](const char* name, const detail::Setting&, auto get) { visit(name, get(c), get(native)); });
}

} // namespace wend::capi

/// Begins a specialisation of Mirror, up to the body of `fields`.
#define WEND_MIRROR(C, Type)                                                                                           \
    using Native = Type;                                                                                               \
    static constexpr std::string_view name = #C;                                                                       \
    static void fields(auto& c, auto& native, auto& visit)
/// Within `fields`: a field that has the same name in both.
#define WEND_FIELD(field) visit(#field, c.field, native.field)
