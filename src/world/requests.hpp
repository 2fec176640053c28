// The paths that the game has asked a world for.
#pragma once

#include "base/slots.hpp"
#include "jobs/cell_job.hpp"
#include "jobs/job_queue.hpp"
#include "jobs/mesh_job.hpp"

#include <wend/request.hpp>

#include <variant>

namespace wend::detail {

class LiveGround;
struct GroundChange;

struct MeshQuestion {
    std::int32_t radius = 0; ///< In pitches.
    PathEnds ends{};
    SettingsCopy<PathOptions> options{};
    std::optional<PathData> path{}; ///< Once it has ended.
};

struct CellQuestion {
    CellPathEnds ends{};
    SettingsCopy<GridPathOptions> options{};
    std::optional<GridPathData> path{};
};

/// A request as plain values.
struct RequestRecord {
    std::variant<MeshQuestion, CellQuestion> search;
    std::int32_t priority = 0;
    std::uint64_t turn = 0;
    JobProgress progress{};
    Index floor = 0; ///< Of its mesh.
};

class Requests {
public:
    Result<RequestId> add(const NavMesh& mesh, const PathRequest& request, std::uint64_t turn);
    Result<RequestId> add(const Grid& grid, const CellPathRequest& request, std::uint64_t turn);
    Result<> cancel(RequestId id) { return slots_.remove(id.value) ? Result<>() : stale_request(id); }
    Result<std::optional<Path>> take_path(RequestId id);
    Result<std::optional<GridPath>> take_cell_path(RequestId id);

    /// If meshes `are_behind`, searches on them will begin again.
    [[nodiscard]] Slots<RequestRecord> records(bool are_behind);
    /// The records have been checked, and the ground has caught up.
    void restore(Slots<RequestRecord> records, LiveGround& ground);

    /// Moves all their points out of a frame that is going.
    void put_ashore(Index frame, const Frames& frames);
    void react_to(const GroundChange& change);
    void add_jobs_to(JobQueue& queue);
    /// Calls `visit(id)` for each that has ended since the last call, in the order in which they were made.
    template <class Visit> void report_ended(const Visit& visit) {
        std::erase_if(waiting_, [&](RequestId id) {
            const bool has_ended = slots_.find(id.value)->job().has_ended();
            if (has_ended) {
                visit(id);
            }
            return has_ended;
        });
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots_, waiting_); }

private:
    struct Request {
        std::variant<Owned<MeshJob>, Owned<CellJob>> search;
        std::int32_t priority;
        std::uint64_t turn;

        [[nodiscard]] PathJob& job() const {
            return std::visit([](const auto& held) -> PathJob& { return *held; }, search);
        }

        [[nodiscard]] std::size_t heap_bytes() const {
            return std::visit([](const auto& held) { return heap_bytes_of(held) + held->search_bytes(); }, search);
        }
    };

    static Error stale_request(RequestId id);
    template <class Job, class Found> Result<std::optional<Found>> take(RequestId id, const char* other_call);

    Slots<Request> slots_;
    Vector<RequestId> waiting_; ///< Those that were cancelled stay until the next step.
};

} // namespace wend::detail
