#include "jobs/job_queue.hpp"

#include "base/parallel.hpp"

namespace wend::detail {

JobQueue::Outcome JobQueue::run() {
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return a.priority != b.priority ? a.priority < b.priority : a.turn > b.turn;
    });
    Outcome outcome;
    if (budget_ == 0) {
        parallel_for(scheduler_, count(entries_),
                     [this](Index i) { entries_[i].work = entries_[i].job->advance(never); });
        for (; !entries_.empty(); entries_.pop_back()) {
            outcome.work += entries_.back().work;
        }
    }
    const std::uint64_t debt = account_.spent;
    while (!entries_.empty() && account_.spent < budget_) {
        run_round(budget_ - account_.spent);
    }
    outcome.work += account_.spent - debt;
    outcome.waiting = entries_.size();
    account_.spent -= std::min(account_.spent, budget_);
    entries_.clear();
    return outcome;
}

// The most urgent jobs each get a slice, as many as there is credit for.
void JobQueue::run_round(std::uint64_t credit) {
    constexpr std::uint64_t slices_in_a_step = 32;
    const std::uint64_t slice = std::max<std::uint64_t>(1, budget_ / slices_in_a_step);
    Index first = count(entries_);
    for (std::uint64_t allowed = 0;
         first > 0 && allowed < credit && entries_[first - 1].priority == entries_.back().priority;) {
        Entry& entry = entries_[--first];
        entry.work = entry.job->allowance(slice);
        allowed += entry.work;
    }
    parallel_for(scheduler_, count(entries_) - first, [&](Index i) {
        Entry& entry = entries_[first + i];
        entry.work = entry.job->advance(entry.work);
    });
    const auto round = entries_.begin() + first;
    std::for_each(round, entries_.end(), [this](const Entry& entry) { account_.spent += entry.work; });
    entries_.erase(std::remove_if(round, entries_.end(), [](const Entry& entry) { return entry.job->has_ended(); }),
                   entries_.end());
}

} // namespace wend::detail
