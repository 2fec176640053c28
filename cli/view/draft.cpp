#include "view/draft.hpp"

#include <wend/io/source.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace wend::cli::view {
namespace {

using Names = std::set<Json>;

bool has(const Json& object, const char* key) { return object.contains(key) && !object[key].is_null(); }

bool names_one_of(const Json& object, const char* key, const Names& names) {
    return has(object, key) && names.contains(object[key]);
}

bool has_order(const Json& entry, std::initializer_list<const char*> keys, const Names& names) {
    return std::ranges::any_of(keys, [&](const char* key) { return names_one_of(entry, key, names); });
}

/// Empty for an area.
ThingList list_of(const Json& added) {
    if (has(added, "from")) {
        return link_list;
    }
    return has(added, "outline") ? ThingList{} : obstacle_list;
}

template <class Test> std::size_t erase_from(Json& list, const Test& test) {
    return std::erase_if(list.get_ref<Json::array_t&>(), test);
}

bool is_about(const Json& entry, ThingList list, const Names& names) {
    if (has(entry, "add")) {
        return list_of(entry["add"]) == list && names_one_of(entry["add"], "name", names);
    }
    return list == link_list ? has_order(entry, {"remove", "enable", "disable", "open", "close"}, names)
                             : has_order(entry, {"remove", "move"}, names);
}

template <class Test> void erase_members(Json& scene, const Test& leaves) {
    for (Json& group : scene["groups"]) {
        for (std::size_t i = group["agents"].size(); i-- > 0;) {
            if (leaves(group["agents"][i])) {
                group["agents"].erase(i);
                has(group, "slots") && i < group["slots"].size() ? group["slots"].erase(i) : void();
            }
        }
    }
    erase_from(scene["groups"], [&](const Json& group) {
        const auto sends_it = [&](const Json& entry) { return names_one_of(entry, "send", {group["name"]}); };
        return group["agents"].empty() && std::ranges::none_of(scene["timeline"], sends_it);
    });
}

} // namespace

bool is_same(const Json& a, const Json& b) {
    if (!a.is_object() || !b.is_object()) {
        return a.is_array() && b.is_array() ? std::ranges::equal(a, b, is_same) : a == b;
    }
    const auto is_in_b = [&](const auto& member) {
        return b.contains(member.first) && is_same(member.second, b[member.first]);
    };
    return a.size() == b.size() && std::ranges::all_of(a.get_ref<const Json::object_t&>(), is_in_b);
}

io::Scene Draft::scene() const {
    auto scene = io::parse_scene(line_of(json), file, false);
    if (!io::is_scene(file)) {
        scene.level = file; // Its name need not be one that JSON can hold.
    }
    return scene;
}

bool Draft::has_ground_of(const Draft& other) const {
    const auto is_in = [](const Json& own, const Json& scene) {
        return std::ranges::all_of(own.get_ref<const Json::object_t&>(), [&](const auto& member) {
            return std::ranges::count(edited_lists, member.first) > 0 ||
                   (scene.contains(member.first) && is_same(member.second, scene[member.first]));
        });
    };
    return is_in(json, other.json) && is_in(other.json, json);
}

std::vector<Json*> Draft::things(ThingList list) {
    std::multimap<double, Json*> by_time;
    for (Json& thing : json[list]) {
        by_time.emplace(-1, &thing);
    }
    for (Json& entry : json["timeline"]) {
        if (has(entry, "add") && list_of(entry["add"]) == list) {
            by_time.emplace(entry["at"].get<double>(), &entry["add"]);
        }
    }
    std::vector<Json*> all;
    std::ranges::transform(by_time, std::back_inserter(all), [](const auto& entry) { return entry.second; });
    return all;
}

Json Draft::thing(ThingList list, const std::string& name) {
    const std::vector<Json*> all = things(list);
    const auto found = std::ranges::find_if(all, [&](const Json* thing) { return (*thing)["name"] == name; });
    return found == all.end() ? Json() : **found;
}

void Draft::put(ThingList list, const std::string& name, const Json& thing) {
    const Names names{Json(name)};
    const auto is_it = [&](const Json& other) { return names_one_of(other, "name", names); };
    if (erase_from(json["timeline"], [&](const Json& entry) { return is_about(entry, list, names); }) > 0) {
        notes.insert(io::in_quotes(name) + " has left the timeline; Undo puts it back");
    }
    if (thing.is_null()) {
        erase_from(json[list], is_it);
    } else if (const auto old = std::ranges::find_if(json[list], is_it); old != json[list].end()) {
        *old = thing;
    } else {
        json[list].push_back(thing);
    }
}

std::vector<std::string> Draft::new_names(std::string_view stem, std::size_t count) {
    Names taken;
    for (const char* list : {"obstacles", "links", "agents", "groups", "timeline", "areas"}) {
        for (const Json& item : has(json, list) ? json[list] : Json::array()) {
            taken.insert((has(item, "add") ? item["add"] : item).value("name", Json()));
        }
    }
    std::vector<std::string> names;
    for (std::size_t number = 1; names.size() < count; ++number) {
        if (std::string name = fmt::format("{} {}", stem, number); !taken.contains(name)) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

void Draft::release(std::span<const std::size_t> agents) {
    Names names;
    for (const std::size_t index : agents) {
        Json& agent = json["agents"][index];
        agent.merge_patch({{"destination", nullptr}, {"follow", nullptr}, {"range", nullptr}, {"patrol", nullptr}});
        names.insert(agent["name"]);
    }
    erase_from(json["timeline"], [&](const Json& entry) {
        return has_order(entry, {"send", "pause", "resume", "cancel", "replan"}, names);
    });
    erase_members(json, [&](const Json& member) { return names.contains(member); });
}

void Draft::forget_lost_agents() {
    Names names;
    for (const Json& agent : json["agents"]) {
        names.insert(agent["name"]);
    }
    for (Json& agent : json["agents"]) {
        const Json target = has(agent, "enemy") ? agent["enemy"].value("target", Json()) : Json();
        if (target.is_string() && !names.contains(target)) {
            agent["enemy"].erase("target");
        }
    }
    erase_members(json, [&](const Json& member) { return !names.contains(member); });
}

void Draft::paint(Cell cell, const CellData& data) {
    Json run{{"from", {cell.x, cell.y}}, {"to", {cell.x, cell.y}}, {"open", data.open}};
    if (data.cost != 1) {
        run["cost"] = data.cost;
    }
    // A cell that continues the last row of paint joins it.
    if (Json& cells = json["cells"]; !cells.empty()) {
        Json before = run;
        before["from"][0] = std::min(cells.back()["from"][0].get<std::int32_t>(), cell.x - 1);
        before["to"][0] = cell.x - 1;
        if (cells.back() == before) {
            cells.back()["to"][0] = cell.x;
            return;
        }
    }
    json["cells"].push_back(std::move(run));
}

void Draft::clip_cells(std::int32_t columns, std::int32_t rows) {
    const Json before = json["cells"];
    for (const auto& [axis, end] : {std::pair{0, columns}, {1, rows}}) {
        erase_from(json["cells"], [axis = axis, end = end](const Json& run) {
            return run["from"][axis] >= end && (!has(run, "to") || run["to"][axis] >= end);
        });
        for (Json& run : json["cells"]) {
            for (const char* corner : {"from", "to"}) {
                if (has(run, corner) && run[corner][axis] >= end) {
                    run[corner][axis] = end - 1;
                }
            }
        }
    }
    if (json["cells"] != before) {
        notes.insert("painted cells that lie beyond the map are left out");
    }
}

} // namespace wend::cli::view
