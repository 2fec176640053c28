// Calls C++ for a C caller: takes each argument, does the work unless one was bad, and gives the answer.
#pragma once

#include "capi/answers.hpp"
#include "capi/value_mirrors.hpp"

#include <functional>
#include <tuple>

namespace wend::capi {

/// An argument whose C type doesn't tell what it is, with a name for messages.
template <class Native, class C> struct As {
    const char* name;
    C value;
};
template <class Native, class C> As<Native, C> as(const char* name, C value) { return {name, value}; }

inline auto optional(double number) { return as<std::optional<double>>("", number); }
inline auto flag(wend_bool value) { return as<bool>("", value); }
template <class Native, class C> auto list_of(const char* name, const C* items, std::size_t count) {
    return as<std::vector<Native>>(name, List<C>{items, count});
}

/// A handle that the work gets as a shared pointer, to keep or to find null.
template <class C> struct Shared {
    C* handle;
    bool may_be_null = false;
};

/// An object that the work gets as a reference.
template <class Native> struct Held {
    std::shared_ptr<Native> object;
};

template <class T>
    requires std::is_arithmetic_v<T>
T take(Reader& /*reader*/, T number) {
    return number;
}

template <class Native, class C> Native take(Reader& reader, As<Native, C> argument) {
    Native native{};
    reader(argument.name, argument.value, native);
    return native;
}

template <IsMirrored C> auto take(Reader& reader, C value) {
    return take(reader, as<typename Mirror<C>::Native>("", value));
}
template <CanGrow C> auto take(Reader& reader, const C* settings) {
    return take(reader, as<typename Mirror<C>::Native>("", settings));
}

template <class C>
    requires IsHandle<std::remove_const_t<C>>
auto take(Reader& reader, C* handle) {
    return Held{reader.object(handle)};
}

template <class C> auto take(Reader& reader, Shared<C> argument) {
    return argument.may_be_null && argument.handle == nullptr ? nullptr : reader.object(argument.handle);
}

/// For these two, null is the default.
template <class C> auto held_or_default(Reader& reader, const C* handle) {
    using Native = const Handle<C>::Native;
    static Native unset{};
    return Held<Native>{handle != nullptr ? reader.object(handle)
                                          : std::shared_ptr<Native>{std::shared_ptr<void>{}, &unset}};
}
inline auto take(Reader& reader, const wend_filter* filter) { return held_or_default(reader, filter); }
inline auto take(Reader& reader, const wend_scheduler* scheduler) { return held_or_default(reader, scheduler); }

inline std::span<const std::byte> take(Reader& reader, List<std::uint8_t> bytes) {
    return std::as_bytes(std::span{bytes.items, reader.is_sound("bytes", bytes.items, bytes.count) ? bytes.count : 0});
}

template <class T> T& passed(T& value) { return value; }
template <class Native> Native& passed(Held<Native>& held) { return *held.object; }

template <class T> inline constexpr bool is_result = false;
template <class T> inline constexpr bool is_result<Result<T>> = true;

/// `finish` gets what the work returns, while the objects are still held.
template <class Finish, class Work, class... Given>
wend_status run(const Finish& finish, const Work& work, Given... given) {
    Reader reader;
    std::tuple<decltype(take(reader, given))...> taken{take(reader, given)...};
    if (!reader.outcome()) {
        return report(reader.outcome().error());
    }
    const auto invoke = [&](auto&... arguments) -> decltype(auto) { return std::invoke(work, passed(arguments)...); };
    if constexpr (std::is_void_v<decltype(std::apply(invoke, taken))>) {
        std::apply(invoke, taken);
        return WEND_OK;
    } else {
        return status_of(finish(std::apply(invoke, taken)));
    }
}

/// For work that gives nothing but success or an error.
template <class Work, class... Given> wend_status call(const Work& work, Given... given) {
    return run([](Result<> result) { return result; }, work, given...);
}

/// For work that gives a value, or a Result of one.
template <class Place, class Work, class... Given> wend_status answer(Place place, const Work& work, Given... given) {
    if (const auto checked = check_place(place); !checked) {
        return report(checked.error());
    }
    const auto finish = [&]<class Value>(Value&& value) -> Result<> {
        if constexpr (is_result<Value>) {
            return value.ok() ? put(place, std::move(*value)) : value.error();
        } else {
            return put(place, std::forward<Value>(value));
        }
    };
    return run(finish, work, given...);
}

/// An empty object.
template <IsHandle C> wend_status create(C** handle) {
    return answer(handle, [] { return detail::make_shared_object<typename Handle<C>::Native>(); });
}

} // namespace wend::capi
