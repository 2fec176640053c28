// Rounds the corners of a walk into arcs.
//
// An arc cuts inside its corner, where the wall is. So bends that are too close for an arc each become one, each corner
// moves out by as much as its arc will cut off, and then it gets the widest arc that stays clear.
#pragma once

#include "shaping/leeway.hpp"

namespace wend::detail {

/// Working memory.
class CornerRounder {
public:
    /// The first and the last knot stay. No arc comes nearer to a wall than its corner was, up to `clearance`.
    void round(Leeway& leeway, double radius, double clearance, Vector<Knot>& knots);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(done_); }

private:
    bool is_clear(const Knot& from, const Knot& to, double clearance);
    std::optional<Knot> corner_at(const Knot& before, const Knot& knot, const Knot& after, Vec2d place);
    void merge_bends(Vector<Knot>& knots);
    void make_room(Vector<Knot>& knots);
    [[nodiscard]] double radius_at(std::span<const Knot> knots, std::size_t corner) const;
    bool add_arc(std::span<const Knot, 3> bend, double radius);
    bool add_chords(Vec2d centre, Vec2d from, Vec2d to, double clearance);

    Leeway* leeway_ = nullptr;
    double radius_ = 0;
    Vector<Knot> done_;
};

} // namespace wend::detail
