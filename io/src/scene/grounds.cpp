#include "scene/grounds.hpp"

#include "scene/image_keys.hpp"
#include "scene/map_keys.hpp"
#include "scene/model_keys.hpp"
#include "scene/obstacles.hpp"
#include "scene/settings.hpp"

#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::io {
namespace {

Floor read_floor(const Field& field) {
    field.expect_keys({"outline", "holes"});
    Floor floor{.outlines = {field.required("outline").outline()}};
    for (const Field& hole : field["holes"].items()) {
        floor.holes.push_back(hole.outline());
    }
    return floor;
}

std::filesystem::path read_level(const Field& field, const std::filesystem::path& scene_file) {
    std::string name = field.text().value_or("");
    // So that a scene written on Windows opens anywhere.
    std::ranges::replace(name, '\\', '/');
    return scene_file.parent_path() / std::u8string{name.begin(), name.end()};
}

std::vector<double> read_heights(const Field& list) {
    std::vector<double> heights;
    for (const Field& item : list.items()) {
        heights.push_back(item.number(positive).value_or(0));
    }
    if (heights.size() > most_heights) {
        list.complain(fmt::format("has {} heights; the limit is {}", heights.size(), most_heights));
        heights.clear();
    }
    return heights;
}

std::vector<Vec3> read_points(const Field& list) {
    std::vector<Vec3> points;
    for (const Field& item : list.items()) {
        points.push_back(item.point().value_or(Vec3{}));
    }
    return points;
}

BakeOptions read_bake_options(const Field& root) {
    const Field bake = root["bake"];
    expect_keys(bake, {"heights", "navmesh", "grid", "grid_shape", "grid_radius", "grid_below", "reachable_from"},
                {keys_of<BakeSettings>()});
    const Field unit = root["unit"];
    return {.up = root["up"].word(up_axes, list_of(up_axes.words, "\"")),
            .unit = unit.is_number() ? unit.number(positive) : unit.word(parse_unit, R"("m", "cm" or metres per unit)"),
            .settings = read_values(bake, keys_of<BakeSettings>()),
            .navmesh = bake["navmesh"].boolean(),
            .grid = bake["grid"].number(positive),
            .grid_shape = bake["grid_shape"].word(cell_shapes),
            .grid_radius = bake["grid_radius"].number(not_negative),
            .grid_below = bake["grid_below"].number(any_number),
            .model = read_model_options(root["model"]),
            .map = read_map_options(root["map"]),
            .image = read_image_options(root["image"]),
            .text_grid = read_text_grid_options(root["text_grid"]),
            .heights = read_heights(bake["heights"]),
            .reachable_from = read_points(bake["reachable_from"])};
}

ScenePart read_level_or_floor(const Field& field, const std::filesystem::path& file) {
    ScenePart part{.line = field.line()};
    if (field["level"] && field["floor"]) {
        field["floor"].complain(R"(can't stand beside "level": give one of them)");
    } else if (field["level"]) {
        part.level = read_level(field["level"], file);
    } else if (field["floor"]) {
        part.floor = read_floor(field["floor"]);
    } else {
        field.complain(R"(needs ground: a "level" file or a "floor")");
    }
    return part;
}

} // namespace

std::size_t read_part(const Field& field, const std::filesystem::path& file, Scene& scene) {
    ScenePart part = read_level_or_floor(field, file);
    if (field["bake"] || field["model"]) {
        part.bake = read_bake_options(field);
    }
    const auto same = std::ranges::find_if(scene.parts, [&](const ScenePart& known) {
        return !part.floor && !part.bake && !known.bake && known.level == part.level;
    });
    const auto place = static_cast<std::size_t>(same - scene.parts.begin());
    if (same == scene.parts.end()) {
        scene.parts.push_back(std::move(part));
    }
    return place;
}

void read_ground(const Field& root, const std::filesystem::path& file, Scene& scene) {
    if (root["level"] || root["floor"] || root["surfaces"].items().empty()) {
        ScenePart own = read_level_or_floor(root, file);
        scene.level = std::move(own.level);
        scene.floor = std::move(own.floor);
    }
    scene.bake = read_bake_options(root);
    for (const Field& field : root["surfaces"].items()) {
        field.expect_keys({"level", "floor", "bake", "model", "position", "yaw", "kind"});
        const auto kind = static_cast<std::uint32_t>(field["kind"].whole_number(0, 15).value_or(0));
        scene.surfaces.push_back({read_part(field, file, scene), read_pose(field, {}), kind, field.line()});
    }
}

} // namespace wend::io
