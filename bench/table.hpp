// The printed results. A ratio above 1 is always in favour of the first column.
#pragma once

#include <string_view>

namespace wend::bench {

void print_heading(std::string_view title, std::string_view ours, std::string_view theirs);
void print_row(std::string_view work, double ours, double theirs, std::string_view note = {});
/// For work that has no peer.
void print_row(std::string_view work, double ours, std::string_view note = {});

} // namespace wend::bench
