#include <wend/io/pairs.hpp>

#include "text/csv.hpp"
#include "text/text_file.hpp"
#include "vector_math.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <array>

namespace wend::io {
namespace {

constexpr std::size_t max_bytes = std::size_t{256} << 20U;

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
        words.push_back(word);
    }
    return words;
}

/// Counts from the end, since the map's name may hold spaces.
Pair scenario_row(std::span<const std::string_view> words, std::size_t line, const std::filesystem::path& file) {
    std::array<double, 7> numbers{};
    if (words.size() < numbers.size() + 2) {
        throw file_error(file, line,
                         fmt::format("a row has 9 values (bucket, map, width, height, start x and y, goal x and y, "
                                     "length), but this one has {}",
                                     words.size()));
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::string_view word = words.last(numbers.size())[i];
        const auto number = parse_number(word);
        if (!number) {
            throw file_error(file, line, in_quotes(word) + " is not a finite number");
        }
        numbers[i] = *number;
    }
    return Pair{Vec2{numbers[2], numbers[3]}, Vec2{numbers[4], numbers[5]}, line};
}

std::vector<Pair> scenario_pairs(std::string_view text, const std::filesystem::path& file) {
    std::vector<Pair> pairs;
    for (std::size_t line = 1; !text.empty(); ++line) {
        const auto words = words_of(take_line(text));
        if (words.empty() || words[0].starts_with('#') || lower_case(words[0]) == "version") {
            continue;
        }
        pairs.push_back(scenario_row(words, line, file));
    }
    return pairs;
}

} // namespace

Place place_from(std::span<const double> numbers) {
    return numbers.size() == 2 ? Place{Vec2{numbers[0], numbers[1]}} : Vec3{numbers[0], numbers[1], numbers[2]};
}

std::optional<Place> parse_place(std::string_view text) {
    text = trimmed(text);
    if ((text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'))) {
        text = text.substr(1, text.size() - 2);
    }
    std::vector<double> numbers;
    for (const std::string& field : split_at_commas(text)) {
        const auto number = parse_number(field);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers.size() == 2 || numbers.size() == 3 ? std::optional{place_from(numbers)} : std::nullopt;
}

Vec3 position_of(const Place& place, const SurfaceInfo& surface) {
    const auto* plan = std::get_if<Vec2>(&place);
    if (plan == nullptr) {
        return std::get<Vec3>(place);
    }
    const auto up = surface.up == Up::y ? &Vec3::y : &Vec3::z;
    if (surface.max.*up - surface.min.*up > surface.cell) {
        throw Error{.message = fmt::format("the point {:g},{:g} needs three coordinates, x,y,z, because this floor "
                                           "is not all at one height",
                                           plan->x, plan->y)};
    }
    return level_with(surface.min, *plan, surface.up);
}

Vec3 position_of(const Place& place, const GridLayout& layout) {
    const auto* plan = std::get_if<Vec2>(&place);
    return plan == nullptr ? std::get<Vec3>(place) : level_with(layout.origin, *plan, layout.up);
}

std::vector<Pair> read_pairs(const std::filesystem::path& file) {
    const auto text = read_text_file(file, max_bytes);
    auto pairs = extension_of(file) == ".scen" ? scenario_pairs(text, file) : csv_pairs(text, file);
    if (pairs.empty()) {
        throw file_error(file, 0, "there is no row of coordinates, such as 1,0,2,8,0,5");
    }
    return pairs;
}

} // namespace wend::io
