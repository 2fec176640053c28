// Which corners see each other: the subgoal graph of Uras, Koenig and Hernández (2013). Unlike jumps, it holds a
// shortest way to every corner, whether or not a path turns there.
#pragma once

#include "grid/corner_map.hpp"

namespace wend::detail {

class CornerSight {
public:
    CornerSight(const CornerMap& map, StepRule rule)
        : map_(&map), open_(&map.open()), rule_(rule), stops_(map.open(), corner_rule(rule)) {}

    /// The corners to which every order of the steps of a shortest way from an open cell is open, and passes no other.
    void find_seen(Point cell, Vector<Index>& found) const;
    [[nodiscard]] std::size_t bytes() const { return stops_.bytes(); }

private:
    [[nodiscard]] std::int32_t sweep_length(Place place, Heading heading) const;
    void scan_along(Point cell, Heading sweep, std::int32_t steps, Heading heading, std::int32_t limit,
                    Vector<Index>& found) const;

    const CornerMap* map_;
    const BitPlane* open_;
    StepRule rule_;
    Stops stops_;
};

} // namespace wend::detail
