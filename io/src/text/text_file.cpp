#include "text/text_file.hpp"

#include "text/unicode.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace wend::io {
namespace {

Error too_large(const std::filesystem::path& file, std::size_t max_bytes) {
    return file_error(file, 0, fmt::format("the file is over the limit of {} MiB", max_bytes >> 20U),
                      ErrorCode::limit_exceeded);
}

Error unreadable(const std::filesystem::path& file, int cause) {
    return file_error(file, 0, "can't be read: " + std::generic_category().message(cause), ErrorCode::file_access);
}

bool is_blank(char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; }
bool is_binary(char letter) { return static_cast<unsigned char>(letter) < '\t'; }

/// Reads in blocks, since a pipe has no size. If text is wanted, a first block that is binary is all that it gives.
std::string read_blocks(const std::filesystem::path& file, std::size_t max_bytes, bool wants_text) {
    constexpr std::size_t block = 1U << 14U;
    std::error_code unknown;
    const auto size = std::filesystem::file_size(file, unknown);
    if (!unknown && size > max_bytes) {
        throw too_large(file, max_bytes);
    }
    std::ifstream stream{file, std::ios::binary};
    std::string bytes;

    while (stream && bytes.size() <= max_bytes) {
        bytes.resize(bytes.size() + block);
        stream.read(&bytes[bytes.size() - block], block);
        bytes.resize(bytes.size() - block + static_cast<std::size_t>(stream.gcount()));
        if (stream && bytes.size() == block) {
            if (wants_text && std::ranges::any_of(to_utf8(bytes), is_binary)) {
                return bytes;
            }
            bytes.reserve(unknown ? 0 : size + block);
        }
    }
    if (bytes.size() > max_bytes) {
        throw too_large(file, max_bytes);
    }
    if (!stream.eof()) {
        throw unreadable(file, errno);
    }
    return bytes;
}

void unify_line_ends(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r' || text[i + 1] != '\n') {
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
        }
    }
    // DOS tools close a file with Ctrl-Z.
    text.resize(kept > 0 && text[kept - 1] == '\x1A' ? kept - 1 : kept);
}

} // namespace

std::string read_binary_file(const std::filesystem::path& file, std::size_t max_bytes) {
    return read_blocks(file, max_bytes, false);
}

std::string read_text_file(const std::filesystem::path& file, std::size_t max_bytes, Strays strays) {
    return decode_text(read_blocks(file, max_bytes, true), file, strays);
}

std::string decode_text(std::string_view bytes, const std::filesystem::path& file, Strays strays) {
    std::string text = to_utf8(bytes);
    unify_line_ends(text);
    const auto fault_at = [&](std::ptrdiff_t place, std::string_view message) {
        return file_error(file, static_cast<std::size_t>(std::count(text.begin(), text.begin() + place, '\n')) + 1,
                          message);
    };
    if (const auto binary = std::ranges::find_if(text, is_binary); binary != text.end()) {
        throw fault_at(binary - text.begin(), "this is binary data: the file is damaged or of another format. If it "
                                              "is text, save it as UTF-8");
    }
    if (const std::size_t stray = text.find(replacement_character);
        stray != std::string::npos && strays == Strays::refused) {
        throw fault_at(static_cast<std::ptrdiff_t>(stray),
                       std::string{"a letter here isn't Unicode; save the file as UTF-8"} +
                           (extension_of(file) == ".csv" ? R"(, which a spreadsheet calls "CSV UTF-8")" : ""));
    }
    if (trimmed(text).empty()) {
        throw file_error(file, 0, "the file is empty");
    }
    return text;
}

Error file_error(const std::filesystem::path& file, std::size_t line, std::string_view message, ErrorCode code) {
    return located({.code = code, .message = std::string{message}}, file, line);
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view take_word(std::string_view& text) {
    const std::string_view::const_iterator start = std::ranges::find_if_not(text, is_blank);
    const std::string_view::const_iterator end = std::find_if(start, text.end(), is_blank);
    text = {end, text.end()};
    return {start, end};
}

} // namespace wend::io
