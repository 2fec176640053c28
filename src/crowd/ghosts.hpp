// Lets agents in different frames avoid each other. Those on two floors that only abut are a radius from the edge, and
// can't meet. But one who is crossing between the two, or who stands where they overlap, has a ghost in the other
// frame: a moving obstacle of its shape. One who gets on or off a platform has another, which keeps its landing free.
#pragma once

#include "base/slots.hpp"
#include "crowd/agent.hpp"
#include "crowd/obstacle_shapes.hpp"

namespace wend::detail {

class Ghosts {
public:
    /// The obstacles and then the ghosts, until the next call.
    std::span<const LooseObstacle> add_to(std::span<const LooseObstacle> obstacles, Slots<Agent>& agents,
                                          const Frames& frames);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(all_, shapes_, bounds_); }

private:
    void list(AgentId id, const Agent& agent, const Frames& frames);
    void add(AgentId id, const Agent& agent, const Motion& motion);
    void add(AgentId id, const Agent& agent, Vec2d at, double height, Vec2d velocity);

    Vector<LooseObstacle> all_;
    Vector<Carving> shapes_; ///< The first `used_` are in use.
    std::size_t used_ = 0;
    BoxGrid bounds_; ///< Of the platforms.
};

} // namespace wend::detail
