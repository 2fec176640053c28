// When a vehicle plans its next Manoeuvre, for which stretch of its path, and round whom.
#pragma once

#include "crowd/parking.hpp"
#include "crowd/swept_way.hpp"
#include "driving/keep_right.hpp"
#include "driving/manoeuvre_search.hpp"

namespace wend::detail {

/// That which it plans with. A much tighter one would only make its search long.
double turn_radius_of(const Agent& agent);

/// How far it goes before it can stand, if it speeds up for one more step.
double braking_reach(const Agent& agent, double seconds);

/// Working memory.
class ManoeuvrePlanner {
public:
    /// For those who need it, the most urgent first, and as many as a step allows. It reorders them.
    void plan(const Throng& throng, std::span<Index> slots, Vector<Event>& events);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(search_, keep_right_, parking_, patrons_ways_, route_, lead_in_, shunned_, room_);
    }

private:
    [[nodiscard]] bool is_check_due() const;
    bool needs_plan(Index slot);
    void list_shunned(Index slot);
    [[nodiscard]] bool is_free(Vec2d from, Vec2d to, double driven) const;
    [[nodiscard]] bool is_manoeuvre_free() const;
    bool list_patrons_ways();
    void lay_route(ManoeuvreQuestion& question);
    bool is_in_traffic(Index slot);
    void keep_aside(ManoeuvreQuestion& question) const;
    void keep_lead_in(ManoeuvreQuestion& question);
    ManoeuvreQuestion question_for(Index slot);
    bool search(Index slot, ManoeuvreQuestion& question, Index& work);
    [[nodiscard]] double setback_of_plan() const;
    Index plan_for(Index slot, Vector<Event>& events);

    const Throng* throng_ = nullptr;
    Agent* agent_ = nullptr;
    ManoeuvreSearch search_;
    KeepRight keep_right_;
    Parking parking_;
    SweptWay patrons_ways_;
    Vector<Vec2d> route_;
    Vector<DrivenArc> lead_in_; ///< What it keeps of its last manoeuvre, in order, since it couldn't stop sooner.
    Vector<const Body*> shunned_;
    Vector<Index> room_;
};

} // namespace wend::detail
