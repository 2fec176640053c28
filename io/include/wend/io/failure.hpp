// The tools throw the core's Error, and catch it where they can say where it arose or show it to the user.
#pragma once

#include <wend/result.hpp>

#include <type_traits>

namespace wend::io {

/// The value of a call into the core.
template <class T> T or_throw(Result<T> result) { // NOLINT(performance-unnecessary-value-param)
    if (!result.ok()) {
        throw Error{result.error()};
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

/// What `work` gives, or the error that it throws.
template <class Work> Result<std::invoke_result_t<Work>> attempt(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Error& error) {
        return error;
    }
}

/// Does the work, and throws what `reword` makes of its error.
template <class Work, class Reword> auto reworded(const Work& work, const Reword& reword) {
    try {
        return work();
    } catch (const Error& error) {
        throw reword(error);
    }
}

} // namespace wend::io
