// A world that remembers its events, for the tests of agents.
#pragma once

#include "change/change_checks.hpp"

#include <algorithm>

namespace wend {

std::ostream& operator<<(std::ostream& out, AgentState state);
std::ostream& operator<<(std::ostream& out, EventKind kind);

} // namespace wend

namespace wend::test {

using Kinds = std::vector<EventKind>;

class Stage : public World {
public:
    explicit Stage(World world) : World(std::move(world)) {}
    explicit Stage(const Floor& floor = open_floor({40, 40})) : World(must(surface_from_floor(floor))) {}

    AgentId add(const AgentSettings& settings) { return must(add_agent(settings)); }
    AgentId send(const AgentSettings& settings, Vec3 destination);
    void reconfigure(AgentId id, const std::function<void(AgentSettings&)>& change);

    /// Steps by `step_time`, and calls `after_step` each time.
    void play(double seconds, const std::function<void()>& after_step = {});
    /// Returns how long it took. The test fails if that is over `most_seconds`.
    double play_until(const std::function<bool()>& is_done, double most_seconds = 60);
    double play_until(AgentId id, AgentState state, double most_seconds = 60);

    [[nodiscard]] AgentStatus status(AgentId id) const { return must(agent(id)); }
    [[nodiscard]] AgentState state(AgentId id) const { return status(id).state; }
    [[nodiscard]] Vec3 position(AgentId id) const { return status(id).position; }
    [[nodiscard]] double speed(AgentId id) const { return length(plan(status(id).velocity)); }
    [[nodiscard]] double apart(AgentId a, AgentId b) const { return plan_distance(position(a), position(b)); }
    /// The agent's events in all the steps played.
    [[nodiscard]] Kinds history(AgentId id) const;
    /// Each has had these events, and no others but those of links.
    [[nodiscard]] testing::AssertionResult have_had(std::span<const AgentId> ids, const Kinds& kinds) const;
    /// As a share of the summed radii, among default agents.
    [[nodiscard]] double deepest_overlap(std::span<const AgentId> ids) const;
    [[nodiscard]] testing::AssertionResult is_at(AgentId id, Vec3 point, double tolerance = 1e-3) const;
    [[nodiscard]] testing::AssertionResult is_on(const NavMesh& mesh, AgentId id) const;

    [[nodiscard]] const std::vector<Event>& history() const { return history_; }

    double step_time = tick;
    std::function<void(World&)> before_step{};

private:
    std::vector<Event> history_;
};

/// Two rooms, 30 by 20 together, parted at x = 15 by a wall with a door 2 wide at each of these places.
Floor rooms_with_doors(std::initializer_list<double> doors);
/// Two floors 20 by 20, with a gap from x = 20 to 24.
Floor two_islands();
ObstacleSettings loose_disc(Vec3 position, double radius);

} // namespace wend::test
