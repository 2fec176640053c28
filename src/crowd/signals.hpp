// Lets agents through gates one way at a time, as signals do trains on a single track. An agent gets all the posts of
// its gate or none, so nobody waits while holding one.
#pragma once

#include "base/heap_bytes.hpp"
#include "base/index_map.hpp"
#include "crowd/agent.hpp"

namespace wend::detail {

class Signals {
public:
    /// Sets the signal of each agent that is near or in its gate.
    void set(std::span<Agent* const> agents, double seconds);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(number_of_post_, claims_, asking_); }

private:
    /// For each side of a post.
    struct Claims {
        std::array<Index, 2> holders{};
        std::array<double, 2> longest_wait{};
        double turn_length = 0; ///< For how long its holders' side has had it.
    };

    Claims& claims_on(const GatePost& post);
    void hold(const Gate& gate);
    /// Why an agent must wait, from the least reason up.
    enum class Bar : std::uint8_t { nothing, own_side, other_side };
    Bar bar_to(const Gate& gate);
    void answer(Agent& agent, double seconds);

    IndexMap number_of_post_;
    Vector<Claims> claims_;
    Vector<Index> asking_;
};

} // namespace wend::detail
