// A* over the jumps of a prepared grid, guided by its landmarks.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/approach.hpp"
#include "grid/length_queue.hpp"
#include "grid/prepared.hpp"

#include <limits>

namespace wend::detail {

/// Working memory for one search at a time.
class PreparedSearch {
public:
    /// Writes the goal, the jump points and the start to `trail`. False if no path is as short as `longest`.
    /// When the grid was prepared, both ends were open.
    bool run(const Prepared& prepared, Point start, Point goal, Length longest, Vector<Point>& trail);

    [[nodiscard]] std::uint64_t work() const { return work_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(arrivals_, first_jumps_, exits_, queue_); }

private:
    /// The best way found to a corner.
    struct Arrival {
        Length mark = std::numeric_limits<Length>::max(); ///< Its length plus `base_`.
        Index parent = none;
        std::uint8_t heading = 0;
        bool is_waiting = false;
        bool may_see_goal = false;
    };

    void begin(const Prepared& prepared, Point goal);
    template <Index LandmarkCount> void place_goal();
    template <Index LandmarkCount> Index search(Point start, Length longest);
    template <Index LandmarkCount> void take(std::span<const Jump> jumps, Index parent, Point from, Length mark);

    const Prepared* prepared_ = nullptr;
    const JumpGraph* graph_ = nullptr;
    const Landmarks* landmarks_ = nullptr;
    Point goal_;
    Approach approach_;
    Landmarks::Distances goal_distances_{};
    std::uint64_t work_ = 0;

    /// It falls so far with each search that all marks of earlier ones lose to any new way.
    Length base_ = 0;
    Vector<Arrival> arrivals_;
    Vector<Jump> first_jumps_;
    Vector<Point> exits_;
    LengthQueue queue_;
};

} // namespace wend::detail
