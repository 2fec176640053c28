// What makes a mesh's exact paths quick: a VisibilityGraph and its CornerLandmarks, mended a slice at a time.
//
// It is a cache. A search over it finds the very path that cones would (ties.hpp), so nothing but time depends on how
// far it has come. With a filter's borders the two differ a little, so a search first brings that graph up to date.
// Each part is read only once it is up to date, and is then left alone until the mesh changes.
//
// Quick paths over priced ground use one with no call from the game, if the mesh is small and the graph is light. Both
// depend on the mesh alone.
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

    // Nothing else may use the mesh during these.

    /// These tiles were replaced, and any lanes may have changed.
    void mark(std::span<const Index> tiles);
    /// In a world's step: works on it while it is in use, and lets go of it after long without, unless it `is_held`.
    /// Returns the work left.
    std::uint64_t keep_up(double seconds, std::uint64_t allowed, bool is_held);
    /// Works on a light one, besides finding what has changed. Returns the work of making it anew, or of finding that
    /// it isn't light. That is `never` only if it is more than all that was allowed since the last change.
    std::uint64_t mend_light(std::uint64_t allowed, const Scheduler& scheduler = {});

    // Any number of threads may call the rest at once.

    /// Makes all of it, to be kept for good.
    Preparation complete(const Scheduler& scheduler);
    /// For a long search on a world's mesh: it is of use, and may do about as much work as that did.
    void use(std::uint64_t work);

    [[nodiscard]] bool is_kept() const { return is_kept_; }

    /// Null if it is too dense,
    const VisibilityGraph* mended_graph();
    /// and this if it isn't light.
    const VisibilityGraph* light_graph(const Scheduler& scheduler = {});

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
    void mend_landmarks(std::uint64_t& allowed);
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
    std::atomic<bool> has_had_landmarks_ = false;
    bool is_too_dense_ = false;
    double unused_ = infinity;         ///< In seconds.
    std::uint64_t changes_behind_ = 0; ///< Since it was last up to date.
    double calm_ = 0;                  ///< Steps since the last change. Ten long searches count as one.
};

/// A graph's legs know only areas.
inline bool suits_graphs(const Mesh& mesh) { return !mesh.own_costs.any(); }
/// Whether quick paths with the filter may use a light graph.
bool suits_light_graph(const Mesh& mesh, FilterView filter);

/// Those of one mesh: for no filter, for each that the game has had prepared, and for the last that quick paths used.
class PreparedMeshes {
public:
    explicit PreparedMeshes(const Mesh& mesh) : mesh_(&mesh), plain_(mesh, {}) {}

    [[nodiscard]] PreparedMesh& plain() { return plain_; }
    /// Any number of threads may call these two at once. Null unless the game has had it prepared.
    PreparedMesh* find_kept(FilterView filter);
    /// The filter isn't that for no filter.
    std::shared_ptr<PreparedMesh> find_or_add(FilterView filter);

    // As those of a PreparedMesh.

    [[nodiscard]] bool has_kept() const {
        return plain_.is_kept() ||
               std::any_of(filtered_.begin(), filtered_.end(), [](const auto& one) { return one->is_kept(); });
    }
    void mark(std::span<const Index> tiles);
    std::uint64_t keep_up(double seconds, std::uint64_t allowed);

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(plain_, filtered_);
    }

private:
    const Mesh* mesh_;
    PreparedMesh plain_;
    mutable std::mutex mutex_;
    Vector<std::shared_ptr<PreparedMesh>> filtered_; ///< The last used comes last.
};

} // namespace wend::detail
