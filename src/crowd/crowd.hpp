// A world's agents, and the passes that move them all.
#pragma once

#include "base/slots.hpp"
#include "base/step_meter.hpp"
#include "crowd/avoidance.hpp"
#include "crowd/driver.hpp"
#include "crowd/gates.hpp"
#include "crowd/ghosts.hpp"
#include "crowd/link_queues.hpp"
#include "crowd/parting.hpp"
#include "crowd/right_of_way.hpp"
#include "crowd/signals.hpp"
#include "jobs/job_queue.hpp"

namespace wend::detail {

class Crowd {
public:
    /// The parameters outlive it.
    Crowd(const Parameters& parameters, const Scheduler& scheduler) : parameters_(&parameters), scheduler_(scheduler) {}

    [[nodiscard]] Slots<Agent>& agents() { return agents_; }
    /// As it was in the last part of a step.
    [[nodiscard]] const Throng& throng() const { return throng_; }
    [[nodiscard]] const LinkQueues& link_queues() const { return link_queues_; }
    [[nodiscard]] std::uint64_t& tickets() { return right_of_way_.tickets(); }
    /// The slots of those that wanted one at the end of the last step.
    [[nodiscard]] std::span<const Index> wanting_detours() const { return wanting_detours_; }

    /// Null stands for cells.
    [[nodiscard]] bool has_agent_on(const Mesh* mesh) {
        for (Index slot = 0; slot < agents_.limit(); ++slot) {
            if (agents_.at(slot) != nullptr && agents_.at(slot)->mesh == mesh) {
                return true;
            }
        }
        return false;
    }

    void drive(Agent& agent, Vec2d velocity) {
        agent.drive = velocity;
        agent.is_driven = has_driven_ = true;
    }

    // World::step calls these three in turn, and then `move`.

    /// Moves agents out of what is new, and marks the paths that it spoils or may shorten.
    void react_to(const GroundChange& change, const ObstacleShapes& obstacles, Vector<Event>& events);
    /// Brings each destination up to date, and queues the searches that agents then need.
    void ask_for_paths(JobQueue& queue, ObstacleShapes& obstacles);
    /// Starts those on their paths whose searches the queue has since ended.
    void take_paths(const ObstacleShapes& obstacles);

    /// Moves it to free floor, if the world has just put it on others.
    void make_room_for(Index slot);
    /// Steers, avoids and moves them, in parts of at most a twentieth of a second.
    void move(double seconds, std::span<const LooseObstacle> obstacles, const Frames& frames, Vector<Event>& events,
              StepMeter& meter);

    [[nodiscard]] std::size_t scratch_bytes() const {
        return heap_bytes_of(reports_, searching_, at_gates_, held_up_, wanting_detours_, bodies_, marks_, moves_,
                             grid_, signals_, contacts_, link_queues_, right_of_way_, parting_, at_links_, unsettled_,
                             ghosts_, vehicles_, driver_);
    }

private:
    /// What one run of agents has to report. Runs are gathered in order, so threads have no say.
    struct alignas(64) Report {
        Vector<Index> agents;
        Vector<Index> at_links;
        Vector<Index> unsettled;
        Vector<Index> vehicles;
        Vector<Event> events;
        Vector<Contact> contacts;
        Vector<Index> detours;
        Vector<Index> room; ///< For BodyGrid::near.

        std::size_t neighbours = 0;
        double widest = 0;
        bool is_busy = false;
        Avoider avoider;
        GateFinder gate_finder;

        [[nodiscard]] std::size_t heap_bytes() const {
            return heap_bytes_of(agents, at_links, unsettled, vehicles, events, contacts, detours, room, avoider,
                                 gate_finder);
        }
    };

    template <class Work> void each_agent(const Work& work, bool prefetches = false);
    template <class Item> void gather(Vector<Item> Report::* list, Vector<Item>& all);
    void part_agents();
    bool move_once(Vector<Event>& events, StepMeter& meter);
    void prepare_move(Index slot, Agent& agent, Report& report);
    std::size_t choose_moves();
    void finish_move(Index slot, Agent& agent, Report& report);

    const Parameters* parameters_;
    Scheduler scheduler_;
    Slots<Agent> agents_;

    bool has_driven_ = false;

    double widest_ = 0; ///< The largest agent's radius.
    Vector<Report> reports_;
    Throng throng_;
    Vector<Index> searching_;
    Vector<Index> at_gates_;
    Vector<Index> held_up_;
    Vector<Index> at_links_;
    Vector<Index> unsettled_; ///< Those that aren't solid.
    Vector<Index> wanting_detours_;
    Vector<Index> vehicles_;
    Vector<Body> bodies_;
    Vector<BodyGrid::Mark> marks_;
    Vector<Move> moves_;
    BodyGrid grid_;
    Signals signals_;
    ContactSolver contacts_;
    LinkQueues link_queues_;
    RightOfWay right_of_way_;
    Parting parting_;
    Ghosts ghosts_;
    Driver driver_;
};

} // namespace wend::detail
