#include <wend/io/scene.hpp>

#include "scene/sections.hpp"
#include "json/field.hpp"
#include "json/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace wend::io {
namespace {

constexpr double max_steps = 1e7;

void read_timing(const Field& root, Scene& scene) {
    scene.seconds = root["seconds"].number(not_negative).value_or(scene.seconds);
    scene.rate = root["rate"].number({.least = 0.001, .most = 100000}).value_or(scene.rate);
    scene.seed = root["seed"].whole_number(0, std::numeric_limits<std::uint64_t>::max()).value_or(scene.seed);
    if (scene.seconds * scene.rate > max_steps) {
        root.complain(fmt::format(R"(asks for {:g} steps, "seconds" times "rate"; the limit is {:.0f})",
                                  scene.seconds * scene.rate, max_steps));
    }
}

/// Only the viewer uses it.
void check_view(const Field& view) {
    view.expect_keys({"radius", "from", "to", "paused"});
    std::ignore = std::tuple{view["radius"].number(not_negative), view["from"].point(), view["to"].point(),
                             view["paused"].boolean()};
}

Scene read_root(const Field& root) {
    // First, because a later version may have keys that are unknown here.
    static_cast<void>(root["version"].whole_number(1, 1));
    root.expect_keys({"version", "up",        "unit",     "level",    "floor",     "bake",   "model",  "map",
                      "image",   "text_grid", "cells",    "surfaces", "platforms", "agents", "groups", "obstacles",
                      "areas",   "links",     "timeline", "seconds",  "rate",      "seed",   "view"});
    check_view(root["view"]);
    Scene scene;
    read_ground(root, scene);
    read_platforms(root["platforms"], scene);
    scene.cells = read_cells(root["cells"]);
    AreaReader areas{scene.areas};
    read_timeline(root, areas, scene);
    areas.expect_all_used();
    read_timing(root, scene);
    read_agents(root, areas, scene);
    return scene;
}

} // namespace

std::uint64_t Scene::steps() const {
    // 0.1 × 30 is a hair above 3.
    constexpr double rounding = 1e-6;
    return static_cast<std::uint64_t>(std::max(0.0, std::ceil(seconds * rate - rounding)));
}

std::vector<SceneChange> Scene::opening() const {
    std::vector<SceneChange> changes;
    const auto add = [&](SceneChange::Thing thing, const auto& list) {
        for (std::size_t i = 0; i < list.size() && list[i].is_there_at_first; ++i) {
            changes.push_back({.thing = thing, .index = i, .line = list[i].line});
        }
    };
    add(SceneChange::Thing::obstacle, obstacles);
    add(SceneChange::Thing::area, areas);
    add(SceneChange::Thing::link, links);
    return changes;
}

std::string read_scene_text(const std::filesystem::path& file) { return read_json_text(file); }

Scene read_scene(const std::filesystem::path& file) { return parse_scene(read_json_text(file), file); }

Scene parse_scene(std::string text, const std::filesystem::path& file, bool is_own_text) {
    constexpr std::size_t max_values = 4'000'000;
    const auto json = parse_json(std::move(text), file, {.max_values = max_values, .keeps_lines = is_own_text});
    return read_root({json, file});
}

} // namespace wend::io
