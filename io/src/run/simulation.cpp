#include <wend/io/run/simulation.hpp>

#include <wend/behaviour.hpp>
#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::io {
namespace {

Result<> send(World& world, AgentId id, Vec3 destination, std::optional<double> range) {
    return range ? world.approach(id, {destination, *range}) : world.set_destination(id, destination);
}

Result<> follow(World& world, AgentId id, AgentId leader, std::optional<double> range) {
    return range ? world.approach(id, {leader, *range}) : world.follow(id, leader);
}

} // namespace

double smallest_radius(const Scene& scene, double default_radius) {
    const auto radius = [&](const SceneAgent& agent) { return agent.settings.radius.value_or(default_radius); };
    return scene.agents.empty() ? default_radius : radius(*std::ranges::min_element(scene.agents, {}, radius));
}

Result<Simulation> Simulation::start(World world, Scenery scenery, const Scene& scene, double default_radius,
                                     const std::filesystem::path& file) {
    if (const auto ready = scenery.set_up(world); !ready) {
        return ready.error();
    }
    Simulation simulation{std::move(world), std::move(scenery), scene, default_radius, file};
    if (const auto added = simulation.add_agents(scene); !added) {
        return added.error();
    }
    for (const SceneGroup& group : scene.groups) {
        if (const auto added = simulation.add(group); !added) {
            return simulation.group_error(added.error(), group.name, group.line);
        }
    }
    if (scene.agents.empty() && !scene.links.empty()) {
        simulation.radii_.insert(default_radius);
    }
    if (const auto inspected = simulation.inspect_links(); !inspected) {
        return inspected.error();
    }
    return simulation;
}

Result<> Simulation::add_agents(const Scene& scene) {
    const std::size_t first = agents_.size();
    auto added = add_new_agents(scene);
    while (!added && agents_.size() > first) {
        static_cast<void>(world_.remove_agent(agents_.back().id));
        index_of_id_.erase(agents_.back().id.value);
        agents_.pop_back();
        targets_.erase(agents_.size());
    }
    return added;
}

Result<> Simulation::add_new_agents(const Scene& scene) {
    const std::size_t first = agents_.size();
    for (const SceneAgent& agent : std::span{scene.agents}.subspan(first)) {
        if (const auto added = add(agent); !added) {
            return agent_error(added.error(), agent.name, agent.line);
        }
    }
    for (std::size_t i = first; i < scene.agents.size(); ++i) {
        const SceneAgent& agent = scene.agents[i];
        if (const auto sent = start_agent(agent, agents_[i].id); !sent) {
            return agent_error(sent.error(), agent.name, agent.enemy ? agent.enemy->line : agent.line);
        }
    }
    return {};
}

Result<> Simulation::add(const SceneAgent& agent) {
    AgentSettings settings = agent.settings;
    const double radius = settings.radius.value_or(default_radius_);
    settings.radius = radius;
    settings.filter = scenery_.areas().filter(agent.rules);
    const auto id = world_.add_agent(settings);
    if (!id) {
        return id.error();
    }
    if (!settings.cell_movement) {
        radii_.insert(radius);
    }
    index_of_id_[id->value] = agents_.size();
    agents_.push_back({.name = agent.name,
                       .id = *id,
                       .radius = radius,
                       .height = world_.agent_settings(*id)->height.value_or(0),
                       .has_behaviour = agent.patrol || agent.enemy,
                       .waypoints = agent.patrol ? agent.patrol->points : std::vector<Waypoint>{},
                       .drops = agent.enemy ? agent.enemy->drops : std::vector<std::string>{}});
    return {};
}

Result<> Simulation::add(const SceneGroup& group) {
    std::vector<AgentId> members(group.members.size());
    std::ranges::transform(group.members, members.begin(), [&](std::size_t member) { return agents_[member].id; });
    const auto id = world_.add_group(members, group.settings);
    if (!id) {
        return id.error();
    }
    groups_.emplace_back(group.name, *id);
    return group.destination ? world_.send_group(*id, *group.destination, group.facing) : Result<>{};
}

Result<> Simulation::start_agent(const SceneAgent& agent, AgentId id) {
    if (auto started = agent.patrol ? start_patrol(world_, id, *agent.patrol) : Result<>{}; !started) {
        return started;
    }
    if (agent.enemy) {
        EnemySettings settings = agent.enemy->settings;
        settings.target = target_of(agent.enemy->target);
        return start_enemy(world_, id, settings);
    }
    if (agent.leader) {
        return follow(world_, id, agents_[*agent.leader].id, agent.range);
    }
    return agent.destination ? send(world_, id, *agent.destination, agent.range) : Result<>{};
}

Target Simulation::target_of(const SceneTarget& target) {
    if (target.agent && !is_dead(agents_[*target.agent])) {
        targets_.insert(*target.agent);
        return agents_[*target.agent].id;
    }
    return target.point ? Target{*target.point} : Target{};
}

void Simulation::keep_last_status(SimulatedAgent& agent) const {
    const AgentStatus status = status_of(agent);
    agent.last_status = {.position = status.position, .walked = status.walked, .facing = status.facing};
}

AgentStatus Simulation::status_of(const SimulatedAgent& agent) const {
    const auto status = world_.agent(agent.id);
    return status ? *status : agent.last_status;
}

BehaviourStatus Simulation::behaviour_of(const SimulatedAgent& agent) const {
    const auto patrol = patrol_status(world_, agent.id);
    const auto enemy = enemy_status(world_, agent.id);
    return patrol && enemy ? BehaviourStatus{*patrol, *enemy} : BehaviourStatus{.is_dead = true};
}

Result<> Simulation::redirect(const SceneOrder& order) {
    const SimulatedAgent& agent = agents_[order.agent];
    if (auto paused = agent.waypoints.empty() ? Result<>{} : pause_patrol(world_, agent.id, true); !paused) {
        return paused;
    }
    if (order.kind == SceneOrder::Kind::follow) {
        const SimulatedAgent& leader = agents_[order.leader];
        return is_dead(leader) ? world_.set_destination(agent.id, leader.last_status.position)
                               : follow(world_, agent.id, leader.id, order.range);
    }
    return order.kind == SceneOrder::Kind::go ? send(world_, agent.id, order.destination, order.range)
                                              : world_.clear_path(agent.id);
}

Result<> Simulation::give(const SceneOrder& order) {
    using Kind = SceneOrder::Kind;
    if (order.kind == Kind::march) {
        return world_.send_group(groups_[order.agent].second, order.destination, order.facing);
    }
    SimulatedAgent& agent = agents_[order.agent];
    if (is_dead(agent)) {
        return {};
    }
    switch (order.kind) {
    case Kind::hurt:
        keep_last_status(agent);
        return hurt(world_, agent.id, order.damage, target_of(order.target));
    case Kind::retarget:
        return set_target(world_, agent.id, target_of(order.target));
    case Kind::replan:
        return world_.replan(agent.id);
    case Kind::pause:
        return world_.pause_agent(agent.id, true);
    case Kind::resume: {
        const auto resumed = agent.waypoints.empty() ? Result<>{} : pause_patrol(world_, agent.id, false);
        return resumed ? world_.pause_agent(agent.id, false) : resumed;
    }
    case Kind::go:
    case Kind::follow:
    case Kind::cancel:
    case Kind::march:
        break;
    }
    return redirect(order);
}

Result<> Simulation::take_over(std::size_t index, Vec3 destination) {
    SimulatedAgent& taken = agents_[index];
    const auto reachable = world_.can_reach(taken.id, destination); // It checks the point before anything changes.
    const auto stopped = reachable.ok() ? stop_patrol(world_, taken.id) : reachable.error();
    if (auto resumed = stopped ? world_.pause_agent(taken.id, false) : stopped; !resumed) {
        return resumed;
    }
    taken.has_behaviour = false;
    taken.waypoints.clear();
    const auto due = orders_.begin() + static_cast<std::ptrdiff_t>(orders_given_);
    const auto is_for_it = [&](const SceneOrder& order) {
        return order.agent == index && order.kind != SceneOrder::Kind::march;
    };
    orders_.erase(std::remove_if(due, orders_.end(), is_for_it), orders_.end());
    const auto left = world_.leave_group(taken.id);
    return left ? world_.set_destination(taken.id, destination) : left;
}

Result<> Simulation::take_over(const SceneGroup& group) {
    for (const std::size_t member : group.members) {
        if (auto taken = take_over(member, group.destination.value_or(Vec3{})); !taken) {
            return taken;
        }
    }
    return add(group);
}

Result<> Simulation::give_due_orders() {
    for (; orders_given_ < orders_.size() && orders_[orders_given_].at <= time(); ++orders_given_) {
        const SceneOrder& order = orders_[orders_given_];
        if (const auto given = give(order); !given) {
            return order.kind == SceneOrder::Kind::march
                       ? group_error(given.error(), groups_[order.agent].first, order.line)
                       : agent_error(given.error(), agents_[order.agent].name, order.line);
        }
    }
    return {};
}

std::optional<std::size_t> Simulation::index_of(AgentId id) const {
    const auto found = index_of_id_.find(id.value);
    return found != index_of_id_.end() ? std::optional{found->second} : std::nullopt;
}

void Simulation::log_events() {
    for (const Event& event : world_.events()) {
        if (!index_of_id_.contains(event.agent.value)) { // `add_agents` took it back.
            continue;
        }
        const auto other = index_of(event.other);
        events_.push_back({time(), index_of_id_.at(event.agent.value), event.kind, event.link, other, event.value,
                           event.amount, event.position, event.obstacle});
        if (events_.back().is_of_link()) {
            agents_[events_.back().agent].last_link_step = steps_;
        }
    }
}

Error Simulation::agent_error(const Error& error, const std::string& agent, std::size_t line) const {
    return located({error.code, "agent " + in_quotes(agent) + ": " + error.message}, file_, line);
}

Error Simulation::group_error(const Error& error, const std::string& group, std::size_t line) const {
    return located({error.code, "group " + in_quotes(group) + ": " + error.message}, file_, line);
}

Result<> Simulation::inspect_links() {
    for (const double radius : radii_) {
        const auto mesh = world_.mesh(radius);
        if (!mesh) {
            return mesh.error();
        }
        scenery_.links().inspect(*mesh);
    }
    return {};
}

Result<> Simulation::step() {
    const auto changed = scenery_.advance(world_, time());
    if (!changed.ok()) {
        return changed.error();
    }
    if (auto given = give_due_orders(); !given) {
        return given;
    }
    if (auto moved = scenery_.move_platforms(world_, static_cast<double>(steps_ + 1) / rate_); !moved) {
        return moved;
    }
    for (const std::size_t index : targets_) {
        keep_last_status(agents_[index]);
    }
    const Stopwatch stopwatch;
    const auto thought = think(world_);
    if (auto stepped = thought ? world_.step(1 / rate_) : thought; !stepped) {
        return stepped;
    }
    microseconds_ += stopwatch.microseconds();
    ++steps_;
    log_events();
    return *changed ? inspect_links() : Result<>{};
}

double Simulation::mean_step_microseconds() const {
    return steps_ == 0 ? 0 : microseconds_ / static_cast<double>(steps_);
}

} // namespace wend::io
