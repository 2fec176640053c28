// Shares each step's budget of work among path jobs and the upkeep of their tables, in the same way on any number of
// threads.
//
// Within one priority, three quarters go to the most urgent and nearest, and the rest to those who have waited longest.
// Only a few long searches hold memory at once.
#pragma once

#include "jobs/path_job.hpp"
#include "jobs/upkeep.hpp"

#include <wend/scheduler.hpp>

namespace wend::detail {

enum class Urgency : std::uint8_t {
    order,  ///< Somebody waits for it.
    repair, ///< An agent walks a spoilt path meanwhile,
    review, ///< or a sound one.
};

class JobQueue {
public:
    /// `budget` is 0 for no limit.
    JobQueue(std::uint64_t budget, const Scheduler& scheduler)
        : budget_(budget), scheduler_(scheduler), upkeep_(scheduler) {}

    [[nodiscard]] Upkeep& upkeep() { return upkeep_; }

    [[nodiscard]] std::uint64_t next_turn() const { return account_.turns + 1; }
    std::uint64_t take_turn() { return ++account_.turns; }
    /// For the next `run` only.
    void add(PathJob& job, std::int32_t priority, Urgency urgency, std::uint64_t turn) {
        entries_.push_back(
            {&job, priority, urgency, turn, job.span(), is_long(job) ? Place::in_line : Place::unneeded});
    }
    struct Outcome {
        std::uint64_t work = 0;
        std::size_t waiting = 0; ///< Jobs that haven't ended.
        std::uint64_t spare = 0; ///< Of the budget.
    };
    Outcome run();

    /// For work outside `run`, which the next one pays for.
    [[nodiscard]] bool has_credit() const { return budget_ == 0 || account_.spent < budget_; }
    void charge(std::uint64_t work) { account_.spent += budget_ == 0 ? 0 : work; }

    /// A step that has recut the ground searches less, but never not at all.
    void charge_for_ground(std::uint64_t work) { charge(std::min(work, credit() - credit() / 8)); }

    /// All that it keeps from one run to the next, besides the upkeep.
    struct Account {
        std::uint64_t turns = 0;
        std::uint64_t spent = 0; ///< Beyond the budgets of the steps before.
    };
    [[nodiscard]] Account& account() { return account_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(entries_, nearest_, round_, upkeep_); }

private:
    /// Among the long searches.
    enum class Place : std::uint8_t { unneeded, in_line, held };
    struct Entry {
        PathJob* job;
        std::int32_t priority;
        Urgency urgency;
        std::uint64_t turn;
        double span;
        Place place;
        bool has_ended = false;
        std::uint64_t work = 0; ///< What it is allowed in a round, and then what it did.
    };

    static bool is_long(const PathJob& job) { return job.work_done() >= 3000; }
    [[nodiscard]] std::uint64_t credit() const {
        return budget_ == 0 ? never : budget_ - std::min(budget_, account_.spent);
    }
    void spend(std::uint64_t work) {
        charge(work);
        work_ += work;
    }
    void run_priority(std::span<Entry> entries);
    void shelve_all_but_a_few();
    static void give_places(std::span<Entry> entries);
    bool add_to_round(Entry& entry, std::uint64_t& allowed);
    std::uint64_t run_round(std::span<Entry> entries);

    std::uint64_t budget_;
    Scheduler scheduler_;
    Account account_;
    Upkeep upkeep_;
    std::uint64_t work_ = 0; ///< Of this run.
    Vector<Entry> entries_;
    Vector<Entry*> nearest_;
    Vector<Entry*> round_;
};

} // namespace wend::detail
