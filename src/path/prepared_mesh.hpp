// What makes a mesh's exact paths quick: a VisibilityGraph and its CornerLandmarks, mended a slice at a time.
//
// It is a cache. A search over it finds the very path that cones would (ties.hpp), so nothing but time depends on how
// far it has come. Each part is read only once it is up to date, and is then left alone until the mesh changes.
#pragma once

#include "path/corner_landmarks.hpp"

#include <atomic>
#include <mutex>

namespace wend::detail {

class PreparedMesh {
public:
    /// The mesh outlives it.
    explicit PreparedMesh(const Mesh& mesh) : mesh_(&mesh), graph_(mesh) {}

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

    /// Each is null unless it is up to date.
    [[nodiscard]] const VisibilityGraph* graph() const { return has_graph_ ? &graph_ : nullptr; }
    [[nodiscard]] const CornerLandmarks* landmarks() const { return has_landmarks_ ? &landmarks_ : nullptr; }

    [[nodiscard]] std::size_t heap_bytes() const {
        const std::scoped_lock lock(mutex_);
        return heap_bytes_of(graph_, landmarks_);
    }

private:
    std::uint64_t mend(std::uint64_t allowed, const Scheduler& scheduler);
    void clear();

    const Mesh* mesh_;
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

} // namespace wend::detail
