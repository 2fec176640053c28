// An enemy that flees.
#include "behaviour/mind.hpp"

#include <utility>

namespace wend::detail {

void Mind::flee(const std::optional<AgentTransform>& target) {
    // A mere spot is no longer a threat once it has got as far from it as it can.
    if (enemy_.is_cornered && !actor_.is_on_trip() && std::holds_alternative<Vec3>(enemy_.tormentor)) {
        enemy_.tormentor = {};
    }
    std::array<Vec3, 2> places{};
    std::size_t count = 0;
    for (const std::optional<AgentTransform>& threat : {target, find_target(actor_.world(), enemy_.tormentor)}) {
        if (threat) {
            places[count++] = threat->position;
        }
    }
    if (count == 2 && squared_distance(position(), places[1]) < squared_distance(position(), places[0])) {
        std::swap(places[0], places[1]);
    }
    const Vec3& nearest = places[0];
    if (actor_.is_on_link()) {
        return;
    }
    const double distance = count > 0 ? std::sqrt(squared_distance(position(), nearest)) : infinity;
    if (distance >= params_.safe_distance) {
        start_wandering();
        return;
    }
    enemy_.noticed_at = actor_.now();
    enemy_.noticed_place = nearest;
    const bool has_moved = !is_within(enemy_.planned_for, nearest, distance / 5);
    if (!actor_.is_time(enemy_.next_review) ||
        (enemy_.has_way && actor_.is_on_trip() && !has_moved && !actor_.is_time(enemy_.until))) {
        return;
    }
    if (enemy_.is_cornered && target && !enemy_.is_afraid() && notices(*target) && find_stand(*target)) {
        start_attacking(*target);
    } else {
        run_from(std::span(places).first(count));
    }
}

void Mind::run_from(std::span<const Vec3> threats) {
    World& world = actor_.world();
    const Result<NavMesh> mesh = world.agent_mesh(actor_.self().id);
    const Escape escape =
        mesh ? actor_.take(mesh->flee_point(position(), threats, params_.safe_distance, actor_.settings().filter))
             : Escape{};
    const bool is_cornered = escape.status != EscapeStatus::safe;
    if (!std::exchange(enemy_.is_cornered, is_cornered) && is_cornered) {
        actor_.report({.kind = EventKind::cornered, .position = position()});
    }
    enemy_.has_way = true;
    enemy_.planned_for = threats.front();
    enemy_.next_review = time_after(is_cornered ? 2 * review_interval : look_interval);
    enemy_.until = actor_.now() + 2; // The world may have given it another way since, round a door that has closed.
    if (escape.path.points.empty() ||
        (is_cornered && escape.path.length <= mesh->info().radius + world.surface().info().cell)) {
        actor_.stop();
        return;
    }
    actor_.set_pace({.speed = params_.run_speed, .brakes = is_cornered});
    actor_.note(world.set_path(actor_.self().id, escape.path));
}

} // namespace wend::detail
