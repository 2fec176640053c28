// The one way in for every text format.
#pragma once

#include <wend/io/failure.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace wend::io {

constexpr std::size_t max_text_bytes = std::size_t{2} << 30U;

/// The whole file, which may be a pipe.
std::string read_binary_file(const std::filesystem::path& file, std::size_t max_bytes);

/// What becomes of bytes that aren't Unicode. A format that names no encoding has them in its comments and names.
enum class Strays : std::uint8_t { refused, replaced };

/// The bytes as UTF-8 with "\n" line ends. It is an error, which names `file`, if they are binary or blank.
std::string decode_text(std::string_view bytes, const std::filesystem::path& file, Strays strays = Strays::refused);
/// Both of those. It stops reading a file that begins as binary data.
std::string read_text_file(const std::filesystem::path& file, std::size_t max_bytes = max_text_bytes,
                           Strays strays = Strays::refused);

/// A new error, `located` in the file.
Error file_error(const std::filesystem::path& file, std::size_t line, std::string_view message,
                 ErrorCode code = ErrorCode::invalid_file);

/// Removes the first line and its end from `text`.
std::string_view take_line(std::string_view& text);
/// Removes the first run of characters that aren't blank from `text`. Empty if there is none.
std::string_view take_word(std::string_view& text);

} // namespace wend::io
