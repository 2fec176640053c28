// What makes a level's first bake useful with no options: where to cut it open, and which setting to try next.
#pragma once

#include <wend/io/source.hpp>
#include <wend/navmesh.hpp>

namespace wend::cli {

/// The height at which to cut a level whose roofs hide the points or, with none, the floor where the game is played.
std::optional<double> ceiling_to_show(const NavMesh& mesh, std::span<const Vec3> points = {});

/// For a level that has no floor, gives the error only advice that was tried and gave some.
Error with_tried_advice(Error error, const io::Source& source, const Scheduler& scheduler);

/// If the floor is in many pieces which a smaller radius or a higher climb would join.
std::optional<Warning> advice_on_islands(const io::Source& source, const NavMesh& mesh, const Scheduler& scheduler);

} // namespace wend::cli
