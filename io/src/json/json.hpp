// JSON as a tree that remembers its lines, so that a complaint about a value can say where it is.
#pragma once

#include <wend/io/failure.hpp>

#include <cstdint>
#include <filesystem>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wend::io {

struct Json {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    std::size_t line = 0;
    std::string key{};  ///< Its name in the object that holds it.
    double number = 0;  ///< Finite. 1 or 0 for a boolean.
    std::string text{}; ///< Also the digits of a whole number, which a double may round.
    std::vector<Json> items{};
};

/// With spaces in place of trailing commas.
std::string read_json_text(const std::filesystem::path& file);

/// What keeps the tree of a large file small.
struct JsonRules {
    std::size_t max_depth = 32;
    std::size_t max_values = std::numeric_limits<std::size_t>::max();
    std::span<const std::string_view> packed{};  ///< Keys whose lists of numbers become text with commas.
    std::span<const std::string_view> dropped{}; ///< Keys that are left out.
    bool keeps_lines = true;
};

/// Comments and trailing commas are allowed. A repeated key is kept, for the caller to judge.
Json parse_json(std::string text, const std::filesystem::path& file, const JsonRules& rules = {});

/// Of text that may be cut off, or not be JSON at all.
std::vector<std::string> top_level_keys(std::string_view text);

} // namespace wend::io
