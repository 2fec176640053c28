// Shares each step's budget of work among path jobs, in the same way on any number of threads.
#pragma once

#include "jobs/path_job.hpp"

#include "base/heap_bytes.hpp"
#include <wend/scheduler.hpp>

namespace wend::detail {

class JobQueue {
public:
    /// `budget` is 0 for no limit.
    JobQueue(std::uint64_t budget, const Scheduler& scheduler) : budget_(budget), scheduler_(scheduler) {}

    /// Jobs of one priority begin in the order of their turns.
    [[nodiscard]] std::uint64_t next_turn() const { return account_.turns + 1; }
    std::uint64_t take_turn() { return ++account_.turns; }
    /// For the next `run` only.
    void add(PathJob& job, std::int32_t priority, std::uint64_t turn) { entries_.push_back({&job, priority, turn}); }
    struct Outcome {
        std::uint64_t work = 0;
        std::size_t waiting = 0; ///< Jobs that haven't ended.
    };
    Outcome run();

    /// All that it keeps from one run to the next.
    struct Account {
        std::uint64_t turns = 0;
        std::uint64_t spent = 0; ///< Beyond the budgets of the steps before.
    };
    [[nodiscard]] Account& account() { return account_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(entries_); }

private:
    struct Entry {
        PathJob* job;
        std::int32_t priority;
        std::uint64_t turn;
        std::uint64_t work = 0; ///< What it is allowed in a round, and then what it did.
    };

    void run_round(std::uint64_t credit);

    std::uint64_t budget_;
    Scheduler scheduler_;
    Account account_;
    Vector<Entry> entries_; ///< The most urgent comes last.
};

} // namespace wend::detail
