#include <wend/io/words.hpp>

#include "settings/bake.hpp"
#include "text/unicode.hpp"

#include <wend/io/vocabulary.hpp>

#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace wend::io {
namespace {

template <class Number> std::optional<Number> parse_whole(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

/// Insertions, deletions and substitutions (Wagner and Fischer, 1974).
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < to.size(); ++i) {
            const std::size_t best = std::min({row[i] + 1, row[i + 1] + 1, diagonal + (letter == to[i] ? 0 : 1)});
            diagonal = std::exchange(row[i + 1], best);
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
    return text.substr(0, text.find_last_not_of(blank) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string extension_of(const std::filesystem::path& file) { return lower_case(file.extension().string()); }

std::optional<double> parse_number(std::string_view text) {
    const auto number = parse_whole<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) { return parse_whole<std::int64_t>(text); }

std::optional<double> parse_unit(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"m", 1}, {"dm", 0.1}, {"cm", 0.01}, {"mm", 0.001}, {"ft", 0.3048}, {"in", 0.0254}}};
    for (const auto& [name, metres] : units) {
        if (lower_case(text) == name) {
            return metres;
        }
    }
    const auto number = parse_number(text);
    return number && *number > 0 ? number : std::nullopt;
}

std::string point_text(Vec3 point) {
    return fmt::format("{},{},{}", length_text(point.x), length_text(point.y), length_text(point.z));
}

std::string length_text(double length) {
    std::string text = fmt::format("{:.3f}", length);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [letter, code] = take_letter(text);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
        const bool line_end = code == 0x2028 || code == 0x2029;
        result += control || line_end ? replacement_character : letter;
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    constexpr int longest = 60;
    std::string_view rest = text;
    for (int taken = 0; taken < longest && !rest.empty(); ++taken) {
        take_letter(rest);
    }
    return '"' + printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "\"" : "...\"");
}

std::string short_list(std::size_t count, const std::function<std::string(std::size_t)>& item, std::size_t most) {
    std::string list;
    for (std::size_t i = 0; i < std::min(count, most); ++i) {
        list.append(i == 0 ? "" : ", ").append(item(i));
    }
    return count > most ? fmt::format("{} and {} more", list, count - most) : list;
}

Error located(Error error, const std::filesystem::path& file, std::size_t line) {
    const std::string name = printable(file.string());
    if ((' ' + error.message).find(' ' + name + ": ") == std::string::npos &&
        !error.message.starts_with(name + ", line ")) {
        const std::string place = line == 0 ? "" : fmt::format(", line {}", line);
        error.message = fmt::format("{}{}: {}", name, place, error.message);
    }
    return error;
}

std::optional<std::string_view> nearest_word(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string typed = lower_case(word.substr(0, 64));
    std::optional<std::string_view> nearest;
    std::size_t least = std::max<std::size_t>(typed.size() / 2, 1) + 1;
    for (const std::string_view candidate : candidates) {
        const bool shortened = typed.size() >= 3 && candidate.starts_with(typed);
        const std::size_t distance = shortened ? 1 : edit_distance(typed, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

constinit const Vocabulary<Up> up_axes{detail::choices<Up>};
constinit const Vocabulary<Faces> face_sides{detail::choices<Faces>};
constinit const Vocabulary<CellShape> cell_shapes{detail::choices<CellShape>};

std::optional<std::size_t> find_word(std::span<const std::string_view> words, std::string_view text) {
    const std::string wanted = lower_case(trimmed(text));
    const auto dashed = [](char letter) { return letter == '_' ? '-' : letter; };
    const auto found = std::ranges::find_if(
        words, [&](std::string_view word) { return std::ranges::equal(word, wanted, {}, dashed, dashed); });
    return found == words.end() ? std::nullopt : std::optional<std::size_t>{found - words.begin()};
}

std::string list_of(std::span<const std::string_view> words, std::string_view quote) {
    const std::string between = fmt::format("{0}, {0}", quote);
    return fmt::format("{0}{1}{0} or {0}{2}{0}", quote, fmt::join(words.first(words.size() - 1), between),
                       words.back());
}

} // namespace wend::io
