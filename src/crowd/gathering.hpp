// When an agent has arrived at a goal that many share: once the floor that is nearer to it, on foot, is full.
#pragma once

#include "crowd/refuge.hpp"

namespace wend::detail {

/// Whether two like it could stand abreast there, whichever way they faced.
bool is_in_the_open(const Agent& agent, Spot spot);

/// The share of a disc round its goal, reaching to itself, that it and those who have settled there cover. It is 0
/// unless they share the very goal or are several.
double density_round_goal(const StepContext& context, const Body& self, Vector<Index>& room);

/// Nothing more fits on any floor that is covered so densely.
inline constexpr double full_density = 0.56;

/// Working memory.
class Gathering {
public:
    /// For one whom the hinderer holds up at their common goal: it settles, or makes for a free place in the goal's
    /// range. False if it should claim its way instead.
    bool join(const Throng& throng, Index slot, Index hinderer, RefugeFinder& places, const EventSink& sink);

    std::size_t take_work() { return std::exchange(work_, 0); }
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(search_, room_); }

private:
    enum class Verdict : std::uint8_t { settle, wait, wait_longer, claim };

    Verdict judge(const Throng& throng, Index slot, Index hinderer);

    /// Whether there is room for it nearer to its goal. For one in a passage, any room in the open round the goal
    /// counts, since it would stop all who come after it.
    bool has_room_nearer(const Throng& throng, Index slot);
    /// Whether little of the floor that is well nearer to its goal is free.
    bool is_filled_nearer(const Throng& throng, Index slot);
    bool is_free(const Throng& throng, Index slot, const FloorSearch::Node& place);

    FloorSearch search_;
    Vector<Index> room_;
    std::size_t work_ = 0;
};

} // namespace wend::detail
