#include "behaviours.hpp"

namespace wend_unreal {

void Behaviours::set_patrol(std::optional<Patrol> patrol) {
    if (std::exchange(is_patrolling_, false) && is_on_same_ground()) {
        wend_stop_patrol(agent_.world(), agent_.id());
    }
    patrol_ = std::move(patrol);
    next_point_ = 0;
}

void Behaviours::set_enemy(std::optional<Enemy> enemy) {
    stop_enemy();
    enemy_ = std::move(enemy);
    lost_health_ = 0;
    state_ = WEND_ENEMY_STATE_IDLING;
    is_dead_ = is_dead_ && !enemy_;
}

void Behaviours::set_target(const wend_target& target) {
    const wend_target old = std::exchange(target_, target);
    const bool is_same = old.kind == target.kind && old.agent.value == target.agent.value &&
                         Vec3::of(old.point) == Vec3::of(target.point);
    if (!is_same && is_hunting_ && is_on_same_ground()) {
        wend_set_target(agent_.world(), agent_.id(), target);
    }
}

bool Behaviours::hurt(double amount, const wend_target& source) {
    if (!enemy_ || is_dead_ || std::isnan(amount) || amount <= 0) {
        return false;
    }
    if (amount >= health()) {
        lose_health(health());
        agent_.leave_ground();
        die();
        return true;
    }
    if (is_hunting_ && is_on_same_ground()) {
        wend_hurt(agent_.world(), agent_.id(), amount, source);
    }
    lose_health(amount);
    return true;
}

void Behaviours::heal(double amount) {
    if (!is_dead_ && amount > 0) {
        lost_health_ = std::max(lost_health_ - amount, 0.0);
        if (is_hunting_ && is_on_same_ground()) {
            wend_heal(agent_.world(), agent_.id(), amount);
        }
    }
}

double Behaviours::health() const { return enemy_ && !is_dead_ ? enemy_->settings.health - lost_health_ : 0; }

void Behaviours::before_step(bool is_busy) {
    if (!is_on_same_ground()) {
        is_patrolling_ = is_hunting_ = false;
        joins_ = agent_.joins();
    }
    if (agent_.world() == nullptr) {
        return;
    }
    run_patrol(is_busy || wants_pause_);
    run_enemy(enemy_ && !is_busy);
    const Leader otherwise = is_patrolling_ && !is_paused_ ? Leader::patrol : Leader::none;
    agent_.set_leader(is_hunting_ ? Leader::enemy : otherwise);
}

// The library starts at a list's first point, so only a round with one direction can be resumed in another world.
void Behaviours::run_patrol(bool is_paused) {
    if (patrol_ && !is_patrolling_ && !is_paused) {
        const std::size_t count = patrol_->points.size();
        first_point_ = patrol_->mode == WEND_PATROL_MODE_BACK_AND_FORTH ? 0 : next_point_;
        std::vector<wend_waypoint> points(patrol_->mode == WEND_PATROL_MODE_ONCE ? count - first_point_ : count);
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = {patrol_->points[(first_point_ + i) % count], patrol_->wait};
        }
        const wend_patrol_settings settings{sizeof settings, points.data(), points.size(), patrol_->mode};
        agent_.set_stopping_distance(0);
        is_patrolling_ = went_well(wend_start_patrol(agent_.world(), agent_.id(), &settings), agent_.report());
        is_paused_ = false;
        if (!is_patrolling_) {
            patrol_.reset();
        }
    }
    if (is_patrolling_ && std::exchange(is_paused_, is_paused) != is_paused) {
        agent_.set_stopping_distance(0);
        wend_pause_patrol(agent_.world(), agent_.id(), flag(is_paused));
    }
}

void Behaviours::run_enemy(bool is_wanted) {
    if (!is_wanted || !enemy_) {
        stop_enemy();
        return;
    }
    if (is_hunting_) {
        return;
    }
    wend_enemy_settings settings = enemy_->settings;
    settings.senses = &enemy_->senses;
    if (const double speed = agent_.settings().speed; speed > 0) {
        settings.run_speed = speed;
        settings.walk_speed = enemy_->walk_share * speed;
    }
    is_hunting_ = went_well(wend_start_enemy(agent_.world(), agent_.id(), &settings), agent_.report());
    if (!is_hunting_) {
        enemy_.reset();
        return;
    }
    wend_set_target(agent_.world(), agent_.id(), target_);
    if (lost_health_ > 0) {
        wend_hurt(agent_.world(), agent_.id(), lost_health_, {});
    }
}

void Behaviours::stop_enemy() {
    if (std::exchange(is_hunting_, false) && is_on_same_ground()) {
        wend_stop_enemy(agent_.world(), agent_.id());
        enter(WEND_ENEMY_STATE_IDLING);
    }
}

void Behaviours::take_event(const wend_event& event) {
    const bool is_waypoint = event.kind == WEND_EVENT_KIND_WAYPOINT || event.kind == WEND_EVENT_KIND_WAYPOINT_SKIPPED;
    if (is_waypoint && patrol_ && !patrol_->points.empty()) {
        const std::size_t point = (first_point_ + event.value) % patrol_->points.size();
        next_point_ = point + 1;
        mailbox_.post(owner_, [tell = patrol_->on_point, point, is_reached = event.kind == WEND_EVENT_KIND_WAYPOINT] {
            tell(point, is_reached);
        });
    }
    if (!enemy_) {
        return;
    }
    if (event.kind >= WEND_EVENT_KIND_IDLING && event.kind <= WEND_EVENT_KIND_FLEEING) {
        enter(WEND_ENEMY_STATE_IDLING + event.kind - WEND_EVENT_KIND_IDLING);
    } else if (event.kind == WEND_EVENT_KIND_ATTACK) {
        mailbox_.post(owner_, [tell = enemy_->on_attack, amount = event.amount] { tell(amount); });
    } else if (event.kind == WEND_EVENT_KIND_DAMAGED && event.other.value != 0) { // `hurt` has counted its own.
        lose_health(std::min(event.amount, health()));
    } else if (event.kind == WEND_EVENT_KIND_DIED) {
        agent_.forget_ground();
        die();
    }
}

void Behaviours::lose_health(double amount) {
    lost_health_ += amount;
    if (enemy_) {
        mailbox_.post(owner_, [tell = enemy_->on_damage, amount] { tell(amount); });
    }
}

void Behaviours::enter(wend_enemy_state state) {
    if (std::exchange(state_, state) != state && enemy_) {
        mailbox_.post(owner_, [tell = enemy_->on_state, state] { tell(state); });
    }
}

void Behaviours::die() {
    is_dead_ = true;
    if (enemy_) {
        mailbox_.post(owner_, enemy_->on_death);
    }
}

} // namespace wend_unreal
