// Finds where an agent can go to let others by.
#pragma once

#include "crowd/floor_search.hpp"
#include "crowd/goal.hpp"
#include "crowd/swept_way.hpp"
#include "crowd/throng.hpp"

#include <optional>

namespace wend::detail {

struct Refuge {
    double cost = 0; ///< The walk there, and more for each body that it must move.
    /// The last point of its first patron's way that the route there is in.
    Vec2d junction{};
    double junction_height = 0;
    double to_junction = 0;
};

/// Working memory, and the route to the last refuge that it found.
class RefugeFinder {
public:
    /// The nearest place that is off the ways of all `patrons`, and that it can get to without passing them or anything
    /// that won't move for this rank. It gives up beyond the cost `most`.
    std::optional<Refuge> find(const Throng& throng, Index slot, std::span<const Index> patrons, const Rank& rank,
                               double most = infinity);
    /// The same, if the patrons stepped back a little.
    std::optional<Refuge> find_by_nudging(const Throng& throng, Index slot, std::span<const Index> patrons,
                                          const Rank& rank);
    /// For one that has no refuge: a way out past the patron, to beyond the first place where two can pass.
    std::optional<Refuge> find_way_past(const Throng& throng, Index trapped, Index patron);

    /// The way round others to the nearest free place within the region.
    bool find_place_in(const Throng& throng, Index slot, const GoalRegion& region);

    [[nodiscard]] PathData& route() { return route_; }
    /// Of the last search; see FloorSearch.
    [[nodiscard]] bool has_met_ride() const { return search_.has_met_ride(); }
    /// The nodes of all searches since the last call.
    std::size_t take_work() { return std::exchange(work_, 0); }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(search_, ways_, room_, near_, recent_, route_);
    }

private:
    struct NearBody {
        const Body* body;
        double solid; ///< The share of their radii within which the agent can never come.
    };

    std::optional<Refuge> search_way_past(const Throng& throng, Index slot, Index patron, double own_solid);
    void begin(const Throng& throng, Index slot, Spot start, std::span<const Index> hard, const Rank& rank,
               double other_radius);
    void list_bodies(Vec2d centre, double height, double reach);
    [[nodiscard]] double toll(Vec2d from, Vec2d to) const;
    void spread(Index node);
    void spread_without_tolls(Index node);
    void spread_over_links(Index node);
    [[nodiscard]] bool is_off_route(Index place, Index end, double clearance) const;
    bool has_found_passing_place(Index node, double clearance);
    [[nodiscard]] double crowding_at(Vec2d at) const;
    void write_route(Index node);
    [[nodiscard]] bool can_step_off_route(const Agent& other) const;

    const Throng* throng_ = nullptr;
    const Agent* agent_ = nullptr;
    Index slot_ = none;
    std::span<const Index> hard_;
    Rank rank_;
    double solid_of_patrons_ = 1;
    std::size_t work_ = 0;

    FloorSearch search_;
    SweptWay ways_;
    Vector<Index> room_;
    Vector<NearBody> near_;
    Vector<Index> recent_; ///< The last nodes that were taken.
    PathData route_;
};

/// Whether an agent that has this rank has to take the body as it stands.
bool is_immovable(const Throng& throng, Index body, const Agent& mover, const Rank& rank);

/// As far as anybody is asked to retreat at once.
inline double longest_retreat(const Agent& agent) {
    return 400 * std::max<double>(agent.params.radius, 3 * cell_pitches);
}

} // namespace wend::detail
