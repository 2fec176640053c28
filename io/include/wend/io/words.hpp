// Small pieces of text: numbers, units, names and the parts of messages.
#pragma once

#include <wend/io/failure.hpp>
#include <wend/types.hpp>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wend::io {

/// Without spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}
/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& file);

/// Empty unless all of `text` is one finite number. The locale plays no part.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Metres per unit, from a name such as "cm" or a number above 0.
std::optional<double> parse_unit(std::string_view text);

/// "x,y,z", as --from takes it.
std::string point_text(Vec3 point);
/// To three decimals, without trailing zeros.
std::string length_text(double length);

/// Valid UTF-8 without control characters: anything else becomes U+FFFD.
std::string printable(std::string_view text);
/// Printable, shortened and in quotes, for a message.
std::string in_quotes(std::string_view text);
/// The first of `count` items with commas between them, and how many more there are.
std::string short_list(std::size_t count, const std::function<std::string(std::size_t)>& item, std::size_t most = 20);
inline Error with_mend(Error error, Mend mend) {
    error.mend = std::move(mend);
    return error;
}
/// `error` with "FILE: " before its message, or with a line that isn't 0, "FILE, line N: "; unless it names the file
/// already.
Error located(Error error, const std::filesystem::path& file, std::size_t line = 0);
/// Does the work, and locates its error at a thing such as `agent "bob"`.
template <class Work>
auto at_thing(std::string_view kind, std::string_view name, const std::filesystem::path& file, std::size_t line,
              const Work& work) {
    return reworded(work, [&](const Error& error) {
        const std::string thing = std::string{kind} + (name.empty() ? "" : ' ' + in_quotes(name));
        return located({error.code, thing + ": " + error.message}, file, line);
    });
}
/// Does the work, and locates its error.
template <class Work> auto in_file(const std::filesystem::path& file, const Work& work, std::size_t line = 0) {
    return reworded(work, [&](const Error& error) { return located(error, file, line); });
}

/// The candidate that `word` could be a slip for, if there is one.
std::optional<std::string_view> nearest_word(std::string_view word, std::span<const std::string_view> candidates);

} // namespace wend::io
