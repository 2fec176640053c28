// The yard is a strip along one side of the lattice, beyond any level. Each platform's floor lies there for good, in a
// square berth of its own, so moving a platform changes no mesh. surface/frames.hpp says where each really is.
#pragma once

#include "geometry/box_grid.hpp"

namespace wend::detail {

inline constexpr std::int32_t yard_start = lattice_limit - (1 << 25);
inline constexpr unsigned berth_shift = 22;
inline constexpr Index berth_rows = 250;
inline constexpr Index most_berths = 7 * berth_rows;

inline bool is_in_yard(Point at) { return at.x >= yard_start; }

/// None outside the yard.
inline Index berth_at(Vec2d at) {
    if (at.x < yard_start || at.x >= lattice_limit || std::abs(at.y) >= lattice_limit) {
        return none;
    }
    const Index row = (static_cast<Index>(floor_to_int(at.y) + lattice_limit) >> berth_shift) - 1;
    return row < berth_rows ? (static_cast<Index>(floor_to_int(at.x) - yard_start) >> berth_shift) * berth_rows + row
                            : none;
}

inline Box box_of_berth(Index berth) {
    const Point min{yard_start + static_cast<std::int32_t>(berth / berth_rows << berth_shift),
                    static_cast<std::int32_t>((berth % berth_rows + 1) << berth_shift) - lattice_limit};
    return {min, min + Point{1 << berth_shift, 1 << berth_shift}};
}

/// A BoxGrid for the level and another for the yard, whose distance would make the buckets of a single one huge.
class SplitGrid {
public:
    SplitGrid() = default;
    explicit SplitGrid(Vector<Box> boxes);

    [[nodiscard]] const BoxGrid& level() const { return parts_[0]; }
    /// The part that holds the point's surroundings.
    [[nodiscard]] const BoxGrid& round(Vec2d at) const { return parts_[has_yard_ && berth_at(at) != none ? 1 : 0]; }
    /// Of the level, or of the berth that holds the point.
    [[nodiscard]] Box bounds_round(Vec2d at) const {
        const Index berth = has_yard_ ? berth_at(at) : none;
        return berth != none ? box_of_berth(berth) : level().bounds();
    }
    [[nodiscard]] const Box& box(Index item) const {
        return parts_[has_yard_ && level().box(item).empty() ? 1 : 0].box(item);
    }

    // These are as BoxGrid's.

    template <class Visit> void each(const Box& query, const Visit& visit) const {
        for (std::size_t part = 0; part < (has_yard_ ? 2U : 1U); ++part) {
            parts_[part].each(query, visit);
        }
    }
    template <class Test> Index find_at(Point point, const Test& test) const {
        return parts_[has_yard_ && is_in_yard(point) ? 1 : 0].find_at(point, test);
    }
    [[nodiscard]] Index first_meeting(const Box& query) const {
        const Index first = level().first_meeting(query);
        return has_yard_ ? std::min(first, parts_[1].first_meeting(query)) : first;
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(parts_[0], parts_[1]); }

private:
    std::array<BoxGrid, 2> parts_; ///< Each has an empty box in the place of the other's.
    bool has_yard_ = false;
};

} // namespace wend::detail
