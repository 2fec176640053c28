// A world's agents, and the passes that move them all.
#pragma once

#include "base/slots.hpp"
#include "base/step_meter.hpp"
#include "crowd/avoidance.hpp"
#include "crowd/gates.hpp"
#include "crowd/signals.hpp"
#include "jobs/job_queue.hpp"

namespace wend::detail {

/// An obstacle that isn't carving.
struct LooseObstacle {
    const Carving* shape = nullptr;
    Vec2d velocity;
};

class Crowd {
public:
    /// The parameters outlive it.
    Crowd(const Parameters& parameters, const Scheduler& scheduler) : parameters_(&parameters), scheduler_(scheduler) {}

    [[nodiscard]] Slots<Agent>& agents() { return agents_; }
    /// As they were in the last part of a step: the agents' by slot, and then the obstacles'.
    [[nodiscard]] std::span<const Body> bodies() const { return bodies_; }
    /// The slots of those that wanted one at the end of the last step.
    [[nodiscard]] std::span<const Index> wanting_detours() const { return wanting_detours_; }

    void drive(Agent& agent, Vec2d velocity) {
        agent.drive = velocity;
        agent.is_driven = has_driven_ = true;
    }

    void react_to(const GroundChange& change);
    void add_jobs_to(JobQueue& queue);
    void take_paths();
    void move(double seconds, std::span<const LooseObstacle> obstacles, Vector<Event>& events, StepMeter& meter);

    [[nodiscard]] std::size_t scratch_bytes() const {
        return heap_bytes_of(reports_, gathered_, wanting_detours_, bodies_, marks_, moves_, grid_, signals_,
                             contacts_);
    }

private:
    /// What one run of agents has to report. Runs are gathered in order, so threads have no say.
    struct alignas(64) Report {
        Vector<Agent*> agents;
        Vector<Event> events;
        Vector<Contact> contacts;
        Vector<Index> detours;
        std::size_t neighbours = 0;
        double widest = 0;
        bool is_busy = false;
        Avoider avoider;
        GateFinder gate_finder;

        [[nodiscard]] std::size_t heap_bytes() const {
            return heap_bytes_of(agents, events, contacts, detours, avoider, gate_finder);
        }
    };

    template <class Work> void each_agent(const Work& work);
    void gather_agents();
    bool move_once(double seconds, Vector<Event>& events, StepMeter& meter);
    void prepare_move(Index slot, Agent& agent, double seconds, Report& report);
    std::size_t choose_moves(const StepContext& context);
    void finish_move(Index slot, Agent& agent, double seconds, Report& report);

    const Parameters* parameters_;
    Scheduler scheduler_;
    Slots<Agent> agents_;

    bool has_driven_ = false;

    double widest_ = 0; ///< The largest agent's radius.
    Vector<Report> reports_;
    Vector<Agent*> gathered_; ///< Those that wait for paths; during a move, those at gates.
    Vector<Index> wanting_detours_;
    Vector<Body> bodies_;
    Vector<BodyGrid::Mark> marks_;
    Vector<Move> moves_;
    BodyGrid grid_;
    Signals signals_;
    ContactSolver contacts_;
};

} // namespace wend::detail
