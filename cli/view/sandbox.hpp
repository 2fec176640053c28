// A draft that is being played: what the viewer's questions and edits work on.
#pragma once

#include "ground.hpp"
#include "view/draft.hpp"

#include <wend/io/run/simulation.hpp>

namespace wend::cli::view {

struct Sandbox {
    Draft draft;
    io::Simulation simulation;
    Json fitted; ///< The draft as it was played from its start.
    std::uint64_t cell_edits = 0;

    [[nodiscard]] World& world() { return simulation.world(); }
    [[nodiscard]] Filter filter() const { return simulation.scenery().areas().filter(); }
    /// Its place among the walkers.
    [[nodiscard]] std::optional<std::size_t> player() const;
};

/// Plays the draft from its start, on a ground that has nothing on it. An agent that has lost the floor at its start is
/// moved, and paint beyond the map is dropped, each with a note. The draft keeps both, for a level that comes back.
Sandbox start_sandbox(const Arguments& arguments, const Ground& ground, Draft draft, const Scheduler& scheduler);

/// Changes both the draft and the run, or after an error at most the draft. It gives the name of the obstacle or link,
/// or null.
Json apply_edit(Sandbox& sandbox, const Json& edit);
void spawn_agents(Sandbox& sandbox, const Json& edit);
void send_agents(Sandbox& sandbox, const Json& edit);

/// The command that finds the same path in `source`: a file, and the options that go with it.
std::string path_command_text(const std::string& source, const Sandbox& sandbox, const Json& question);
Json answer_path(Sandbox& sandbox, const Json& question, Vec3 origin);
/// `level` is what the surface was baked from, or null.
Json answer_explain(Sandbox& sandbox, const Json& question, const Triangles* level);

} // namespace wend::cli::view
