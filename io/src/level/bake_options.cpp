#include <wend/io/source_keys.hpp>

#include <wend/io/vocabulary.hpp>

#include <algorithm>
#include <vector>

namespace wend::io {
namespace {

template <class Member> void fill(Member& setting, const Member& fallback) {
    setting = is_given(setting) ? setting : fallback;
}

template <NamedNumber Item> void fill(std::vector<Item>& list, const std::vector<Item>& fallback) {
    list.insert(list.begin(), fallback.begin(), fallback.end());
}

} // namespace

BakeOptions merged(BakeOptions first, BakeOptions fallback) {
    if (first.image.pixel_size || first.image.terrain_width) { // Either gives the scale, so the two count as one.
        fallback.image.pixel_size = fallback.image.terrain_width = std::nullopt;
    }
    each_source_key([](const SourceKey&, auto& own, const auto& other) { fill(own, other); }, first, fallback);
    first.settings.merge(fallback.settings);
    return first;
}

BakeSettings with_defaults(const BakeOptions& options) {
    BakeSettings settings;
    settings.up = options.up.value_or(settings.up);
    settings.unit = options.unit.value_or(settings.unit);
    set_all(settings, options.settings);
    std::ranges::copy(options.heights, settings.heights.begin());
    return settings;
}

std::optional<LevelGridSettings> grid_settings(const BakeOptions& options) {
    if (!options.grid) {
        return std::nullopt;
    }
    return LevelGridSettings{.bake = with_defaults(options),
                             .cell_size = options.grid,
                             .radius = options.grid_radius,
                             .shape = options.grid_shape.value_or(CellShape::square),
                             .below = options.grid_below};
}

std::string_view name_of(Up up) { return up_axes.name_of(up); }

} // namespace wend::io
