#include "jobs/light_account.hpp"

#include "mesh_api/shared_mesh.hpp"
#include "path/prepared_mesh.hpp"

namespace wend::detail {

void LightAccount::open(const SharedMesh& mesh, FilterView filter, const Scheduler& scheduler) {
    if (suits_light_graph(mesh.mesh, filter)) {
        record_.is_paid = true;
        catch_up(mesh, filter, scheduler);
    }
}

void LightAccount::catch_up(const SharedMesh& mesh, FilterView filter, const Scheduler& scheduler) {
    if (record_.is_paid || record_.paid > 0) {
        prepared_ = mesh.prepared->find_or_add(filter);
        prepared_->mend_light(never, scheduler);
    }
}

std::uint64_t LightAccount::pay(const SharedMesh& mesh, FilterView filter, std::uint64_t allowed) {
    if (record_.is_paid || record_.calm < least_calm || allowed == 0 || !suits_light_graph(mesh.mesh, filter)) {
        return 0;
    }
    prepared_ = mesh.prepared->find_or_add(filter);
    if (record_.paid == 0 && allowed != never) { // Finding what has changed can't be split.
        prepared_->mend_light(0);
        record_.paid = 1;
        return mesh.mesh.info.polygons;
    }
    const std::uint64_t due = prepared_->mend_light(allowed);
    const std::uint64_t work = std::min(allowed, due - std::min(due, record_.paid));
    record_.paid += work;
    record_.is_paid = work < allowed;
    return work;
}

} // namespace wend::detail
