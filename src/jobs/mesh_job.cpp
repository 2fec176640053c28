#include "jobs/mesh_job.hpp"

#include "base/vec3.hpp"
#include "jobs/upkeep.hpp"
#include "planner/quick_finder.hpp"
#include "shaping/path_shaper.hpp"

namespace wend::detail {
namespace {

constexpr std::uint64_t work_before_haste = 2500;

} // namespace

MeshJob::MeshJob(NavMesh mesh, SettingsCopy<PathOptions> options, Ends ends)
    : mesh_(std::move(mesh)), options_(std::move(options)), kind_(ends) {}

MeshJob::~MeshJob() = default;

double MeshJob::span() const {
    return distance_of(ends_.from, mesh_.data()->mesh.frames().seen_from(ends_.from, ends_.to));
}

std::size_t MeshJob::search_bytes() const { return heap_bytes_of(finder_); }

void MeshJob::release() { finder_.reset(); }

void MeshJob::prepare(Upkeep& upkeep) {
    if (!has_begun()) {
        set_aim(mesh_.data()->mesh.frames().seen_from(ends_.from, ends_.to));
    }
    light_ = wants_light_graph(mesh_.data()->mesh, ends_, options_) ? upkeep.prepared_for(mesh_, filter()) : nullptr;
    if (!has_begun()) {
        enter(light_ != nullptr ? Stage::light : Stage::direct);
    } else if (stage() == Stage::light && light_ == nullptr) {
        start_over();
    }
    const bool is_needed =
        options_->quick && stage() != Stage::windows && work_done() >= trial_work(mesh_.data()->mesh, ends_);
    // A filter's tables can wait until a crowd has set off.
    graph_ = upkeep.graph_for(mesh_, filter(), is_needed && haste() != Haste::among_many);
    lacks_graph_ = is_needed && graph_ == nullptr;
    // Rather than hold up an agent or a step, it follows a route that ignores its filter.
    if (lacks_graph_ && (haste() != Haste::at_leisure || losses() >= most_losses)) {
        graph_ = upkeep.graph_for(mesh_, {}, true);
        lacks_graph_ = graph_ == nullptr || in_plain_form(filter()) != FilterCopy{};
    }
}

std::uint64_t MeshJob::begin() {
    const Mesh& mesh = mesh_.data()->mesh;
    if (!finder_) {
        finder_ = mesh_.data()->path_finders.lease();
    }
    is_routed_ = false;
    const double reach = options_->snap_distance.value_or(snap_distance_of(mesh));
    const Located start = locate(mesh, ends_.from, kind_ == Ends::snapped ? reach : infinity);
    const Located goal = locate(mesh, ends_.to, reach);
    if (!start.spot.found() || (kind_ == Ends::snapped && !goal.spot.found())) {
        enter(Stage::direct);
        finder_->exact().begin(mesh, ends_, options_);
    } else if (stage() == Stage::windows) {
        itinerary()->is_near = itinerary()->is_near && losses() < most_losses; // Rather than hold up a step.
        finder_->begin_window(mesh, *itinerary(), start, aim(), goal, options_);
    } else {
        finder_->exact().begin(mesh, start, aim(), goal, options_);
        if (stage() == Stage::light) {
            finder_->exact().use_filtered({light_, light_->light_graph(), true, true});
            is_routed_ = finder_->exact().has_route();
        }
    }
    return finder_->exact().effort_of_beginning();
}

PathJob::Outcome MeshJob::search(std::uint64_t pause, std::uint64_t& work) {
    const Mesh& mesh = mesh_.data()->mesh;
    PathFinder& exact = finder_->exact();
    std::uint64_t limit = never;
    if (stage() != Stage::windows && options_->quick && !is_routed_ && (!lacks_graph_ || graph_ != nullptr)) {
        limit = lacks_graph_ && haste() != Haste::among_many ? work_before_haste : trial_work(mesh, ends_);
    }
    const bool has_ended = exact.advance_effort(std::min(pause, limit));
    work = exact.effort();
    if (has_ended) {
        return stage() == Stage::windows ? end_window() : end_direct();
    }
    if (work < limit || graph_ == nullptr) {
        return {};
    }
    enter(Stage::windows);
    itinerary()->is_sketch = haste() == Haste::among_many || (lacks_graph_ && haste() == Haste::to_move);
    itinerary()->is_dated = lacks_graph_;
    return {Outcome::Kind::goes_on, finder_->find_route(mesh, *mesh_.data()->graphs, *graph_, *itinerary())};
}

std::uint64_t MeshJob::shape_path() {
    const SharedMesh& shared = *mesh_.data();
    return is_shaped(options_.values) ? shared.shapers.lease()->shape(shared.mesh, options_, path_) : 0;
}

PathJob::Outcome MeshJob::end_direct() {
    finder_->exact().write(path_);
    end();
    const std::uint64_t work = path_.points.size();
    return {Outcome::Kind::ended, work + shape_path()};
}

PathJob::Outcome MeshJob::end_window() {
    Itinerary& own = *itinerary();
    const bool is_sketch = own.is_sketch && !own.waypoints.empty() && finder_->exact().status() == PathStatus::complete;
    if (is_sketch) {
        finder_->end_as_sketch(own);
    } else if (!finder_->end_window(mesh_.data()->mesh, own)) {
        return {Outcome::Kind::goes_on};
    }
    std::swap(path_, own.path);
    end(is_sketch ? Quality::sketch : quality_of(own));
    return {Outcome::Kind::ended, is_sketch ? 0 : shape_path()};
}

} // namespace wend::detail
