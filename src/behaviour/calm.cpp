// An enemy that idles and wanders.
#include "behaviour/mind.hpp"

#include <wend/patrol.hpp>

namespace wend::detail {

bool Mind::stay_calm(const std::optional<AgentTransform>& target) {
    const bool is_near = target && is_within(position(), target->position, enemy_.perception.distance);
    if (is_near && notices(*target) && react_to(*target)) {
        return true;
    }
    const bool is_idling = enemy_.state == EnemyState::idling;
    if (has_patrol()) {
        if (is_idling) {
            start_wandering();
        }
        return is_near || is_idling;
    }
    if (!actor_.is_time(enemy_.until) && (is_idling || actor_.is_on_trip())) {
        return is_near;
    }
    if (is_idling) {
        start_wandering();
    } else {
        start_idling();
    }
    return true;
}

bool Mind::react_to(const AgentTransform& target) {
    if (enemy_.is_afraid()) {
        // The margin keeps one that has just got safe from starting off again at once.
        if (is_within(position(), target.position, 0.9 * params_.safe_distance)) {
            enter(EnemyState::fleeing);
            flee(target);
        }
    } else if (!enemy_.is_shy) {
        start_attacking(target);
    } else if (actor_.is_time(enemy_.next_review)) {
        enemy_.next_review = time_after(review_interval);
        if (find_stand(target)) {
            start_attacking(target);
        }
    }
    return enemy_.is_alert();
}

bool Mind::has_patrol() {
    const std::optional<PatrolStatus> patrol = actor_.take(patrol_status(actor_.world(), actor_.self().id));
    return patrol && (patrol->state == PatrolState::patrolling || patrol->state == PatrolState::waiting);
}

void Mind::start_idling() {
    enter(EnemyState::idling);
    actor_.stop();
    enemy_.until = actor_.now() + params_.min_wait + (params_.max_wait - params_.min_wait) * enemy_.random.fraction();
}

void Mind::start_wandering() {
    const bool patrols = has_patrol();
    const std::optional<Vec3> stroll = patrols ? std::nullopt : choose_stroll();
    if (!patrols && !stroll) {
        start_idling();
        enemy_.until = std::max(enemy_.until, actor_.now() + review_interval);
        return;
    }
    enter(EnemyState::wandering);
    actor_.set_pace({.speed = params_.walk_speed});
    if (stroll) {
        actor_.go_to(*stroll);
        enemy_.until = actor_.now() + 30 + 10 * params_.max_wander_distance / params_.walk_speed;
    } else {
        actor_.stop();
    }
}

// For a while after it has fled, it prefers the places that are safe.
std::optional<Vec3> Mind::choose_stroll() {
    const Result<NavMesh> mesh = actor_.world().agent_mesh(actor_.self().id);
    if (!mesh || params_.max_wander_distance == 0 || actor_.is_on_link()) {
        return {};
    }
    const Filter filter = actor_.settings().filter;
    const bool is_wary = (enemy_.is_shy || enemy_.is_afraid()) && actor_.now() < enemy_.noticed_at + 10;
    const Vec3& danger = enemy_.noticed_place;
    std::optional<Vec3> best;
    for (int tries = 0; tries < 6; ++tries) {
        const auto drawn = actor_.take(mesh->wander_point(position(), params_.min_wander_distance,
                                                          params_.max_wander_distance, enemy_.random, filter));
        if (drawn && (!best || squared_distance(drawn->position, danger) > squared_distance(*best, danger))) {
            best = drawn->position;
        }
        if (!best || !is_wary || !is_within(*best, danger, params_.safe_distance)) {
            break;
        }
    }
    return best;
}

} // namespace wend::detail
