// Lays the band of floor on which a group marches, along its pilot's path.
//
// Rays to both sides measure the room. The band is as wide as the formation where that fits, tapers to a gap, and
// doesn't widen again for a short way between two gaps. Its middle is pulled taut within the room that is left, so it
// swings out at a corner by just enough.
#pragma once

#include "groups/group.hpp"

namespace wend::detail {

/// Working memory.
class BandLayer {
public:
    /// Fills the group's stations from its path and its members' offsets. `oncoming` is the group of its encounter, or
    /// null. Returns its work.
    std::uint64_t lay(Group& group, const Agent& pilot, std::span<const Marcher> marchers, const Group* oncoming);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(sections_, widths_); }

private:
    /// What the band needs to know at a station. The first two are the room beside the path.
    struct Section {
        double left = 0;
        double right = 0;
        double width = 0;
        double shift = 0; ///< Of the band's middle, to the left.
        Vec2d at;
        Spot spot;
    };

    void place_stations(double spacing);
    [[nodiscard]] Vec2d point_along(double along, Index near) const;
    void measure_room(double smoothing);
    [[nodiscard]] double quickest_width(double area) const;
    void keep_right_of(const Group& oncoming);
    void limit_slope(double Section::* size, double slope);
    void skip_short_widenings(double shortest);
    void pull_taut();
    void set_turns(bool holds_bearing);
    void mark_keys();

    Group* group_ = nullptr;
    const Agent* pilot_ = nullptr;
    double width_ = 0; ///< Of the formation, between the centres of its outermost members.
    double marching_width_ = 0;
    Vector<Section> sections_;
    Vector<double> widths_;
};

/// The direction of the path over about this length at its start, or at its end. Zero if it has no length there.
Vec2d heading_at_start(const PathData& path, const Agent& pilot, double over);
Vec2d heading_at_end(const PathData& path, const Agent& pilot, double over);

} // namespace wend::detail
