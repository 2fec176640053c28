#include "base/checks.hpp"
#include "base/trigonometry.hpp"
#include "behaviour/perception.hpp"
#include "settings/behaviours.hpp"
#include "settings/resolve.hpp"

namespace wend {
namespace detail {
namespace {

double& up_part(const World& world, Vec3& vector) { return world.surface().info().up == Up::y ? vector.y : vector.z; }

Vec3 raised(const World& world, Vec3 point, double height) {
    up_part(world, point) += height;
    return point;
}

double eye_height_of(const World& world, const AgentSettings& settings) {
    const double headroom = world.surface().info().height;
    return 0.8 * std::min(settings.height.value_or(headroom), headroom);
}

std::array<Vec3, 2> line_between(Actor& viewer, const Perception& perception, const Vec3& from,
                                 const AgentTransform& target) {
    const World& world = viewer.world();
    const double height = target.id.value != 0 ? eye_height_of(world, viewer.take(world.agent_settings(target.id)))
                                               : perception.eye_height;
    return {raised(world, from, perception.eye_height), raised(world, target.position, height)};
}

} // namespace

Result<Perception> resolve_senses(const World& world, AgentId viewer, Senses senses) {
    const Result<AgentSettings> settings = world.agent_settings(viewer);
    if (!settings) {
        return settings.error();
    }
    fill_fallbacks(senses, world.surface().info().unit);
    if (const Result<> checked = check_settings(senses); !checked) {
        return checked.error();
    }
    return Perception{senses.detect_distance.value_or(0), senses.needs_sight,
                      direction_of_degrees(senses.field_of_view / 2)[0],
                      senses.eye_height.value_or(eye_height_of(world, *settings))};
}

Result<> check_target(const char* name, const Target& target) {
    const Vec3* point = std::get_if<Vec3>(&target);
    if (point == nullptr || is_usable(*point)) {
        return {};
    }
    Error error = unusable_point(name, *point);
    error.mend = {name};
    return error;
}

std::optional<AgentTransform> find_target(const World& world, const Target& target) {
    if (const AgentId* id = std::get_if<AgentId>(&target)) {
        const Result<AgentTransform> agent = world.transform(*id);
        return agent ? std::optional(*agent) : std::nullopt;
    }
    const Vec3* point = std::get_if<Vec3>(&target);
    return point != nullptr ? std::optional(AgentTransform{.position = *point}) : std::nullopt;
}

Vec3 level(const World& world, Vec3 vector) {
    up_part(world, vector) = 0;
    return vector;
}

bool is_in_view(const Actor& viewer, const Perception& perception, const Vec3& place) {
    const Vec3 way = level(viewer.world(), offset(viewer.self().position, place));
    return inner(way, viewer.self().facing) >= (perception.view_cosine - 1e-9) * std::sqrt(inner(way, way));
}

bool has_line(Actor& viewer, const Perception& perception, const Vec3& from, const AgentTransform& target,
              const SightLine& sight) {
    const auto [eyes, seen] = line_between(viewer, perception, from, target);
    return sight ? sight(viewer.self().id, target.id, eyes, seen)
                 : viewer.take(viewer.world().line_of_sight(eyes, seen));
}

bool can_strike(Actor& viewer, const Perception& perception, const Vec3& from, const AgentTransform& target,
                const SightLine& sight) {
    const auto [eyes, seen] = line_between(viewer, perception, from, target);
    return has_line(viewer, perception, from, target, sight) &&
           !viewer.take(viewer.world().is_obstacle_between(eyes, seen));
}

} // namespace detail

using namespace detail;

Result<bool> detects(World& world, AgentId viewer, const Target& target, const Senses& senses, const SightLine& sight) {
    const Result<> checked = check_target("target", target);
    const Result<Perception> perception = checked ? resolve_senses(world, viewer, senses) : checked.error();
    if (!perception) {
        return perception.error();
    }
    Actor actor(world, viewer);
    const Vec3& position = actor.self().position;
    const std::optional<AgentTransform> found = find_target(world, target);
    const bool is_detected = found && is_within(position, found->position, perception->distance) &&
                             (!perception->needs_sight || (is_in_view(actor, *perception, found->position) &&
                                                           has_line(actor, *perception, position, *found, sight)));
    return actor.result() ? Result<bool>(is_detected) : actor.result().error();
}

} // namespace wend
