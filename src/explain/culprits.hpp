// Finds the few of a stage's hindrances that matter.
#pragma once

#include "base/function_ref.hpp"
#include "explain/stage.hpp"

namespace wend::detail {

/// `is_open` holds for the bare stage. It leaves all in force but those that it returns, of which none can be spared.
/// Of several that would do, it prefers those that are near `way`.
Vector<std::size_t> find_culprits(Stage& stage, std::span<const Vec3> way, FunctionRef<bool()> is_open);

} // namespace wend::detail
