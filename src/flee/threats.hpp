// What a fleeing agent must get away from, and where it may not go meanwhile. Lengths are in pitches.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index_map.hpp"
#include "query/locate.hpp"

namespace wend::detail {

/// A lattice point of the mesh, with the ground's height in pitches.
struct HighSpot {
    Spot spot;
    double height = 0;
};

inline HighSpot high_spot(const Mesh& mesh, Spot spot) {
    return {spot, mesh.parameters().to_pitches(ground_at(mesh, spot.polygon, to_vec2d(spot.at)).height)};
}

/// Sixteen headings, as turns to the left of the first axis: none, and then ever further to either side.
std::span<const Vec2d, 16> compass();

struct Threat {
    Vec3 position;
    Vec2d at;
    double height = 0;
    double berth = 0; ///< The way keeps this far from it in plan, on the polygons that it guards.

    bool is_flooded = false;
    bool is_perched = false; ///< Off the mesh, or on an island within its berth, such as a crate's top.
    Index first = 0;         ///< Its range of the flooded polygons.
    Index end = 0;

    /// The radius of the circle in which a sphere round it meets a level floor.
    [[nodiscard]] double radius_at(double floor, double sphere) const {
        return std::sqrt(std::max(0.0, sphere * sphere - (floor - height) * (floor - height)));
    }
};

class Threats {
public:
    void set(const Mesh& mesh, const HighSpot& start, std::span<const Vec3> positions, double safe_distance);

    [[nodiscard]] std::span<const Threat> all() const { return threats_; }
    [[nodiscard]] double safe() const { return safe_; }
    /// A little more than is safe, so that an agent that stops about there is safe too.
    [[nodiscard]] double aim() const { return safe_ + margin_; }
    [[nodiscard]] bool is_far_enough(double distance) const { return distance >= safe_ + margin_ / 2; }
    /// To the nearest, in 3D.
    [[nodiscard]] double distance_from(const HighSpot& place) const;

    /// Whether a line on this polygon gives every threat its berth.
    bool allow(Index polygon, Vec2d from, Vec2d to);
    /// Where a straight walk to `to` ends, if neither a wall nor a threat is in the way.
    Spot walk(Spot from, Point to, const AreaSet& excluded);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(threats_, flooded_, seen_); }

private:
    bool guards(Threat& threat, Index polygon);
    void flood(Threat& threat);

    const Mesh* mesh_ = nullptr;
    double safe_ = 0;
    double margin_ = 0;
    Vector<Threat> threats_;
    Vector<Index> flooded_;
    IndexMap seen_;
};

} // namespace wend::detail
