// Edits to obstacles, links and cells.
#include "view/sandbox.hpp"
#include "view/wire.hpp"

#include <wend/io/words.hpp>

#include <algorithm>
#include <cmath>

namespace wend::cli::view {
namespace {

template <class Things> auto* named_in(const Things& things, const std::string& name) {
    const auto found = std::ranges::find(things, name, &Things::value_type::name);
    return found == things.end() ? nullptr : &*found;
}

// The scene's reader checks the thing, and gives it its defaults.
Result<Json> put_thing(Sandbox& sandbox, Draft draft, ThingList list, const std::string& name, Json thing) {
    const bool removes = thing.is_null();
    draft.put(list, name, std::move(thing));
    const auto scene = draft.scene();
    if (!scene) {
        const std::string need = "the scene needs " + io::in_quotes(name) + "; without it, ";
        return Error{.message = (removes ? need : "") + scene.error().message};
    }
    io::Scenery& scenery = sandbox.simulation.scenery();
    const auto replaced = list == link_list
                              ? scenery.replace_link(sandbox.world(), name, named_in(scene->links, name))
                              : scenery.replace_obstacle(sandbox.world(), name, named_in(scene->obstacles, name));
    if (!replaced) {
        return replaced.error();
    }
    sandbox.draft = std::move(draft);
    return Json(name);
}

// The timeline may have moved it.
void take_present_pose(const Sandbox& sandbox, Json& obstacle) {
    for (const io::DrawnObstacle& standing : sandbox.simulation.scenery().obstacles().drawn()) {
        if (!standing.is_gone && obstacle["name"] == standing.name) {
            obstacle["position"] = point_json(standing.pose.position);
            obstacle["yaw"] = standing.pose.yaw;
        }
    }
}

// The timeline may have switched it.
void take_present_switch(Sandbox& sandbox, Json& link) {
    const auto is_enabled =
        sandbox.simulation.scenery().links().is_enabled(sandbox.world(), link["name"].get<std::string>());
    link.erase("enabled");
    if (!is_enabled) {
        link["enabled"] = false;
    }
}

void copy_given_keys(const Json& edit, Json& thing) {
    for (const char* key : {"position", "from", "to", "box"}) {
        if (edit.contains(key)) {
            thing[key] = point_json(point_of(edit[key]));
        }
    }
    for (const char* key : {"carve", "two_way", "enabled"}) {
        if (edit.contains(key)) {
            thing[key] = edit[key].get<bool>();
        }
    }
    if (edit.contains("yaw")) {
        thing["yaw"] = edit["yaw"].get<double>();
    }
    if (edit.contains("cylinder")) {
        const Json& size = edit["cylinder"];
        thing["cylinder"] = {{"radius", size.at("radius").get<double>()}, {"height", size.at("height").get<double>()}};
    }
}

Result<> check_one_link_is_called(const Draft& draft, const std::string& name) {
    const auto scene = draft.scene();
    if (scene && std::ranges::count(scene->links, name, &io::SceneLink::name) > 1) {
        return Error{.message = "several links are called " + io::in_quotes(name) +
                                "; give each its own name to change it here"};
    }
    return {};
}

Result<Json> edit_thing(Sandbox& sandbox, ThingList list, const Json& edit, bool removes) {
    Draft draft = sandbox.draft;
    const bool is_new = !edit.contains("name") && !removes;
    const std::string name =
        is_new ? draft.new_name(list == link_list ? "link" : "obstacle") : edit.at("name").get<std::string>();
    Json thing = is_new ? Json{{"name", name}} : draft.thing(list, name);
    if (thing.is_null()) {
        return Error{.message = "none of the " + std::string{list} + " is called " + io::in_quotes(name)};
    }
    if (list == obstacle_list) {
        take_present_pose(sandbox, thing);
    } else if (const auto single = removes ? Result<>{} : check_one_link_is_called(draft, name); !single) {
        return single.error();
    } else {
        take_present_switch(sandbox, thing);
    }
    if (edit.contains("box") || edit.contains("cylinder")) {
        thing.merge_patch({{"box", nullptr}, {"cylinder", nullptr}, {"capsule", nullptr}, {"convex", nullptr}});
    }
    copy_given_keys(edit, thing);
    return put_thing(sandbox, std::move(draft), list, name, removes ? Json() : std::move(thing));
}

std::set<std::pair<std::int32_t, std::int32_t>> cells_of_stroke(const Grid& grid, Cell first, Cell last, int brush) {
    const Vec3 from = grid.centre(first);
    const Vec3 to = grid.centre(last);
    const int samples = 1 + (2 * std::max(std::abs(last.x - first.x), std::abs(last.y - first.y)));
    std::set<std::pair<std::int32_t, std::int32_t>> cells;
    for (int sample = 0; sample <= samples; ++sample) {
        const double share = 1.0 * sample / samples;
        const Cell middle = *grid.cell_at(
            {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share)});
        for (int y = -brush; y <= brush; ++y) {
            for (int x = -brush; x <= brush; ++x) {
                if ((x * x) + (y * y) <= brush * (brush + 1) && grid.contains({middle.x + x, middle.y + y})) {
                    cells.emplace(middle.x + x, middle.y + y);
                }
            }
        }
    }
    return cells;
}

Result<> paint_cells(Sandbox& sandbox, const Json& edit) {
    constexpr double widest_brush = 32;
    const Grid* grid = sandbox.world().grid();
    const auto first =
        grid != nullptr ? grid->cell_at(point_of(edit.at("from"))) : Error{.message = "only a grid has cells to paint"};
    const auto last = first ? grid->cell_at(point_of(edit.at("to"))) : first;
    if (!last) {
        return last.error();
    }
    const auto brush = static_cast<int>(std::clamp(edit.at("brush").get<double>(), 0.0, widest_brush));
    const CellData paint{.open = edit.at("open").get<bool>(),
                         .cost = static_cast<float>(std::clamp(edit.at("cost").get<double>(), min_cost, max_cost))};
    for (const auto& [x, y] : cells_of_stroke(*grid, grid->clamped(*first), grid->clamped(*last), brush)) {
        const CellData old = grid->at({x, y});
        if (auto set = sandbox.world().set_cell({x, y}, {paint.open, old.area, paint.cost, old.height}); !set) {
            return set;
        }
        sandbox.draft.paint({x, y}, paint);
    }
    ++sandbox.cell_edits;
    return {};
}

} // namespace

Result<Json> apply_edit(Sandbox& sandbox, const Json& edit) {
    const auto kind = edit.at("kind").get<std::string>();
    if (kind == "obstacle" || kind == "link" || kind == "remove_obstacle" || kind == "remove_link") {
        return edit_thing(sandbox, kind.ends_with("link") ? link_list : obstacle_list, edit,
                          kind.starts_with("remove"));
    }
    static const std::map<std::string, Result<> (*)(Sandbox&, const Json&)> others{
        {"paint", paint_cells}, {"spawn", spawn_agents}, {"send", send_agents}};
    const auto found = others.find(kind);
    const auto made = found != others.end() ? found->second(sandbox, edit)
                                            : Error{.message = "there is no edit " + io::in_quotes(kind)};
    return made ? Result<Json>{Json()} : made.error();
}

} // namespace wend::cli::view
