// Shapes that one search must go round although the mesh has no holes for them, such as agents who won't move.
//
// Cones pass through them, but no leg may. The tips of their outlines are further places at which a path can turn.
#pragma once

#include "base/index_map.hpp"
#include "navmesh/carving.hpp"
#include "query/spot.hpp"

namespace wend::detail {

class Blockers {
public:
    struct Tip {
        Spot spot;
        Point to_before; ///< Along the outline. Both are zero if a path may come from any side.
        Point to_after;
        Index next = none; ///< In the same polygon.

        [[nodiscard]] bool is_grazed_along(Point heading) const {
            const std::int64_t before = cross(heading, to_before);
            const std::int64_t after = cross(heading, to_after);
            return (before >= 0 && after >= 0) || (before <= 0 && after <= 0);
        }
    };

    /// A path may leave a shape that holds its start, and needn't be clear for the last `slack` before its goal.
    Blockers(const Mesh& mesh, Spot start, Point goal, double slack)
        : mesh_(&mesh), start_(start), goal_(goal), slack_(slack) {}

    /// It is grown by the mesh's radius. With a `squeeze`, it is that much less, and the outline fits it more closely.
    void add(const Carving& shape, double squeeze);

    [[nodiscard]] bool empty() const { return outlines_.empty(); }
    [[nodiscard]] Index first_tip_in(Index polygon) const { return first_tips_.find(polygon); }
    [[nodiscard]] const Tip& tip(Index number) const { return tips_[number]; }
    template <class Visit> void each_box(const Visit& visit) const {
        for (const Outline& outline : outlines_) {
            visit(outline.box);
        }
    }

    /// For a straight line that the mesh allows.
    [[nodiscard]] bool bar(Spot from, Point to) const;
    [[nodiscard]] bool cover(Spot spot) const;
    /// Of the tests since the last call, in polygons entered.
    std::uint64_t take_work() const { return std::exchange(tests_, 0) / 4; }

private:
    struct Outline {
        Carving shape;
        Vector<Point> corners;
        Box box;
    };

    void add_tip(const Outline& outline, Point at, Point to_before, Point to_after);
    [[nodiscard]] bool is_on_storey(const Carving& shape, Index polygon, Vec2d at) const;

    const Mesh* mesh_;
    Spot start_;
    Point goal_;
    double slack_;
    Box bounds_;
    Vector<Outline> outlines_;
    Vector<Tip> tips_;
    IndexMap first_tips_;
    mutable std::uint64_t tests_ = 0;
};

} // namespace wend::detail
