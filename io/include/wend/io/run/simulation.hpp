// Plays a scene in a World. `wend run` and the viewer are built on it, and it prints nothing.
//
// Read a Source, make its surface and a World on that, and build a Scenery from the scene and its AreaTable. Then call
// Simulation::start, and `step` Scene::steps times. Each step makes the timeline's changes that are due, gives its
// orders, moves the platforms, lets the behaviours think, steps the world and logs its events.
#pragma once

#include <wend/io/run/behaviour_status.hpp>
#include <wend/io/run/scenery.hpp>
#include <wend/io/scene.hpp>
#include <wend/world.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace wend::io {

struct SimulatedAgent {
    std::string name{};
    AgentId id{};
    double radius = 0;
    double height = 0;
    std::uint64_t last_link_step = 0; ///< The last in which it entered or left a link, counting from 1.
    bool has_behaviour = false;
    std::vector<Waypoint> waypoints{};
    std::vector<std::string> drops{};
    AgentStatus last_status{}; ///< What stands for it once it is dead.
};

struct LoggedEvent {
    double time = 0;
    std::size_t agent = 0;
    EventKind kind = EventKind::arrived;
    LinkTag link{};
    std::optional<std::size_t> other{}; ///< A place in Simulation::agents, as is `agent`.
    std::uint64_t value = 0;
    double amount = 0;
    Vec3 position{};
    ObstacleId obstacle{};

    [[nodiscard]] bool is_of_link() const { return kind == EventKind::entered_link || kind == EventKind::left_link; }
};

/// Every agent walks within the mesh of the smallest, so that is the one to draw.
double smallest_radius(const Scene& scene, double default_radius);

class Simulation {
public:
    /// Sets up the scenery, adds the agents and sets them going. `file` is for messages.
    static Simulation start(World world, Scenery scenery, const Scene& scene, double default_radius,
                            const std::filesystem::path& file);

    /// Adds those of the scene's agents that come after its own, and sets them going.
    void add_agents(const Scene& scene);
    void give(const SceneOrder& order);
    /// Sends one that is no enemy there. Its patrol ends, and the timeline leaves it alone.
    void take_over(std::size_t index, Vec3 destination);
    /// The same for many, as a new group.
    void take_over(const SceneGroup& group);
    void step();

    [[nodiscard]] const std::vector<SimulatedAgent>& agents() const { return agents_; }
    /// Its place among those.
    [[nodiscard]] std::optional<std::size_t> index_of(AgentId id) const;
    /// Read on demand, so that a run that records nothing pays only for its steps.
    [[nodiscard]] AgentStatus status_of(const SimulatedAgent& agent) const;
    [[nodiscard]] BehaviourStatus behaviour_of(const SimulatedAgent& agent) const;
    [[nodiscard]] bool is_dead(const SimulatedAgent& agent) const { return !world_.transform(agent.id); }
    /// Whether it entered or left a link in the last step.
    [[nodiscard]] bool met_link(const SimulatedAgent& agent) const {
        return steps_ > 0 && agent.last_link_step == steps_;
    }
    [[nodiscard]] const std::vector<LoggedEvent>& events() const { return events_; }
    [[nodiscard]] const Scenery& scenery() const { return scenery_; }
    Scenery& scenery() { return scenery_; }
    [[nodiscard]] const World& world() const { return world_; }
    World& world() { return world_; }
    /// Null unless the ground is one.
    [[nodiscard]] const Grid* grid() const { return world_.grid(); }

    [[nodiscard]] std::uint64_t hash() const { return world_.hash(); }
    /// Steps over the rate: unlike a sum of steps, it prints as the round number that it is.
    [[nodiscard]] double time() const { return static_cast<double>(steps_) / rate_; }
    [[nodiscard]] double mean_step_microseconds() const;

private:
    Simulation(World world, Scenery scenery, const Scene& scene, double default_radius, std::filesystem::path file)
        : world_(std::move(world)), scenery_(std::move(scenery)), file_(std::move(file)), rate_(scene.rate),
          default_radius_(default_radius), orders_(scene.orders) {}

    void add(const SceneAgent& agent);
    void add(const SceneGroup& group);
    void start_agent(const SceneAgent& agent, AgentId id);
    /// The dead are no target.
    Target target_of(const SceneTarget& target);
    /// Before something that may kill it.
    void keep_last_status(SimulatedAgent& agent) const;
    void redirect(const SceneOrder& order);
    void give_due_orders();
    void log_events();
    /// On the mesh of each radius that walks.
    void inspect_links();

    World world_;
    Scenery scenery_;
    std::filesystem::path file_;
    double rate_;
    double default_radius_;
    std::vector<SceneOrder> orders_;
    std::size_t orders_given_ = 0;
    std::vector<SimulatedAgent> agents_;
    std::vector<std::pair<std::string, GroupId>> groups_;
    std::set<std::size_t> targets_; ///< The agents that an enemy has had as its target.
    std::set<double> radii_;
    std::map<std::uint64_t, std::size_t> index_of_id_;
    std::vector<LoggedEvent> events_;
    std::uint64_t steps_ = 0;
    double microseconds_ = 0;
};

} // namespace wend::io
