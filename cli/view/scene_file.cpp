// A draft as a file.
#include "view/document.hpp"

#include <wend/io/source.hpp>
#include <wend/io/source_keys.hpp>

#include <fmt/core.h>

#include <variant>

namespace wend::cli::view {
namespace {

namespace fs = std::filesystem;

template <class Value> void write_key(Json& place, const std::optional<Value>& setting) {
    if constexpr (std::is_enum_v<Value>) {
        place = io::words_for(Value{}).name_of(setting.value_or(Value{}));
    } else {
        place = setting.value_or(Value{});
    }
}

void write_key(Json& place, const std::optional<Region>& setting) {
    const auto [min, max] = setting.value_or(Region{});
    place = {{min.x, min.y}, {max.x, max.y}};
}

template <class Item> void write_key(Json& place, const std::vector<Item>& list) { place = list; }
void write_key(Json& place, const std::vector<Vec3>& points) { place = list_json(points, point_json); }

template <io::NamedNumber Item> void write_key(Json& place, const std::vector<Item>& list) {
    for (const auto& [name, number] : list) {
        place.is_object() ? place.erase(name) : 0; // The last counts, so one that is there moves to the end.
        place[name] = number;
    }
}

Json parsed_scene(const std::string& text) {
    constexpr bool ignore_comments = true;
    return Json::parse(text, nullptr, false, ignore_comments);
}

} // namespace

void write_options(Json& document, const io::BakeOptions& options) {
    if ((options.image.pixel_size || options.image.terrain_width) &&
        document["image"].is_object()) { // Either gives the scale.
        document["image"].merge_patch({{"pixel_size", nullptr}, {"terrain_width", nullptr}});
    }
    for (const auto& [key, value] : options.settings) {
        std::visit([&place = document["bake"][key]](const auto& given) { place = given; }, value);
    }
    const auto write = [&](const io::SourceKey& key, const auto& setting) {
        if (io::is_given(setting)) {
            write_key((key.section.empty() ? document : document[key.section])[key.name], setting);
        }
    };
    io::each_source_key(write, options);
}

Draft read_draft(const fs::path& file, std::string& text) {
    const std::string read =
        io::is_scene(file) ? io::read_scene_text(file) : line_of({{"level", file.filename().string()}});
    const io::Scene scene = io::parse_scene(read, file);
    text = read;
    Draft draft{file, parsed_scene(text)};
    draft.json.erase("view");
    for (const char* list : edited_lists) {
        draft.json[list] = draft.json[list].is_null() ? Json::array() : draft.json[list];
    }
    // A name that was left out comes from a place in a list, which an edit may shift.
    const auto name = [&](ThingList list, const auto& named) {
        const std::vector<Json*> written = draft.things(list);
        for (std::size_t i = 0; i < std::min(written.size(), named.size()); ++i) {
            (*written[i])["name"] = named[i].name;
        }
    };
    name(obstacle_list, scene.obstacles);
    name(link_list, scene.links);
    name("agents", scene.agents);
    name("groups", scene.groups);
    return draft;
}

Json read_view(const fs::path& file) {
    const Json scene = io::is_scene(file) ? parsed_scene(io::read_scene_text(file)) : Json();
    return scene.contains("view") && scene["view"].is_object() ? scene["view"] : Json::object();
}

std::string path_from(const fs::path& other, const fs::path& file) {
    // Only the folder is resolved: a link to a file keeps the name by which the user knows it.
    const fs::path folder = fs::proximate(fs::absolute(file).parent_path(), fs::absolute(other).parent_path());
    return (folder / file.filename()).lexically_normal().generic_string();
}

void move_draft(Draft& draft, const fs::path& file) {
    const auto move_level = [&](Json& object) {
        if (object.contains("level") && object["level"].is_string()) {
            std::string level = object["level"].get<std::string>();
            std::ranges::replace(level, '\\', '/');
            object["level"] = path_from(file, draft.file.parent_path() / level);
        }
    };
    move_level(draft.json);
    for (const char* list : {"surfaces", "platforms"}) {
        if (draft.json.contains(list)) {
            std::ranges::for_each(draft.json[list], move_level);
        }
    }
    draft.file = file;
}

// A line for each key, and for each object in a list.
std::string scene_text(Json scene, const Json& view) {
    scene["view"] = view;
    const auto text = [](const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); };
    std::string all;
    for (const auto& [key, value] : scene.items()) {
        if (value.empty() && (key == "view" || std::ranges::count(edited_lists, key) > 0)) {
            continue;
        }
        all += fmt::format("{}\n  {}: ", all.empty() ? "{" : ",", text(key));
        if (!value.is_array() || value.empty()) {
            all += text(value);
            continue;
        }
        for (const Json& item : value) {
            all += fmt::format("{}\n    {}", &item == &value.front() ? '[' : ',', text(item));
        }
        all += "\n  ]";
    }
    return all + "\n}\n";
}

fs::path new_scene_file(const fs::path& source) {
    for (int number = 1;; ++number) {
        const fs::path file = source.parent_path() / fmt::format("{}-edited{}.json", source.stem().string(),
                                                                 number == 1 ? "" : fmt::format("-{}", number));
        if (std::error_code absent; !fs::exists(fs::symlink_status(file, absent))) {
            return file;
        }
    }
}

} // namespace wend::cli::view
