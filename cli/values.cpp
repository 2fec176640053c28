#include "values.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <cmath>

namespace wend::cli {
namespace {

std::string expected_number(io::Range range) {
    if (std::isinf(range.least)) {
        return std::isinf(range.most) ? "a finite number" : fmt::format("a finite number of at most {:g}", range.most);
    }
    if (std::isinf(range.most)) {
        return fmt::format("a finite number {} {:g}", range.open ? "above" : "of at least", range.least);
    }
    return range.open ? fmt::format("a number above {:g} and at most {:g}", range.least, range.most)
                      : fmt::format("a number from {:g} to {:g}", range.least, range.most);
}

} // namespace

Syntax<double> number_syntax(std::string placeholder, io::Range range, std::string_view expected) {
    return {std::move(placeholder), expected.empty() ? expected_number(range) : std::string{expected},
            [range](std::string_view text) {
                const auto value = io::parse_number(io::trimmed(text));
                return value && range.contains(*value) ? value : std::nullopt;
            }};
}

Syntax<std::int64_t> count_syntax(std::int64_t least, std::int64_t most) {
    return {"N", fmt::format("a whole number from {} to {}", least, most), [least, most](std::string_view text) {
                const auto value = io::parse_integer(io::trimmed(text));
                return value && *value >= least && *value <= most ? value : std::nullopt;
            }};
}

Syntax<bool> flag_syntax(bool value) {
    return {"", "", [value](std::string_view /*none*/) { return std::optional{value}; }};
}

} // namespace wend::cli
