// The floor of a level, before any agent's radius is taken off it.
#pragma once

#include <wend/link.hpp>
#include <wend/result.hpp>
#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#ifndef WEND_BUILDING_CORE
#include <wend/file_path.hpp>
#endif

namespace wend {

class FilePath;

namespace detail {
struct SurfaceData;
} // namespace detail

/// Why the floor ends at an edge.
enum class EdgeCause : std::uint8_t {
    wall,     ///< Something stands in the way. Measure: its height above the floor.
    ledge,    ///< The floor drops away. Measure: the drop, infinite if nothing is below.
    step,     ///< More floor, too high to climb. Measure: the rise.
    slope,    ///< Ground that is too steep. Measure: its angle in degrees.
    headroom, ///< Something hangs too low. Measure: the clear height.
};

/// A stretch of the floor's boundary.
struct OutlineEdge {
    Vec3 from{};
    Vec3 to{};
    EdgeCause cause = EdgeCause::wall;
    double measure = 0; ///< See EdgeCause. Infinite on floors that weren't baked.
    double top = 0;     ///< Up coordinate of the obstruction's top; the floor's own at a ledge.
};

/// The settings that a surface was made with, defaults filled in, and its size.
struct SurfaceInfo {
    Up up = Up::y;
    double unit = 1;
    double height = 0;
    double climb = 0;
    double slope = 0;
    double cell = 0;
    std::uint32_t tile_cells = 0;
    double pitch = 0; ///< Outlines and paths lie on a lattice of this spacing: cell / 1200.
    std::size_t tiles = 0;
    std::size_t layers = 0;
    double floor_area = 0; ///< In plan.
    Vec3 min{};            ///< Bounds of the floor.
    Vec3 max{};
    bool sight = false; ///< Whether it keeps the level's triangles.
};

/// All the floor on which a point of some height, climb and slope can stand: what a `.wend` file holds.
/// Make one with the functions in bake.hpp. Only a World changes one, its own. Copies share their data, and any number
/// of threads may use it at once.
class Surface {
public:
    [[nodiscard]] const SurfaceInfo& info() const;
    /// What the bake found suspicious. Not saved.
    [[nodiscard]] std::span<const Warning> warnings() const;
    [[nodiscard]] std::vector<OutlineEdge> outline() const;
    /// The drops, jumps and climbs that the bake made. Each has one end on the floor's edge, and its `max_radius` is
    /// the room that the level leaves, measured up to twice the agent's height and at most 200 cells.
    [[nodiscard]] std::vector<Link> links() const;
    /// All the agent heights that it was baked for, in ascending order.
    [[nodiscard]] std::vector<double> heights() const;
    /// The floor of the least of those that is at least `height`, to cut a mesh from. It is an error if there is none.
    /// The result has that one height, and no triangles for sight.
    Result<Surface> for_height(double height) const;
    /// The tiles that meet the region, for a World to start from or to install.
    Result<Surface> part(const Region& region) const;
    /// Its settings with no floor, for a World that is put together with World::add_surface.
    [[nodiscard]] Surface blank() const;

    /// The `.wend` format. Equal inputs give equal bytes on every platform.
    [[nodiscard]] std::vector<std::byte> to_bytes() const;
    static Result<Surface> from_bytes(std::span<const std::byte> bytes);
    /// Writes through a temporary file, so a failure leaves an existing file as it was.
    Result<> save(const FilePath& file) const;
    static Result<Surface> load(const FilePath& file);

    /// For Wend's own use.
    explicit Surface(std::shared_ptr<const detail::SurfaceData> data) : data_(std::move(data)) {}
    [[nodiscard]] const std::shared_ptr<const detail::SurfaceData>& data() const { return data_; }

private:
    std::shared_ptr<const detail::SurfaceData> data_;
};

} // namespace wend
