// Pairs from a table of from and to.
#pragma once

#include <wend/io/pairs.hpp>

#include <span>

namespace wend::io {

/// From two numbers or three.
Place place_from(std::span<const double> numbers);

/// Titles may stand above the first row of numbers. Below it, every row must be a pair, blank or a # comment.
Result<std::vector<Pair>> csv_pairs(std::string_view text, const std::filesystem::path& file);

} // namespace wend::io
