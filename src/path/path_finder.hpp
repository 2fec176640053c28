// A path on the mesh from end to end, in phases that can be paused.
//
// 1. Locate the ends. A goal that can't be reached is replaced by the nearest point that can, so no search has to
//    exhaust an island.
// 2. If the start is on excluded ground, search for the way off it.
// 3. Search with cones, or over the visibility graph of a prepared mesh.
// 4. If the route crosses borders between costs, search up to twice more, with closer border points round it.
// 5. Shift the crossings of wide links, and write the path.
#pragma once

#include "base/heap_bytes.hpp"
#include "path/cone_search.hpp"
#include "path/graph_search.hpp"
#include "path/path_writer.hpp"
#include "path/prepared_mesh.hpp"
#include "query/reach.hpp"
#include "settings/copy.hpp"

namespace wend::detail {

/// The options have been checked, and stay as they are until the path is written.
class PathFinder {
public:
    /// `goal` is where the end was located, if it was. Any goal that can't be reached gives a partial path toward `to`,
    /// which is that end in the frame of the whole path's start.
    void begin(const Mesh& mesh, const Located& start, const Vec3& to, const Located& goal, PathOptionsView options);
    /// The same for two points, either of which may be off the mesh.
    void begin(const Mesh& mesh, const PathEnds& ends, PathOptionsView options);
    /// For the searches that follow, until it is given others.
    void set_tolls(std::span<const LinkToll> tolls) { area_costs_.set_tolls(tolls); }
    void set_blockers(const Blockers* blockers) { search_.set_blockers(blockers); }

    /// Goes on until `work` has about reached `pause`. True if the path is ready to be written.
    bool advance(std::uint64_t pause);
    void write(PathData& path);

    [[nodiscard]] bool has_route() const { return phase_ == Phase::refining || phase_ == Phase::ended; }
    [[nodiscard]] PathStatus status() const { return status_; }
    [[nodiscard]] const Located& start() const { return start_; }
    /// Where the path will end.
    [[nodiscard]] const Located& goal() const { return goal_; }
    /// Between which it keeps to the filter. The first isn't found if there is no such place.
    [[nodiscard]] std::pair<Spot, Spot> allowed_ends() const { return {allowed_, goal_.spot}; }
    /// Right after `begin`: takes this off its budget.
    void lower_budget(std::uint64_t work);
    /// The same: searches only once more round borders, and where costs differ only within the box, if that has a way.
    void hurry(const Box& bounds);

    // Effort is work in the unit of a world's budget, which tracks time: a polygon with borders and links takes longer.

    bool advance_effort(std::uint64_t pause) {
        return advance(pause > never / 8 ? never : (4 * pause + quarters_ - 1) / quarters_);
    }
    [[nodiscard]] std::uint64_t effort() const { return work() * quarters_ / 4; }
    [[nodiscard]] std::uint64_t effort_of_beginning() const { return effort_of_beginning_; }

    struct Shortening {
        double kept = 0;
        double dropped = 0;
        Box tail{}; ///< Round what it dropped, and the new end.
    };
    /// Once it has ended: drops the last legs, by at least this length in pitches or else all. A link counts as that
    /// much.
    Shortening drop_end(double least);

    /// Right after `begin`: all the rest in one go. A mesh that `is_live` is a world's, whose long searches work toward
    /// its being prepared.
    void finish(PreparedMesh& prepared, bool is_live, Path& path);
    /// Right after `begin`, with the preparation for its filter and its graph, which may be null. It may end the
    /// search, or leave that to cones. If the work `is_budgeted`, it is estimated from the route.
    struct Filtered {
        PreparedMesh* prepared = nullptr;
        const VisibilityGraph* graph = nullptr;
        bool is_live = false;
        bool is_budgeted = false;
    };
    void use_filtered(const Filtered& filtered);

    [[nodiscard]] std::uint64_t work() const { return earlier_work_ + (phase_ == Phase::ended ? 0 : search_.work()); }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(reach_, search_, graph_search_, route_, writer_, found_);
    }

private:
    enum class Phase : std::uint8_t { leaving_excluded, searching, refining, ended };

    void begin_search(Phase phase, Spot goal);
    [[nodiscard]] bool can_use_graph(bool is_live) const;
    bool search_graph(const VisibilityGraph& graph, const CornerLandmarks* landmarks);
    [[nodiscard]] std::optional<Terrain> terrain_of_straight_way() const;
    void end_search();
    void end_refinement();
    void refine_or_end();
    void end();

    const Mesh* mesh_ = nullptr;
    PathOptionsView options_;
    Located start_;
    Located goal_;
    Spot allowed_;
    PathStatus status_ = PathStatus::off_mesh;
    Phase phase_ = Phase::ended;
    std::uint64_t earlier_work_ = 0;
    std::size_t searched_from_ = 0; ///< The point at which the present search began.
    int refinements_left_ = 0;
    bool is_confined_ = false;
    std::uint64_t quarters_ = 4; ///< Of effort, in a unit of work.
    std::uint64_t effort_of_beginning_ = 0;

    AreaCostTable area_costs_;
    ReachableSet reach_;
    ConeSearch search_;
    GraphSearch graph_search_;
    Route route_;
    PathWriter writer_;
    PathData found_;
};

} // namespace wend::detail
