#include "view/draft.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace wend::cli::view {
namespace {

bool has(const Json& object, const char* key) { return object.contains(key) && !object[key].is_null(); }

bool is_called(const Json& thing, const std::string& name, const char* key = "name") {
    return has(thing, key) && thing[key] == name;
}

// Only the folder is resolved: a link to a file keeps the name by which the user knows it.
std::filesystem::path real_place(const std::filesystem::path& file) {
    const std::filesystem::path whole = std::filesystem::absolute(file);
    std::error_code failure;
    const std::filesystem::path folder = std::filesystem::weakly_canonical(whole.parent_path(), failure);
    return failure ? whole : folder / whole.filename();
}

/// Empty for an area.
ThingList list_of(const Json& added) {
    if (has(added, "from")) {
        return link_list;
    }
    return has(added, "outline") ? ThingList{} : obstacle_list;
}

/// In the order in which they appear, as in io::Scene.
std::vector<Json*> things_in(Json& document, ThingList list) {
    std::vector<Json*> things;
    for (Json& thing : document[list]) {
        things.push_back(&thing);
    }
    std::multimap<double, Json*> added;
    for (Json& entry : document["timeline"]) {
        if (has(entry, "add") && list_of(entry["add"]) == list) {
            added.emplace(entry["at"].get<double>(), &entry["add"]);
        }
    }
    for (const auto& [time, thing] : added) {
        things.push_back(thing);
    }
    return things;
}

/// Null if there is none.
Json thing_in(Json& document, ThingList list, const std::string& name) {
    const std::vector<Json*> things = things_in(document, list);
    const auto found = std::ranges::find_if(things, [&](const Json* thing) { return is_called(*thing, name); });
    return found == things.end() ? Json() : **found;
}

template <class Test> void erase_from(Json& list, const Test& test) {
    if (list.is_array()) {
        std::erase_if(list.get_ref<Json::array_t&>(), test);
    }
}

bool is_about(const Json& entry, ThingList list, const std::string& name) {
    if (has(entry, "add")) {
        return list_of(entry["add"]) == list && is_called(entry["add"], name);
    }
    return is_called(entry, name, "remove") ||
           (list == link_list ? is_called(entry, name, "enable") || is_called(entry, name, "disable")
                              : is_called(entry, name, "move"));
}

bool directs(const Json& entry, const std::string& agent) {
    return std::ranges::any_of(std::array{"send", "pause", "resume", "cancel"},
                               [&](const char* key) { return is_called(entry, agent, key); });
}

} // namespace

Result<> Draft::read(const std::filesystem::path& source, const std::optional<io::Scene>& scene) {
    const auto text = scene ? io::read_scene_text(source) : std::string{"{}"};
    if (!text) {
        return text.error();
    }
    constexpr bool ignore_comments = true;
    Json before = std::exchange(base_, Json::parse(*text, nullptr, true, ignore_comments));
    file_ = source;
    if (!scene || !scene->level.empty()) {
        base_["level"] = real_place(scene ? scene->level : source).generic_string();
    }
    const auto name_levels = [&](const char* list, const auto& things) {
        for (std::size_t i = 0; i < things.size(); ++i) {
            if (const std::filesystem::path& level = scene->parts[things[i].part].level; !level.empty()) {
                base_[list][i]["level"] = real_place(level).generic_string();
            }
        }
    };
    if (scene) {
        name_levels("surfaces", scene->surfaces);
        name_levels("platforms", scene->platforms);
    }
    for (const char* list : {"obstacles", "links", "agents", "groups", "timeline"}) {
        base_[list] = has(base_, list) ? base_[list] : Json::array();
    }
    if (scene) {
        name_things(*scene);
    }
    notes_.clear();
    drop_outdated_edits(before);
    return {};
}

// What the user has just written in the source wins over what they did to it in the page.
void Draft::drop_outdated_edits(Json& before) {
    const auto is_outdated = [&](ThingList list, const std::string& name) {
        const Json then = thing_in(before, list, name);
        const bool has_changed = then != thing_in(base_, list, name);
        if (has_changed && !then.is_null()) {
            notes_.insert(io::in_quotes(name) + " has changed in the file, and that replaces your edits to it");
        }
        return has_changed;
    };
    std::erase_if(things_, [&](const auto& edit) { return is_outdated(edit.first.first, edit.first.second); });
    std::erase_if(agent_keys_, [&](const auto& edit) { return is_outdated("agents", edit.first); });
}

void Draft::move_start(const std::string& agent, Json position) {
    set(agent, "position", std::move(position));
    notes_.insert(io::in_quotes(agent) + " now starts on the nearest floor, since its own place is covered");
}

void Draft::discard_edits() {
    things_.clear();
    agents_.clear();
    agent_keys_.clear();
    groups_.clear();
    cells_.clear();
    notes_.clear();
}

// A name that was left out comes from a place in a list, which an edit may shift.
void Draft::name_things(const io::Scene& scene) {
    const auto name = [&](const std::vector<Json*>& written, const auto& read) {
        for (std::size_t i = 0; i < std::min(written.size(), read.size()); ++i) {
            (*written[i])["name"] = read[i].name;
            names_.insert(read[i].name);
        }
    };
    name(things_in(base_, obstacle_list), scene.obstacles);
    name(things_in(base_, link_list), scene.links);
    name(things_in(base_, "agents"), scene.agents);
    name(things_in(base_, "groups"), scene.groups);
    for (const io::SceneArea& area : scene.areas) {
        names_.insert(area.name);
    }
}

Json Draft::thing(ThingList list, const std::string& name) const {
    if (const auto edited = things_.find({list, name}); edited != things_.end()) {
        return edited->second;
    }
    Json all = base_;
    return thing_in(all, list, name);
}

void Draft::put(ThingList list, const std::string& name, Json thing) { things_[{list, name}] = std::move(thing); }

std::string Draft::new_name(std::string_view stem) {
    std::size_t& number = last_numbers_[std::string{stem}];
    std::string name = fmt::format("{} {}", stem, ++number);
    while (!names_.insert(name).second) {
        name = fmt::format("{} {}", stem, ++number);
    }
    return name;
}

void Draft::lay_things_over(Json& document) const {
    for (const auto& [key, thing] : things_) {
        const ThingList list = key.first;
        const std::string& name = key.second;
        erase_from(document[list], [&](const Json& other) { return is_called(other, name); });
        erase_from(document["timeline"], [&](const Json& entry) { return is_about(entry, list, name); });
        if (!thing.is_null()) {
            document[list].push_back(thing);
        }
    }
}

void Draft::lay_agents_over(Json& document) const {
    Json& agents = document["agents"];
    std::set<std::string> own;
    for (const Json& agent : agents) {
        own.insert(agent["name"].get<std::string>());
    }
    for (const Json& agent : agents_) {
        if (!own.contains(agent["name"].get<std::string>())) { // The source may have come to have it.
            agents.push_back(agent);
        }
    }
    const bool has_player = !thing_in(document, "agents", std::string{player_name}).is_null();
    for (Json& agent : agents) {
        const auto name = agent["name"].get<std::string>();
        const auto edited = agent_keys_.find(name);
        if (edited == agent_keys_.end()) {
            continue;
        }
        Json keys = edited->second;
        if (!has_player) {
            keys.erase("enemy");
        }
        agent.merge_patch(keys);
        if (keys.contains("destination")) {
            erase_from(document["timeline"], [&](const Json& entry) { return directs(entry, name); });
        }
    }
}

void Draft::lay_groups_over(Json& document) const {
    const auto destination_of = [&](const Json& agent) {
        const auto edited = agent_keys_.find(agent.get<std::string>());
        return edited != agent_keys_.end() && edited->second.contains("destination") ? &edited->second["destination"]
                                                                                     : nullptr;
    };
    for (Json& group : document["groups"]) {
        for (std::size_t i = group["agents"].size(); i-- > 0;) {
            if (destination_of(group["agents"][i]) != nullptr) {
                group["agents"].erase(i);
                has(group, "slots") && i < group["slots"].size() ? group["slots"].erase(i) : void();
            }
        }
    }
    std::set<Json> enlisted;
    for (Json group : groups_) {
        erase_from(group["agents"], [&](const Json& agent) {
            const Json* own = destination_of(agent);
            return own == nullptr || !own->is_null() || !enlisted.insert(agent).second;
        });
        if (!group["agents"].empty()) {
            document["groups"].push_back(std::move(group));
        }
    }
}

void Draft::lay_cells_over(Json& document) const {
    for (auto first = cells_.begin(); first != cells_.end();) {
        const auto [row, column] = first->first;
        const CellData data = first->second;
        std::int32_t last = column;
        for (++first; first != cells_.end() && first->first == std::pair{row, last + 1} && first->second == data;
             ++first) {
            ++last;
        }
        if (row >= grid_end_.y || column >= grid_end_.x) {
            continue;
        }
        Json& run = document["cells"].emplace_back(
            Json{{"from", {column, row}}, {"to", {std::min(last, grid_end_.x - 1), row}}, {"open", data.open}});
        if (data.cost != 1) {
            run["cost"] = data.cost;
        }
    }
}

Json Draft::document() const {
    Json document = base_;
    lay_things_over(document);
    lay_agents_over(document);
    lay_groups_over(document);
    lay_cells_over(document);
    for (const char* list : {"obstacles", "links", "agents", "groups", "timeline"}) {
        if (document[list].empty()) {
            document.erase(list);
        }
    }
    return document;
}

Result<io::Scene> Draft::scene() const { return io::parse_scene(line_of(document()), file_); }

} // namespace wend::cli::view
