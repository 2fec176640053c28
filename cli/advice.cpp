// A barrier in the user's terms: the names of its things, and the options or keys that open it.
#include "finding.hpp"

#include "checks.hpp"
#include "console.hpp"

#include <wend/io/words.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace wend::cli {
namespace {

bool is_of_link(const Mend& mend) {
    return io::is_among(mend.setting, {"from", "to", "two_way", "enabled", "max_radius"});
}

const io::AreaKind* kind_numbered(const io::AreaTable& table, std::int64_t number) {
    const auto found = std::ranges::find_if(
        table.kinds(), [&](const io::AreaKind& kind) { return std::ranges::count(kind.numbers, number) > 0; });
    return found == table.kinds().end() ? nullptr : &*found;
}

/// A price opens an area, whether the scene or an earlier option excluded it.
std::string opening_options(const io::AreaTable& table, const std::string& number) {
    const io::AreaKind* kind = kind_numbered(table, io::parse_integer(number).value_or(-1));
    std::vector<std::string> options = kind == nullptr || kind->names.empty() ? std::vector{number} : kind->names;
    for (std::string& option : options) {
        option = as_option({"area_cost", fmt::format("{}={}", option, kind == nullptr ? 1 : kind->cost)});
    }
    return fmt::format("{}", fmt::join(options, " "));
}

std::string options_of(const Ground& ground, std::span<const Mend> mends) {
    std::vector<std::string> options;
    for (const Mend& mend : mends) {
        if (mend.setting == "excluded") {
            options.push_back(opening_options(ground.scenery.areas(), mend.value));
        } else if (!is_of_link(mend) && !mend.value.empty()) {
            options.push_back(as_option(mend));
        }
    }
    return fmt::format("{}", fmt::join(options, " "));
}

std::string mend_text(const Arguments& arguments, const Ground& ground, const Barrier& barrier, const Mend& mend) {
    if (mend.setting == "excluded") {
        return "allow the area, with " + opening_options(ground.scenery.areas(), mend.value);
    }
    if (is_of_link(mend)) {
        const bool is_point = io::is_among(mend.setting, {"from", "to"});
        return fmt::format(R"(set "{}": {} in {})", mend.setting, is_point ? '[' + mend.value + ']' : mend.value,
                           ground.scenery.links().describe(barrier.link));
    }
    if (ground.source.kind == io::GroundKind::baked && mend.setting != "radius") {
        return "bake the level again with " + as_option(mend);
    }
    const std::string way = way_to_set(arguments, mend);
    return "use " + (way.empty() ? as_option(mend) : way);
}

Check check_of(const Ground& ground, const Barrier& barrier) {
    if (barrier.is_checked) {
        return Check::passed;
    }
    return ground.source.kind == io::GroundKind::baked ? Check::lacks_level : Check::none;
}

std::string cell_text(const Grid& grid, Vec3 point) {
    const auto cell = grid.cell_at(point);
    return cell ? fmt::format("cell {},{}", cell->x, cell->y) : io::point_text(point);
}

Advice without_settings(const Arguments& arguments, const Ground& ground, const Barrier& barrier, bool at_point) {
    if (barrier.reason == Reason::obstacle) {
        const std::string name = io::in_quotes(name_in_scene(ground.scenery, barrier));
        return {"remove", "move or remove the obstacle " + name, "", check_of(ground, barrier)};
    }
    if (barrier.reason == Reason::platform) {
        return {"move", R"(let the platform rest against other floor, by two equal poses in its "route")"};
    }
    if (at_point || barrier.from == barrier.to) {
        return {"move", "choose another point, or change the ground there"};
    }
    if (explains_cells(arguments, ground.source)) {
        return {"open_cells", fmt::format("open the cells between {} and {}", cell_text(*ground.grid(), barrier.from),
                                          cell_text(*ground.grid(), barrier.to))};
    }
    return {"link",
            fmt::format(R"(add {{"from": [{}], "to": [{}]}} to {} scene's "links")", io::point_text(barrier.from),
                        io::point_text(barrier.to), ground.source.scene ? "the" : "a"),
            "", check_of(ground, barrier)};
}

bool is_bolder(const Mend& mend, const Mend& than) {
    const double value = io::parse_number(mend.value).value_or(0);
    const double other = io::parse_number(than.value).value_or(0);
    return io::is_among(mend.setting, {"radius", "height", "cell", "min_island_area"}) ? value < other : value > other;
}

} // namespace

std::string name_in_scene(const io::Scenery& scenery, const Barrier& barrier) {
    if (barrier.obstacle != ObstacleId{}) {
        return scenery.obstacles().name_of(barrier.obstacle);
    }
    if (barrier.reason == Reason::area) {
        const io::AreaKind* kind = kind_numbered(scenery.areas(), barrier.area);
        return kind == nullptr || kind->names.empty() ? "" : kind->label();
    }
    return scenery.links().name_of(barrier.link);
}

Advice advice_for(const Arguments& arguments, const Ground& ground, const Barrier& barrier, bool at_point) {
    if (barrier.mends.empty()) {
        return without_settings(arguments, ground, barrier, at_point);
    }
    std::string text;
    for (const Mend& mend : barrier.mends) {
        text += (text.empty() ? "" : ", and ") + mend_text(arguments, ground, barrier, mend);
    }
    return {std::ranges::any_of(barrier.mends, is_of_link) ? "edit_link" : "set", text,
            options_of(ground, barrier.mends), check_of(ground, barrier)};
}

std::string options_for_all(const Ground& ground, std::span<const Barrier> barriers) {
    std::vector<Mend> boldest;
    for (const Barrier& barrier : barriers) {
        for (const Mend& mend : barrier.mends) {
            const auto known = std::ranges::find_if(boldest, [&](const Mend& other) {
                return other.setting == mend.setting && (mend.setting != "excluded" || other.value == mend.value);
            });
            if (known == boldest.end()) {
                boldest.push_back(mend);
            } else if (is_bolder(mend, *known)) {
                *known = mend;
            }
        }
    }
    return options_of(ground, boldest);
}

} // namespace wend::cli
