// How a user names the colours of a map.
#include "image/image_ground.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace wend::io {
namespace {

constexpr std::array<std::string_view, 11> colour_families{"black", "grey", "white", "red",    "orange",     "yellow",
                                                           "green", "cyan", "blue",  "purple", "transparent"};

std::uint32_t rgb_of(const Pixel& pixel) {
    const auto byte = [&](std::uint32_t value) { return (value * 255 + pixel.full / 2) / pixel.full; };
    return byte(pixel.red) << 16U | byte(pixel.green) << 8U | byte(pixel.blue);
}

/// From 0 to 360, of a colour that isn't grey.
double hue_of(double red, double green, double blue) {
    const double chroma = std::max({red, green, blue}) - std::min({red, green, blue});
    if (red >= green && red >= blue) {
        return 60 * (green - blue) / chroma + (green < blue ? 360 : 0);
    }
    return green >= blue ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
}

std::string_view family_of(const Pixel& pixel) {
    constexpr std::array<std::pair<double, std::string_view>, 7> hue_ends{
        {{15, "red"}, {45, "orange"}, {70, "yellow"}, {165, "green"}, {190, "cyan"}, {260, "blue"}, {335, "purple"}}};
    if (pixel.is_transparent()) {
        return "transparent";
    }
    const auto [least, most] = std::minmax({pixel.red, pixel.green, pixel.blue});
    if (8 * (most - least) < pixel.full) {
        const std::string_view light = pixel.brightness() < 0.875 ? "grey" : "white";
        return pixel.brightness() < 0.2 ? "black" : light;
    }
    const double hue = hue_of(pixel.red, pixel.green, pixel.blue);
    const auto* end = find_row(hue_ends, [&](const auto& entry) { return hue < entry.first; });
    return end == nullptr ? "red" : end->second;
}

std::optional<std::uint32_t> parse_hex_colour(std::string_view text) {
    const bool marked = text.starts_with('#');
    std::string digits{text.substr(marked ? 1 : 0)};
    if (marked && digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    const bool whole = digits.size() == 6 && std::from_chars(digits.data(), end, rgb, 16).ptr == end;
    return whole ? std::optional{rgb} : std::nullopt;
}

} // namespace

std::optional<ColourName> ColourName::parse(std::string_view text) {
    ColourName name;
    name.exact_ = parse_hex_colour(trimmed(text));
    if (const auto family = find_word(colour_families, lower_case(text) == "gray" ? "grey" : text)) {
        name.family_ = colour_families[*family];
    }
    return name.exact_ || !name.family_.empty() ? std::optional{name} : std::nullopt;
}

std::string ColourName::forms() { return "#rrggbb, " + list_of(colour_families); }

bool ColourName::names(const Pixel& pixel) const {
    return exact_ ? !pixel.is_transparent() && rgb_of(pixel) == *exact_ : family_of(pixel) == family_;
}

std::string commonest_colours(const Bitmap& bitmap) {
    constexpr std::size_t most_listed = 8;
    // A sample will do, and keeps a photograph from filling the table.
    const std::int32_t step = 1 + std::max(bitmap.width, bitmap.height) / 512;
    std::map<std::pair<std::uint32_t, std::string_view>, std::size_t> counts;
    for (std::int32_t y = 0; y < bitmap.height; y += step) {
        for (std::int32_t x = 0; x < bitmap.width; x += step) {
            const Pixel pixel = bitmap.at(x, y);
            ++counts[{pixel.is_transparent() ? 0 : rgb_of(pixel), family_of(pixel)}];
        }
    }
    std::string text;
    for (std::size_t listed = 0; listed < most_listed && !counts.empty(); ++listed) {
        const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        const auto [rgb, family] = commonest->first;
        text += listed == 0 ? "" : ", ";
        text += family == "transparent" ? std::string{family} : fmt::format("#{:06x} ({})", rgb, family);
        counts.erase(commonest);
    }
    return text;
}

} // namespace wend::io
