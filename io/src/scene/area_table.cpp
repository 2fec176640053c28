#include <wend/io/area_table.hpp>

#include "scene/area_numbering.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace wend::io {
namespace {

std::set<std::string_view> names_in_rules(const Scene& scene, std::span<const AreaRule> rules) {
    std::set<std::string_view> names;
    const auto add = [&](std::span<const AreaRule> some) {
        for (const AreaRule& rule : some) {
            names.insert(rule.area);
        }
    };
    add(rules);
    for (const SceneAgent& agent : scene.agents) {
        add(agent.rules);
    }
    return names;
}

/// Gives the kind of each area. Those of one price share a kind, unless a rule picks one out by name.
std::vector<std::size_t> sort_into_kinds(std::span<const SceneArea> areas, const std::set<std::string_view>& picked,
                                         std::vector<AreaKind>& kinds) {
    std::map<std::tuple<std::string_view, std::optional<Area>, double, bool>, std::size_t> known;
    std::set<std::pair<std::size_t, std::string_view>> listed;
    std::vector<std::size_t> kind_of;
    for (const SceneArea& area : areas) {
        const std::string_view name = picked.contains(area.name) ? area.name : std::string_view{};
        const auto [found, is_new] = known.try_emplace({name, area.number, area.cost, area.excluded}, kinds.size());
        if (is_new) {
            kinds.push_back({.is_the_levels = area.number.has_value(), .cost = area.cost, .excluded = area.excluded});
        }
        if (listed.emplace(found->second, area.name).second) {
            kinds[found->second].names.push_back(area.name);
        }
        kind_of.push_back(found->second);
    }
    return kind_of;
}

std::vector<Area> choose_numbers(const Scene& scene, std::span<const std::size_t> kind_of, AreaSet reserved) {
    std::vector<SceneChange> changes = scene.opening();
    changes.insert(changes.end(), scene.timeline.begin(), scene.timeline.end());
    std::erase_if(changes, [](const SceneChange& change) { return change.thing != SceneChange::Thing::area; });
    AreaNumbering numbering{reserved};
    std::vector<Area> numbers(scene.areas.size());
    for (const SceneChange& change : changes) {
        const SceneArea& area = scene.areas[change.index];
        if (change.kind == SceneChange::Kind::remove) {
            numbering.erase(change.index);
        } else if (const auto number =
                       area.number ? area.number : numbering.paint(change.index, kind_of[change.index], area.volume)) {
            numbers[change.index] = *number;
        } else {
            throw Error{ErrorCode::limit_exceeded,
                        fmt::format("area {} on line {} needs more than the {} numbers that the level leaves free; "
                                    "give areas fewer different costs, or list those of one cost together",
                                    in_quotes(area.name), area.line, reserved.size() - reserved.count())};
        }
    }
    return numbers;
}

void follow(const AreaRule& rule, std::optional<Area> number, std::vector<AreaKind>& kinds) {
    for (AreaKind& kind : kinds) {
        if (number ? kind.numbers[0] == *number : !kind.names.empty() && kind.names[0] == rule.area) {
            kind.cost = rule.cost.value_or(kind.cost);
            kind.excluded = !rule.cost;
        }
    }
}

AreaSet with_given_numbers(AreaSet level, std::span<const SceneArea> areas, std::span<const AreaRule> rules) {
    level.set(0);
    for (const SceneArea& area : areas) {
        level.set(area.number.value_or(0));
    }
    for (const AreaRule& rule : rules) {
        level.set(number_in(rule, areas).value_or(0));
    }
    return level;
}

} // namespace

std::string AreaKind::label() const {
    if (names.empty()) {
        return fmt::format("area {}", numbers[0]);
    }
    return short_list(names.size(), [&](std::size_t i) { return printable(names[i]); }, 2);
}

std::string AreaKind::price() const { return excluded ? "excluded" : fmt::format("cost {:g}", cost); }

AreaTable AreaTable::make(const Scene& scene, AreaSet level, std::span<const AreaRule> rules) {
    AreaTable table;
    level = with_given_numbers(level, scene.areas, rules);
    const std::vector<std::size_t> kind_of = sort_into_kinds(scene.areas, names_in_rules(scene, rules), table.kinds_);
    auto numbers = choose_numbers(scene, kind_of, level);
    table.numbers_ = std::move(numbers);
    for (std::size_t i = 0; i < kind_of.size(); ++i) {
        if (auto& own = table.kinds_[kind_of[i]].numbers; std::ranges::count(own, table.numbers_[i]) == 0) {
            own.push_back(table.numbers_[i]);
        }
    }
    table.kinds_ = with_unnamed(std::move(table.kinds_), level);
    for (const AreaRule& rule : rules) {
        follow(rule, number_in(rule, scene.areas), table.kinds_);
    }
    return table;
}

Filter AreaTable::filter(std::span<const AreaRule> own) const {
    std::vector<AreaKind> changed = own.empty() ? std::vector<AreaKind>{} : kinds_;
    for (const AreaRule& rule : own) {
        follow(rule, std::nullopt, changed);
    }
    Filter filter;
    for (const AreaKind& kind : own.empty() ? kinds_ : changed) {
        for (const Area number : kind.numbers) {
            if (kind.excluded) {
                filter.excluded.push_back(number);
            } else if (kind.cost != 1) {
                filter.costs.push_back({number, kind.cost});
            }
        }
    }
    return filter;
}

std::vector<AreaKind> with_unnamed(std::vector<AreaKind> kinds, AreaSet present) {
    for (const AreaKind& kind : kinds) {
        for (const Area number : kind.numbers) {
            present.reset(number);
        }
    }
    for (std::size_t number = 0; number < present.size(); ++number) {
        if (present[number]) {
            kinds.push_back({.numbers = {static_cast<Area>(number)}, .is_the_levels = true});
        }
    }
    return kinds;
}

AreaSet areas_in(const MeshPolygons& mesh) {
    AreaSet areas;
    for (const MeshPolygons::Polygon& polygon : mesh.polygons) {
        areas.set(polygon.area);
    }
    return areas;
}

AreaSet areas_in(const Grid& grid) {
    AreaSet areas;
    for (std::int32_t y = 0; y < grid.layout().rows; ++y) {
        for (std::int32_t x = 0; x < grid.layout().columns; ++x) {
            if (const CellData cell = grid.at({x, y}); cell.open) {
                areas.set(cell.area);
            }
        }
    }
    return areas;
}

std::optional<Area> number_in(const AreaRule& rule, std::span<const SceneArea> areas) {
    const auto number = parse_integer(rule.area);
    if (!number || !std::in_range<Area>(*number) || std::ranges::count(areas, rule.area, &SceneArea::name) > 0) {
        return std::nullopt;
    }
    return static_cast<Area>(*number);
}

std::string names_no_area(std::string_view name, std::span<const SceneArea> areas) {
    std::vector<std::string_view> names;
    for (const SceneArea& area : areas) {
        names.emplace_back(area.name);
    }
    const auto nearest = nearest_word(name, names);
    return fmt::format("names {}, but there is no such area{}", in_quotes(name),
                       nearest ? fmt::format("; did you mean {}?", in_quotes(*nearest)) : "");
}

} // namespace wend::io
