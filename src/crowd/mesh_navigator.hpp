// An agent that walks anywhere on a mesh.
#pragma once

#include "crowd/navigator.hpp"
#include "jobs/mesh_job.hpp"

#include <wend/grid.hpp>

#include <utility>

namespace wend::detail {

class MeshNavigator final : public Navigator {
public:
    /// `grid` is the one that the mesh outlines, and outlives it; or null.
    MeshNavigator(NavMesh mesh, const Grid* grid, FilterView filter)
        : job_(std::move(mesh), {}, MeshJob::Ends::anywhere), grid_(grid) {
        job_.set_filter(filter);
    }

    Result<Vec3> place(const Vec3& position) override;
    Vec3 keep_footing(const Vec3& position, Progress progress, const GroundChange& change) override;
    [[nodiscard]] bool may_be_cut(const PathData& path, Progress progress, const GroundChange& change) const override;
    [[nodiscard]] bool can_reach(const Vec3& position, Progress progress, const Vec3& destination) const override;
    [[nodiscard]] bool is_trifling(const Box& opened, const PathData& path, Progress progress,
                                   double remaining) const override;
    bool set_filter(FilterView filter) override;
    [[nodiscard]] Vec3 grounded(const Vec3& point) const override;
    PathJob& job() override { return job_; }
    void ask(const Vec3& position, Progress progress, const Vec3& destination) override;
    void take_path(const Vec3& position, Progress progress, const Vec3& destination, PathData& path) override;
    [[nodiscard]] std::size_t bytes() const override { return sizeof(*this) + heap_bytes_of(job_); }
    [[nodiscard]] std::size_t search_bytes() const override { return job_.search_bytes(); }
    [[nodiscard]] NavigatorMemory memory() const override;
    void take_memory(NavigatorMemory memory) override;
    void notice(const GroundChange& change) override;
    void set_options(const PathOptions& options) override {
        job_.set_quick(options.quick);
        job_.set_shape(options.clearance, options.corner_radius);
    }
    void prepare_tables(Upkeep& upkeep, bool is_loading) override;
    PathData* find_way(const PathEnds& ends, WaySearch& search) override;
    Vec3 land(const Vec3& end) override;
    [[nodiscard]] bool is_closed(const LinkTag& tag) const override {
        return tag.id.value != 0 && job_.mesh().data()->links.is_closed(tag.id, mesh().frames());
    }
    [[nodiscard]] const Link* link_of(const LinkTag& tag) const override {
        return job_.mesh().data()->links.find(tag.id);
    }

private:
    [[nodiscard]] const Mesh& mesh() const { return job_.mesh().data()->mesh; }

    [[nodiscard]] bool has_no_floor(const Vec3& position) const;
    Vec3 find_footing(const Vec3& position, const GroundChange* change);

    MeshJob job_;
    const Grid* grid_;

    bool is_stranded_ = false; ///< There is no floor near it.
};

} // namespace wend::detail
