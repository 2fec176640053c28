#include "view/scene_file.hpp"

#include <wend/io/source.hpp>
#include <wend/io/vocabulary.hpp>

#include <fmt/core.h>

#include <variant>

namespace wend::cli::view {
namespace {

namespace fs = std::filesystem;

/// One of a scene's objects, which comes to be only when it is given a key.
class Section {
public:
    Section(Json& document, const char* name) : document_(&document), name_(name) {}

    template <class Value> void set(const char* key, const std::optional<Value>& value) {
        if (value) {
            at(key) = *value;
        }
    }
    template <class Value, class Words>
    void set(const char* key, const std::optional<Value>& value, const Words& words) {
        if (value) {
            at(key) = words.name_of(*value);
        }
    }
    void set(const char* key, const std::vector<std::string>& list) {
        if (!list.empty()) {
            at(key) = list;
        }
    }
    void erase(std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            at(key);
            (*document_)[name_].erase(key);
        }
    }
    Json& at(const char* key) { return (name_ == nullptr ? *document_ : (*document_)[name_])[key]; }

private:
    Json* document_;
    const char* name_;
};

void write_bake(Section bake, const io::BakeOptions& options) {
    if (!options.heights.empty()) {
        bake.at("heights") = options.heights;
    }
    for (const auto& [key, value] : options.settings) {
        Json& place = bake.at(key.c_str());
        std::visit([&place](const auto& given) { place = given; }, value);
    }
    if (!options.reachable_from.empty()) {
        std::ranges::transform(options.reachable_from, std::back_inserter(bake.at("reachable_from") = Json::array()),
                               point_json);
    }
    bake.set("grid", options.grid);
    bake.set("grid_radius", options.grid_radius);
    bake.set("grid_below", options.grid_below);
    bake.set("navmesh", options.navmesh);
    bake.set("grid_shape", options.grid_shape, io::cell_shapes);
}

void write_model(Section model, const io::ModelOptions& options) {
    model.set("only", options.only);
    model.set("skip", options.skip);
    for (const io::ObjectArea& area : options.areas) {
        model.at("areas")[area.pattern] = area.area;
    }
    if (const std::optional<Region>& bounds = options.bounds) {
        model.at("bounds") = {{bounds->min.x, bounds->min.y}, {bounds->max.x, bounds->max.y}};
    }
}

void write_map(Section map, const io::MapOptions& options) {
    map.set("blocked", options.blocked);
    map.set("walkable", options.walkable);
    for (const io::MapCost& cost : options.costs) {
        map.at("costs")[cost.what] = cost.cost;
    }
    map.set("level", options.level);
    map.set("subdivide", options.subdivide);
}

void write_image(Section image, const io::ImageOptions& options) {
    image.set("image_as", options.image_as, io::image_uses);
    image.set("threshold", options.threshold);
    image.set("invert", options.invert);
    image.set("unknown_cells", options.unknown_cells, io::unknown_cell_rules);
    if (options.pixel_size || options.terrain_width) { // Either gives the scale.
        image.erase({"pixel_size", "terrain_width"});
    }
    image.set("pixel_size", options.pixel_size);
    image.set("terrain_width", options.terrain_width);
    image.set("terrain_height", options.terrain_height);
}

Json parsed_scene(const std::string& text) {
    constexpr bool ignore_comments = true;
    return Json::parse(text, nullptr, false, ignore_comments);
}

} // namespace

void write_options(Json& document, const io::BakeOptions& options) {
    Section root{document, nullptr};
    root.set("up", options.up, io::up_axes);
    root.set("unit", options.unit);
    write_bake({document, "bake"}, options);
    write_model({document, "model"}, options.model);
    write_map({document, "map"}, options.map);
    write_image({document, "image"}, options.image);
    Section text_grid{document, "text_grid"};
    text_grid.set("skip_rows", options.text_grid.skip_rows);
    text_grid.set("skip_columns", options.text_grid.skip_columns);
    text_grid.set("values_are_costs", options.text_grid.values_are_costs);
}

Result<Draft> read_draft(const fs::path& file, std::string& text) {
    const auto read = io::is_scene(file) ? io::read_scene_text(file) : line_of({{"level", file.filename().string()}});
    const auto scene = read ? io::parse_scene(*read, file) : read.error();
    if (!scene) {
        return scene.error();
    }
    text = *read;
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
    name(obstacle_list, scene->obstacles);
    name(link_list, scene->links);
    name("agents", scene->agents);
    name("groups", scene->groups);
    return draft;
}

Json read_view(const fs::path& file) {
    const auto text = io::is_scene(file) ? io::read_scene_text(file) : Error{};
    const Json scene = text ? parsed_scene(*text) : Json();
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
