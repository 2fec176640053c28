// A PathJob on a mesh.
#pragma once

#include "jobs/path_job.hpp"
#include "mesh_api/shared_mesh.hpp"
#include "path/path_data.hpp"
#include "settings/copy.hpp"

namespace wend::detail {

class MeshGraph;
class PreparedMesh;

class MeshJob final : public PathJob {
public:
    enum class Ends : std::uint8_t {
        snapped,  ///< As by NavMesh::find_path.
        anywhere, ///< A goal off the mesh gives a partial path. Only an empty mesh gives none.
    };

    /// The options have been checked.
    MeshJob(NavMesh mesh, SettingsCopy<PathOptions> options, Ends ends);
    MeshJob(const MeshJob&) = delete;
    MeshJob(MeshJob&&) = delete;
    MeshJob& operator=(const MeshJob&) = delete;
    MeshJob& operator=(MeshJob&&) = delete;
    ~MeshJob() override;

    void ask(const PathEnds& ends) {
        if (has_ended() || ends.from != ends_.from || ends.to != ends_.to) {
            ends_ = ends;
            ask_again();
        }
    }
    void set_filter(FilterView filter) {
        options_.filter.assign(filter);
        drop();
    }

    void set_quick(bool is_quick) {
        if (std::exchange(options_.values.quick, is_quick) != is_quick) {
            drop();
        }
    }

    void set_shape(double clearance, double corner_radius) {
        options_.values.clearance = clearance;
        options_.values.corner_radius = corner_radius;
    }

    [[nodiscard]] double span() const override;
    void prepare(Upkeep& upkeep) override;

    void end_with(PathData path) {
        path_ = std::move(path);
        end();
    }

    [[nodiscard]] const PathEnds& ends() const { return ends_; }
    [[nodiscard]] const SettingsCopy<PathOptions>& options() const { return options_; }
    [[nodiscard]] const NavMesh& mesh() const { return mesh_; }
    [[nodiscard]] FilterView filter() const { return options_.filter; }
    [[nodiscard]] PathData& path() { return path_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(options_, path_) + itinerary_bytes(); }
    [[nodiscard]] std::size_t search_bytes() const;

private:
    [[nodiscard]] std::uint64_t revision_of_ground() const override { return mesh_.data()->mesh.revision; }
    std::uint64_t begin() override;
    Outcome search(std::uint64_t pause, std::uint64_t& work) override;
    std::uint64_t shape_path();
    Outcome end_direct();
    Outcome end_window();
    void release() override;

    NavMesh mesh_;
    SettingsCopy<PathOptions> options_;
    Ends kind_;
    bool is_routed_ = false;   ///< By the light graph, so that it needs no coarse route.
    bool lacks_graph_ = false; ///< It needs one, which isn't ready. These three are for one `advance`.
    const MeshGraph* graph_ = nullptr;
    PreparedMesh* light_ = nullptr;
    PathEnds ends_;
    Pool<QuickFinder>::Lease finder_;
    PathData path_;
};

} // namespace wend::detail
