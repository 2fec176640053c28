// Paths for the game, at once or within the steps' budget.
#pragma once

#include "filter.hpp"
#include "ground.hpp"
#include "mailbox.hpp"

namespace wend_unreal {

struct PathQuery {
    Vec3 from{};
    Vec3 to{};
    double radius = 0;
    Filter filter{};
};

struct Path {
    std::vector<Vec3> points{}; ///< None if there is no path at all.
    double length = 0;
    bool is_partial = false;
};

Path find_path(Ground& ground, const PathQuery& query);

/// Each request posts exactly one answer.
class PathRequests {
public:
    using Done = std::function<void(const Path&)>;

    explicit PathRequests(Mailbox& mailbox) : mailbox_(mailbox) {}

    void add(const PathQuery& query, Done done) { requests_.push_back({query, std::move(done), {}}); }
    bool are_waiting() const { return !requests_.empty(); }
    /// They begin again on the next ground.
    void leave_ground();
    /// Without ground, all fail.
    void before_step(Ground* ground);
    void on_ready(Ground& ground, wend_request_id id);

private:
    struct Request {
        PathQuery query;
        Done done; ///< Empty once it is answered.
        wend_request_id id;
    };

    void finish(Request& request, Path path);

    Mailbox& mailbox_;
    std::vector<Request> requests_;
};

} // namespace wend_unreal
