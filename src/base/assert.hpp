// WEND_ASSERT states an invariant of the core. Builds with WEND_ASSERTIONS check it, and others only compile it.
// It is never for a caller's mistake, which gets an Error in every build.
#pragma once

namespace wend::detail {

/// Prints the place and aborts.
[[noreturn]] void fail_assertion(const char* condition, const char* file, int line);

#ifdef WEND_ASSERTIONS
inline constexpr bool has_assertions = true;
#else
inline constexpr bool has_assertions = false;
#endif

} // namespace wend::detail

#ifdef WEND_ASSERTIONS
#define WEND_ASSERT(...) ((__VA_ARGS__) ? void() : ::wend::detail::fail_assertion(#__VA_ARGS__, __FILE__, __LINE__))
#else
#define WEND_ASSERT(...) (true ? void() : void(__VA_ARGS__))
#endif
