// A PathJob on a grid's cells.
#pragma once

#include "grid/grid_data.hpp"
#include "grid/planner.hpp"
#include "jobs/path_job.hpp"

namespace wend::detail {

class CellJob final : public PathJob {
public:
    /// The grid outlives it, and the options have been checked.
    CellJob(const Grid& grid, SettingsCopy<GridPathOptions> options)
        : grid_(&grid.data()), options_(std::move(options)) {}

    void ask(const CellPathEnds& ends) {
        if (has_ended() || ends.from != ends_.from || ends.to != ends_.to) {
            ends_ = ends;
            ask_again();
        }
    }
    void set_filter(FilterView filter) {
        options_.movement_filter.assign(filter);
        drop();
    }

    void end_with(GridPathData path) {
        path_ = std::move(path);
        end();
    }

    [[nodiscard]] const CellPathEnds& ends() const { return ends_; }
    [[nodiscard]] const SettingsCopy<GridPathOptions>& options() const { return options_; }
    [[nodiscard]] MovementView movement() const { return movement_in(options_); }
    [[nodiscard]] GridPathData& path() { return path_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(options_, path_); }

    [[nodiscard]] std::size_t search_bytes() const { return heap_bytes_of(planner_); }

private:
    /// A cell takes about as long to expand as this many polygons take to cross.
    static constexpr std::uint64_t work_of_a_cell = 3;

    [[nodiscard]] std::uint64_t revision_of_ground() const override { return grid_->revision; }
    void begin() override {
        if (!planner_) {
            planner_ = grid_->planners.lease();
        }
        walkable_ = grid_->walkable_maps.of(grid_->cells, movement());
        planner_->begin(grid_->cells, *walkable_, point_of(ends_.from), {&ends_.to, 1}, options_);
    }
    bool search(std::uint64_t pause) override {
        const bool has_ended = planner_->advance(pause / work_of_a_cell + 1);
        if (has_ended) {
            std::swap(path_, planner_->path());
        }
        return has_ended;
    }
    [[nodiscard]] std::uint64_t work() const override { return planner_->work() * work_of_a_cell; }
    void release() override {
        planner_.reset();
        walkable_.reset();
    }

    const GridData* grid_;
    SettingsCopy<GridPathOptions> options_;
    CellPathEnds ends_;
    std::shared_ptr<const WalkableMap> walkable_;
    Pool<GridPlanner>::Lease planner_;
    GridPathData path_;
};

} // namespace wend::detail
