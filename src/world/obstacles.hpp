// A world's obstacles: when each one carves.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/slots.hpp"
#include "crowd/obstacle_shapes.hpp"
#include "world/footprint.hpp"
#include "world/placed_shapes.hpp"

namespace wend::detail {

struct Obstacle {
    ObstacleSettings settings{}; ///< With its present pose. A convex shape's outline is empty,
    Vector<Vec2> outline{};      ///< and kept here instead, in the allocator's memory.
    Pose anchor{};               ///< Where it last counted as moving.
    Pose stepped{};              ///< Its pose in the last step.
    double time_still = 0;
    Owned<Carving> carving{}; ///< At the anchor.

    Footprint footprint{};
    double move_threshold = 0;
    Carving shape{}; ///< In the pose of the last step, while it isn't carving.

    [[nodiscard]] bool is_where_it_carves() const { return carving && anchor == settings.pose; }
    /// For the caller.
    [[nodiscard]] Shape whole_shape() const;
    /// Checks the members above the footprint, and works out the rest and the shape of any carving.
    Result<> complete(const Parameters& parameters);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(outline, carving, footprint, shape); }
};

class Obstacles {
public:
    /// Both outlive it.
    Obstacles(const SurfaceData& surface, TileIndex<const Carving*>& index)
        : surface_(&surface), carvings_(surface, index) {}

    /// These two take the pose in its frame.
    Result<ObstacleId> add(const ObstacleSettings& settings, const Pose& pose);
    Result<> move(ObstacleId id, const Pose& pose);
    Result<> remove(ObstacleId id);
    Result<ObstacleStatus> status(ObstacleId id);
    /// Lets those that have stood still for long enough carve again, and notes how the others move.
    void wait(double seconds);

    /// Those that aren't carving, as of the last `wait`.
    [[nodiscard]] std::span<const LooseObstacle> loose() const { return loose_; }

    /// Changes whenever an obstacle or a carving comes or goes, or the two part.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    void index_again();
    [[nodiscard]] PlacedShapes<Carving>& carvings() { return carvings_; }

    [[nodiscard]] Slots<Obstacle>& slots() { return slots_; }
    /// They are complete.
    void restore(Slots<Obstacle> saved) {
        loose_.clear();
        ++revision_;
        carvings_.replace(slots_, std::move(saved), &Obstacle::carving);
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots_, carvings_, loose_); }

private:
    void note_loose(ObstacleId id, Obstacle& obstacle, double seconds);
    void start_carving(Obstacle& obstacle);
    void stop_carving(Obstacle& obstacle);

    const SurfaceData* surface_;
    Slots<Obstacle> slots_;
    PlacedShapes<Carving> carvings_;
    Vector<LooseObstacle> loose_;
    std::uint64_t revision_ = 0;
};

} // namespace wend::detail
