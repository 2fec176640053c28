// A path that is nearly the cheapest, in time that grows with its length and not with the floor round it.
//
// 1. A flood joins each end to the ports of its cluster, and a CoarseSearch finds the ports between.
// 2. An exact search runs to a waypoint a few clusters along that route. Its path is kept up to a corner well before
//    the end, where the waypoint's place no longer tells, and the next such window starts there.
//
// So a trip that fits in one window is exact.
#pragma once

#include "coarse/coarse_search.hpp"
#include "path/path_finder.hpp"
#include "planner/itinerary.hpp"
#include "planner/mesh_graph.hpp"

namespace wend::detail {

/// The work for which an exact search is tried before the coarse graph; 0 if the ends are too far apart for that.
std::uint64_t trial_work(const Mesh& mesh, const PathEnds& ends);

/// Whether a quick path is first tried on the filter's light graph (path/prepared_mesh.hpp).
bool wants_light_graph(const Mesh& mesh, const PathEnds& ends, PathOptionsView options);

/// Working memory.
class QuickFinder {
public:
    [[nodiscard]] PathFinder& exact() { return exact_; }
    /// For the searches that follow, until it is given others. They may be null.
    void set_blockers(const Blockers* blockers) {
        blockers_ = blockers;
        exact_.set_blockers(blockers);
    }

    /// The exact search has just begun, with both ends on the mesh. The graph is up to date. Returns its work.
    std::uint64_t find_route(const Mesh& mesh, const MeshGraphs& graphs, const MeshGraph& graph, Itinerary& itinerary);
    /// Begins the exact search of the next window. `start` is where the trip began.
    void begin_window(const Mesh& mesh, const Itinerary& itinerary, const Located& start, const Vec3& to,
                      const Located& goal, PathOptionsView options);
    /// Once that has ended. True if the itinerary's path is whole.
    bool end_window(const Mesh& mesh, Itinerary& itinerary);
    /// In its place: makes the path whole with the waypoints as they are. Its later legs can't be walked straight.
    void end_as_sketch(Itinerary& itinerary);

    /// All in one go, once the exact search has begun. `to` is its goal. The path is valid until the next search.
    PathData& finish(const Mesh& mesh, const MeshGraphs& graphs, const Vec3& to, PathOptionsView options);

    /// Of `finish`, in the unit of a world's budget.
    [[nodiscard]] std::uint64_t effort() const { return effort_; }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(exact_, coarse_, start_, goal_, window_, itinerary_);
    }

private:
    void take_route(const Mesh& mesh, const Vec3& start, const CoarseSearch::Question& question, Itinerary& itinerary);
    void replace_blocked_tables(const Mesh& mesh, const MeshGraph& graph, ClusterFlood& flood);

    PathFinder exact_;
    const Blockers* blockers_ = nullptr;
    CoarseSearch coarse_;
    Join start_;
    Join goal_;
    PathOptions eased_; ///< Of a window.
    std::uint64_t effort_ = 0;
    PathData window_;
    Itinerary itinerary_; ///< For `finish`.
};

} // namespace wend::detail
