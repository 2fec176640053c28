// World's calls that tell an agent what to do.
#include "crowd/legs.hpp"
#include "crowd/path_check.hpp"
#include "crowd/rails.hpp"
#include "crowd/trip.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

Result<> check_vector(const char* name, const Vec3& vector) {
    return is_usable(vector) ? Result<>() : unusable_point(name, vector);
}

Vec2d in_pitches(const Parameters& parameters, const Vec3& vector) {
    const Vec2 plan = parameters.horizontal_of(vector);
    return {parameters.to_pitches(plan.x), parameters.to_pitches(plan.y)};
}

Result<> check_on_mesh(const Agent& agent) {
    if (agent.mesh == nullptr || agent.state == AgentState::on_link) {
        return Error{ErrorCode::wrong_state, agent.mesh == nullptr
                                                 ? "the agent is bound to cells, and only goes to destinations"
                                                 : "the agent is on a link; wait for it to leave that"};
    }
    return {};
}

Result<> check_path(const Agent& agent, const Path& path) {
    const auto error = [](const std::string& why) { return Error{ErrorCode::invalid_argument, "the path " + why}; };
    if (path.points.size() < 2 || !std::all_of(path.points.begin(), path.points.end(), is_usable)) {
        return error("needs at least two points, all of them finite");
    }
    for (std::size_t i = 0; i < path.links.size(); ++i) {
        const std::size_t point = path.links[i].point;
        if ((i > 0 && point <= path.links[i - 1].point) || point >= path.points.size() - 1 ||
            !(path.links[i].cost >= 0)) {
            return error("has a link that is out of order, beyond its points or of no valid cost");
        }
    }
    const Parameters& parameters = agent.mesh->parameters();
    const double apart =
        length(Vec2d{parameters.to_units(horizontal_distance(parameters, agent.position, path.points.front())),
                     parameters.up_of(agent.position) - parameters.up_of(path.points.front())});
    if (apart > snap_distance_of(*agent.mesh)) {
        return error(
            text("starts ", apart, " from the agent; it may start at most ", snap_distance_of(*agent.mesh), " away"));
    }
    const bool is_on_mesh = std::all_of(path.points.begin(), path.points.end(), [&](const Vec3& point) {
        return locate(*agent.mesh, point, snap_distance_of(*agent.mesh)).spot.found();
    });
    return is_on_mesh ? Result<>() : error("has a point that is off the agent's mesh");
}

} // namespace

Result<> World::set_destination(AgentId id, Vec3 destination) {
    return state_->with_agent(id, [&](Agent& agent) {
        Result<> checked = check_vector("the destination", destination);
        if (checked) {
            agent.trip.leader = {};
            detail::set_destination(agent, state_->parameters(), destination);
        }
        return checked;
    });
}

Result<> World::follow(AgentId id, AgentId leader) {
    return state_->with_agent(id, [&](Agent& agent) {
        return state_->with_agent(leader, [&](const Agent& other) -> Result<> {
            if (id == leader) {
                return Error{ErrorCode::invalid_argument, "an agent can't follow itself"};
            }
            if (std::exchange(agent.trip.leader, leader) != leader) {
                detail::set_destination(agent, state_->parameters(), other.position);
            }
            return {};
        });
    });
}

Result<> World::set_path(AgentId id, const Path& path) {
    return state_->with_agent(id, [&](Agent& agent) {
        state_->ground.catch_up();
        Result<> checked = check_on_mesh(agent);
        checked = checked ? check_path(agent, path) : checked;
        if (checked) {
            copy_path(path, agent.path);
            agent.path.status = PathStatus::complete; // Whatever it was meant to reach, its end is the destination.
            agent.trip.leader = {};
            agent.trip.destination = agent.trip.planned_for = path.points.back();
            start_path(agent, state_->parameters());
            if (!is_open(*agent.mesh, agent.excluded, agent.path)) {
                replan(agent);
            }
        }
        return checked;
    });
}

Result<> World::clear_path(AgentId id) {
    return state_->with_agent(id, [&](Agent& agent) {
        cancel_trip(agent, state_->sink_of(id));
        return Result<>();
    });
}

Result<> World::pause_agent(AgentId id, bool is_paused) {
    return state_->with_agent(id, [&](Agent& agent) {
        if (std::exchange(agent.is_paused, is_paused) != is_paused && agent.state != AgentState::on_link) {
            forget_gate(agent);
        }
        return Result<>();
    });
}

Result<> World::finish_link(AgentId id) {
    return state_->with_agent(id, [&](Agent& agent) -> Result<> {
        if (agent.state != AgentState::on_link) {
            return Error{ErrorCode::wrong_state, "the agent isn't on a link"};
        }
        state_->ground.catch_up();
        leave_link(agent, state_->sink_of(id));
        return {};
    });
}

Result<> World::warp(AgentId id, Vec3 position) {
    return state_->with_agent(id, [&](Agent& agent) -> Result<> {
        const Result<> checked = check_vector("the position", position);
        state_->ground.catch_up();
        const Result<Vec3> place = checked ? agent.navigator->place(position) : checked.error();
        if (!place) {
            return place.error();
        }
        abandon_trip(agent, state_->sink_of(id));
        agent.progress = {};
        agent.is_driven = false;
        put_at(agent, state_->parameters(), agent.navigator->land(*place));
        return {};
    });
}

Result<> World::nudge_agent(AgentId id, Vec3 offset) {
    return state_->with_agent(id, [&](Agent& agent) {
        Result<> checked = check_vector("the offset", offset);
        checked = checked ? check_on_mesh(agent) : checked;
        if (checked) {
            state_->ground.catch_up();
            shift(agent, in_pitches(state_->parameters(), offset));
        }
        return checked;
    });
}

Result<> World::drive(AgentId id, Vec3 velocity) {
    return state_->with_agent(id, [&](Agent& agent) {
        Result<> checked = check_vector("the velocity", velocity);
        checked = checked ? check_on_mesh(agent) : checked;
        if (checked) {
            state_->crowd.drive(agent, in_pitches(state_->parameters(), velocity));
            if (squared(agent.drive) > 0) {
                note_displacement(agent);
            }
        }
        return checked;
    });
}

Result<> World::face(AgentId id, Vec3 direction) {
    return state_->with_agent(id, [&](Agent& agent) {
        Result<> checked = check_vector("the direction", direction);
        if (checked) {
            agent.wanted_facing = normalized(in_pitches(state_->parameters(), direction));
        }
        return checked;
    });
}

} // namespace wend
