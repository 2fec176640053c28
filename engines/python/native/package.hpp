// What the native module knows of the Python half of the package, and of the library's types.
#pragma once

#include <wend/wend.hpp>

#include <nanobind/nanobind.h>

#include <array>
#include <string>
#include <tuple>

namespace wend::python {

namespace nb = nanobind;

/// A class or a function from wend._bridge. It lives as long as the interpreter.
nb::handle from_package(const char* name);

/// Raises the exception that stands for the error.
[[noreturn]] void raise(const Error& error);
/// Raises a TypeError such as "speed must be a number, not 'fast'".
[[noreturn]] void refuse(nb::handle value, const char* name, const std::string& expected);

template <class Struct, class Member> struct Field {
    const char* name;
    Member Struct::* member;
};
template <class Struct, class Member> Field(const char*, Member Struct::*) -> Field<Struct, Member>;

struct Word {
    const char* name;
    int value;
};

// The generator specialises these.
template <class T> inline constexpr const char* class_name = nullptr;
template <class T> inline constexpr bool is_object = false;
template <class Enum> inline constexpr std::nullptr_t words = nullptr;
template <class Struct> inline constexpr std::nullptr_t fields = nullptr;

template <class T> nb::handle class_of() {
    static nb::handle found; // Not in the initialiser, whose guard could deadlock with the GIL.
    found = found.is_valid() ? found : from_package(class_name<T>);
    return found;
}

} // namespace wend::python

#include "descriptions.hpp"
