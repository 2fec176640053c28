// The floor that an agent of one radius can use, and the questions that it answers.
#pragma once

#include <wend/filter.hpp>
#include <wend/link.hpp>
#include <wend/random.hpp>
#include <wend/result.hpp>
#include <wend/scheduler.hpp>
#include <wend/surface.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace wend {

class CostField;

namespace detail {
struct SharedMesh;
} // namespace detail

/// A point on the mesh.
struct MeshPoint {
    Vec3 position{};
    Vec3 normal{};       ///< Of the ground; unit length.
    double distance = 0; ///< In 3D, from the point that was asked about.
    Area area = 0;
};

/// Where a ray or a slide ended, or the wall that was found.
struct WallHit {
    bool hit = false;    ///< False if no wall was met.
    Vec3 position{};     ///< Always on the mesh.
    Vec3 normal{};       ///< Of the wall: level, unit length, toward the floor. Zero without a hit.
    double distance = 0; ///< In plan, from the start to `position`.
};

struct PathOptions {
    /// Lets the path cost this fraction more than the cheapest, for speed. 0 to 10.
    double tolerance = 0;
    /// The most polygons that the search may enter; 0 for no limit.
    std::uint64_t budget = 0;
    /// How far each end may be from the mesh. Unset: NavMesh::snap_distance().
    std::optional<double> snap_distance{};
    /// Adds points between the corners, so that the line follows hills and stairs.
    bool follow_ground = false;
    /// A start on excluded ground first goes to the nearest that isn't. A goal on excluded ground gives a partial path.
    Filter filter{};
    /// A far path may cost 0.5% more than the cheapest on average, and 3% at worst. Near ones stay exact. It saves most
    /// where a path is long or goes round long walls.
    bool quick = false;
    /// Keeps this much further from walls than the radius, where there is room, and to the middle where there isn't.
    /// It shapes the shortest way, and never picks another. At least 0.
    double clearance = 0;
    /// Rounds corners into arcs of this radius, or the largest that there is room for. At least 0.
    double corner_radius = 0;
};

struct PathEnds {
    Vec3 from{};
    Vec3 to{};
};

struct Path {
    PathStatus status = PathStatus::off_mesh;
    std::vector<Vec3> points{}; ///< The start, the corners and the end: at least two, or none if off the mesh.
    double length = 0;          ///< Along `points`, in 3D.
    double plan_length = 0;     ///< In plan.
    double cost = 0;        ///< What the search minimises: length in plan × the ground's cost, plus the links' costs.
    std::uint64_t work = 0; ///< Polygons entered, the unit of PathOptions::budget. Less once the mesh is prepared.
    std::vector<PathLink> links{}; ///< In order. Both lengths include them.
};

struct NearestPath {
    std::size_t goal = 0; ///< Its place among the goals.
    Path path{};
};

enum class EscapeStatus : std::uint8_t {
    safe,     ///< The path ends at least the safe distance from every threat.
    cornered, ///< There is no such way. The path ends as far from them as it can, which may be where it starts.
    off_mesh, ///< The start is beyond the snap distance; there is no path.
};

/// Where to flee to, and by which way.
struct Escape {
    EscapeStatus status = EscapeStatus::off_mesh;
    Vec3 point{};
    Path path{}; ///< For World::set_path: the shortest way to `point` might run past a threat.
};

struct MeshInfo {
    double radius = 0; ///< As cut: rounded up to a quarter of a cell.
    std::size_t polygons = 0;
    std::size_t corners = 0;     ///< Vertices that a path can turn at.
    std::size_t islands = 0;     ///< Links don't join them.
    double floor_area = 0;       ///< In plan.
    std::uint64_t tiles_cut = 0; ///< At first the tiles of the surface; it grows as a World renews some.
};

/// The mesh as plain arrays, for export and drawing.
struct MeshPolygons {
    static constexpr std::uint32_t wall = 0xFFFFFFFF;

    struct Polygon {
        std::uint32_t first = 0; ///< Its range in `indices` and `neighbours`.
        std::uint32_t count = 0;
        std::uint32_t island = 0;
        Area area = 0;
    };

    std::vector<Vec3> vertices{};
    std::vector<Polygon> polygons{};         ///< Convex in plan, with their fronts up.
    std::vector<std::uint32_t> indices{};    ///< Into `vertices`.
    std::vector<std::uint32_t> neighbours{}; ///< The polygon across the edge to the next index, or `wall`.
};

/// Triangles that cover the mesh and follow the ground's heights, with their fronts up.
struct MeshGround {
    Triangles triangles{};
    std::vector<std::uint32_t> polygons{}; ///< For each triangle, its place in MeshPolygons::polygons.
};

/// A surface less its walls and ledges grown by one radius. Copies share their data, and any number of threads
/// may query at once.
///
/// Every query first moves its points onto the mesh as `nearest` does, within `snap_distance()`. A point beyond
/// that is an outcome (an empty optional, false, or PathStatus::off_mesh); NaN or a bad setting is an error.
/// To a query with a filter, excluded ground is off the mesh and its border is a wall; but see PathOptions::filter.
class NavMesh {
public:
    [[nodiscard]] const MeshInfo& info() const;
    [[nodiscard]] Surface surface() const;
    /// The agent's height plus its radius.
    [[nodiscard]] double snap_distance() const;

    /// The nearest point within `max_distance` (unset: `snap_distance()`), preferring the storey beneath `point`.
    /// A point that stands on real floor passes through no wall or floor on the way.
    Result<std::optional<MeshPoint>> nearest(Vec3 point, std::optional<double> max_distance = {},
                                             const Filter& filter = {}) const;
    /// The up coordinate of the mesh straight beneath `point`, or else straight above it. It never looks sideways.
    Result<std::optional<double>> height(Vec3 point, std::optional<double> max_distance = {}) const;

    /// Walks straight along the surface toward `to`, whose height is ignored, and stops at the first wall.
    Result<std::optional<WallHit>> raycast(Vec3 from, Vec3 to, const Filter& filter = {}) const;
    /// Like `raycast`, but goes on along walls for as long as that brings it nearer to `to`.
    Result<std::optional<WallHit>> slide(Vec3 from, Vec3 to, const Filter& filter = {}) const;
    /// The nearest point of the mesh's boundary within `max_distance` in plan, on this storey. The real wall is
    /// a radius further. Without a hit, `position` is the snapped point.
    Result<std::optional<WallHit>> nearest_wall(Vec3 point, double max_distance, const Filter& filter = {}) const;

    /// Whether a complete path exists, in this direction. It needs no search.
    Result<bool> connected(Vec3 from, Vec3 to, const Filter& filter = {}) const;
    /// A point that can be reached from `centre`, uniform by area among those whose distance in plan from the
    /// snapped centre is in the range. Empty only if there is none.
    Result<std::optional<MeshPoint>> random_point(Vec3 centre, double min_distance, double max_distance, Random& random,
                                                  const Filter& filter = {}) const;

    /// The point nearest to `to` in 3D, of all that can be reached from `from`. Empty if none is within `max_distance`.
    /// `to` isn't snapped. It needs no search.
    Result<std::optional<MeshPoint>> nearest_reachable(Vec3 from, Vec3 to, double max_distance,
                                                       const Filter& filter = {}) const;
    /// A place to stroll to. Like `random_point`, but quicker, and it prefers what a straight walk leads to.
    Result<std::optional<MeshPoint>> wander_point(Vec3 from, double min_distance, double max_distance, Random& random,
                                                  const Filter& filter = {}) const;
    /// A nearby point that is at least `safe_distance` in 3D from every threat, and a way there that doesn't run past
    /// any. Threats aren't snapped.
    Result<Escape> flee_point(Vec3 from, std::span<const Vec3> threats, double safe_distance,
                              const Filter& filter = {}) const;

    /// The shortest path on the mesh, measured in plan. Where costs differ, it is within 1% of the cheapest on average,
    /// and 3% at worst.
    Result<Path> find_path(Vec3 from, Vec3 to, const PathOptions& options = {}) const;
    /// The same, reusing `path`'s memory.
    Result<> find_path(Vec3 from, Vec3 to, const PathOptions& options, Path& path) const;
    /// A path for each pair of ends, found on the scheduler's threads.
    Result<std::vector<Path>> find_paths(std::span<const PathEnds> ends, const PathOptions& options = {},
                                         const Scheduler& scheduler = {}) const;

    /// The path to whichever goal is cheapest to reach. If none can be, it is a partial path toward the one that is
    /// nearest in a straight line, and it is off the mesh if all are. There must be at least one.
    Result<NearestPath> find_path_to_nearest(Vec3 from, std::span<const Vec3> goals,
                                             const PathOptions& options = {}) const;
    /// The cost of the cheapest path to each point, from one search. Infinite for one that is off the mesh, can't be
    /// reached or costs more than `most_cost`.
    Result<std::vector<double>> costs_to(Vec3 from, std::span<const Vec3> points,
                                         double most_cost = std::numeric_limits<double>::infinity(),
                                         const Filter& filter = {}) const;
    /// The same for all floor within `most_cost`, to be sampled later. The field is empty if `from` is off the mesh.
    Result<CostField> cost_field(Vec3 from, double most_cost, const Filter& filter = {}) const;

    /// Makes long paths several times as fast, and leaves them the very same. It lasts through a world's changes, and
    /// a world's mesh that is asked for long paths gets prepared by itself, a little at a time. It serves `find_path`
    /// and `find_paths` where all ground costs the same, with no budget. It makes nothing where each corner sees
    /// hundreds of others, as in a forest of posts.
    Result<Preparation> prepare(const Scheduler& scheduler = {}) const;

    /// The same for paths with this filter, exact or quick, whatever its costs. Each filter takes its own memory. Where
    /// costs differ, the paths may be a little other than before. It makes nothing either where costs are far apart
    /// along much border.
    Result<Preparation> prepare_for(const Filter& filter, const Scheduler& scheduler = {}) const;

    /// Makes the tables for quick paths with this filter, which the first far one would otherwise do. They last through
    /// a world's changes.
    Result<> prepare_quick(const Filter& filter = {}, const Scheduler& scheduler = {}) const;

    [[nodiscard]] MeshPolygons polygons() const;
    [[nodiscard]] MeshGround ground() const;
    /// The surface's links and the world's.
    [[nodiscard]] std::vector<MeshLink> links() const;

    /// For Wend's own use.
    explicit NavMesh(std::shared_ptr<const detail::SharedMesh> data) : data_(std::move(data)) {}
    [[nodiscard]] const std::shared_ptr<const detail::SharedMesh>& data() const { return data_; }

private:
    std::shared_ptr<const detail::SharedMesh> data_;
};

/// Makes the mesh for `radius`: from 0 to 1,024 cells. It is empty if such an agent fits nowhere.
Result<NavMesh> cut(const Surface& surface, double radius, const Scheduler& scheduler = {});

/// The surface without the floor that no agent could reach from any of the points, on foot or by the bake's links:
/// roofs, the tops of walls and ground outside the level. It is an error if a point has no floor near.
Result<Surface> keep_reachable(const Surface& surface, std::span<const Vec3> points, const Scheduler& scheduler = {});

} // namespace wend
