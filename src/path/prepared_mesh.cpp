#include "path/prepared_mesh.hpp"

namespace wend::detail {

void PreparedMesh::mark(std::span<const Index> tiles) {
    changes_behind_ = has_graph_ ? 0 : changes_behind_ + 1;
    calm_ = 0;
    has_graph_ = has_landmarks_ = false;
    graph_.mark(tiles);
}

void PreparedMesh::clear() {
    has_graph_ = has_landmarks_ = false;
    graph_ = VisibilityGraph(*mesh_);
    landmarks_ = {};
}

std::uint64_t PreparedMesh::mend(std::uint64_t allowed, const Scheduler& scheduler) {
    // Where the ground changes faster than it can be followed, the work would be in vain.
    const bool is_outrun = changes_behind_ > 30 && calm_ < 3 && allowed != never;
    if (!has_graph_ && !is_too_dense_ && !is_outrun && allowed > 0) {
        graph_.mend(allowed, scheduler, landmarks_.renewed());
        landmarks_.forget(graph_, graph_.take_replaced());
        is_too_dense_ = graph_.is_too_dense();
        is_too_dense_ ? clear() : void(has_graph_ = graph_.is_up_to_date());
    }
    if (has_graph_ && !has_landmarks_) {
        has_landmarks_ = landmarks_.mend(graph_, allowed);
    }
    return allowed;
}

Preparation PreparedMesh::complete(const Scheduler& scheduler) {
    const std::scoped_lock lock(mutex_);
    is_kept_ = true;
    is_too_dense_ = false;
    if (mesh_->info.corners == 0 || (mend(never, scheduler), is_too_dense_)) {
        return {};
    }
    return {mesh_->info.corners, CornerLandmarks::number, graph_.bytes() + landmarks_.bytes()};
}

void PreparedMesh::use(std::uint64_t work) {
    constexpr std::uint64_t most_work = 10'000;
    if (!was_used_) {
        was_used_ = true;
    }
    if (!has_landmarks_ && mutex_.try_lock()) {
        const std::scoped_lock lock(std::adopt_lock, mutex_);
        calm_ += 0.1;
        mend(std::min(work, most_work), {});
    }
}

std::uint64_t PreparedMesh::keep_up(double seconds, std::uint64_t allowed) {
    constexpr double longest_mended = 10; // In seconds, as is the next.
    constexpr double longest_kept = 120;
    calm_ += 1;
    const bool was_kept = unused_ <= longest_kept;
    unused_ = was_used_.exchange(false) || is_kept_ ? 0 : unused_ + seconds;
    if (was_kept && unused_ > longest_kept) {
        clear();
        is_too_dense_ = false;
    }
    return unused_ < longest_mended ? mend(allowed, {}) : allowed;
}

} // namespace wend::detail
