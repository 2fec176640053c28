// A surface with agents on it, stepped by the game.
#pragma once

#include <wend/agent.hpp>
#include <wend/navmesh.hpp>
#include <wend/result.hpp>
#include <wend/scheduler.hpp>
#include <wend/surface.hpp>

#include <cstdint>
#include <memory>
#include <span>

namespace wend {

enum class EventKind : std::uint8_t {
    arrived,       ///< The agent entered AgentState::arrived.
    stopped_short, ///< The agent entered AgentState::stopped_short.
};

struct Event {
    EventKind kind = EventKind::arrived;
    AgentId agent{};
    double time = 0; ///< The world's time at the end of the step.
};

struct WorldSettings {
    Scheduler scheduler{}; ///< Must stay valid while the world lives.
};

/// Any number of threads may make const calls at once; other calls need the world to themselves.
/// A world that was moved from may only be assigned to or destroyed.
class World {
public:
    explicit World(Surface surface, const WorldSettings& settings = {});
    ~World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    [[nodiscard]] const Surface& surface() const;
    /// The mesh for `radius`. It is cut on first use, and kept while an agent or the caller holds it.
    Result<NavMesh> mesh(double radius);

    Result<AgentId> add_agent(const AgentSettings& settings);
    Result<> remove_agent(AgentId id);
    /// The agent plans in the next step. If it can't reach `destination`, on the mesh or off it, it goes as near
    /// as it can and stops short.
    Result<> set_destination(AgentId id, Vec3 destination);
    Result<AgentStatus> agent(AgentId id) const;

    /// Plans and moves. `seconds` is from 0 to 3,600.
    Result<> step(double seconds);
    /// What happened in the last step. Valid until the next one.
    [[nodiscard]] std::span<const Event> events() const;
    /// Seconds stepped so far.
    [[nodiscard]] double time() const;
    /// A digest of the time and of every agent, for comparing runs of one version.
    [[nodiscard]] std::uint64_t hash() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace wend
