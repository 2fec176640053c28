// What jump point search reads: where scans stop, and for each cell a byte of signs that say whether a sweep need look
// at it.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/stops.hpp"

namespace wend::detail {

class JumpMap {
public:
    JumpMap() = default;
    JumpMap(const BitPlane& open, StepRule rule);

    /// Catches up with changes to the cells in `changed`, in time that grows with the open runs through them.
    void update(const BitPlane& open, const Box& changed);
    /// Makes scans stop at an open cell, and sweeps look at it.
    void add_stop(const BitPlane& open, Point cell);

    [[nodiscard]] const Stops& stops() const { return stops_; }
    /// By place in the open cells' plane.
    [[nodiscard]] const std::uint8_t* signs() const { return signs_.data(); }
    /// The sign that a scan from the cell ends at a jump point, not at a wall.
    static Headings scan_sign(Heading heading) { return only(heading); }
    /// The sign that a sweep may have to end or turn at the cell.
    static Headings sweep_sign(Heading heading) { return only(heading | 1U); }

    /// How many open cells follow an open one in a straight heading.
    [[nodiscard]] std::int32_t open_ahead(const BitPlane& open, Point cell, Heading heading) const;

    [[nodiscard]] std::size_t bytes() const { return stops_.bytes() + signs_.size(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(stops_, signs_); }

private:
    void sign_sweeps(const BitPlane& open, const Box& box);
    void sign_scans_to(const BitPlane& open, Point end, Heading heading, bool is_jump_point);

    StepRule rule_ = StepRule::never_cut;
    Stops stops_;
    Vector<std::uint8_t> signs_;
};

} // namespace wend::detail
