// Options that suit only some ground, which is known once the source has been read.
#include "checks.hpp"

#include "console.hpp"
#include "values.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli {
namespace {

/// Where it `holds`, none of the options may be given.
struct Rule {
    bool holds = false;
    std::vector<std::string> options{};
    std::string_view reason{}; ///< Follows the option's name.
};

bool has_hexagons(const io::Source& source) {
    if (source.grid_settings) {
        return source.grid_settings->shape != CellShape::square;
    }
    return source.grid && source.grid->layout().shape != CellShape::square;
}

std::vector<std::string> cell_path_option_names() {
    std::vector<std::string> names;
    for (const auto keys : {io::keys_of<Movement>(), io::keys_of<GridPathOptions>()}) {
        for (const io::SettingKey& key : keys) {
            names.push_back(option_name(key));
        }
    }
    names.emplace_back("--show-search");
    return names;
}

std::vector<Rule> rules_for(const Arguments& arguments, const io::Source& source) {
    const std::vector<std::string> of_cell_paths = cell_path_option_names();
    const bool cells = works_on_cells(arguments, source);
    return {
        {!source.has_cells(), of_cell_paths, "needs a grid: a 2D map, a saved grid, or a level with --grid CELL_SIZE"},
        {arguments.any_angle, of_cell_paths, "is for paths that go cell by cell, so it can't go with --any-angle"},
        {cells && arguments.command == Command::path,
         {"--radius", "--tolerance", "--budget"},
         "needs --any-angle on a grid, where a path otherwise goes cell by cell"},
        {cells && arguments.command == Command::bake,
         {"--radius"},
         "can't apply, since a saved grid serves every radius; --grid-radius is the room that a level's cells need"},
        {has_hexagons(source),
         {"--neighbours", "--corner-cutting", "--diagonal-cost"},
         "is for squares; a hexagon has six neighbours and no diagonals"},
        {source.has_cells(), {"--turn", "--hide-above"}, "can't apply to a grid, which is drawn in plan"},
        {source.has_cells() && arguments.picture_options.view == io::View::oblique,
         {"--view"},
         "can only be plan for a grid"}};
}

void warn_of_idle_options(const Arguments& arguments, const io::Source& source) {
    if (arguments.any_angle && !source.has_cells()) {
        print_warning(arguments, {"--any-angle changes nothing: on a mesh, every path takes any angle"});
    }
    for (const std::string_view option : {"--corner-cutting", "--diagonal-cost"}) {
        if (arguments.cell_options.movement.neighbours == Neighbours::four && arguments.gave(option)) {
            print_warning(arguments, {fmt::format("{} changes nothing: four neighbours leave no diagonals", option)});
        }
    }
}

void warn_of_idle_link_settings(const Arguments& arguments, const io::Source& source) {
    const bool asked = source.settings.drop_height > 0 || source.settings.jump_distance > 0 ||
                       source.settings.jump_height > 0 || source.settings.climb_height > 0;
    if (asked && (source.kind != io::GroundKind::level || source.has_cells())) {
        print_warning(arguments,
                      {"the settings for drops, jumps and climbs change nothing: links are made only where a level's "
                       "triangles are baked to a mesh"});
    }
}

void warn_of_unseen_scenery(const Arguments& arguments, const io::Source& source, const io::Scene& scene) {
    const auto keeps_to_cells = [](const io::SceneAgent& agent) { return agent.settings.cell_movement.has_value(); };
    const bool on_cells = arguments.command == Command::run ? std::ranges::any_of(scene.agents, keeps_to_cells)
                                                            : arguments.command == Command::path;
    for (const auto& [things, count] :
         {std::pair{"obstacles", scene.obstacles.size()}, {"links", scene.links.size()}}) {
        if (((on_cells && works_on_cells(arguments, source)) || explains_cells(arguments, source)) && count > 0) {
            print_warning(arguments,
                          {fmt::format("a grid's cells know nothing of the scene's {}; only its meshes do", things)});
        }
    }
    if (arguments.command == Command::bake && !scene.platforms.empty()) {
        print_warning(arguments, {R"(a baked file holds no platforms; to keep them, make it the scene's "level")"});
    }
    if (arguments.command == Command::bake && scene.obstacles.size() + scene.areas.size() + scene.links.size() > 0) {
        print_warning(arguments, {"a baked file holds none of the scene's obstacles, areas and links; to keep them, "
                                  R"(make it the scene's "level")"});
    }
}

} // namespace

bool works_on_cells(const Arguments& arguments, const io::Source& source) {
    const bool needs_mesh = arguments.command == Command::info || arguments.command == Command::export_mesh ||
                            arguments.command == Command::explain || arguments.any_angle;
    return source.has_cells() && !needs_mesh;
}

bool explains_cells(const Arguments& arguments, const io::Source& source) {
    return arguments.command == Command::explain && source.has_cells() && !arguments.any_angle && !arguments.radius;
}

void check_applicable(const Arguments& arguments, const io::Source& source) {
    for (const Rule& rule : rules_for(arguments, source)) {
        for (const std::string_view option : rule.options) {
            if (rule.holds && arguments.gave(option)) {
                throw Error{.message = fmt::format("{} {}", option, rule.reason)};
            }
        }
    }
    warn_of_idle_options(arguments, source);
    warn_of_idle_link_settings(arguments, source);
    if (source.scene) {
        warn_of_unseen_scenery(arguments, source, *source.scene);
    }
}

} // namespace wend::cli
