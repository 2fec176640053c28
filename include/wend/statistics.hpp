// What a World costs: its memory, and the work of its last step.
#pragma once

#include <cstddef>
#include <cstdint>

namespace wend {

/// Bytes that a world holds from the Allocator, with spare capacity and without the allocator's own overhead.
struct MemoryUse {
    std::size_t surface = 0;   ///< Its tiles count in full, though the Surface that it was made from shares them.
    std::size_t grid = 0;      ///< With what it has prepared.
    std::size_t meshes = 0;    ///< One for each radius in use.
    std::size_t obstacles = 0; ///< With area volumes and links.
    std::size_t agents = 0;    ///< With their paths, and the data that behaviours keep.
    std::size_t searches = 0;  ///< Requests, and the working memory of searches.
    std::size_t step = 0;      ///< Events, and the working memory for moving agents.
    std::size_t caches = 0;    ///< For lines of sight and for snapshots, once either has been used.
    std::size_t total = 0;
};

/// One phase of a step.
struct PhaseWork {
    double seconds = 0;      ///< By the clock, so it differs from run to run.
    std::uint64_t count = 0; ///< The same in every run.
};

/// A long step moves agents in several parts, and the last four phases add those up. A call that needs the
/// present ground, such as World::mesh, catches up by itself, and no step counts that work.
struct StepStatistics {
    double seconds = 0;    ///< Of the whole step.
    PhaseWork ground{};    ///< Catching up with obstacles and edits. It counts the tiles of meshes that were cut again.
    PhaseWork planning{};  ///< Paths for agents and requests. It counts in the units of WorldSettings::path_budget.
    PhaseWork steering{};  ///< Following paths. It counts agents.
    PhaseWork avoidance{}; ///< Choosing velocities that miss others. It counts the neighbours that were looked at.
    PhaseWork contacts{};  ///< Parting those that would overlap. It counts pairs.
    PhaseWork movement{};  ///< Moving over the mesh, and ending trips. It counts agents.
    std::uint64_t waiting_paths = 0; ///< Searches that the budget has left for later steps.
};

/// Routes a step's phases to the game's profiler. Both functions are called on the thread that steps, and zones nest:
/// "wend step" holds "wend ground", "wend planning" and the other phases of StepStatistics.
/// `name` is a string constant, so it may be kept. The functions must not use the world.
struct Profiler {
    void (*begin)(void* context, const char* name) = nullptr;
    void (*end)(void* context, const char* name) = nullptr;
    void* context = nullptr;
};

} // namespace wend
