// A draft that is being played: what the viewer's questions and edits work on.
#pragma once

#include "ground.hpp"
#include "view/draft.hpp"

#include <wend/io/run/simulation.hpp>

namespace wend::cli::view {

struct Sandbox {
    Draft draft;
    io::Simulation simulation;
    std::uint64_t cell_edits = 0;

    [[nodiscard]] World& world() { return simulation.world(); }
    [[nodiscard]] Filter filter() const { return simulation.scenery().areas().filter(); }
    /// Its place among the walkers.
    [[nodiscard]] std::optional<std::size_t> player() const;
};

/// A draft is read as one line, whose number would mislead.
Error without_line(Error error);

/// An obstacle or paint may lie where an agent starts, which would keep the scene from starting.
Result<> move_covered_starts(const Arguments& arguments, const Ground& ground, Draft& draft,
                             const Scheduler& scheduler);
/// Plays the draft from its start, on a ground that has nothing on it.
Result<Sandbox> start_sandbox(const Arguments& arguments, const Ground& ground, Draft draft,
                              const Scheduler& scheduler);

/// Changes both the draft and the run. It gives the name of the obstacle or link, or null.
Result<Json> apply_edit(Sandbox& sandbox, const Json& edit);
Result<> spawn_agents(Sandbox& sandbox, const Json& edit);
Result<> send_agents(Sandbox& sandbox, const Json& edit);

Result<Json> answer_path(Sandbox& sandbox, const Json& question, Vec3 origin);
/// `level` is what the surface was baked from, or null.
Result<Json> answer_explain(Sandbox& sandbox, const Json& question, const Triangles* level);

} // namespace wend::cli::view
