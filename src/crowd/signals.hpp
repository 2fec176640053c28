// Says who may enter each gate. An agent claims all of a gate's posts at once, each on one side, so agents never hold
// one part of a network of corridors while they wait for another. This only spares them meetings: those who meet all
// the same are parted by RightOfWay.
#pragma once

#include "base/index_map.hpp"
#include "crowd/throng.hpp"

namespace wend::detail {

class Signals {
public:
    /// `slots` are the agents that hold a gate or are in sight of one, in ascending order. The moves of those who must
    /// wait say for whom.
    void set(const Throng& throng, std::span<const Index> slots, std::span<Move> moves);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(number_of_post_, claims_, asking_, room_); }

private:
    /// Of one post, for each of its sides.
    struct Claims {
        std::array<Index, 2> holder{none, none}; ///< The one that last made headway, on a trip if any is.
        std::array<Index, 2> longest_waiter{none, none};
        std::array<double, 2> longest_wait{};
        double turn_length = 0;
        std::array<double, 2> covered{}; ///< The holders' radii, squared.
    };

    Claims& claims_on(const GatePost& post);
    void hold(const Throng& throng, Index slot);
    /// The agent that it has to wait for, or none.
    Index bar_to(const Gate& gate);
    /// One of those who crowd the floor beyond its gate, or none.
    Index find_jam_beyond(const Throng& throng, Index slot);
    void answer(const Throng& throng, Index slot, Move& move);

    IndexMap number_of_post_;
    Vector<Claims> claims_;
    Vector<Index> asking_;
    Vector<Index> room_;
};

} // namespace wend::detail
