// An agent's patrol and enemy. They give way to its moves, and go on in the next world if the ground is replaced.
#pragma once

#include "agent.hpp"
#include "mailbox.hpp"

namespace wend_unreal {

struct Patrol {
    std::vector<Vec3> points{};
    double wait = 0;
    wend_patrol_mode mode = WEND_PATROL_MODE_LOOP;
    std::function<void(std::size_t point, bool is_reached)> on_point{};
};

struct Enemy {
    wend_enemy_settings settings = defaults(wend_enemy_settings_init);
    wend_senses senses = defaults(wend_senses_init);
    double walk_share = 0.4; ///< Of the agent's speed.
    std::function<void(wend_enemy_state)> on_state{};
    std::function<void(double)> on_attack{};
    std::function<void(double)> on_damage{};
    std::function<void()> on_death{};
};

class Behaviours {
public:
    /// Their news is posted under `owner`.
    Behaviours(Id owner, Agent& agent, Mailbox& mailbox) : owner_(owner), agent_(agent), mailbox_(mailbox) {}

    /// Each begins afresh in the next step, or ends.
    void set_patrol(std::optional<Patrol> patrol);
    void set_enemy(std::optional<Enemy> enemy);
    void pause_patrol(bool is_paused) { wants_pause_ = is_paused; }
    void set_target(const wend_target& target);

    /// False unless it is a living enemy, and the amount is above 0.
    bool hurt(double amount, const wend_target& source);
    void heal(double amount);
    double health() const;
    bool is_dead() const { return is_dead_; }
    wend_enemy_state enemy_state() const { return state_; }

    /// While the agent is busy with a move, they stand aside.
    void before_step(bool is_busy);
    void take_event(const wend_event& event);

private:
    void run_patrol(bool is_paused);
    void run_enemy(bool is_wanted);
    void stop_enemy();
    void lose_health(double amount);
    void enter(wend_enemy_state state);
    void die();
    bool is_on_same_ground() const { return agent_.world() != nullptr && agent_.joins() == joins_; }

    Id owner_;
    Agent& agent_;
    Mailbox& mailbox_;
    std::uint64_t joins_ = 0; ///< Of the agent, when the two flags below were last true.
    bool is_patrolling_ = false;
    bool is_hunting_ = false;

    std::optional<Patrol> patrol_;
    std::size_t first_point_ = 0; ///< The one that the library's list begins with.
    std::size_t next_point_ = 0;
    bool wants_pause_ = false;
    bool is_paused_ = false;

    std::optional<Enemy> enemy_;
    wend_target target_{};
    wend_enemy_state state_ = WEND_ENEMY_STATE_IDLING;
    double lost_health_ = 0;
    bool is_dead_ = false;
};

} // namespace wend_unreal
