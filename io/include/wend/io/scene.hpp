// Scene files: some ground, what is on it, and agents to walk there. See docs/scenes.md.
#pragma once

#include <wend/agent.hpp>
#include <wend/area_volume.hpp>
#include <wend/bake.hpp>
#include <wend/enemy.hpp>
#include <wend/group.hpp>
#include <wend/io/bake_options.hpp>
#include <wend/link.hpp>
#include <wend/obstacle.hpp>
#include <wend/patrol.hpp>
#include <wend/platform.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wend::io {

/// Overrides what a scene says of an area.
struct AreaRule {
    std::string area{};           ///< A name from the scene, or else one of the level's own numbers.
    std::optional<double> cost{}; ///< Opens it at this cost. Unset: it is excluded.
};

/// An agent, a point or neither.
struct SceneTarget {
    std::optional<std::size_t> agent{}; ///< A place in Scene::agents.
    std::optional<Vec3> point{};
};

struct SceneEnemy {
    EnemySettings settings{}; ///< Without its target. Its drops are places in the list below.
    SceneTarget target{};
    std::vector<std::string> drops{};
    std::size_t line = 0;
};

struct SceneAgent {
    std::string name{}; ///< Unique in the scene.
    AgentSettings settings{};
    std::optional<Vec3> destination{};
    std::optional<std::size_t> leader{}; ///< Whom it follows instead: a place in Scene::agents.
    std::vector<AreaRule> rules{};
    std::size_t line = 0; ///< Where it stands in the file.
    std::optional<PatrolSettings> patrol{};
    std::optional<SceneEnemy> enemy{};
    std::optional<double> range{}; ///< Round its destination or its leader.
};

struct SceneGroup {
    std::string name{};                 ///< Unique among the scene's agents and groups.
    std::vector<std::size_t> members{}; ///< Places in Scene::agents.
    GroupSettings settings{};
    std::optional<Vec3> destination{};
    Vec3 facing{};
    std::size_t line = 0;
};

struct SceneObstacle {
    std::string name{};
    ObstacleSettings settings{};
    bool is_there_at_first = true; ///< Otherwise the timeline adds it.
    std::size_t line = 0;
};

/// A patch of ground or, without an outline, just a name and a price. Several may share a name.
struct SceneArea {
    std::string name{};
    double cost = 1;
    bool excluded = false;
    std::optional<Area> number{}; ///< The level's own area that it names.
    AreaVolume volume{};          ///< An AreaTable chooses its `area`.
    bool is_there_at_first = true;
    std::size_t line = 0;
};

/// Several may share a name.
struct SceneLink {
    std::string name{};
    Link link{};                       ///< An AreaTable chooses its `area`.
    std::optional<std::size_t> area{}; ///< A place in Scene::areas.
    bool is_there_at_first = true;
    std::size_t line = 0;
};

/// Ground that is baked apart from the scene's own, and may be put down many times.
struct ScenePart {
    std::filesystem::path level{}; ///< Ready to open. Empty if there is a floor.
    std::optional<Floor> floor{};
    std::optional<BakeOptions> bake{}; ///< What it says over the scene's.
    std::size_t line = 0;
};

struct SceneSurface {
    std::size_t part = 0; ///< A place in Scene::parts.
    Pose pose{};
    std::uint32_t kind = 0;
    std::size_t line = 0;
};

struct TimedPose {
    double at = 0; ///< In seconds.
    Pose pose{};
};

struct ScenePlatform {
    std::string name{};
    std::size_t part = 0;
    PlatformSettings settings{};
    std::vector<TimedPose> route{}; ///< In order of time, from its first pose at 0.
    bool repeats = false;
    std::size_t line = 0;
};

struct SceneChange {
    enum class Kind : std::uint8_t { add, move, remove, enable, disable, open, close };
    enum class Thing : std::uint8_t { obstacle, area, link };

    double at = 0; ///< In seconds.
    Kind kind = Kind::add;
    Thing thing = Thing::obstacle;
    std::size_t index = 0; ///< Its place in the scene's list of such things.
    Pose pose{};           ///< Of a move.
    double seconds = 0;    ///< That a move takes.
    std::size_t line = 0;
};

/// What the timeline tells an agent.
struct SceneOrder {
    enum class Kind : std::uint8_t { go, follow, pause, resume, cancel, hurt, retarget, replan, march };

    double at = 0; ///< In seconds.
    Kind kind = Kind::go;
    std::size_t agent = 0; ///< A place in Scene::agents, as is the next; for `march`, in Scene::groups.
    std::size_t leader = 0;
    Vec3 destination{};
    double damage = 0;
    SceneTarget target{}; ///< The new one, or the source of the damage.
    std::size_t line = 0;
    std::optional<double> range{};
    Vec3 facing{};
};

/// A rectangle of a grid's cells, both corners included, that differs from the map.
struct SceneCells {
    Cell from{};
    Cell to{};
    bool open = true;
    float cost = 1;
    std::size_t line = 0;
};

struct Scene {
    std::filesystem::path level{}; ///< Ready to open. Empty if there is a floor, or there are only surfaces.
    std::optional<Floor> floor{};
    BakeOptions bake{};
    std::vector<ScenePart> parts{};
    std::vector<SceneSurface> surfaces{};
    std::vector<ScenePlatform> platforms{};
    std::vector<SceneCells> cells{}; ///< Later over earlier.
    std::vector<SceneAgent> agents{};
    std::vector<SceneGroup> groups{};
    std::vector<SceneObstacle> obstacles{}; ///< In the order in which they appear, as are the next two.
    std::vector<SceneArea> areas{};
    std::vector<SceneLink> links{};
    std::vector<SceneChange> timeline{}; ///< In order of time, as is the next.
    std::vector<SceneOrder> orders{};
    double seconds = 60;
    double rate = 30; ///< Steps per second.
    std::uint64_t seed = 1;

    /// The fewest steps that cover `seconds`.
    [[nodiscard]] std::uint64_t steps() const;
    /// Adds what is there at first.
    [[nodiscard]] std::vector<SceneChange> opening() const;
};

/// An error names the line and the key at fault. The level isn't opened.
Scene read_scene(const std::filesystem::path& file);
/// The same from memory. `file` is for messages, and gives the folder in which the level lies. Messages name
/// lines only if the text is the file's own.
Scene parse_scene(std::string text, const std::filesystem::path& file, bool is_own_text = true);
/// The file as UTF-8 without trailing commas, for a parser of JSON that knows comments.
std::string read_scene_text(const std::filesystem::path& file);

/// Cells keep their areas and heights.
void set_cells(std::span<const SceneCells> cells, Grid& grid);

} // namespace wend::io
