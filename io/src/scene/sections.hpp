// The readers of a scene's sections, in the order in which they are called.
#pragma once

#include "scene/areas.hpp"
#include "scene/roll.hpp"

#include <wend/io/setting_keys.hpp>

namespace wend::io {

/// As Field::expect_keys, for an object that has its `own` keys and those of `tables`.
void expect_keys(const Field& object, std::initializer_list<std::string_view> own,
                 std::initializer_list<std::span<const SettingKey>> tables);
/// The plain settings that the object has. The caller reads `special` by rules of its own.
SettingValues read_values(const Field& object, std::span<const SettingKey> keys, std::string_view special = {});

/// Of an object that has no other keys than those and its `own`.
template <class Settings>
Settings read_settings(const Field& object, std::initializer_list<std::string_view> own,
                       std::string_view special = {}) {
    expect_keys(object, own, {keys_of<Settings>()});
    Settings settings;
    set_all(settings, read_values(object, keys_of<Settings>(), special));
    return settings;
}

/// Its level or floor, the settings for baking, and the placed surfaces.
void read_ground(const Field& root, Scene& scene);
BakeOptions read_bake_options(const Field& root);
/// The "level" or "floor" of a surface or a platform, as a place in Scene::parts.
std::size_t read_part(const Field& field, Scene& scene);
Pose read_pose(const Field& field, const Pose& defaults);
void read_platforms(const Field& list, Scene& scene);
std::vector<SceneCells> read_cells(const Field& list);

/// The obstacles, areas and links too, since the timeline adds to them. `areas` must fill `scene.areas`.
void read_timeline(const Field& root, AreaReader& areas, Scene& scene);
/// Those of one time keep the file's order.
std::multimap<double, Field> entries_by_time(const Field& root);
/// Whether an entry of the timeline is for an agent.
bool is_order(const Field& entry);
SceneObstacle read_obstacle(const Field& field, std::size_t index);
/// All but its area, which may come later in the file.
SceneLink read_link(const Field& field, std::size_t index);

/// With the orders that the timeline gives them. The scene must have its seed.
void read_agents(const Field& root, const AreaReader& areas, Scene& scene);
std::optional<PatrolSettings> read_patrol(const Field& field);
/// Without its target, which may be an agent that comes later.
std::optional<SceneEnemy> read_enemy(const Field& field, std::string_view name, std::uint64_t scene_seed);
/// The scene has its agents.
void read_groups(const Field& list, const Roll& roll, Scene& scene);
/// Empty unless the entry sends a group.
std::optional<SceneOrder> read_marching_order(const Field& entry, double time, const Scene& scene);

} // namespace wend::io
