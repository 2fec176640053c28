#include "jobs/path_job.hpp"

#include "base/index.hpp"

namespace wend::detail {

std::uint64_t PathJob::allowance(std::uint64_t slice) const {
    return is_outdated() ? std::max(slice, 2 * work_done_) : slice;
}

std::uint64_t PathJob::advance(std::uint64_t allowance) {
    constexpr std::uint64_t work_of_beginning = 40; // Finding the ends, and writing the path.
    const bool begins = state_ == State::waiting || is_outdated();
    if (begins || state_ == State::resuming) {
        state_ = State::searching;
        is_question_new_ = false;
        revision_ = revision_of_ground();
        work_done_ = begins ? 0 : work_done_;
        begin();
    }
    const bool ends = search(work_done_ + std::min(allowance, never - work_done_));
    const std::uint64_t spent = work() - std::min(work(), work_done_);
    work_done_ += spent;
    if (ends) {
        end();
    }
    return spent + (begins ? work_of_beginning : 0);
}

void PathJob::drop() {
    release();
    state_ = State::waiting;
    work_done_ = 0;
}

JobProgress PathJob::progress() const {
    return has_begun() && !has_ended() ? JobProgress{true, is_outdated(), work_done_} : JobProgress{};
}

void PathJob::resume(const JobProgress& progress) {
    if (progress.is_searching) {
        state_ = State::resuming;
        is_question_new_ = progress.is_outdated;
        revision_ = revision_of_ground();
        work_done_ = progress.work_done;
    }
}

} // namespace wend::detail
