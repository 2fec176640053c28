// An enemy that chases and strikes.
#include "base/trigonometry.hpp"
#include "behaviour/mind.hpp"

#include <utility>

namespace wend::detail {
namespace {

constexpr double seconds_out_of_reach = 1;
constexpr double longest_step = 1.0 / 20;

double radius_of(Actor& actor, AgentId id) {
    return id.value != 0 ? actor.take(actor.world().agent_settings(id)).radius.value_or(0) : 0;
}

} // namespace

void Mind::measure_reach(AgentId target) {
    enemy_.touching = radius_of(actor_, actor_.self().id) + radius_of(actor_, target);
    enemy_.reach = std::max(params_.attack_distance, 1.1 * enemy_.touching);
}

void Mind::start_attacking(const AgentTransform& target) {
    enter(EnemyState::attacking);
    enemy_.is_shy = false;
    measure_reach(target.id);
    attack(target);
}

void Mind::attack(const std::optional<AgentTransform>& target) {
    const bool is_noticed = target && notices(*target);
    // The way to where it last noticed the target may lead out of range, and doesn't count against it.
    const bool is_on_the_way = enemy_.has_way && actor_.is_on_trip() && enemy_.out_of_reach_since == infinity;
    if (!target || (!is_noticed && !is_on_the_way && actor_.is_time(enemy_.noticed_at + params_.give_up_time))) {
        start_wandering();
    } else if (actor_.is_on_link()) {
        enemy_.out_of_reach_since = infinity;
    } else if (is_noticed && is_within(position(), target->position, enemy_.reach) &&
               can_strike(actor_, enemy_.perception, position(), *target, sight_)) {
        stand_and_strike(*target);
    } else if (!enemy_.is_standing || actor_.is_time(enemy_.until)) {
        chase({.id = target->id, .position = enemy_.noticed_place, .velocity = is_noticed ? target->velocity : Vec3{}});
    }
}

void Mind::stand_and_strike(const AgentTransform& target) {
    World& world = actor_.world();
    enemy_.out_of_reach_since = infinity;
    join_pack(target);
    if (attacker_) {
        attacker_->is_standing = true;
        attacker_->wants_orders = actor_.is_time(enemy_.next_review);
    }
    if (!std::exchange(enemy_.is_standing, true)) {
        actor_.stop();
        change_priority(1);                            // So that those behind go round.
        enemy_.until = actor_.now() + review_interval; // Or it would stop and start at every step behind a slow target.
    }
    actor_.face(offset(position(), target.position));
    if (!actor_.is_time(enemy_.next_strike) || !is_in_view(actor_, enemy_.perception, target.position)) {
        return;
    }
    // One that only waited for the step keeps its rhythm, so that the rate of steps has no bearing on that of strikes.
    const bool keeps_rhythm = actor_.now() - enemy_.next_strike < std::min(longest_step, params_.attack_interval / 2);
    enemy_.next_strike = (keeps_rhythm ? enemy_.next_strike : actor_.now()) + params_.attack_interval;
    actor_.report(
        {.kind = EventKind::attack, .other = target.id, .amount = params_.damage, .position = target.position});
    if (target.id.value != 0 && params_.damage > 0 && actor_.take(world.agent_data(target.id, enemy_key))) {
        actor_.note(hurt(world, target.id, params_.damage, actor_.self().id));
    }
}

// There is no ring round one who runs.
void Mind::join_pack(const AgentTransform& target) {
    const double slow = params_.run_speed / 4;
    if (inner(target.velocity, target.velocity) > slow * slow ||
        !is_within(position(), target.position, enemy_.reach + ring_notice * enemy_.touching)) {
        return;
    }
    const Attacker self{actor_.self().id, target, position(), radius_of(actor_, actor_.self().id), enemy_.reach};
    attacker_ = is_near_ring(self) ? std::optional{self} : std::nullopt;
}

// The further off the target is, the further it may move before that matters.
bool Mind::is_chase_due(const AgentTransform& target) const {
    const double distance = std::sqrt(squared_distance(position(), target.position));
    return !enemy_.has_way || enemy_.is_standing || (!actor_.is_on_trip() && actor_.is_time(enemy_.until)) ||
           !is_within(enemy_.planned_for, target.position, distance / 6) ||
           actor_.is_time(enemy_.out_of_reach_since + seconds_out_of_reach) || actor_.is_time(enemy_.next_review);
}

void Mind::chase(const AgentTransform& target) {
    enemy_.has_way&& enemy_.out_of_reach_since == infinity ? join_pack(target) : void();
    if (attacker_) {
        attacker_->wants_orders = is_chase_due(target);
    } else if (is_chase_due(target)) {
        run_at(target);
    }
}

void Mind::keep_place(const Station& station) {
    enemy_.next_review = time_after(review_interval);
    if (station.kind == Station::Kind::sidestep) {
        actor_.go_to(station.place);
        actor_.set_pace({.speed = params_.run_speed / 3});
    }
}

void Mind::take_station(const AgentTransform& target, const Station& station) {
    if (station.kind == Station::Kind::chase || !has_clear_run(target)) {
        run_at(target);
        return;
    }
    stop_standing();
    enemy_.next_review = time_after(review_interval);
    enemy_.until = actor_.now() + review_interval;
    enemy_.planned_for = target.position;
    if (station.kind == Station::Kind::wait) {
        actor_.stop();
        return;
    }
    actor_.go_to(station.place);
    const double distance = std::sqrt(squared_distance(position(), target.position));
    actor_.set_pace({.speed = std::min(params_.run_speed, approach_speed(target, distance))});
}

// One who is near, but beyond a wall or on another storey, has yet to find its way.
bool Mind::has_clear_run(const AgentTransform& target) {
    const Result<NavMesh> mesh = actor_.world().agent_mesh(actor_.self().id);
    if (!mesh) {
        return false;
    }
    const auto hit = mesh->raycast(target.position, position(), actor_.settings().filter);
    const Vec3 way = offset(position(), target.position);
    const Vec3 flat = level(actor_.world(), way);
    return hit.ok() && !hit->value_or(WallHit{.hit = true}).hit &&
           inner(way, way) - inner(flat, flat) < enemy_.reach * enemy_.reach;
}

void Mind::run_at(const AgentTransform& target) {
    const double distance = std::sqrt(squared_distance(position(), target.position));
    const bool is_new = !std::exchange(enemy_.has_way, true) || enemy_.is_standing;
    const bool tries_again = !is_new && !actor_.is_on_trip() && actor_.is_time(enemy_.until);
    const bool has_moved = !is_within(enemy_.planned_for, target.position, distance / 6);
    const bool is_hopeless = actor_.is_time(enemy_.out_of_reach_since + seconds_out_of_reach);
    stop_standing();
    enemy_.next_review = time_after(distance < 4 * enemy_.reach ? review_interval : 2 * review_interval);
    const std::optional<Vec3> stand = find_stand(target);
    if (!stand && is_hopeless) {
        enemy_.is_shy = true;
        enter(EnemyState::fleeing);
        flee(target);
        return;
    }
    const bool has_turned = stand.has_value() != (enemy_.out_of_reach_since == infinity);
    enemy_.out_of_reach_since = stand ? infinity : std::min(enemy_.out_of_reach_since, actor_.now());
    if (tries_again) {
        actor_.stop(); // So that the same place starts a new trip.
    }
    Pace pace = actor_.pace();
    const bool is_closing_in = distance < 4 * enemy_.reach && (enemy_.planned_for != target.position || !pace.brakes);

    pace.speed = std::min(is_new ? params_.run_speed : speed_in_crowd(pace.speed), approach_speed(target, distance));
    if (is_new || tries_again || has_moved || has_turned || is_closing_in) {
        // Where it has stopped short of a place to strike from, it must go all the way.
        const double spare = stand && !tries_again ? room_to_brake(target, *stand) : 0;
        pace.brakes = spare >= 0 && (target.id.value != 0 || is_new || enemy_.planned_for == target.position);
        pace.stopping_distance = pace.brakes ? spare : 0;
        actor_.go_to(stand.value_or(target.position));
        enemy_.planned_for = target.position;
        enemy_.until = actor_.now() + 1 + distance / params_.run_speed;
    }
    actor_.set_pace(pace);
}

// Where others hold it up it eases off, or those behind would crush the front of a pack into its target.
double Mind::speed_in_crowd(double speed) {
    const bool is_held_up = actor_.take(actor_.world().agent(actor_.self().id)).is_held_up;
    return std::clamp(speed * (is_held_up ? 0.25 : 2), params_.run_speed / 16, params_.run_speed);
}

// Rushing the last stretch would make the target step back.
double Mind::approach_speed(const AgentTransform& target, double distance) const {
    const double gentle = std::sqrt(inner(target.velocity, target.velocity)) + 1.8 * (distance - enemy_.touching);
    return target.id.value != 0 ? std::max(gentle, params_.run_speed / 4) : infinity;
}

// How far before the stand it should plan to stop, so as to come within reach at about the target's own speed.
double Mind::room_to_brake(const AgentTransform& target, const Vec3& stand) {
    const double spare = std::max(0.0, 0.95 * enemy_.reach - std::sqrt(squared_distance(stand, target.position)));
    const Vec3 way = offset(position(), target.position);
    const double receding = inner(target.velocity, way);
    if (receding <= 0) {
        return spare;
    }
    const double acceleration = actor_.settings().acceleration.value_or(infinity);
    return spare - enemy_.reach / 4 - receding * receding / inner(way, way) / (2 * acceleration);
}

std::optional<Vec3> Mind::find_stand(const AgentTransform& target) {
    const Result<NavMesh> mesh = actor_.world().agent_mesh(actor_.self().id);
    if (!mesh) {
        return {};
    }
    const Filter filter = actor_.settings().filter;
    const auto nearest = actor_.take(mesh->nearest_reachable(position(), target.position, enemy_.reach, filter));
    if (!nearest) {
        return {};
    }
    // No wall is nearer to the mesh than its radius.
    if (nearest->distance <= mesh->info().radius / 2 ||
        has_line(actor_, enemy_.perception, nearest->position, target, sight_)) {
        return nearest->position;
    }
    return find_vantage(*mesh, filter, target, nearest->position);
}

// Further off it may see over the edge of a balcony, or through a window.
std::optional<Vec3> Mind::find_vantage(const NavMesh& mesh, const Filter& filter, const AgentTransform& target,
                                       const Vec3& nearest) {
    constexpr int headings = 12;
    const Vec3 to_target = level(actor_.world(), offset(nearest, target.position));
    const Vec3 middle{nearest.x + to_target.x, nearest.y + to_target.y, nearest.z + to_target.z};
    const double widest =
        std::sqrt(std::max(0.0, enemy_.reach * enemy_.reach - squared_distance(middle, target.position)));
    std::optional<Vec3> best;
    for (int probe = 0; probe < 2 * headings; ++probe) {
        const auto [first, second] = direction_of_degrees(probe * (180.0 / headings));
        const double out = widest * (probe % 2 == 0 ? 0.95 : 0.6);
        Vec3 wanted = middle;
        wanted.x += first * out;
        (actor_.world().surface().info().up == Up::y ? wanted.z : wanted.y) += second * out;
        const auto found = actor_.take(mesh.nearest_reachable(position(), wanted, widest / 2, filter));
        if (found && is_within(found->position, target.position, 0.99 * enemy_.reach) &&
            (!best || squared_distance(position(), found->position) < squared_distance(position(), *best)) &&
            has_line(actor_, enemy_.perception, found->position, target, sight_)) {
            best = found->position;
        }
    }
    return best;
}

} // namespace wend::detail
