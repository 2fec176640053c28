// A search that is spread over the steps of a world.
#pragma once

#include <cstdint>

namespace wend::detail {

/// How far a search has come. Pausing doesn't alter a search, so this is enough to take it up again.
struct JobProgress {
    bool is_searching = false;
    bool is_outdated = false;
    std::uint64_t work_done = 0;
};

class PathJob {
public:
    PathJob() = default;
    PathJob(const PathJob&) = delete;
    PathJob(PathJob&&) = delete;
    PathJob& operator=(const PathJob&) = delete;
    PathJob& operator=(PathJob&&) = delete;
    virtual ~PathJob() = default;

    /// The work that it needs to be allowed next. It begins again whenever the ground or its question changes, and then
    /// gets twice the work that it lost, so that it ends however often that happens.
    [[nodiscard]] std::uint64_t allowance(std::uint64_t slice) const;
    /// Returns the work that it did, which may be a little more.
    std::uint64_t advance(std::uint64_t allowance);
    [[nodiscard]] bool has_begun() const { return state_ != State::waiting; }
    [[nodiscard]] bool has_ended() const { return state_ == State::ended; }
    /// Gives up its working memory until it is next advanced.
    void drop();

    [[nodiscard]] JobProgress progress() const;
    /// For a job that has just been asked. Its next `advance` repeats the work done, and doesn't count it.
    void resume(const JobProgress& progress);

protected:
    void end() {
        drop();
        state_ = State::ended;
    }
    void ask_again() {
        if (state_ == State::ended) {
            drop();
        }
        is_question_new_ = true;
    }

private:
    enum class State : std::uint8_t { waiting, resuming, searching, ended };

    [[nodiscard]] bool is_outdated() const { return is_question_new_ || revision_ != revision_of_ground(); }

    [[nodiscard]] virtual std::uint64_t revision_of_ground() const = 0;
    virtual void begin() = 0;
    /// Until its work since `begin` has about reached `pause`. True once it has written its path.
    virtual bool search(std::uint64_t pause) = 0;
    [[nodiscard]] virtual std::uint64_t work() const = 0;
    virtual void release() = 0;

    State state_ = State::waiting;
    bool is_question_new_ = false;
    std::uint64_t revision_ = 0;
    std::uint64_t work_done_ = 0;
};

} // namespace wend::detail
