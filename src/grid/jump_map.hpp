// What jump point search reads: where scans stop, and a byte of flags for each cell.
//
// The even bits say that a scan from the cell, in that straight heading, ends at a jump point and not at a wall. The
// odd bits say that a sweep may have to end or turn there. A sweep passes a cell with none of its flags at the cost of
// one load. See jumps.hpp for scans and sweeps.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/scan_stops.hpp"

namespace wend::detail {

class JumpMap {
public:
    JumpMap() = default;
    JumpMap(const BitPlane& open, StepRule rule);

    /// Catches up with changes to the cells in `changed`, in time that grows with the open runs through them.
    void update(const BitPlane& open, const Box& changed);
    /// Makes scans stop at an open cell, and sweeps look at it.
    void add_stop(const BitPlane& open, Point cell);

    [[nodiscard]] const ScanStops& stops() const { return stops_; }
    /// By bit index in the open cells' plane.
    [[nodiscard]] const std::uint8_t* flags() const { return flags_.data(); }
    /// The flag that a scan from the cell ends at a jump point, not at a wall.
    static Headings scan_flag(Heading heading) { return only(heading); }
    /// The flag that a sweep may have to end or turn at the cell.
    static Headings sweep_flag(Heading heading) { return only(heading | 1U); }

    /// How many open cells follow an open one in a straight heading.
    [[nodiscard]] std::int32_t open_ahead(const BitPlane& open, Point cell, Heading heading) const;

    [[nodiscard]] std::size_t bytes() const { return stops_.bytes() + flags_.size(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(stops_, flags_); }

private:
    void flag_sweeps(const BitPlane& open, const Box& box);
    void flag_scans_to(const BitPlane& open, Point end, Heading heading, bool is_jump_point);

    StepRule rule_ = StepRule::never_cut;
    ScanStops stops_;
    Vector<std::uint8_t> flags_;
};

} // namespace wend::detail
