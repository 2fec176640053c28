// What a map holds, in words, for someone who must choose from it.
#include "tile_map/choice.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <set>

namespace wend::io {
namespace {

struct LayerCensus {
    std::size_t tiles = 0;
    std::vector<std::pair<std::uint32_t, std::size_t>> kinds{}; ///< The commonest first, each with its count.
};

LayerCensus census_of(const MapLayer& layer) {
    constexpr std::size_t most_kinds = 4096;
    LayerCensus census;
    std::map<std::uint32_t, std::size_t> counts;
    layer.for_each_tile([&](Cell /*at*/, std::uint32_t tile) {
        ++census.tiles;
        if (counts.size() < most_kinds || counts.contains(tile & tile_bits::number)) {
            ++counts[tile & tile_bits::number];
        }
    });
    census.kinds.assign(counts.begin(), counts.end());
    std::ranges::sort(census.kinds, [](const auto& a, const auto& b) {
        return std::pair{b.second, a.first} < std::pair{a.second, b.first};
    });
    return census;
}

std::string tile_choice(const MapLayer& layer, std::uint32_t tile) {
    const auto& names = layer.palette->find(tile).kind->labels.names;
    return fmt::format("{}:{}", layer.kind == MapLayer::Kind::values ? "value" : "tile",
                       names.empty() ? std::to_string(tile - 1 + layer.first_id) : printable(names[0]));
}

std::string describe_objects(const MapLayer& layer) {
    std::set<std::string_view> unique;
    for (const MapObject& object : layer.objects) {
        unique.insert(object.labels.names.begin(), object.labels.names.end());
        unique.insert(object.labels.classes.begin(), object.labels.classes.end());
    }
    const std::vector<std::string_view> names{unique.begin(), unique.end()};
    return fmt::format("{} object{}{}{}", layer.objects.size(), layer.objects.size() == 1 ? "" : "s",
                       names.empty() ? "" : ": ",
                       short_list(names.size(), [&](std::size_t i) { return in_quotes(names[i]); }, 4));
}

std::string describe_tiles(const MapLayer& layer) {
    const LayerCensus census = census_of(layer);
    const auto kind = [&](std::size_t i) {
        return fmt::format("{} of {}", census.kinds[i].second, tile_choice(layer, census.kinds[i].first));
    };
    return census.tiles == 0 ? "empty"
                             : fmt::format("{} cell{}: {}", census.tiles, census.tiles == 1 ? "" : "s",
                                           short_list(census.kinds.size(), kind, 4));
}

} // namespace

bool same_label(std::string_view a, std::string_view b) {
    return a.size() == b.size() && lower_case(a) == lower_case(b);
}

std::string inventory_of(const EditorMap& map) {
    const auto describe = [&](std::size_t i) {
        const MapLayer& layer = map.layers[i];
        return fmt::format("{} ({}{})", in_quotes(layer.path()), layer.visible ? "" : "hidden, ",
                           layer.kind == MapLayer::Kind::objects ? describe_objects(layer) : describe_tiles(layer));
    };
    return map.layers.empty() ? "It has no layers" : "Its layers are " + short_list(map.layers.size(), describe);
}

std::string likely_choice(const EditorMap& map, std::string_view word) {
    std::vector<std::string> names;
    std::ranges::transform(map.layers, std::back_inserter(names),
                           [](const MapLayer& layer) { return lower_case(layer.path()); });
    const std::vector<std::string_view> views{names.begin(), names.end()};
    if (const auto nearest = word.empty() ? std::nullopt : nearest_word(word, views)) {
        return map.layers[static_cast<std::size_t>(std::ranges::find(views, *nearest) - views.begin())].path();
    }
    // A layer that covers the whole map is the ground.
    const double area = (1.0 + map.last.x - map.first.x) * (1.0 + map.last.y - map.first.y);
    std::string choice = "none";
    for (const MapLayer& layer : map.layers) {
        const LayerCensus census = census_of(layer);
        if (!layer.objects.empty() || (census.tiles > 0 && static_cast<double>(census.tiles) < area)) {
            return layer.path();
        }
        choice = census.kinds.size() > 1 ? tile_choice(layer, census.kinds[1].first) : choice;
    }
    return choice;
}

} // namespace wend::io
