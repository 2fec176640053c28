#include "world/requests.hpp"

#include "base/sort.hpp"
#include "crowd/path_check.hpp"
#include "mesh_api/in_world.hpp"
#include "world/live_ground.hpp"

namespace wend::detail {
namespace {

template <class Job> auto path_if_ended(Job& job) { return job.has_ended() ? std::optional(job.path()) : std::nullopt; }

MeshQuestion record_of(MeshJob& job) {
    return {job.mesh().data()->mesh.radius, job.ends(), job.options(), path_if_ended(job)};
}

CellQuestion record_of(CellJob& job) { return {job.ends(), job.options(), path_if_ended(job)}; }

Owned<MeshJob> job_for(const MeshQuestion& search, Index floor, LiveGround& ground) {
    return make_owned<MeshJob>(ground.mesh_of({search.radius, floor}), search.options, MeshJob::Ends::snapped);
}

Owned<CellJob> job_for(const CellQuestion& search, Index /*floor*/, LiveGround& ground) {
    return make_owned<CellJob>(ground.grid_ground()->grid(), search.options);
}

} // namespace

Error Requests::stale_request(RequestId id) {
    return {ErrorCode::stale_id,
            text("request id ", id.value, " names no request: it was taken or cancelled, or never made here")};
}

Result<RequestId> Requests::add(const NavMesh& mesh, const PathRequest& request, std::uint64_t turn) {
    auto checked = check_ends(request.from, request.to);
    checked = checked ? check_settings(request.options) : checked;
    if (!checked) {
        return checked.error();
    }
    auto job = make_owned<MeshJob>(mesh, SettingsCopy(request.options), MeshJob::Ends::snapped);
    job->ask(take_aboard(mesh.data()->mesh, PathEnds{request.from, request.to}));
    return waiting_.emplace_back(RequestId{slots_.add({std::move(job), request.priority, turn})});
}

Result<RequestId> Requests::add(const Grid& grid, const CellPathRequest& request, std::uint64_t turn) {
    if (auto checked = check_options(request.options, grid.layout()); !checked) {
        return checked.error();
    }
    auto job = make_owned<CellJob>(grid, SettingsCopy(request.options));
    job->ask({request.from, request.to});
    return waiting_.emplace_back(RequestId{slots_.add({std::move(job), request.priority, turn})});
}

template <class Job, class Found> Result<std::optional<Found>> Requests::take(RequestId id, const char* other_call) {
    Request* request = slots_.find(id.value);
    if (request == nullptr) {
        return stale_request(id);
    }
    const auto* job = std::get_if<Owned<Job>>(&request->search);
    if (job == nullptr) {
        return Error{ErrorCode::invalid_argument,
                     text("request ", id.value, " is for the other kind of path; call ", other_call)};
    }
    std::optional<Found> path;
    if ((*job)->has_ended()) {
        copy_path((*job)->path(), path.emplace());
        if constexpr (std::is_same_v<Job, MeshJob>) {
            put_in_world((*job)->mesh().data()->mesh, *path);
        }
        slots_.remove(id.value);
    }
    return path;
}

Result<std::optional<Path>> Requests::take_path(RequestId id) { return take<MeshJob, Path>(id, "take_cell_path"); }

Result<std::optional<GridPath>> Requests::take_cell_path(RequestId id) {
    return take<CellJob, GridPath>(id, "take_path");
}

void Requests::put_ashore(Index frame, const Frames& frames) {
    const auto ashore = [&](const Vec3& point) { return frames.of(point) == frame ? frames.in_world(point) : point; };
    slots_.each([&](std::uint64_t, Request& request) {
        if (const auto* job = std::get_if<Owned<MeshJob>>(&request.search); job != nullptr && (*job)->has_ended()) {
            Vector<Vec3>& points = (*job)->path().points;
            std::transform(points.begin(), points.end(), points.begin(), ashore);
        } else if (job != nullptr) {
            (*job)->ask({ashore((*job)->ends().from), ashore((*job)->ends().to)});
        }
    });
}

void Requests::react_to(const GroundChange& change) {
    for (const RequestId id : waiting_) {
        const Request* request = slots_.find(id.value);
        if (const auto* job = request != nullptr ? std::get_if<Owned<MeshJob>>(&request->search) : nullptr) {
            check_itinerary(**job, change);
        } else if (request != nullptr) {
            (*std::get_if<Owned<CellJob>>(&request->search))->notice(change.boxes);
        }
    }
}

void Requests::add_jobs_to(JobQueue& queue) {
    std::erase_if(waiting_, [&](RequestId id) {
        const Request* request = slots_.find(id.value);
        if (request != nullptr) {
            queue.add(request->job(), request->priority, Urgency::order, request->turn);
        }
        return request == nullptr;
    });
}

Slots<RequestRecord> Requests::records(bool are_behind) {
    return slots_.map([&](const Request& request) {
        RequestRecord record{{}, request.priority, request.turn, request.job().progress()};
        std::visit([&](const auto& job) { record.search = record_of(*job); }, request.search);
        if (const auto* job = std::get_if<Owned<MeshJob>>(&request.search)) {
            record.floor = (*job)->mesh().data()->mesh.floor;
            record.progress.is_outdated = are_behind ? record.progress.is_searching : record.progress.is_outdated;
        }
        return record;
    });
}

void Requests::restore(Slots<RequestRecord> records, LiveGround& ground) {
    slots_ = records.map([&](RequestRecord& record) {
        const auto revive = [&](auto& search) {
            auto job = job_for(search, record.floor, ground);
            job->ask(search.ends);
            search.path ? job->end_with(std::move(*search.path)) : job->resume(std::move(record.progress));
            return Request{std::move(job), record.priority, record.turn};
        };
        return std::visit(revive, record.search);
    });
    waiting_.clear();
    slots_.each([&](std::uint64_t id, const Request& request) {
        if (!request.job().has_ended()) {
            waiting_.push_back({id});
        }
    });
    const auto key = [&](RequestId id) { return std::pair(slots_.find(id.value)->turn, id.value); };
    quicksort(waiting_.begin(), waiting_.end(), [&](RequestId a, RequestId b) { return key(a) < key(b); });
}

} // namespace wend::detail
