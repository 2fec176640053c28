#include "scene/areas.hpp"

#include <wend/io/area_table.hpp>

#include <fmt/core.h>

namespace wend::io {
namespace {

constexpr Range area_cost{.least = min_cost, .most = max_cost};

AreaVolume read_volume(const Field& field) {
    AreaVolume volume{.outline = field["outline"].outline()};
    volume.bottom = field["bottom"].number(any_number).value_or(volume.bottom);
    volume.top = field["top"].number({.least = volume.bottom}).value_or(volume.top);
    if (!field["outline"] && (field["bottom"] || field["top"])) {
        field.complain(R"(needs an "outline" to go with its "bottom" or "top")");
    }
    return volume;
}

} // namespace

void AreaReader::read(const Field& field) {
    field.expect_keys({"name", "cost", "excluded", "outline", "bottom", "top", "number"});
    SceneArea area{.name = field["name"].text().value_or(fmt::format("area{}", areas_->size())),
                   .number = read_number(field),
                   .volume = read_volume(field),
                   .line = field.line()};
    const auto [name, is_new] = names_.try_emplace(area.name, Name{field, areas_->size()});
    name->second.is_used |= area.number || !area.volume.outline.empty();
    const SceneArea& model = is_new || field["cost"] ? area : (*areas_)[name->second.first];
    area.cost = field["cost"].number(area_cost).value_or(model.cost);
    area.excluded = field["excluded"].boolean().value_or(model.excluded);
    areas_->push_back(std::move(area));
}

std::optional<Area> AreaReader::read_number(const Field& field) {
    const auto number = field["number"].whole_number(0, std::numeric_limits<Area>::max());
    if (!number) {
        return std::nullopt;
    }
    if (field["outline"]) {
        field["number"].complain(R"(names one of the level's own areas, so it can't stand beside "outline")");
    } else if (!numbers_.insert(static_cast<Area>(*number)).second) {
        field.complain(fmt::format("repeats the number {}", *number));
    }
    return static_cast<Area>(*number);
}

std::optional<std::size_t> AreaReader::find_for_link(const Field& place) {
    const std::optional<std::string> name = place.text();
    if (!name) {
        return std::nullopt;
    }
    expect_known(place, *name);
    names_.at(*name).is_used = true;
    return names_.at(*name).first;
}

std::vector<AreaRule> AreaReader::read_rules(const Field& agent) const {
    std::vector<AreaRule> rules;
    for (const auto& [name, cost] : agent["costs"].members()) {
        expect_known(cost, name);
        rules.push_back({name, cost.number(area_cost)});
    }
    for (const Field& name : agent["excluded"].items()) {
        rules.push_back({name.text().value_or("")});
        expect_known(name, rules.back().area);
    }
    return rules;
}

void AreaReader::expect_all_used() const {
    for (const auto& [text, name] : names_) {
        if (!name.is_used) {
            name.field.complain(
                R"(needs an "outline", the "number" of one of the level's areas, or a link that has it as its "area")");
        }
    }
}

void AreaReader::expect_known(const Field& place, const std::string& name) const {
    if (place && !names_.contains(name)) {
        place.complain(names_no_area(name, *areas_));
    }
}

} // namespace wend::io
