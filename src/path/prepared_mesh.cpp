#include "path/prepared_mesh.hpp"

#include "base/shelf.hpp"

namespace wend::detail {
namespace {

constexpr std::uint64_t most_work_of_a_light_graph = 800'000; // Some 150 ms and 7 MB.

} // namespace

bool suits_light_graph(const Mesh& mesh, FilterView filter) {
    constexpr std::size_t most_polygons = 16'000; // Finding what has changed reads them all, within one step.
    return suits_graphs(mesh) && mesh.info.polygons <= most_polygons &&
           std::any_of(filter.costs.begin(), filter.costs.end(), [&](const AreaCost& entry) {
               return mesh.area_counts.present()[entry.area] && cost_of(filter, entry.area) != 1 &&
                      !excluded_by(filter)[entry.area];
           });
}

void PreparedMesh::mark(std::span<const Index> tiles) {
    changes_behind_ = has_graph_ ? 0 : changes_behind_ + 1;
    calm_ = 0;
    has_graph_ = has_landmarks_ = false;
    is_too_dense_ = is_too_dense_ && !area_costs_.make_borders(); // Or paths would show which edits had led here.
    graph_.mark(tiles);
}

void PreparedMesh::clear() {
    has_graph_ = has_landmarks_ = has_had_landmarks_ = false;
    graph_ = VisibilityGraph(*mesh_, area_costs_);
    landmarks_ = {};
}

void PreparedMesh::mend_graph(std::uint64_t& allowed, const Scheduler& scheduler) {
    if (!has_graph_ && !is_too_dense_ && allowed > 0) {
        allowed -= std::min(allowed, graph_.find_outdated());
        const bool must_be_light = area_costs_.make_borders() && !is_kept_;
        graph_.mend(allowed, must_be_light ? most_work_of_a_light_graph : never, scheduler, landmarks_.renewed());
        landmarks_.forget(graph_, graph_.take_replaced());
        is_too_dense_ = graph_.is_too_dense();
        is_too_dense_ ? clear() : void(has_graph_ = graph_.is_up_to_date());
    }
}

void PreparedMesh::mend_landmarks(std::uint64_t& allowed) {
    if (has_graph_ && !has_landmarks_ && landmarks_.mend(graph_, allowed)) {
        has_landmarks_ = has_had_landmarks_ = true;
    }
}

const VisibilityGraph* PreparedMesh::light_graph(const Scheduler& scheduler) {
    if (!has_graph_ || !has_had_landmarks_) {
        const std::scoped_lock lock(mutex_);
        std::uint64_t allowed = never;
        mend_graph(allowed, scheduler);
        has_had_landmarks_ ? void() : mend_landmarks(allowed);
    }
    return has_graph_ && graph_.work() < most_work_of_a_light_graph ? &graph_ : nullptr;
}

std::uint64_t PreparedMesh::mend_light(std::uint64_t allowed, const Scheduler& scheduler) {
    if (!is_too_dense_) {
        graph_.find_outdated();
    }
    mend_graph(allowed, scheduler);
    mend_landmarks(allowed);
    if (is_too_dense_ || graph_.work() >= most_work_of_a_light_graph) {
        return most_work_of_a_light_graph;
    }
    return has_graph_ ? graph_.work() + (CornerLandmarks::number + 4) * graph_.nodes_in_use() : never;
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
    if (!is_outrun && suits_graphs(*mesh_)) {
        mend_graph(allowed, scheduler);
    }
    mend_landmarks(allowed);
    return allowed;
}

Preparation PreparedMesh::complete(const Scheduler& scheduler) {
    const std::scoped_lock lock(mutex_);
    is_kept_ = true;
    is_too_dense_ = false;
    if (!suits_graphs(*mesh_) || (mesh_->info.corners == 0 && !area_costs_.make_borders()) ||
        (mend(never, scheduler), is_too_dense_)) {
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

std::uint64_t PreparedMesh::keep_up(double seconds, std::uint64_t allowed, bool is_held) {
    constexpr double longest_mended = 10; // In seconds, as is the next.
    constexpr double longest_kept = 120;
    calm_ += 1;
    const bool was_kept = unused_ <= longest_kept;
    unused_ = was_used_.exchange(false) || is_kept_ ? 0 : unused_ + seconds;
    unused_ = is_held ? std::min(unused_, longest_mended) : unused_;
    if (was_kept && unused_ > longest_kept) {
        clear();
        is_too_dense_ = false;
    }
    return unused_ < longest_mended ? mend(allowed, {}) : allowed;
}

PreparedMesh* PreparedMeshes::find_kept(FilterView filter) {
    if (filter.costs.empty() && filter.excluded.empty()) {
        return nullptr;
    }
    const std::scoped_lock lock(mutex_);
    const auto found = std::find_if(filtered_.begin(), filtered_.end(), [&](const auto& one) {
        return one->is_kept() && one->filter() == in_plain_form(filter);
    });
    return found != filtered_.end() ? found->get() : nullptr;
}

std::shared_ptr<PreparedMesh> PreparedMeshes::find_or_add(FilterView filter) {
    FilterCopy plain_form = in_plain_form(filter);
    const std::scoped_lock lock(mutex_);
    return take_from_shelf(
        filtered_, [&](const PreparedMesh& one) { return one.filter() == plain_form; },
        [](const PreparedMesh& one) { return one.is_kept(); },
        [&] { return make_shared_object<PreparedMesh>(*mesh_, std::move(plain_form)); });
}

void PreparedMeshes::mark(std::span<const Index> tiles) {
    plain_.mark(tiles);
    for (const std::shared_ptr<PreparedMesh>& one : filtered_) {
        one->mark(tiles);
    }
}

std::uint64_t PreparedMeshes::keep_up(double seconds, std::uint64_t allowed) {
    allowed = plain_.keep_up(seconds, allowed, false);
    for (const std::shared_ptr<PreparedMesh>& one : filtered_) {
        allowed = one->keep_up(seconds, allowed, one.use_count() > 1);
    }
    return allowed;
}

} // namespace wend::detail
