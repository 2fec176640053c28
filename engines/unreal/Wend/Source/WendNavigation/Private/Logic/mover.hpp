// An agent's moves, each of which ends in exactly one result.
#pragma once

#include "agent.hpp"
#include "mailbox.hpp"

namespace wend_unreal {

enum class MoveResult : std::uint8_t { success, blocked, off_path, aborted, invalid };

struct Goal {
    Vec3 point{};
    double acceptance_radius = 0;
    bool allows_partial_path = true;
};

class Mover {
public:
    using Done = std::function<void(MoveResult)>;

    /// Its results are posted under `owner`.
    Mover(Id owner, Agent& agent, Mailbox& mailbox) : owner_(owner), agent_(agent), mailbox_(mailbox) {}

    /// Aborts any move that is under way, without a stop. The new one begins in the next step.
    void start(const Goal& goal, Done done);
    /// Once a tick, for a goal that may move.
    void move_goal(Vec3 point);
    void abort() { end(MoveResult::aborted); }
    bool is_moving() const { return static_cast<bool>(done_); }

    /// Both also do the agent's own part. The ground may be null.
    void before_step(Ground* ground, double seconds);
    void after_step(const wend_agent_transform& transform, double seconds);

private:
    void give_order(Ground& ground);
    bool may_fall_short(Ground& ground) const;
    bool is_at_goal() const;
    void post(MoveResult result);
    void end(MoveResult result);

    Id owner_;
    Agent& agent_;
    Mailbox& mailbox_;
    Goal goal_;
    wend_platform_point pinned_goal_{}; ///< A goal on a platform moves with it.
    Done done_;                         ///< Empty between moves.
    bool has_begun_ = false;
    bool needs_order_ = false;
    bool is_goal_moving_ = false;
};

} // namespace wend_unreal
