// Paths and explanations for the page.
#include "finding.hpp"
#include "view/sandbox.hpp"
#include "view/wire.hpp"

#include <wend/io/names.hpp>
#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli::view {
namespace {

constexpr std::size_t most_searched_cells = 100'000;

Json path_json(const Path& path, double microseconds, Vec3 origin) {
    DebugGeometry line;
    draw_path(path.points, path.status, line);
    return {{"status", io::name_of(path.status)},
            {"length", path.length},
            {"cost", path.cost},
            {"microseconds", microseconds},
            {"points", list_json(path.points, point_json)},
            {"shapes", shapes_json(line, origin)},
            {"search", nullptr}};
}

// It is timed without the record, and without the first query's reading of the whole grid.
Json cell_path_json(const Grid& grid, const Json& question, const Filter& filter, Vec3 origin) {
    GridPathOptions options{.movement = {.filter = filter},
                            .method = question.value("search", "a_star") == "a_star" ? SearchMethod::a_star
                                                                                     : SearchMethod::automatic,
                            .record = true};
    const Cell from = or_throw(grid.cell_at(point_of(question.at("from"))));
    const Cell to = or_throw(grid.cell_at(point_of(question.at("to"))));
    const GridPath found = or_throw(grid.find_path(from, to, options));
    options.record = false;
    const io::Stopwatch stopwatch;
    static_cast<void>(grid.find_path(from, to, options));
    const double microseconds = stopwatch.microseconds();
    Json answer = path_json({found.status, grid.centres(found.cells), found.plan_length, found.plan_length, found.cost},
                            microseconds, origin);
    DebugGeometry search;
    draw_search(grid, std::span{found.searched}.first(std::min(found.searched.size(), most_searched_cells)), search);
    answer["search"] = {{"cells", found.searched.size()}, {"shapes", shapes_json(search, origin)}};
    return answer;
}

// The figures are those of `wend path`, and the line follows the ground.
Json mesh_path_json(const NavMesh& mesh, const Json& question, const Filter& filter, Vec3 origin) {
    const PathEnds ends{point_of(question.at("from")), point_of(question.at("to"))};
    auto drawn = or_throw(mesh.find_path(ends.from, ends.to, {.follow_ground = true, .filter = filter}));
    const io::Stopwatch stopwatch;
    drawn.length = mesh.find_path(ends.from, ends.to, {.filter = filter})->length;
    return path_json(drawn, stopwatch.microseconds(), origin);
}

struct Remedy {
    std::string words{};
    Json action = Json::object();

    void say(const std::string& more) { words += (words.empty() ? "" : ", and ") + more; }
};

void add_mend(Remedy& remedy, const Mend& mend, const std::string& name, bool can_bake) {
    const std::optional<double> number = io::parse_number(mend.value);
    std::string setting = mend.setting;
    std::ranges::replace(setting, '_', ' ');
    remedy.say(mend.setting == "excluded" ? "allow that area in the scene"
                                          : fmt::format("set {} to {}", setting, mend.value));
    constexpr std::array on_the_page{"height", "climb", "slope", "jump_distance", "drop_height"};
    if (number && mend.setting == "radius") {
        remedy.action["radius"] = *number;
    } else if (number && can_bake && std::ranges::count(on_the_page, mend.setting) > 0) {
        remedy.action["bake"][mend.setting] = *number;
    } else if (mend.setting == "two_way" || mend.setting == "enabled" || mend.setting == "from" ||
               mend.setting == "to") {
        const Json value = Json::parse(mend.value == "true" ? mend.value : '[' + mend.value + ']');
        remedy.action["edit"].merge_patch({{"kind", "link"}, {"name", name}, {mend.setting, value}});
    }
}

Remedy remedy_for(const Barrier& barrier, const std::string& name, bool can_bake, bool can_link) {
    Remedy remedy;
    for (const Mend& mend : barrier.mends) {
        add_mend(remedy, mend, name, can_bake);
    }
    if (barrier.reason == Reason::obstacle) {
        remedy.say("move or remove it");
        remedy.action["edit"] = {{"kind", "remove_obstacle"}, {"name", name}};
    } else if (barrier.reason == Reason::platform) {
        remedy.say("let the platform rest against other floor");
    } else if (barrier.mends.empty() && can_link) {
        remedy.say("add a link across it");
        remedy.action["edit"] = {{"kind", "link"}, {"from", point_json(barrier.from)}, {"to", point_json(barrier.to)}};
    } else if (barrier.mends.empty()) {
        remedy.say("choose another point, or change the ground there");
    }
    return remedy;
}

} // namespace

std::string path_command_text(const std::string& source, const Sandbox& sandbox, const Json& question) {
    const auto place = [&](const char* end) {
        const Vec3 point = point_of(question.at(end));
        return fmt::format("--{}={},{},{}", end, point.x, point.y, point.z);
    };
    const bool has_cells = sandbox.simulation.grid() != nullptr;
    std::string how =
        fmt::format("{} --radius={}", has_cells ? " --any-angle" : "", question.at("radius").get<double>());
    if (has_cells && question.at("by_cells").get<bool>()) {
        how = question.value("search", "a_star") == "a_star" ? " --estimate=auto" : "";
    }
    return fmt::format("wend path {} {} {}{}", source, place("from"), place("to"), how);
}

Json answer_path(Sandbox& sandbox, const Json& question, Vec3 origin) {
    if (const Grid* grid = sandbox.world().grid(); grid != nullptr && question.at("by_cells").get<bool>()) {
        return cell_path_json(*grid, question, sandbox.filter(), origin);
    }
    const auto mesh = or_throw(sandbox.world().mesh(question.at("radius").get<double>()));
    return mesh_path_json(mesh, question, sandbox.filter(), origin);
}

Json answer_explain(Sandbox& sandbox, const Json& question, const Triangles* level) {
    const io::Scenery& scenery = sandbox.simulation.scenery();
    ExplainOptions options{.filter = sandbox.filter(), .level = level, .name_of = [&](const Barrier& barrier) {
                               return io::printable(name_in_scene(scenery, barrier));
                           }};
    PathEnds ends{point_of(question.at("from")), point_of(question.at("to"))};
    const Grid* grid = question.at("by_cells").get<bool>() ? sandbox.world().grid() : nullptr;
    if (grid != nullptr) {
        options.snap_distance = snap_within_cell * grid->layout().cell_size;
        for (Vec3* end : {&ends.from, &ends.to}) {
            const auto cell = grid->cell_at(*end);
            *end = cell ? grid->centre(*cell) : *end;
        }
    }
    const double radius = grid != nullptr ? 0 : question.at("radius").get<double>();
    const auto explained = or_throw(explain_path(sandbox.world(), radius, ends.from, ends.to, options));
    Json barriers = Json::array();
    for (const Barrier& barrier : explained.barriers) {
        const Remedy remedy = remedy_for(barrier, name_in_scene(scenery, barrier), level != nullptr,
                                         grid == nullptr && barrier.is_checked);
        barriers.push_back({{"reason", io::name_of(barrier.reason)},
                            {"message", barrier.message},
                            {"advice", remedy.words},
                            {"position", point_json(barrier.position)},
                            {"from", point_json(barrier.from)},
                            {"to", point_json(barrier.to)},
                            {"remedy", remedy.action}});
    }
    return Json{{"barriers", std::move(barriers)}};
}

} // namespace wend::cli::view
