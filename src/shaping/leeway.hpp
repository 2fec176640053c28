// The floor round a path that is being shaped: where its points can go, and how far they are from walls.
#pragma once

#include "base/index_map.hpp"
#include "query/walk.hpp"

#include <optional>

namespace wend::detail {

/// A point of the path.
struct Knot {
    Spot spot;
    double height = 0;
    double clearance = 0; ///< What a rounded corner must keep.

    [[nodiscard]] Vec2d at() const { return to_vec2d(spot.at); }
};

/// Working memory. The border of barred ground counts as a wall.
class Leeway {
public:
    struct Wall {
        Vec2d from;
        Vec2d to;
    };

    void begin(const Mesh& mesh, const Barred& barred) {
        mesh_ = &mesh;
        barred_ = barred;
    }

    /// Whether a straight walk leads from one to the other.
    bool joins(const Knot& from, const Knot& to);
    /// Empty if a wall is in the way.
    std::optional<Knot> moved(const Knot& from, Vec2d to);
    /// How far it can go toward `to`.
    double room_toward(const Knot& from, Vec2d to);

    /// Lists the walls within `reach` of the line, for the calls that follow.
    std::span<const Wall> gather(const Knot& from, Vec2d to, double reach);
    /// From the nearest of those to the point; or as long as the reach, if none is nearer.
    [[nodiscard]] Vec2d away_from_walls(Vec2d point) const;
    [[nodiscard]] double clearance_at(Vec2d point) const { return length(away_from_walls(point)); }
    /// Up to `reach`: how near the line comes to any corner between its ends.
    double clearance_along(const Knot& from, const Knot& to, double reach);

    /// In polygons.
    std::uint64_t take_work() { return std::exchange(work_, 0); }
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(walls_, polygons_, is_listed_); }

private:
    const Mesh* mesh_ = nullptr;
    Barred barred_;
    double reach_ = 0;
    Vector<Wall> walls_;
    Vector<Index> polygons_;
    IndexMap is_listed_;
    std::uint64_t work_ = 0;
};

} // namespace wend::detail
