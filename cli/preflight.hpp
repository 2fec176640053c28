// Mistakes that can be found before any slow work.
#pragma once

#include "arguments.hpp"

namespace wend::cli {

/// Options that need or exclude each other, and outputs that can't be written.
Result<> check_arguments(const Arguments& arguments);

/// An error if any output is the same file as `input`.
Result<> check_not_overwritten(const Arguments& arguments, const std::filesystem::path& input);

} // namespace wend::cli
