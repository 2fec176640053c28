#include "view/scene_file.hpp"

#include <wend/io/output_file.hpp>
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
    image.set("pixel_size", options.pixel_size);
    image.set("terrain_width", options.terrain_width);
    image.set("terrain_height", options.terrain_height);
}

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

void make_level_relative(Json& object, const fs::path& file) {
    if (object.contains("level") && object["level"].is_string()) {
        object["level"] =
            fs::proximate(object["level"].get<std::string>(), fs::absolute(file).parent_path()).generic_string();
    }
}

/// A line for each key, and for each object in a list.
std::string laid_out(const Json& document) {
    const auto text = [](const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); };
    std::string all;
    for (const auto& [key, value] : document.items()) {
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

} // namespace

fs::path new_scene_file(const fs::path& source) {
    for (int number = 1;; ++number) {
        const fs::path file = source.parent_path() / fmt::format("{}-edited{}.json", source.stem().string(),
                                                                 number == 1 ? "" : fmt::format("-{}", number));
        if (std::error_code absent; !fs::exists(fs::symlink_status(file, absent))) {
            return file;
        }
    }
}

Result<> save_scene(Json document, const Arguments& arguments, const fs::path& file) {
    write_options(document, arguments.bake);
    make_level_relative(document, file);
    for (const char* list : {"surfaces", "platforms"}) {
        for (std::size_t i = 0; document.contains(list) && i < document[list].size(); ++i) {
            make_level_relative(document[list][i], file);
        }
    }
    if (arguments.radius && document.contains("agents")) {
        for (Json& agent : document["agents"]) {
            agent.emplace("radius", *arguments.radius);
        }
    }
    return io::write_file(file, laid_out(document));
}

} // namespace wend::cli::view
