#include "jobs/mesh_job.hpp"

#include "path/path_finder.hpp"

namespace wend::detail {

MeshJob::MeshJob(NavMesh mesh, SettingsCopy<PathOptions> options, Ends ends)
    : mesh_(std::move(mesh)), options_(std::move(options)), kind_(ends) {}

MeshJob::~MeshJob() = default;

std::uint64_t MeshJob::work() const { return finder_->work(); }

std::size_t MeshJob::search_bytes() const { return heap_bytes_of(finder_); }

void MeshJob::release() {
    if (finder_) {
        finder_->set_tolls({});
    }
    finder_.reset();
}

void MeshJob::begin() {
    const Mesh& mesh = mesh_.data()->mesh;
    if (!finder_) {
        finder_ = mesh_.data()->path_finders.lease();
    }
    finder_->set_tolls(tolls_);
    if (kind_ == Ends::snapped || mesh.info.polygons == 0) {
        finder_->begin(mesh, ends_, options_);
    } else {
        finder_->begin(mesh, locate(mesh, ends_.from, infinity), ends_.to,
                       locate(mesh, ends_.to, snap_distance_of(mesh)), options_);
    }
}

bool MeshJob::search(std::uint64_t pause) {
    const bool has_ended = finder_->advance(pause);
    if (has_ended) {
        finder_->write(path_);
    }
    return has_ended;
}

} // namespace wend::detail
