#include <wend/io/run/simulation.hpp>

#include <wend/behaviour.hpp>
#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::io {
namespace {

void send(World& world, AgentId id, Vec3 destination, std::optional<double> range) {
    or_throw(range ? world.approach(id, {destination, *range}) : world.set_destination(id, destination));
}

void follow(World& world, AgentId id, AgentId leader, std::optional<double> range) {
    or_throw(range ? world.approach(id, {leader, *range}) : world.follow(id, leader));
}

} // namespace

double smallest_radius(const Scene& scene, double default_radius) {
    const auto radius = [&](const SceneAgent& agent) { return agent.settings.radius.value_or(default_radius); };
    return scene.agents.empty() ? default_radius : radius(*std::ranges::min_element(scene.agents, {}, radius));
}

Simulation Simulation::start(World world, Scenery scenery, const Scene& scene, double default_radius,
                             const std::filesystem::path& file) {
    scenery.set_up(world);
    Simulation simulation{std::move(world), std::move(scenery), scene, default_radius, file};
    simulation.add_agents(scene);
    for (const SceneGroup& group : scene.groups) {
        at_thing("group", group.name, file, group.line, [&] { simulation.add(group); });
    }
    if (scene.agents.empty() && !scene.links.empty()) {
        simulation.radii_.insert(default_radius);
    }
    simulation.inspect_links();
    return simulation;
}

void Simulation::add_agents(const Scene& scene) {
    const std::size_t first = agents_.size();
    try {
        for (const SceneAgent& agent : std::span{scene.agents}.subspan(first)) {
            at_thing("agent", agent.name, file_, agent.line, [&] { add(agent); });
        }
        for (std::size_t i = first; i < scene.agents.size(); ++i) {
            const SceneAgent& agent = scene.agents[i];
            at_thing("agent", agent.name, file_, agent.enemy ? agent.enemy->line : agent.line,
                     [&] { start_agent(agent, agents_[i].id); });
        }
    } catch (const Error&) {
        while (agents_.size() > first) {
            static_cast<void>(world_.remove_agent(agents_.back().id));
            index_of_id_.erase(agents_.back().id.value);
            agents_.pop_back();
            targets_.erase(agents_.size());
        }
        throw;
    }
}

void Simulation::add(const SceneAgent& agent) {
    AgentSettings settings = agent.settings;
    const double radius = settings.radius.value_or(default_radius_);
    settings.radius = radius;
    settings.filter = scenery_.areas().filter(agent.rules);
    const AgentId id = or_throw(world_.add_agent(settings));
    if (!settings.cell_movement) {
        radii_.insert(radius);
    }
    index_of_id_[id.value] = agents_.size();
    agents_.push_back({.name = agent.name,
                       .id = id,
                       .radius = radius,
                       .height = world_.agent_settings(id)->height.value_or(0),
                       .has_behaviour = agent.patrol || agent.enemy,
                       .waypoints = agent.patrol ? agent.patrol->points : std::vector<Waypoint>{},
                       .drops = agent.enemy ? agent.enemy->drops : std::vector<std::string>{}});
}

void Simulation::add(const SceneGroup& group) {
    std::vector<AgentId> members(group.members.size());
    std::ranges::transform(group.members, members.begin(), [&](std::size_t member) { return agents_[member].id; });
    const auto id = or_throw(world_.add_group(members, group.settings));
    groups_.emplace_back(group.name, id);
    if (group.destination) {
        or_throw(world_.send_group(id, *group.destination, group.facing));
    }
}

void Simulation::start_agent(const SceneAgent& agent, AgentId id) {
    if (agent.patrol) {
        or_throw(start_patrol(world_, id, *agent.patrol));
    }
    if (agent.enemy) {
        EnemySettings settings = agent.enemy->settings;
        settings.target = target_of(agent.enemy->target);
        or_throw(start_enemy(world_, id, settings));
    } else if (agent.leader) {
        follow(world_, id, agents_[*agent.leader].id, agent.range);
    } else if (agent.destination) {
        send(world_, id, *agent.destination, agent.range);
    }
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

void Simulation::redirect(const SceneOrder& order) {
    const SimulatedAgent& agent = agents_[order.agent];
    if (!agent.waypoints.empty()) {
        or_throw(pause_patrol(world_, agent.id, true));
    }
    if (order.kind == SceneOrder::Kind::go) {
        send(world_, agent.id, order.destination, order.range);
    } else if (order.kind != SceneOrder::Kind::follow) {
        or_throw(world_.clear_path(agent.id));
    } else if (const SimulatedAgent& leader = agents_[order.leader]; is_dead(leader)) {
        send(world_, agent.id, leader.last_status.position, {});
    } else {
        follow(world_, agent.id, leader.id, order.range);
    }
}

void Simulation::give(const SceneOrder& order) {
    using Kind = SceneOrder::Kind;
    if (order.kind == Kind::march) {
        or_throw(world_.send_group(groups_[order.agent].second, order.destination, order.facing));
        return;
    }
    SimulatedAgent& agent = agents_[order.agent];
    if (is_dead(agent)) {
        return;
    }
    if (order.kind == Kind::hurt) {
        keep_last_status(agent);
        or_throw(hurt(world_, agent.id, order.damage, target_of(order.target)));
    } else if (order.kind == Kind::retarget) {
        or_throw(set_target(world_, agent.id, target_of(order.target)));
    } else if (order.kind == Kind::replan) {
        or_throw(world_.replan(agent.id));
    } else if (order.kind == Kind::pause || order.kind == Kind::resume) {
        if (order.kind == Kind::resume && !agent.waypoints.empty()) {
            or_throw(pause_patrol(world_, agent.id, false));
        }
        or_throw(world_.pause_agent(agent.id, order.kind == Kind::pause));
    } else {
        redirect(order);
    }
}

void Simulation::take_over(std::size_t index, Vec3 destination) {
    SimulatedAgent& taken = agents_[index];
    or_throw(world_.can_reach(taken.id, destination)); // It checks the point before anything changes.
    or_throw(stop_patrol(world_, taken.id));
    or_throw(world_.pause_agent(taken.id, false));
    taken.has_behaviour = false;
    taken.waypoints.clear();
    const auto due = orders_.begin() + static_cast<std::ptrdiff_t>(orders_given_);
    const auto is_for_it = [&](const SceneOrder& order) {
        return order.agent == index && order.kind != SceneOrder::Kind::march;
    };
    orders_.erase(std::remove_if(due, orders_.end(), is_for_it), orders_.end());
    or_throw(world_.leave_group(taken.id));
    or_throw(world_.set_destination(taken.id, destination));
}

void Simulation::take_over(const SceneGroup& group) {
    for (const std::size_t member : group.members) {
        take_over(member, group.destination.value_or(Vec3{}));
    }
    add(group);
}

void Simulation::give_due_orders() {
    for (; orders_given_ < orders_.size() && orders_[orders_given_].at <= time(); ++orders_given_) {
        const SceneOrder& order = orders_[orders_given_];
        const bool is_march = order.kind == SceneOrder::Kind::march;
        const std::string& name = is_march ? groups_[order.agent].first : agents_[order.agent].name;
        at_thing(is_march ? "group" : "agent", name, file_, order.line, [&] { give(order); });
    }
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

void Simulation::inspect_links() {
    for (const double radius : radii_) {
        scenery_.links().inspect(or_throw(world_.mesh(radius)));
    }
}

void Simulation::step() {
    const auto changed = scenery_.advance(world_, time());
    give_due_orders();
    scenery_.move_platforms(world_, static_cast<double>(steps_ + 1) / rate_);
    for (const std::size_t index : targets_) {
        keep_last_status(agents_[index]);
    }
    const Stopwatch stopwatch;
    or_throw(think(world_));
    or_throw(world_.step(1 / rate_));
    microseconds_ += stopwatch.microseconds();
    ++steps_;
    log_events();
    if (changed) {
        inspect_links();
    }
}

double Simulation::mean_step_microseconds() const {
    return steps_ == 0 ? 0 : microseconds_ / static_cast<double>(steps_);
}

} // namespace wend::io
