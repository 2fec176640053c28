#include "jobs/path_job.hpp"

#include "base/index.hpp"

namespace wend::detail {

std::uint64_t PathJob::allowance(std::uint64_t slice) const {
    return std::max({slice, grant_, is_outdated() && losses_ > most_losses ? 2 * work_done_ : 0});
}

std::uint64_t PathJob::advance(std::uint64_t allowance) {
    std::uint64_t spent = 0;
    Outcome outcome{Outcome::Kind::goes_on};
    while (outcome.kind == Outcome::Kind::goes_on && spent < allowance) {
        if (const bool begins = state_ == State::waiting || is_outdated(); begins || state_ == State::shelved) {
            if (begins && std::exchange(work_done_, 0) > 0 && losses_ <= most_losses) {
                ++losses_;
            }
            state_ = State::searching;
            must_begin_ = false;
            const std::uint64_t work = begin();
            revision_ = revision_of_ground();
            spent += begins ? work : 0;
        }
        const std::uint64_t before = work_done_;
        std::uint64_t work = 0;
        const std::uint64_t left = std::max<std::uint64_t>(1, allowance - std::min(spent, allowance));
        outcome = search(before + std::min(left, never - before), work);
        spent += work - std::min(work, before) + outcome.other_work;
        must_begin_ = outcome.kind == Outcome::Kind::goes_on;
        work_done_ = outcome.kind == Outcome::Kind::paused ? std::max(work, before) : 0;
    }
    if (must_begin_) {
        release();
    }
    return spent;
}

void PathJob::shelve() {
    if (state_ == State::searching) {
        release();
        state_ = State::shelved;
    }
}

void PathJob::drop() {
    release();
    enter(Stage::direct);
    state_ = State::waiting;
    work_done_ = grant_ = 0;
    losses_ = 0;
}

void PathJob::end(Quality quality) {
    drop();
    state_ = State::ended;
    quality_ = quality;
}

void PathJob::ask_again() {
    constexpr std::uint64_t most_grant = std::uint64_t{1} << 40U;
    const std::uint64_t grant = has_ended() ? 0 : std::min(has_begun() ? 2 * grant_ + 32 : grant_, most_grant);
    drop();
    grant_ = grant;
}

void PathJob::start_over() {
    enter(Stage::direct);
    must_begin_ = true;
}

void PathJob::enter(Stage stage) {
    stage_ = stage;
    itinerary_ = stage == Stage::windows ? make_owned<Itinerary>() : nullptr;
}

JobProgress PathJob::progress() const {
    if (!has_begun() || has_ended()) {
        return {.grant = grant_};
    }
    return {true,
            is_outdated(),
            work_done_,
            losses_,
            grant_,
            stage_,
            itinerary_ ? std::optional(*itinerary_) : std::nullopt,
            aim_};
}

void PathJob::resume(JobProgress progress) {
    grant_ = progress.grant;
    if (progress.is_searching) {
        state_ = State::shelved;
        must_begin_ = progress.is_outdated;
        work_done_ = progress.work_done;
        losses_ = progress.losses;
        aim_ = progress.aim;
        enter(progress.stage);
        if (itinerary_ && progress.itinerary) {
            *itinerary_ = std::move(*progress.itinerary);
        }
        revision_ = revision_of_ground();
    }
}

} // namespace wend::detail
