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
    graph_ = VisibilityGraph(*mesh_, area_costs_);
    landmarks_ = {};
}

void PreparedMesh::mend_graph(std::uint64_t& allowed, const Scheduler& scheduler) {
    if (!has_graph_ && !is_too_dense_ && allowed > 0) {
        graph_.mend(allowed, scheduler, landmarks_.renewed());
        landmarks_.forget(graph_, graph_.take_replaced());
        is_too_dense_ = graph_.is_too_dense();
        is_too_dense_ ? clear() : void(has_graph_ = graph_.is_up_to_date());
    }
}

const VisibilityGraph* PreparedMesh::mended_graph() {
    if (!has_graph_) {
        const std::scoped_lock lock(mutex_);
        std::uint64_t allowed = never;
        mend_graph(allowed, {});
    }
    return graph();
}

std::uint64_t PreparedMesh::mend(std::uint64_t allowed, const Scheduler& scheduler) {
    // Where the ground changes faster than it can be followed, the work would be in vain.
    const bool is_outrun = changes_behind_ > 30 && calm_ < 3 && allowed != never;
    if (!is_outrun) {
        mend_graph(allowed, scheduler);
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
    if ((mesh_->info.corners == 0 && !area_costs_.make_borders()) || (mend(never, scheduler), is_too_dense_)) {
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

PreparedMesh* PreparedMeshes::find_locked(FilterView filter) {
    const FilterCopy plain_form = in_plain_form(filter);
    const auto found =
        std::find_if(filtered_.begin(), filtered_.end(), [&](const auto& one) { return one->filter() == plain_form; });
    return found != filtered_.end() ? found->get() : nullptr;
}

PreparedMesh* PreparedMeshes::find(FilterView filter) {
    if (filter.costs.empty() && filter.excluded.empty()) {
        return nullptr;
    }
    const std::scoped_lock lock(mutex_);
    return filtered_.empty() ? nullptr : find_locked(filter);
}

PreparedMesh& PreparedMeshes::find_or_add(FilterView filter) {
    FilterCopy plain_form = in_plain_form(filter);
    const std::scoped_lock lock(mutex_);
    PreparedMesh* found = plain_form == FilterCopy{} ? &plain_ : find_locked(filter);
    return found != nullptr ? *found : *filtered_.emplace_back(make_owned<PreparedMesh>(*mesh_, std::move(plain_form)));
}

} // namespace wend::detail
