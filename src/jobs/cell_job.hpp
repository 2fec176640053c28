// A PathJob on a grid's cells.
#pragma once

#include "geometry/box_grid.hpp"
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

    void set_quick(bool is_quick) {
        if (std::exchange(options_.values.quick, is_quick) != is_quick) {
            drop();
        }
    }

    [[nodiscard]] double span() const override;
    void prepare(Upkeep& upkeep) override;
    /// The boxes are on the surface's lattice. A search along a coarse route begins again only if they touch that.
    void notice(const BoxGrid& edits);

    void end_with(GridPathData path) {
        path_ = std::move(path);
        end();
    }

    [[nodiscard]] const CellPathEnds& ends() const { return ends_; }
    [[nodiscard]] const SettingsCopy<GridPathOptions>& options() const { return options_; }
    [[nodiscard]] MovementView movement() const { return movement_in(options_); }
    [[nodiscard]] GridPathData& path() { return path_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(options_, path_) + itinerary_bytes(); }

    [[nodiscard]] std::size_t search_bytes() const { return heap_bytes_of(planner_); }

private:
    [[nodiscard]] std::uint64_t revision_of_ground() const override {
        return itinerary() != nullptr && !itinerary()->is_near ? 0 : grid_->revision;
    }
    std::uint64_t begin() override;
    Outcome search(std::uint64_t pause, std::uint64_t& work) override;
    void release() override {
        planner_.reset();
        walkable_.reset();
    }

    const GridData* grid_;
    SettingsCopy<GridPathOptions> options_;
    CellPathEnds ends_;
    bool may_route_ = false; ///< These three are for one `advance`.
    bool lacks_graph_ = false;
    const GridGraph* graph_ = nullptr;
    std::shared_ptr<const WalkableMap> walkable_;
    Pool<GridPlanner>::Lease planner_;
    GridPathData path_;
};

} // namespace wend::detail
