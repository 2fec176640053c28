// Where one agent can stand and how it finds its way: on a mesh, or bound to a grid's cells.
#pragma once

#include "crowd/ground_change.hpp"
#include "jobs/path_job.hpp"
#include "path/area_cost_table.hpp"
#include "path/path_data.hpp"

#include <wend/grid_query.hpp>
#include <wend/navmesh.hpp>

namespace wend::detail {

class Blockers;

/// How far along its path an agent is.
struct Progress {
    std::size_t leg = 0; ///< It is between this point of the path and the next,
    double along = 0;    ///< this far in plan from the first.
};

/// What a navigator keeps from step to step. Each kind uses its own members.
struct NavigatorMemory {
    JobProgress job;
    PathEnds ends; ///< Of the search that is under way, as are the next.
    CellPathEnds cell_ends;
    bool is_stranded = false;
    Vector<Cell> cells;
};

/// The step that an agent on cells is on; both cells are the same if it is on a centre.
struct CellStep {
    Cell behind;
    Cell ahead;
};

/// A search outside the queue.
struct WaySearch {
    std::uint64_t most_work = never;
    bool is_quick = false; ///< Only if there is no limit, and the coarse graph is up to date.
    std::span<const LinkToll> tolls{};
    const Blockers* blockers = nullptr;
    std::uint64_t effort = 0; ///< It adds its own.
};

class Navigator {
public:
    Navigator() = default;
    Navigator(const Navigator&) = delete;
    Navigator(Navigator&&) = delete;
    Navigator& operator=(const Navigator&) = delete;
    Navigator& operator=(Navigator&&) = delete;
    virtual ~Navigator() = default;

    // An Owned pointer can't tell the size of a derived class, but a virtual destructor can.
    // NOLINTNEXTLINE(misc-new-delete-overloads): the sized form is the one that matches.
    static void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
    static void operator delete(void* block, std::size_t size) { deallocate(block, size, alignof(std::max_align_t)); }

    /// Where a new agent stands, or why it can't.
    virtual Result<Vec3> place(const Vec3& position) = 0;
    /// Where an agent that had `position` stands after the change.
    virtual Vec3 keep_footing(const Vec3& position, Progress progress, const GroundChange& change) = 0;
    /// Whether the change may have cut what remains of the last path planned.
    [[nodiscard]] virtual bool may_be_cut(const PathData& path, Progress progress,
                                          const GroundChange& change) const = 0;
    /// Whether what has gone from the box stood free, away from the path, and was small beside the `remaining` way.
    [[nodiscard]] virtual bool is_trifling(const Box& /*opened*/, const PathData& /*path*/, Progress /*progress*/,
                                           double /*remaining*/) const {
        return false;
    }
    /// Whether a complete path exists.
    [[nodiscard]] virtual bool can_reach(const Vec3& position, Progress progress, const Vec3& destination) const = 0;
    /// False if it was the same before.
    virtual bool set_filter(FilterView filter) = 0;

    /// What a destination comes to: the point at the height of a grid's ground, or its cell's centre.
    [[nodiscard]] virtual Vec3 grounded(const Vec3& point) const = 0;

    virtual PathJob& job() = 0;
    /// Gives the job its question. `progress` is along the last path.
    virtual void ask(const Vec3& position, Progress progress, const Vec3& destination) = 0;
    void forget_question() { job().drop(); }
    /// Once that has ended: the length of the rest of its path, if the agent has meanwhile walked off that and can't
    /// take it.
    [[nodiscard]] virtual std::optional<double> missed_length(const Vec3& /*position*/, Progress /*progress*/) {
        return {};
    }
    /// Otherwise, writes a path of at least two points, complete or partial.
    virtual void take_path(const Vec3& position, Progress progress, const Vec3& destination, PathData& path) = 0;

    /// With itself, but not the working memory that a search has borrowed, which is the next.
    [[nodiscard]] virtual std::size_t bytes() const = 0;
    [[nodiscard]] virtual std::size_t search_bytes() const = 0;
    [[nodiscard]] virtual NavigatorMemory memory() const = 0;
    /// In place of `place`, for a new navigator.
    virtual void take_memory(NavigatorMemory memory) = 0;
    [[nodiscard]] virtual CellStep step_at(const Vec3& /*position*/, Progress /*progress*/) const { return {}; }

    /// The ground has changed under the search that is under way.
    virtual void notice(const GroundChange& change) = 0;
    /// It heeds those that decide how quick and how shaped its paths are.
    virtual void set_options(const PathOptions& options) = 0;
    /// Outside a step: makes the tables that come with its mesh, and while a level is loading all that it may need.
    virtual void prepare_tables(Upkeep& upkeep, bool is_loading) = 0;

    /// Searches at once, and drops the job's question. The path is valid until the job's next. Null on cells.
    virtual PathData* find_way(const PathEnds& /*ends*/, WaySearch& /*search*/) { return nullptr; }
    /// Where an agent stands that has crossed a link to `end`.
    virtual Vec3 land(const Vec3& end) { return end; }
    /// Null if the bake made it, or it is gone.
    [[nodiscard]] virtual const Link* link_of(const LinkTag& /*tag*/) const { return nullptr; }
    [[nodiscard]] virtual bool is_closed(const LinkTag& /*tag*/) const { return false; }
};

/// For an agent that has nowhere left to stand.
inline void stay_at(const Vec3& position, PathData& path) { path = {PathStatus::partial, {position, position}}; }

} // namespace wend::detail
