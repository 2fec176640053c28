// Counts the members of a plain struct, so that a list which misses one doesn't compile.
#pragma once

#include <cstddef>
#include <utility>

namespace wend::detail {

template <std::size_t Place> struct AnyMember {
    template <class Member> operator Member() const;
};

template <class Whole, std::size_t... Places>
constexpr bool takes_initialisers(std::index_sequence<Places...> /*all*/) {
    return requires { Whole{AnyMember<Places>{}...}; };
}

template <class Whole, std::size_t Count>
inline constexpr bool has_more_members_than = takes_initialisers<Whole>(std::make_index_sequence<Count + 1>{});

} // namespace wend::detail
