// A scene's own ground, and the parts that it places.
#include "scene/sections.hpp"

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

std::filesystem::path read_level(const Field& field) {
    std::string name = field.text().value_or("");
    // So that a scene written on Windows opens anywhere.
    std::ranges::replace(name, '\\', '/');
    return field.file().parent_path() / std::u8string{name.begin(), name.end()};
}

ScenePart read_level_or_floor(const Field& field) {
    ScenePart part{.line = field.line()};
    if (field["level"] && field["floor"]) {
        field["floor"].complain(R"(can't stand beside "level": give one of them)");
    } else if (field["level"]) {
        part.level = read_level(field["level"]);
    } else if (field["floor"]) {
        part.floor = read_floor(field["floor"]);
    } else {
        field.complain(R"(needs ground: a "level" file or a "floor")");
    }
    return part;
}

} // namespace

std::size_t read_part(const Field& field, Scene& scene) {
    ScenePart part = read_level_or_floor(field);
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

void read_ground(const Field& root, Scene& scene) {
    if (root["level"] || root["floor"] || root["surfaces"].items().empty()) {
        ScenePart own = read_level_or_floor(root);
        scene.level = std::move(own.level);
        scene.floor = std::move(own.floor);
    }
    scene.bake = read_bake_options(root);
    for (const Field& field : root["surfaces"].items()) {
        field.expect_keys({"level", "floor", "bake", "model", "position", "yaw", "kind"});
        const auto kind = static_cast<std::uint32_t>(field["kind"].whole_number(0, 15).value_or(0));
        scene.surfaces.push_back({read_part(field, scene), read_pose(field, {}), kind, field.line()});
    }
}

} // namespace wend::io
