// The scene's areas and the options' prices, fitted round the level's own areas.
#include "checks.hpp"

#include "console.hpp"

#include <wend/io/outlines.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli {
namespace {

io::AreaSet areas_of_level(const io::Source& source, const std::optional<Surface>& surface) {
    io::AreaSet areas = source.grid ? io::areas_in(*source.grid) : io::AreaSet{1};
    for (const Area area : source.triangles.areas) {
        areas.set(area);
    }
    if (const auto whole = source.baked ? cut(*source.baked, 0) : Error{}) {
        areas |= io::areas_in(whole->polygons());
    }
    for (const Link& link : surface ? surface->links() : std::vector<Link>{}) {
        areas.set(link.area);
    }
    return areas;
}

void check_rules(const Arguments& arguments, const io::Scene& scene, io::AreaSet level) {
    for (const io::AreaRule& rule : arguments.area_rules) {
        const std::string option = rule.cost ? "--area-cost" : "--exclude-area";
        const auto number = io::number_in(rule, scene.areas);
        if (!number && std::ranges::count(scene.areas, rule.area, &io::SceneArea::name) == 0) {
            const std::string hint = scene.areas.empty() ? "; a level's own are numbers from 0 to 255" : "";
            throw Error{.message = fmt::format("{} {}{}", option, io::names_no_area(rule.area, scene.areas), hint)};
        }
        if (number && !level[*number]) {
            print_warning(arguments, {fmt::format("{} changes nothing: the level has no area {}", option, *number)});
        }
    }
}

void warn_of_areas_between_cells(const Arguments& arguments, const io::Scene& scene, const Grid& grid) {
    for (const io::SceneArea& area : scene.areas) {
        if (!area.volume.outline.empty() && io::cells_within(grid, area.volume).empty()) {
            const std::string text = "area " + io::in_quotes(area.name) + " changes nothing: it holds no cell's centre";
            print_warning(arguments, {io::located({.message = text}, arguments.source, area.line).message});
        }
    }
}

} // namespace

io::AreaTable choose_areas(const Arguments& arguments, const io::Source& source, const std::optional<Surface>& surface,
                           std::span<const Surface> parts) {
    const io::Scene none;
    const io::Scene& scene = source.scene ? *source.scene : none;
    if (scene.areas.empty() && arguments.area_rules.empty()) {
        return io::AreaTable{};
    }
    io::AreaSet level = areas_of_level(source, surface);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        level |= areas_of_level(source.parts[i], parts[i]);
    }
    check_rules(arguments, scene, level);
    if (source.grid) {
        warn_of_areas_between_cells(arguments, scene, *source.grid);
    }
    return io::in_file(arguments.source, [&] { return io::AreaTable::make(scene, level, arguments.area_rules); });
}

} // namespace wend::cli
