// What makes a mesh's exact paths quick: a VisibilityGraph and its CornerLandmarks, mended a slice at a time.
//
// It is a cache. A search over it finds the very path that cones would (ties.hpp), so nothing but time depends on how
// far it has come. With a filter's borders the two differ a little, so a search first brings that graph up to date.
// Each part is read only once it is up to date, and is then left alone until the mesh changes.
#pragma once

#include "path/corner_landmarks.hpp"

#include <atomic>
#include <mutex>

namespace wend::detail {

class PreparedMesh {
public:
    /// The mesh outlives it.
    PreparedMesh(const Mesh& mesh, FilterCopy filter)
        : mesh_(&mesh), filter_(std::move(filter)), graph_(mesh, area_costs_) {
        area_costs_.set_for_any_mesh(filter_.costs, excluded_by(filter_));
    }

    [[nodiscard]] const FilterCopy& filter() const { return filter_; }

    // Nothing else may use the mesh during these two.

    /// These tiles were replaced, and any lanes may have changed.
    void mark(std::span<const Index> tiles);
    /// In a world's step: works on it while it is in use, and lets go of it after long without. Returns the work left.
    std::uint64_t keep_up(double seconds, std::uint64_t allowed);

    // Any number of threads may call the rest at once.

    /// Makes all of it, to be kept for good.
    Preparation complete(const Scheduler& scheduler);
    /// For a long search on a world's mesh: it is of use, and may do about as much work as that did.
    void use(std::uint64_t work);

    [[nodiscard]] bool is_kept() const { return is_kept_; }

    /// Null if it is too dense.
    const VisibilityGraph* mended_graph();

    /// Each is null unless it is up to date.
    [[nodiscard]] const VisibilityGraph* graph() const { return has_graph_ ? &graph_ : nullptr; }
    [[nodiscard]] const CornerLandmarks* landmarks() const { return has_landmarks_ ? &landmarks_ : nullptr; }

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(filter_, graph_, landmarks_);
    }

private:
    std::uint64_t mend(std::uint64_t allowed, const Scheduler& scheduler);
    void mend_graph(std::uint64_t& allowed, const Scheduler& scheduler);
    void clear();

    const Mesh* mesh_;
    FilterCopy filter_;
    AreaCostTable area_costs_;
    mutable std::mutex mutex_;
    VisibilityGraph graph_;
    CornerLandmarks landmarks_;
    std::atomic<bool> has_graph_ = false;
    std::atomic<bool> has_landmarks_ = false;
    std::atomic<bool> was_used_ = false;
    std::atomic<bool> is_kept_ = false;
    bool is_too_dense_ = false;
    double unused_ = infinity;         ///< In seconds.
    std::uint64_t changes_behind_ = 0; ///< Since it was last up to date.
    double calm_ = 0;                  ///< Steps since the last change. Ten long searches count as one.
};

/// Those of one mesh: the one for no filter, and one for each filter that the game has had prepared.
class PreparedMeshes {
public:
    explicit PreparedMeshes(const Mesh& mesh) : mesh_(&mesh), plain_(mesh, {}) {}

    [[nodiscard]] PreparedMesh& plain() { return plain_; }
    /// Any number of threads may call these two at once. Null if it has none.
    PreparedMesh* find(FilterView filter);
    PreparedMesh& find_or_add(FilterView filter);

    /// Nothing else may use the mesh meanwhile.
    template <class Visit> void each(const Visit& visit) {
        visit(plain_);
        for (const Owned<PreparedMesh>& prepared : filtered_) {
            visit(*prepared);
        }
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(plain_, filtered_);
    }

private:
    PreparedMesh* find_locked(FilterView filter);

    const Mesh* mesh_;
    PreparedMesh plain_;
    mutable std::mutex mutex_;
    Vector<Owned<PreparedMesh>> filtered_;
};

} // namespace wend::detail
