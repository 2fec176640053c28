// An enemy's four states. Each has a file: calm (idling and wandering), attack and flight.
#pragma once

#include "behaviour/enemy_state.hpp"
#include "behaviour/packs.hpp"

namespace wend::detail {

class Mind {
public:
    /// `sight` outlives it.
    Mind(Actor& actor, Enemy& enemy, const SightLine& sight)
        : actor_(actor), enemy_(enemy), params_(enemy.params), sight_(sight) {}

    /// False if the enemy is as it was, and needn't be saved.
    bool think();
    /// After `think`, if it is near a target that others may be closing on too.
    [[nodiscard]] const std::optional<Attacker>& as_attacker() const { return attacker_; }
    void keep_place(const Station& station);
    void take_station(const AgentTransform& target, const Station& station);

    void enter(EnemyState state);
    void start_idling();
    void stop_standing();
    /// Zero for a point.
    void measure_reach(AgentId target);

private:
    void carry_memories();
    /// Seconds between the dearer checks.
    static constexpr double look_interval = 0.1;
    static constexpr double review_interval = 0.25;

    [[nodiscard]] const Vec3& position() const { return actor_.self().position; }
    bool notices(const AgentTransform& target);
    void change_priority(std::int64_t change);
    /// Uneven, so that those who began together don't all check in one step.
    double time_after(double interval) { return actor_.now() + interval * (1 - enemy_.random.fraction() / 2); }

    bool stay_calm(const std::optional<AgentTransform>& target);
    bool react_to(const AgentTransform& target);
    bool has_patrol();
    void start_wandering();
    std::optional<Vec3> choose_stroll();

    void start_attacking(const AgentTransform& target);
    void attack(const std::optional<AgentTransform>& target);
    void stand_and_strike(const AgentTransform& target);
    void join_pack(const AgentTransform& target);
    void chase(const AgentTransform& target);
    bool has_clear_run(const AgentTransform& target);
    void run_at(const AgentTransform& target);
    [[nodiscard]] bool is_chase_due(const AgentTransform& target) const;
    double speed_in_crowd(double speed);
    [[nodiscard]] double approach_speed(const AgentTransform& target, double distance) const;
    double room_to_brake(const AgentTransform& target, const Vec3& stand);
    /// A place that it can get to, and strike the target from.
    std::optional<Vec3> find_stand(const AgentTransform& target);
    std::optional<Vec3> find_vantage(const NavMesh& mesh, const Filter& filter, const AgentTransform& target,
                                     const Vec3& nearest);

    void flee(const std::optional<AgentTransform>& target);
    void run_from(std::span<const Vec3> threats);

    // NOLINTBEGIN(*-avoid-const-or-ref-data-members): it lives for one call.
    Actor& actor_;
    Enemy& enemy_;
    const EnemyParameters& params_;
    const SightLine& sight_;
    // NOLINTEND(*-avoid-const-or-ref-data-members)
    std::optional<Attacker> attacker_;
};

} // namespace wend::detail
