// Makes a Python function of a C++ one: it reads the arguments, takes the locks, lets go of the GIL, and converts the
// result.
#pragma once

#include "arguments.hpp"

#include <functional>
#include <mutex>

namespace wend::python {

enum class Pace : std::uint8_t {
    quick,        ///< It keeps the GIL, since getting that back may take longer than the call.
    releasing,    ///< It lets other threads run.
    long_running, ///< It runs on a thread of its own, while the caller's watches for Ctrl+C.
};

using PythonFunction = std::function<nb::object(const nb::args&)>;
void define(nb::module_& module, const char* name, std::size_t arguments, PythonFunction function);

/// Does the work under the call's locks. After Ctrl+C, work that can't be cancelled goes on to its end unwatched, so it
/// must own all that it uses.
void run(Pace pace, CallState& state, std::function<void()> work);

/// A result that outlasts the locks.
template <class T> T owned(T value) { return value; }
template <class T> std::vector<T> owned(std::span<const T> items) { return {items.begin(), items.end()}; }

template <class T> nb::object give(T value, const CallState& state) {
    if constexpr (is_object<T>) {
        Handle handle{std::make_shared<T>(std::move(value))};
        const bool may_follow_world = !std::is_same_v<T, Grid> && state.first_lock;
        handle.lock = may_follow_world ? state.first_lock : handle.lock;
        return wrap<T>(std::move(handle));
    } else {
        return to_python(value);
    }
}

template <class T> nb::object give(Result<T> result, const CallState& state) {
    if (!result.ok()) {
        raise(result.error());
    }
    if constexpr (std::is_void_v<T>) {
        return nb::none();
    } else {
        return give(*std::move(result), state);
    }
}

template <class Returned, class... Parameters>
nb::object call(Pace pace, Returned (*function)(Parameters...), std::span<const char* const> names,
                const nb::args& given) {
    struct Frame {
        CallState state;
        std::tuple<Argument<Parameters>...> arguments;
        std::optional<decltype(owned(std::declval<Returned>()))> result;
    };
    const auto frame = std::make_shared<Frame>();
    std::size_t next = 0;
    std::apply([&](auto&... argument) { ((argument.take(given[next], names[next], frame->state), ++next), ...); },
               frame->arguments);
    run(pace, frame->state, [frame, function] {
        frame->result.emplace(
            std::apply([&](auto&... argument) { return owned(function(argument.get()...)); }, frame->arguments));
    });
    if constexpr ((std::is_same_v<Parameters, Random&> || ...)) {
        std::get<Argument<Random&>>(frame->arguments).give_back();
    }
    return give(std::move(*frame->result), frame->state);
}

/// `names` are those of the parameters in Python. `function` captures nothing.
template <Pace pace, class Function>
void bind(nb::module_& module, const char* name, std::initializer_list<const char*> names, Function function) {
    define(module, name, names.size(), [names = std::vector(names), plain = +function](const nb::args& given) {
        return call(pace, plain, names, given);
    });
}

} // namespace wend::python
