#include "mover.hpp"

namespace wend_unreal {
namespace {

constexpr double patience_seconds = 3; // For an actor that is stuck on something of which the ground knows nothing.
constexpr double goal_jitter = 1;

} // namespace

void Mover::start(const Goal& goal, Done done) {
    post(MoveResult::aborted);
    goal_ = goal;
    done_ = std::move(done);
    has_begun_ = is_goal_moving_ = false;
    needs_order_ = true;
    agent_.set_paused(false);
}

void Mover::move_goal(Vec3 point) {
    const bool has_moved = length(point - goal_.point) > goal_jitter;
    needs_order_ = needs_order_ || has_moved || is_goal_moving_;
    is_goal_moving_ = has_moved;
    if (has_moved) {
        goal_.point = point;
    }
}

void Mover::before_step(Ground* ground, double seconds) {
    if (is_moving() && !needs_order_ && agent_.world() != nullptr && pinned_goal_.platform.value != 0) {
        wend_vec3 now = goal_.point;
        wend_world_position_of(agent_.world(), pinned_goal_, &now);
        goal_.point = Vec3::of(now);
    }
    const bool has_lost_destination = ground != nullptr && agent_.before_step(*ground, is_moving(), seconds);
    if (!is_moving()) {
        return;
    }
    if (ground == nullptr || agent_.world() == nullptr) {
        end(has_begun_ ? MoveResult::off_path : MoveResult::invalid);
    } else if (std::exchange(needs_order_, false) || has_lost_destination) {
        give_order(*ground);
    }
}

void Mover::after_step(const wend_agent_transform& transform, double seconds) {
    agent_.after_step(transform, seconds);
    if (!is_moving() || agent_.state() == WEND_AGENT_STATE_ON_LINK) {
        return;
    }
    if (agent_.state() == WEND_AGENT_STATE_ARRIVED) {
        post(MoveResult::success); // It keeps its place, and others with that goal settle round it.
    } else if (agent_.state() == WEND_AGENT_STATE_OFF_MESH) {
        end(MoveResult::off_path);
    } else if (is_at_goal()) {
        end(MoveResult::success);
    } else if (agent_.state() == WEND_AGENT_STATE_STOPPED_SHORT || agent_.state() == WEND_AGENT_STATE_BLOCKED ||
               agent_.seconds_stuck() > patience_seconds) {
        end(MoveResult::blocked);
    }
}

void Mover::give_order(Ground& ground) {
    if (!std::isfinite(goal_.acceptance_radius)) {
        agent_.report()("the acceptance radius must be finite");
        end(MoveResult::invalid);
        return;
    }
    wend_bool can_reach = 0;
    if (!went_well(wend_world_can_reach(agent_.world(), agent_.id(), goal_.point, &can_reach), agent_.report()) ||
        (can_reach == 0 && !has_begun_ && !may_fall_short(ground))) {
        end(MoveResult::invalid);
        return;
    }
    // Braking for the acceptance radius would stop it short of a partial path's end, and trail a moving goal for ever.
    agent_.set_stopping_distance(can_reach != 0 && !is_goal_moving_ ? goal_.acceptance_radius : 0);
    if (agent_.state() == WEND_AGENT_STATE_ARRIVED) { // The same destination would otherwise start no trip.
        wend_world_clear_path(agent_.world(), agent_.id());
    }
    wend_world_set_destination(agent_.world(), agent_.id(), goal_.point);
    wend_world_pin(agent_.world(), goal_.point, &pinned_goal_);
    if (!std::exchange(has_begun_, true)) {
        agent_.forget_being_stuck();
    }
}

bool Mover::may_fall_short(Ground& ground) const {
    return goal_.allows_partial_path && ground.nearest(goal_.point, agent_.settings().radius).has_value();
}

bool Mover::is_at_goal() const {
    return plan_distance(agent_.position(), goal_.point) <= goal_.acceptance_radius &&
           std::abs(agent_.position().z - goal_.point.z) < agent_.settings().height;
}

void Mover::post(MoveResult result) {
    if (is_moving()) {
        mailbox_.post(owner_, [done = std::exchange(done_, nullptr), result] { done(result); });
    }
}

// Left alone, an agent that fell short would set off again when the way opens.
void Mover::end(MoveResult result) {
    if (is_moving() && agent_.world() != nullptr) {
        wend_world_clear_path(agent_.world(), agent_.id());
    }
    post(result);
}

} // namespace wend_unreal
