// What a World holds.
#pragma once

#include "crowd/crowd.hpp"
#include "groups/groups.hpp"
#include "world/data_store.hpp"
#include "world/live_ground.hpp"
#include "world/requests.hpp"

#include <wend/world.hpp>

namespace wend {

struct World::State {
    template <class Ground>
    State(Ground&& source, const WorldSettings& settings)
        : ground(std::forward<Ground>(source), settings.scheduler), jobs(settings.path_budget, settings.scheduler),
          crowd(parameters(), settings.scheduler), groups(crowd.agents(), parameters()), scheduler(settings.scheduler) {
    }

    [[nodiscard]] const detail::Parameters& parameters() const { return ground.surface().data()->parameters; }

    /// Gives `use(agent)`, which is a Result, or the error for a stale id.
    template <class Use> auto with_agent(AgentId id, const Use& use) {
        detail::Agent* agent = crowd.agents().find(id.value);
        return agent != nullptr ? use(*agent) : detail::stale_id("agent", id.value);
    }
    detail::EventSink sink_of(AgentId id) { return {id, &coming_events}; }

    detail::LiveGround ground; ///< First, since jobs borrow from its grid.
    detail::JobQueue jobs;
    detail::Requests requests;
    detail::Crowd crowd;
    detail::Groups groups;
    detail::DataStore data;
    Scheduler scheduler;
    detail::StepMeter meter;
    detail::Vector<Event> events;
    detail::Vector<Event> coming_events; ///< Of calls since the last step.
    double time = 0;
};

namespace detail {

inline Error no_grid() { return {ErrorCode::invalid_argument, "this world was made from a surface, and has no grid"}; }

} // namespace detail
} // namespace wend
