// Whole files in and out.
#pragma once

#include <wend/result.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace wend::detail {

/// The path in UTF-8, for messages.
std::string name_of(const std::filesystem::path& file);

Result<std::vector<std::byte>> read_file(const std::filesystem::path& file, std::uintmax_t max_size);

/// Writes beside `file` and renames, so that a failure leaves an existing file as it was.
Result<> replace_file(const std::filesystem::path& file, std::span<const std::byte> bytes);

} // namespace wend::detail
