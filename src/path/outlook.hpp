// The corners that can be seen from a point, and bent round.
#pragma once

#include "base/heap_bytes.hpp"
#include "query/cones.hpp"
#include "query/spot.hpp"

namespace wend::detail {

/// A corner, with the side on which its wall lies as one passes: twice its number for the left, and 1 more for the
/// right.
using Bend = Index;

inline Index corner_of(Bend bend) { return bend / 2; }

/// None if a line along `heading` would run into the corner's wall, or out of it. A full turn has only a left.
inline Bend bend_at(const Mesh& mesh, Index corner, Point heading) {
    const Corner& place = mesh.corners[corner];
    const std::int64_t before = cross(heading, place.to_before);
    const std::int64_t after = cross(heading, place.to_after);
    if ((before >= 0 && after >= 0) || place.is_full_turn) {
        return 2 * corner;
    }
    return before <= 0 && after <= 0 ? (2 * corner) + 1 : none;
}

/// Working memory for one look at a time.
class CornerOutlook {
public:
    struct Sighting {
        Bend bend = none;
        Point heading;
    };

    /// Each replaces what was seen before.
    void look_from(const Mesh& mesh, Spot spot);
    void look_from_corner(const Mesh& mesh, Index corner);

    /// A corner may be listed twice.
    [[nodiscard]] std::span<const Sighting> sightings() const { return sightings_; }
    /// Polygons entered.
    [[nodiscard]] std::uint64_t work() const { return work_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(cones_, sightings_); }

private:
    struct Cone {
        Point right;
        Point left;
        Index edge = none;
    };

    void begin(const Mesh& mesh, Point tip);
    void spread_within(Index polygon);
    void follow_cones();
    void see(Index spoke);

    const Mesh* mesh_ = nullptr;
    Point tip_;
    std::uint64_t work_ = 0;
    Vector<Cone> cones_;
    Vector<Sighting> sightings_;
};

} // namespace wend::detail
