#include "tile_map/choice.hpp"

#include <wend/io/lookup.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <array>

namespace wend::io {
namespace {

bool has_label(const std::vector<std::string>& labels, std::string_view word) {
    return std::ranges::any_of(labels, [&](const std::string& label) { return same_label(label, word); });
}

bool has_layer(const EditorMap& map, std::string_view name) {
    return std::ranges::any_of(map.layers, [&](const MapLayer& layer) { return has_label(layer.labels.names, name); });
}

std::optional<std::pair<std::int64_t, std::int64_t>> parse_id_range(std::string_view text) {
    const std::size_t dash = text.find('-');
    const auto first = parse_integer(trimmed(text.substr(0, dash)));
    const auto last = parse_integer(trimmed(text.substr(dash + 1)));
    return first && last ? std::optional{std::pair{*first, *last}} : std::nullopt;
}

} // namespace

Choice Choice::usual(const EditorMap& map) {
    Choice choice;
    choice.has_collision_layer_ = std::ranges::any_of(map.layers, [](const MapLayer& layer) {
        bool is_drawn_on = !layer.objects.empty();
        layer.for_each_tile([&](Cell /*at*/, std::uint32_t /*tile*/) { is_drawn_on = true; });
        return is_drawn_on && names_collisions(layer.labels) && usual_marking(layer.labels).blocks;
    });
    return choice;
}

Choice Choice::parse(std::string_view what, const EditorMap& map) {
    const std::size_t at = what.rfind('@');
    const bool narrowed = at != std::string_view::npos && !has_layer(map, what) && has_layer(map, what.substr(at + 1));
    Choice choice = parse_word(narrowed ? what.substr(0, at) : what, map);
    if (choice.by_ == By::tile && !choice.range_) {
        throw Error{.message = fmt::format("{} must be like tile:14 or tile:23-24, and any @ must be before the name "
                                           "of a layer",
                                           in_quotes(what))};
    }
    choice.layer_ = narrowed ? std::optional{std::string{what.substr(at + 1)}} : std::nullopt;
    choice.reason_ = choice.by_ == By::layer ? "layer " + in_quotes(choice.word_) : printable(what);
    return choice;
}

Choice Choice::parse_word(std::string_view what, const EditorMap& map) {
    constexpr auto prefixes = std::to_array<std::pair<std::string_view, By>>({{"layer:", By::layer},
                                                                              {"tile:", By::tile},
                                                                              {"value:", By::value},
                                                                              {"property:", By::property},
                                                                              {"class:", By::kind},
                                                                              {"type:", By::kind},
                                                                              {"object:", By::object}});
    const std::string lower = lower_case(what);
    const auto* prefix = find_row(prefixes, [&](const auto& each) { return lower.starts_with(each.first); });
    Choice choice;
    choice.by_ = By::any_label;
    choice.word_ = what;
    if (has_layer(map, what)) {
        choice.by_ = By::layer;
    } else if (lower == "shapes" || lower == "none") {
        choice.by_ = lower == "none" ? By::none : By::shapes;
    } else if (prefix != nullptr) {
        choice.by_ = prefix->second;
        choice.word_ = trimmed(what.substr(prefix->first.size()));
    }
    if (const std::size_t sign = choice.word_.find('='); choice.by_ == By::property && sign != std::string::npos) {
        choice.value_ = lower_case(choice.word_.substr(sign + 1));
        choice.word_.resize(sign);
    }
    choice.range_ = parse_id_range(choice.word_);
    return choice;
}

bool Choice::takes_all_of(const MapLayer& layer) {
    const Labels& labels = layer.labels;
    bool taken = false;
    if (by_ == By::usual && !layer.is_art) {
        const Marking marking = usual_marking(labels);
        const bool may_be_art = marking.by != "property" && !names_collisions(labels);
        taken = marking.blocks && !(has_collision_layer_ && may_be_art);
    } else if (!layer.is_art && (!layer_ || has_label(labels.names, *layer_))) {
        taken = (by_ == By::layer && has_label(labels.names, word_)) ||
                ((by_ == By::kind || by_ == By::any_label) && has_label(labels.classes, word_)) ||
                ((by_ == By::property || by_ == By::any_label) && has_property(labels));
    }
    if (taken) {
        reasons_.insert(by_ == By::usual ? "layer " + in_quotes(layer.path()) : reason_);
    }
    return taken;
}

bool Choice::looks_into(const MapLayer& layer) const {
    if (by_ == By::layer || by_ == By::none || (by_ == By::usual && usual_marking(layer.labels).passable)) {
        return false;
    }
    // Objects and IntGrids are data, which people hide to see the art.
    return layer_ ? has_label(layer.labels.names, *layer_) : layer.visible || layer.kind != MapLayer::Kind::tiles;
}

bool Choice::spares(const Labels& labels) const { return by_ == By::usual && usual_marking(labels).passable; }

Taken Choice::take(const MapLayer& layer, const Labels& labels, std::uint32_t tile) {
    const bool has_shapes = tile != 0 && !layer.palette->find(tile).kind->shapes.empty();
    if (by_ == By::usual) {
        return take_usual(layer, labels, has_shapes);
    }
    if (by_ == By::shapes ? !has_shapes : !matches(layer, labels, tile)) {
        return Taken::not_at_all;
    }
    reasons_.insert(reason_);
    return by_ == By::shapes ? Taken::by_shapes : Taken::whole;
}

Taken Choice::take_usual(const MapLayer& layer, const Labels& labels, bool has_shapes) {
    const Marking marking = usual_marking(labels);
    if (marking.blocks) {
        const std::string_view named = layer.kind == MapLayer::Kind::values ? "value" : "object";
        reasons_.insert(fmt::format("{} {}", marking.by.empty() ? named : marking.by, in_quotes(marking.label)));
    }
    if (has_shapes && !marking.passable) {
        reasons_.insert("collision shapes");
        return Taken::by_shapes;
    }
    return marking.blocks ? Taken::whole : Taken::not_at_all;
}

bool Choice::has_property(const Labels& labels) const {
    const auto property = labels.properties.find(lower_case(word_));
    if (property == labels.properties.end()) {
        return false;
    }
    const std::string& held = property->second;
    return value_ ? held == *value_ || (parse_number(held) && parse_number(held) == parse_number(*value_))
                  : is_affirmative(held);
}

bool Choice::has_number(const MapLayer& layer, std::uint32_t tile) const {
    const std::int64_t id = std::int64_t{tile & tile_bits::number} - 1 + layer.first_id;
    return tile != 0 && range_ && id >= range_->first && id <= range_->second;
}

bool Choice::matches(const MapLayer& layer, const Labels& labels, std::uint32_t tile) const {
    const bool of_values = layer.kind == MapLayer::Kind::values;
    const bool named = has_label(labels.names, word_) || has_label(labels.classes, word_);
    switch (by_) {
    case By::tile:
        return !of_values && has_number(layer, tile);
    case By::value:
        return of_values && (named || has_number(layer, tile));
    case By::property:
        return has_property(labels);
    case By::kind:
        return has_label(labels.classes, word_);
    case By::object:
        return layer.kind == MapLayer::Kind::objects && named;
    default:
        // A bare number is a tile in Tiled, and a value in LDtk, whose tiles count from 0.
        return named || has_property(labels) || (layer.first_id == 1 && has_number(layer, tile));
    }
}

} // namespace wend::io
