// JSON as a tree that remembers its lines, so that a complaint about a value can say where it is.
#pragma once

#include <wend/result.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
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

/// Comments and trailing commas are allowed. A repeated key is kept, for the caller to judge.
Result<Json> read_json(const std::filesystem::path& file);

} // namespace wend::io
