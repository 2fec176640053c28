// Why there is no way between two points, or no floor at one, and what would change that.
#pragma once

#include <wend/world.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace wend {

/// Each says what Barrier::measure and Barrier::limit are.
enum class Reason : std::uint8_t {
    narrow,   ///< The opening's width, and twice the radius. At a point: the distance to the wall, and the radius.
    step,     ///< The rise or the drop, and the climb.
    slope,    ///< The ground's angle, and the steepest allowed.
    headroom, ///< The clear height, and the agent's.
    gap,      ///< Its width, and the jump distance. At a point: the distance to the nearest floor.
    obstacle, ///< One that carves. No measures.
    area,     ///< The filter excludes it. No measures.
    link,     ///< It is one-way or off, or an end has no floor; or else its largest radius, and the agent's.
    wall,     ///< Its thickness. At a point: it is inside something solid, or on the back of a face.
    speck,    ///< At a point: the floor is too small to be kept. The limit is the least area.
    platform, ///< An end is on one that nothing leads to. The measure is 1 if it is moving.
};

/// One thing that is in the way.
struct Barrier {
    Reason reason = Reason::wall;
    Vec3 position{};
    /// With `to`: the two sides of a narrow opening, or else places to stand before and beyond the barrier.
    Vec3 from{};
    Vec3 to{};
    double measure = 0;
    double limit = 0;
    ObstacleId obstacle{};
    LinkTag link{};
    Area area = 0;
    /// Together they open it. Each is "radius", a member of BakeSettings, a member of the Link (a point as "x,y,z"), or
    /// "excluded" with the area to take off that list. With none, remove the obstacle, or add a link from `from` to
    /// `to`.
    std::vector<Mend> mends{};
    /// That was tried, and works. A bake's settings can be tried only on ExplainOptions::level.
    bool is_checked = false;
    /// Such as "the step at (3, 0, 4.5) is 0.55 high; climb is 0.4".
    std::string message{};
};

struct Explanation {
    /// In the order in which one would meet them. Empty if nothing is in the way.
    std::vector<Barrier> barriers{};
};

struct ExplainOptions {
    Filter filter{};
    /// How far each end may be from the mesh. Unset: NavMesh::snap_distance() for a path, and a single point must have
    /// the mesh right beneath it.
    std::optional<double> snap_distance{};
    /// The triangles that the surface was baked from. May be null; the advice is then judged from the floor's edges
    /// alone.
    const Triangles* level = nullptr;
    /// The game's name for the barrier's obstacle, link or area, or an empty string. It goes into the message.
    std::function<std::string(const Barrier&)> name_of{};
    std::optional<double> height{}; ///< The agent's. Unset: the bake's `height`.
    std::uint32_t kind = 0;         ///< The agent's.
};

/// Finds the least that keeps an agent of this radius from a complete path. It cuts the level several times, so it is
/// for tools rather than for every frame. It changes nothing in the world.
Result<Explanation> explain_path(World& world, double radius, Vec3 from, Vec3 to, const ExplainOptions& options = {});

/// Finds what keeps such an agent from standing at the point, or on the floor beneath it.
Result<Explanation> explain_point(World& world, double radius, Vec3 point, const ExplainOptions& options = {});

} // namespace wend
