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
Json put_thing(Sandbox& sandbox, ThingList list, const std::string& name, const Json& thing) {
    const bool removes = thing.is_null();
    sandbox.draft.put(list, name, thing);
    const io::Scene scene = io::reworded(
        [&] { return sandbox.draft.scene(); },
        [&](const Error& error) {
            return Error{.message = (removes ? "the scene needs " + io::in_quotes(name) + "; without it, " : "") +
                                    error.message};
        });
    io::Scenery& scenery = sandbox.simulation.scenery();
    list == link_list ? scenery.replace_link(sandbox.world(), name, named_in(scene.links, name))
                      : scenery.replace_obstacle(sandbox.world(), name, named_in(scene.obstacles, name));
    if (list == obstacle_list && !removes) {
        const Pose now = named_in(scene.obstacles, name)->settings.pose;
        if (const Pose first = scenery.platforms().at_start(sandbox.world(), now); first != now) {
            Json carried = thing;
            carried.merge_patch({{"position", point_json(first.position)}, {"yaw", first.yaw}});
            sandbox.draft.put(list, name, carried);
        }
    }
    return name;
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

// The scene's reader checks them.
void copy_given_keys(const Json& edit, Json& thing) {
    for (const char* key :
         {"position", "yaw", "from", "to", "box", "cylinder", "capsule", "convex", "carve", "two_way", "enabled"}) {
        if (edit.contains(key)) {
            thing[key].merge_patch(edit[key]);
        }
    }
    if (edit.contains("turn")) {
        thing["yaw"] = std::remainder(thing.value("yaw", 0.0) + edit["turn"].get<double>(), 360);
    }
}

Json edit_thing(Sandbox& sandbox, ThingList list, const Json& edit, bool removes) {
    Draft& draft = sandbox.draft;
    const bool is_new = !edit.contains("name") && !removes;
    const std::string name =
        is_new ? draft.new_names(list == link_list ? "link" : "obstacle").front() : edit.at("name").get<std::string>();
    Json thing = is_new ? Json{{"name", name}} : draft.thing(list, name);
    if (thing.is_null()) {
        throw Error{.message = "none of the " + std::string{list} + " is called " + io::in_quotes(name)};
    }
    const auto is_namesake = [&](const Json* other) { return (*other)["name"] == name; };
    if (std::ranges::count_if(draft.things(list), is_namesake) > 1 && !(removes && list == link_list)) {
        throw Error{.message = "several " + std::string{list} + " are called " + io::in_quotes(name) +
                               "; give each its own name to change it here"};
    }
    list == obstacle_list ? take_present_pose(sandbox, thing) : take_present_switch(sandbox, thing);
    copy_given_keys(edit, thing);
    // A second click on one spot would hide a twin in the first.
    for (const Json& other : is_new ? draft.json[list] : Json::array()) {
        Json twin = thing;
        twin["name"] = other["name"];
        if (twin == other) {
            return other["name"];
        }
    }
    return put_thing(sandbox, list, name, removes ? Json() : thing);
}

/// By row, then column. The stroke may begin and end beyond the map.
std::set<std::pair<std::int32_t, std::int32_t>> cells_of_stroke(const Grid& grid, Vec3 from, Vec3 to, int brush) {
    const double length = std::hypot(to.x - from.x, to.y - from.y, to.z - from.z) / grid.layout().cell_size;
    const int samples = 1 + static_cast<int>(std::min(3 * length, 3.0 * GridLayout::max_side));
    std::set<std::pair<std::int32_t, std::int32_t>> cells;
    for (int sample = 0; sample <= samples; ++sample) {
        const double share = 1.0 * sample / samples;
        const auto middle = grid.cell_at(
            {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share)});
        for (int y = -brush; middle && grid.contains(*middle) && y <= brush; ++y) {
            for (int x = -brush; x <= brush; ++x) {
                if ((x * x) + (y * y) <= brush * (brush + 1) && grid.contains({middle->x + x, middle->y + y})) {
                    cells.emplace(middle->y + y, middle->x + x);
                }
            }
        }
    }
    return cells;
}

void paint_cells(Sandbox& sandbox, const Json& edit) {
    constexpr double widest_brush = 32;
    const Grid* grid = sandbox.world().grid();
    if (grid == nullptr) {
        throw Error{.message = "only a grid has cells to paint"};
    }
    const auto brush = static_cast<int>(std::clamp(edit.at("brush").get<double>(), 0.0, widest_brush));
    const auto cost = static_cast<float>(std::clamp(edit.at("cost").get<double>(), min_cost, max_cost));
    for (const auto& [y, x] : cells_of_stroke(*grid, point_of(edit.at("from")), point_of(edit.at("to")), brush)) {
        const CellData old = grid->at({x, y});
        const CellData painted{edit.value("open", old.open), old.area, cost, old.height};
        if (painted == old || (!painted.open && !old.open)) {
            continue;
        }
        or_throw(sandbox.world().set_cell({x, y}, painted));
        sandbox.draft.paint({x, y}, painted);
        ++sandbox.cell_edits;
    }
}

} // namespace

Json apply_edit(Sandbox& sandbox, const Json& edit) {
    const auto kind = edit.at("kind").get<std::string>();
    if (kind == "obstacle" || kind == "link" || kind == "remove_obstacle" || kind == "remove_link") {
        return edit_thing(sandbox, kind.ends_with("link") ? link_list : obstacle_list, edit,
                          kind.starts_with("remove"));
    }
    static const std::map<std::string, void (*)(Sandbox&, const Json&)> others{
        {"paint", paint_cells}, {"spawn", spawn_agents}, {"send", send_agents}};
    if (!others.contains(kind)) {
        throw Error{.message = "there is no edit " + io::in_quotes(kind)};
    }
    others.at(kind)(sandbox, edit);
    return {};
}

} // namespace wend::cli::view
