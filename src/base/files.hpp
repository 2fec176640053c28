// Whole files in and out.
#pragma once

#include "base/memory.hpp"

#include <wend/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace wend {
class FilePath;
} // namespace wend

namespace wend::detail {

/// The path in UTF-8, for messages.
std::string name_of(const FilePath& file);

Result<Vector<std::byte>> read_file(const FilePath& name, std::uintmax_t max_size);

/// Writes beside the file and renames, so that a failure leaves an existing file as it was.
Result<> replace_file(const FilePath& name, std::span<const std::byte> bytes);

} // namespace wend::detail
