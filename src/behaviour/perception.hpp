// The parts of Senses that the enemy uses one by one.
#pragma once

#include "behaviour/actor.hpp"

#include <wend/senses.hpp>

namespace wend::detail {

/// Senses with the defaults filled in.
struct Perception {
    double distance = 0;
    bool needs_sight = false;
    double view_cosine = 0; ///< Of half the field of view.
    double eye_height = 0;
};

Result<Perception> resolve_senses(const World& world, AgentId viewer, Senses senses);
Result<> check_target(const char* name, const Target& target);

/// Where a target is. The id is zero for a point; empty for nothing, or an agent that is gone.
std::optional<AgentTransform> find_target(const World& world, const Target& target);

Vec3 level(const World& world, Vec3 vector);
bool is_in_view(const Actor& viewer, const Perception& perception, const Vec3& place);
/// As it would be if the viewer stood at `from`.
bool has_line(Actor& viewer, const Perception& perception, const Vec3& from, const AgentTransform& target,
              const SightLine& sight);
/// It has a line, and no obstacle is in that.
bool can_strike(Actor& viewer, const Perception& perception, const Vec3& from, const AgentTransform& target,
                const SightLine& sight);

} // namespace wend::detail
