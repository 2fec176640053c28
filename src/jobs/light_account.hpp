// Decides when a world's searches may use a filter's light graph (path/prepared_mesh.hpp).
//
// What mending that takes depends on the edits and queries before, which a snapshot doesn't hold. So after any change
// the world pays what making it anew would take, which depends on the ground alone and is never less.
#pragma once

#include "base/filter.hpp"

#include <wend/scheduler.hpp>

#include <memory>

namespace wend::detail {

class PreparedMesh;
struct SharedMesh;

struct LightRecord {
    double calm = 0;        ///< Seconds since the ground changed.
    std::uint64_t paid = 0; ///< Since then.
    bool is_paid = false;
};

class LightAccount {
public:
    LightAccount() = default;
    explicit LightAccount(const LightRecord& record) : record_(record) {}

    /// Outside a step: makes the graph, for nothing.
    void open(const SharedMesh& mesh, FilterView filter, const Scheduler& scheduler);
    /// The same if the record says that any of it was paid for.
    void catch_up(const SharedMesh& mesh, FilterView filter, const Scheduler& scheduler);

    void note_change() { record_ = {}; }
    void age(double seconds) { record_.calm += seconds; }
    /// Returns the work that it counts, which at first may be more than it is allowed.
    std::uint64_t pay(const SharedMesh& mesh, FilterView filter, std::uint64_t allowed);

    /// Null until it is paid for.
    [[nodiscard]] PreparedMesh* prepared() const { return record_.is_paid ? prepared_.get() : nullptr; }
    [[nodiscard]] const LightRecord& record() const { return record_; }

private:
    // Where the ground changes more often, the work would be in vain.
    static constexpr double least_calm = 1.25;

    LightRecord record_{.calm = least_calm};
    std::shared_ptr<PreparedMesh> prepared_;
};

} // namespace wend::detail
