// Which columns of a table hold a path's ends.
#pragma once

#include "text/csv.hpp"

#include <cstddef>
#include <vector>

namespace wend::io {

/// The columns of from and then of to, each in the order of the axes, for names such as "from_x", "Goal Y", "sz" or
/// "x2". Empty unless the header names exactly two points with the same axes.
std::vector<std::size_t> named_columns(const Row& header);

} // namespace wend::io
