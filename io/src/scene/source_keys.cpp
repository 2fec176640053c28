// The keys of a scene that say how its source is read and baked.
#include "scene/sections.hpp"

#include <wend/io/source_keys.hpp>

namespace wend::io {
namespace {

void read_key(const Field& field, const SourceKey& /*key*/, std::optional<bool>& to) { to = field.boolean(); }
void read_key(const Field& field, const SourceKey& /*key*/, std::optional<std::string>& to) { to = field.text(); }

void read_key(const Field& field, const SourceKey& key, std::optional<double>& to) {
    const bool is_word = key.name == "unit" && !field.is_number();
    to = is_word ? field.word(parse_unit, R"("m", "cm" or metres per unit)") : field.number(key.range);
}

void read_key(const Field& field, const SourceKey& key, std::optional<std::int32_t>& to) {
    to = field.whole_number(static_cast<std::uint64_t>(key.range.least), static_cast<std::uint64_t>(key.range.most));
}

template <class Choice> void read_key(const Field& field, const SourceKey& /*key*/, std::optional<Choice>& to) {
    to = field.word(words_for(Choice{}), list_of(words_for(Choice{}).words, "\""));
}

void read_key(const Field& field, const SourceKey& /*key*/, std::optional<Region>& to) {
    if (const std::vector<Field> corners = field.items(); corners.size() == 2) {
        to = {corners[0].plan_point().value_or(Vec2{}), corners[1].plan_point().value_or(Vec2{})};
    }
    if (!to || to->min.x >= to->max.x || to->min.y >= to->max.y) {
        field.complain("must be a rectangle's least and greatest corners in plan, such as [[-90, -90], [90, 90]]");
    }
}

/// A number stands for its digits, as a tile or a cell's text.
void read_key(const Field& field, const SourceKey& /*key*/, std::vector<std::string>& names) {
    for (const Field& item : field && !field.is_list() ? std::vector{field} : field.items()) {
        names.push_back(item.is_number() ? std::to_string(item.whole_number(0, UINT32_MAX).value_or(0))
                                         : item.text().value_or(""));
    }
}

void read_key(const Field& field, const SourceKey& key, std::vector<double>& heights) {
    for (const Field& item : field.items()) {
        heights.push_back(item.number(key.range).value_or(0));
    }
    if (heights.size() > most_heights) {
        field.complain("has " + std::to_string(heights.size()) + " heights; the limit is " +
                       std::to_string(most_heights));
    }
}

void read_key(const Field& field, const SourceKey& /*key*/, std::vector<Vec3>& points) {
    for (const Field& item : field.items()) {
        points.push_back(item.point().value_or(Vec3{}));
    }
}

void read_key(const Field& field, const SourceKey& key, std::vector<MapCost>& costs) {
    for (const auto& [what, cost] : field.members()) {
        costs.push_back({what, cost.number(key.range).value_or(1)});
    }
}

void read_key(const Field& field, const SourceKey& /*key*/, std::vector<ObjectArea>& areas) {
    for (const auto& [pattern, area] : field.members()) {
        areas.push_back({pattern, static_cast<Area>(area.whole_number(0, UINT8_MAX).value_or(0))});
    }
}

} // namespace

BakeOptions read_bake_options(const Field& root) {
    std::map<std::string_view, std::vector<std::string_view>> names;
    std::ranges::transform(keys_of<BakeSettings>(), std::back_inserter(names["bake"]), &SettingKey::name);
    BakeOptions options{.settings = read_values(root["bake"], keys_of<BakeSettings>())};
    const auto read = [&](const SourceKey& key, auto& setting) {
        read_key((key.section.empty() ? root : root[key.section])[key.name], key, setting);
        names[key.section].push_back(key.name);
    };
    each_source_key(read, options);
    for (const auto& [section, keys] : names) {
        root[section].expect_keys_among(keys);
    }
    return options;
}

} // namespace wend::io
