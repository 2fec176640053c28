// Straight lines over the mesh, as in Detour's raycast and moveAlongSurface. They may touch walls and run along them.
//
// In each polygon, the line leaves by the edge whose ends lie on either side of it. Those tests are exact, so a line
// through a vertex is a case of its own: it goes on in whichever polygon round the vertex it points into.
#pragma once

#include "query/spot.hpp"

namespace wend::detail {

/// Follows one line from polygon to polygon. The border of barred ground counts as a wall.
class Walk {
public:
    Walk(const Mesh& mesh, Spot from, Point to, const Barred& barred = {})
        : mesh_(&mesh), barred_(barred), from_(from.at), to_(to), polygon_(from.polygon) {
        find_exit();
    }

    /// Goes on to the next polygon; false at the line's end or at a wall.
    bool advance();

    [[nodiscard]] Index polygon() const { return polygon_; }
    /// The fraction of the line at which it leaves this polygon, or 1.
    [[nodiscard]] double exit_fraction() const;
    /// Once `advance` has failed: the wall in the way, or none if the line's end was reached.
    [[nodiscard]] Index wall() const { return exit_; }

private:
    void find_exit();
    bool pass_vertex(Index spoke);

    const Mesh* mesh_;
    Barred barred_;
    Point from_;
    Point to_;
    Index polygon_;
    Index exit_ = none;
};

struct Stop {
    Spot spot;
    Index wall = none; ///< The wall that was met, if any.
};

Stop raycast(const Mesh& mesh, Spot from, Point to, const Barred& barred = {});

/// Goes on along walls for as long as that brings it nearer to `to`.
Stop slide(const Mesh& mesh, Spot from, Point to, const Barred& barred = {});

} // namespace wend::detail
