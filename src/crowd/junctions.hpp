// Who waits where the ways of two vehicles cross. They can't step aside, so they settle that well ahead, as drivers do.
//
// All are in one order, so none can wait in a ring. Each keeps out of the lanes that those before it will sweep, unless
// it will be across in good time, and it enters no lane in which it would have to stop. This is the coordination at
// critical sections of Pecora, Andreasson, Mansouri and Petkov (2018).
#pragma once

#include "crowd/throng.hpp"

namespace wend::detail {

/// Working memory.
class Junctions {
public:
    struct Halt {
        double room = infinity; ///< How far it may drive.
        Index other = none;
    };

    /// Notes the lanes of all the vehicles, once they have their manoeuvres.
    void survey(const Throng& throng, std::span<const Index> slots);
    Halt halt_of(Index slot);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(lanes_, lane_of_, points_, conflicts_, rivals_, room_);
    }

private:
    struct LanePoint {
        Vec2d at;
        double along = 0;
    };
    struct DrivenLane {
        Index slot = 0;
        Index first = 0; ///< Of its points.
        Index end = 0;
        Box bounds{};
        Index waiter = none; ///< The vehicle at which it ends, if any.
    };
    /// A stretch of its own lane that lies in another's.
    struct Conflict {
        double enter = 0;
        double leave = 0;
        Index other = none;
        bool is_ahead = true; ///< It will be through before the other comes.
    };

    [[nodiscard]] bool comes_first(Index first, Index second) const;
    void add_lane(Index slot);
    void extend_along_path(const Agent& agent, double longest);
    void end_at_first_waiter(DrivenLane& lane);
    [[nodiscard]] std::span<const LanePoint> points_of(const DrivenLane& lane) const {
        return std::span(points_).subspan(lane.first, lane.end - lane.first);
    }
    /// The distance to the lane's middle line, and how far along that is.
    [[nodiscard]] std::pair<double, double> nearest_on(const DrivenLane& lane, Vec2d point) const;
    void add_conflicts(const DrivenLane& own, const DrivenLane& other, double reach);

    const Throng* throng_ = nullptr;
    Vector<DrivenLane> lanes_;
    Vector<Index> lane_of_; ///< By slot. It holds only for those in `lanes_`.
    Vector<LanePoint> points_;
    double longest_ = 0;
    Vector<Conflict> conflicts_;
    Vector<Index> rivals_;
    Vector<Index> room_;
};

} // namespace wend::detail
