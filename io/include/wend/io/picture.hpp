// Pictures of a mesh and its level, or of a grid, and what walks on them.
#pragma once

#include <wend/bake.hpp>
#include <wend/grid.hpp>
#include <wend/io/area_table.hpp>
#include <wend/navmesh.hpp>
#include <wend/obstacle.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace wend::io {

enum class View : std::uint8_t { plan, oblique };
enum class PictureFormat : std::uint8_t { png, svg };

struct PictureOptions {
    static constexpr int least_width = 320;
    static constexpr int most_width = 4000;

    std::optional<View> view{};         ///< Unset: oblique where the ground has height.
    std::optional<double> hide_above{}; ///< An up coordinate. What is higher is cut away.
    double turn = 0;                    ///< Degrees that the camera walks round the level, anticlockwise from above.
    int width = 1600;                   ///< In pixels. The height follows the subject.
};

struct DrawnPath {
    std::vector<Vec3> points{}; ///< Should follow the ground.
    Vec3 start{};               ///< As asked for; shown if the path has no points.
    Vec3 goal{};                ///< As asked for; shown if the path doesn't reach it.
    bool complete = false;
    std::vector<std::size_t> links{};   ///< The points from which it crosses a link to the next, in order.
    std::vector<std::size_t> strolls{}; ///< Those from which it only wanders, in order. The line is thin there.

    [[nodiscard]] Vec3 first() const { return points.empty() ? start : points.front(); }
};

/// A place where a behaviour did something.
struct DrawnMoment {
    enum class Kind : std::uint8_t { waypoint, chase, flight, strike, death };

    Kind kind = Kind::waypoint;
    Vec3 position{};
};

struct DrawnAgent {
    std::string name{};
    double radius = 0;
    DrawnPath trail{}; ///< The agent stands on the last point. Complete unless it stopped short or is blocked.
    Vec3 facing{};     ///< Of unit length, or zero to show none.
    bool is_idle = false;
    bool is_dead = false; ///< It has no figure.
    std::vector<DrawnMoment> moments{};
};

struct DrawnObstacle {
    std::string name{};
    Shape shape{};
    Pose pose{};
    bool carves = true;
    bool is_gone = false;      ///< Only the outline of its base is shown.
    std::vector<Vec3> track{}; ///< Where it has been, before its pose.
};

/// The mesh or the grid shows its ground; this gives it its name.
struct DrawnPatch {
    std::string name{};
    AreaVolume volume{};
    bool is_gone = false; ///< Only its outline is shown.
};

struct DrawnLink {
    enum class State : std::uint8_t { open, off, excluded, unattached, gone };

    std::string name{};
    Link link{};
    LinkKind kind = LinkKind::added; ///< The bake's are faint, and shown only if they are open and in sight.
    State state = State::open;
};

/// Something that is in the way. It is numbered, and drawn over all else.
struct DrawnBarrier {
    std::string label{};
    Vec3 position{};
    Vec3 from{};
    Vec3 to{};
    bool is_opening = false; ///< Then `from` and `to` are its sides, and otherwise the ends of a way across it.
};

struct Picture {
    std::string title{};
    std::string caption{};
    const Triangles* level = nullptr; ///< Null to show the mesh's own surface instead.
    Faces faces = Faces::front;       ///< The sides of the level's triangles that can be seen.
    std::vector<DrawnPath> paths{};
    std::vector<DrawnAgent> agents{};
    std::vector<DrawnObstacle> obstacles{};   ///< The level never hides them.
    std::span<const SearchedCell> searched{}; ///< On a grid.
    const NavMesh* mesh = nullptr;            ///< Drawn over a grid whose cells are large enough. May be null.
    std::vector<AreaKind> areas{};
    std::vector<DrawnPatch> patches{}; ///< In the order of painting.
    std::vector<DrawnLink> links{};
    std::vector<DrawnBarrier> barriers{};
    const NavMesh* decks = nullptr; ///< One of radius 0, which shows platforms whole. May be null.
    bool y_runs_up = false;         ///< Of a Z-up grid: row 0 is at the bottom, and rulers give coordinates.

    /// Then lines are thin, and nothing is labelled.
    [[nodiscard]] bool is_crowded() const { return paths.size() + agents.size() > 12; }
};

/// By the extension.
PictureFormat picture_format(const std::filesystem::path& file);

/// The bytes of the file.
std::string draw_picture(const NavMesh& mesh, const Picture& picture, PictureFormat format,
                         const PictureOptions& options = {});
/// Always in plan, so of `options` only the width counts.
std::string draw_picture(const Grid& grid, const Picture& picture, PictureFormat format,
                         const PictureOptions& options = {});

} // namespace wend::io
