// What the C interface needs of a world, beyond its public calls, to step it and read it without allocating.
#pragma once

#include "base/function_ref.hpp"

#include <wend/world.hpp>

namespace wend::detail {

Result<> check_step(double seconds);
std::size_t count_agents(const World& world);
/// In the order of World::read_transforms.
void each_transform(const World& world, FunctionRef<void(const AgentTransform&)> visit);

} // namespace wend::detail
