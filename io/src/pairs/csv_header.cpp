#include "pairs/csv_header.hpp"

#include <wend/io/words.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace wend::io {
namespace {

/// The columns whose names differ only in their axis.
struct NamedPoint {
    std::string name{};
    std::map<char, std::size_t> columns{};
};

/// In lower case, without punctuation or a unit in brackets.
std::string simplified(std::string_view name) {
    std::string simple = lower_case(name.substr(0, name.find_first_of("([")));
    std::erase_if(simple, [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); });
    return simple;
}

bool is_axis(char letter) { return letter >= 'x' && letter <= 'z'; }

std::vector<NamedPoint> named_points(const Row& header) {
    std::map<std::string, NamedPoint> by_name;
    for (std::size_t column = 0; column < header.size(); ++column) {
        std::string name = simplified(header[column]);
        if (!name.empty() && (is_axis(name.back()) || is_axis(name.front()))) {
            const std::size_t at = is_axis(name.back()) ? name.size() - 1 : 0;
            const char axis = name[at];
            name.erase(at, 1);
            by_name[name].name = name;
            by_name[name].columns.emplace(axis, column);
        }
    }
    std::vector<NamedPoint> points;
    for (const auto& [name, point] : by_name) {
        if (point.columns.size() >= 2) {
            points.push_back(point);
        }
    }
    return points;
}

/// Sorts from before to: by what their names say, then by their numbers, then as they stand.
std::pair<std::int64_t, std::size_t> order_of(const NamedPoint& point) {
    constexpr std::array<std::string_view, 7> starts{"from", "start", "source", "src", "origin", "s", "a"};
    constexpr std::array<std::string_view, 7> goals{"to", "goal", "end", "target", "destination", "dest", "dst"};
    const std::int64_t said = std::ranges::count(goals, point.name) - std::ranges::count(starts, point.name);
    return {parse_integer(point.name).value_or(said), point.columns.begin()->second};
}

} // namespace

std::vector<std::size_t> named_columns(const Row& header) {
    std::vector<NamedPoint> points = named_points(header);
    const auto same_axis = [](const auto& a, const auto& b) { return a.first == b.first; };
    if (points.size() != 2 || !std::ranges::equal(points[0].columns, points[1].columns, same_axis)) {
        return {};
    }
    std::ranges::sort(points, {}, order_of);
    std::vector<std::size_t> columns;
    for (const NamedPoint& point : points) {
        for (const auto& [axis, column] : point.columns) {
            columns.push_back(column);
        }
    }
    return columns;
}

} // namespace wend::io
