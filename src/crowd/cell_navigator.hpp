// An agent that walks from the centre of one cell to the centre of the next.
#pragma once

#include "base/checks.hpp"
#include "crowd/navigator.hpp"
#include "jobs/cell_job.hpp"
#include "settings/agent.hpp"

#include <wend/grid.hpp>

#include <utility>

namespace wend::detail {

class CellNavigator final : public Navigator {
public:
    /// The grid outlives it, and the movement has been checked.
    CellNavigator(const Grid& grid, const SettingsCopy<AgentSettings>& settings, double snap_distance);

    Result<Vec3> place(const Vec3& position) override;
    Vec3 keep_footing(const Vec3& position, Progress progress, const GroundChange& change) override;
    [[nodiscard]] bool may_be_cut(const PathData& path, Progress progress, const GroundChange& change) const override;
    [[nodiscard]] bool can_reach(const Vec3& position, Progress progress, const Vec3& destination) const override;
    bool set_filter(FilterView filter) override;
    [[nodiscard]] Vec3 grounded(const Vec3& point) const override {
        return centre(*grid_->cell_at(point, job_.movement()->size));
    }
    void notice(const GroundChange& change) override { job_.notice(change.boxes); }
    void set_options(const PathOptions& options) override { job_.set_quick(options.quick); }
    void prepare_tables(Upkeep& upkeep, bool is_loading) override;
    PathJob& job() override { return job_; }
    void ask(const Vec3& position, Progress progress, const Vec3& destination) override;
    [[nodiscard]] std::optional<double> missed_length(const Vec3& position, Progress progress) override;
    void take_path(const Vec3& position, Progress progress, const Vec3& destination, PathData& path) override;
    [[nodiscard]] std::size_t bytes() const override {
        return sizeof(*this) + heap_bytes_of(own_filter_, job_, cells_);
    }
    [[nodiscard]] std::size_t search_bytes() const override { return job_.search_bytes(); }
    [[nodiscard]] NavigatorMemory memory() const override;
    void take_memory(NavigatorMemory memory) override;
    [[nodiscard]] CellStep step_at(const Vec3& position, Progress progress) const override;

private:
    [[nodiscard]] Vec3 centre(Cell cell) const { return grid_->centre(cell, job_.movement()->size); }
    [[nodiscard]] double horizontal_distance(const Vec3& from, const Vec3& to) const;
    [[nodiscard]] bool can_take(CellStep step) const;

    const Grid* grid_;
    FilterCopy own_filter_; ///< The movement's, to which the agent's adds.
    CellJob job_;
    double snap_distance_;
    /// One for each point of the path, the first being the cell that the agent was leaving. Or only the one it stands
    /// on.
    Vector<Cell> cells_;
};

} // namespace wend::detail
