#include "model_options.hpp"

#include "values.hpp"

#include <cmath>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace wend::cli {
namespace {

std::optional<std::string> parse_pattern(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional{std::string{text}};
}

std::optional<io::ObjectArea> parse_object_area(std::string_view text) {
    const std::size_t sign = text.rfind('=');
    const auto area =
        sign == std::string_view::npos ? std::nullopt : io::parse_integer(io::trimmed(text.substr(sign + 1)));
    if (sign == 0 || !area || !std::in_range<Area>(*area)) {
        return std::nullopt;
    }
    return io::ObjectArea{std::string{text.substr(0, sign)}, static_cast<Area>(*area)};
}

std::optional<Region> parse_bounds(std::string_view text) {
    std::array<double, 4> sides{};
    if (std::ranges::count(text, ',') + 1 != std::ssize(sides)) {
        return std::nullopt;
    }
    for (double& side : sides) {
        const std::size_t end = std::min(text.find(','), text.size());
        side = io::parse_number(io::trimmed(text.substr(0, end))).value_or(std::nan(""));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    const Region bounds{{sides[0], sides[1]}, {sides[2], sides[3]}};
    return bounds.min.x < bounds.max.x && bounds.min.y < bounds.max.y ? std::optional{bounds} : std::nullopt;
}

std::string name_lines(std::string_view title, const std::vector<io::NameCount>& names) {
    constexpr std::size_t most_listed = 40;
    constexpr std::size_t line_width = 100;
    std::string text;
    std::string line;
    const auto add = [&](const std::string& item) {
        if (!line.empty() && line.size() + item.size() > line_width) {
            text += fmt::format("{:10}{},\n", text.empty() ? title : "", line);
            line.clear();
        }
        line += (line.empty() ? "" : ", ") + item;
    };
    for (const auto& [name, triangles] : std::span{names}.first(std::min(names.size(), most_listed))) {
        add(fmt::format("{} ({})", io::printable(name), triangles));
    }
    if (names.size() > most_listed) {
        add(fmt::format("and {} more, which --json lists", names.size() - most_listed));
    }
    return line.empty() ? text : text + fmt::format("{:10}{}\n", text.empty() ? title : "", line);
}

} // namespace

OptionGroup model_options(io::ModelOptions& to) {
    return {"Parts of a 3D level (NAME is an object or a material, with * and ?; `wend info` lists them)",
            {{"--only", repeated(to.only, "NAME", "a name", parse_pattern), "Read only this; give it once for each"},
             {"--skip", repeated(to.skip, "NAME", "a name", parse_pattern), "Leave this out"},
             {"--object-area",
              repeated(to.areas, "NAME=AREA", "a name and an area from 0 to 255, such as Water=3", parse_object_area),
              "Give its floor this area's number (0)"},
             {"--bounds",
              parsed(to.bounds, "X0,Z0,X1,Z1", "the least and the greatest corner in plan, such as -90,-90,90,90",
                     parse_bounds),
              "Cut the level off at this rectangle in plan (x and y if z is up)"}}};
}

std::string model_names_text(const io::ModelNames& names) {
    return name_lines("objects", names.objects) + name_lines("materials", names.materials);
}

} // namespace wend::cli
