#include "jobs/job_queue.hpp"

#include "base/parallel.hpp"
#include "base/sort.hpp"

#include <tuple>

namespace wend::detail {

JobQueue::Outcome JobQueue::run() {
    quicksort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return a.priority != b.priority ? a.priority > b.priority : a.turn < b.turn;
    });
    work_ = 0;
    upkeep_.allow(credit() / 4); // They make the searches several times as fast.
    upkeep_.pay_for_light_graphs();
    spend(upkeep_.take_work());
    upkeep_.allow(budget_ == 0 ? never : credit() - credit() / 4);
    for (auto first = entries_.begin(); first != entries_.end() && credit() > 0;) {
        const auto end =
            std::find_if(first, entries_.end(), [&](const Entry& entry) { return entry.priority != first->priority; });
        run_priority({first, end});
        first = end;
    }
    upkeep_.allow(credit());
    upkeep_.catch_up();
    upkeep_.pay_for_light_graphs();
    spend(upkeep_.take_work());

    shelve_all_but_a_few();
    const auto waiting = std::count_if(entries_.begin(), entries_.end(), [](const Entry& e) { return !e.has_ended; });
    const std::uint64_t spare = credit();
    account_.spent -= std::min(account_.spent, budget_);
    entries_.clear();
    return {work_, static_cast<std::size_t>(waiting), spare};
}

// Jobs that have been overtaken would each go on holding a search's memory.
void JobQueue::shelve_all_but_a_few() {
    constexpr std::size_t most_holding = 6;
    nearest_.clear();
    for (Entry& entry : entries_) {
        if (entry.job->is_searching()) {
            nearest_.push_back(&entry);
        }
    }
    quicksort(nearest_.begin(), nearest_.end(), [](const Entry* a, const Entry* b) {
        return std::tuple(b->job->work_done(), a->turn) < std::tuple(a->job->work_done(), b->turn);
    });
    for (std::size_t i = most_holding; i < nearest_.size(); ++i) {
        nearest_[i]->job->shelve();
    }
}

// Each urgency has places of its own. Those that have come furthest keep theirs.
void JobQueue::give_places(std::span<Entry> entries) {
    for (const Urgency urgency : {Urgency::order, Urgency::repair, Urgency::review}) {
        const auto has = [&](const Entry& entry, Place place) {
            return entry.place == place && entry.urgency == urgency;
        };
        const auto is_held = [&](const Entry& entry) { return has(entry, Place::held); };
        for (auto held = std::count_if(entries.begin(), entries.end(), is_held); held < 2; ++held) {
            Entry* next = nullptr;
            for (Entry& entry : entries) {
                if (has(entry, Place::in_line) &&
                    (next == nullptr || entry.job->work_done() > next->job->work_done())) {
                    next = &entry;
                }
            }
            if (next != nullptr) {
                next->place = Place::held;
            }
        }
    }
}

void JobQueue::run_priority(std::span<Entry> entries) {
    give_places(entries);
    nearest_.clear();
    for (Entry& entry : entries) {
        nearest_.push_back(&entry);
    }
    quicksort(nearest_.begin(), nearest_.end(), [](const Entry* a, const Entry* b) {
        return std::tie(a->urgency, a->span, a->turn) < std::tie(b->urgency, b->span, b->turn);
    });
    // An order or a repair that is only a little long doesn't wait for its turn.
    constexpr std::uint64_t a_little_long = 25'000;
    const auto is_short = [](const Entry* entry) {
        return !entry->has_ended &&
               (entry->place == Place::unneeded || (entry->place == Place::held && entry->urgency != Urgency::review &&
                                                    entry->job->work_done() < a_little_long));
    };
    auto nearest = nearest_.begin();
    auto oldest = entries.begin();
    std::uint64_t for_nearest = 0;
    std::uint64_t for_oldest = 0;
    while (credit() > 0) {
        nearest = std::find_if(nearest, nearest_.end(), is_short);
        oldest = std::find_if(oldest, entries.end(), [](const Entry& entry) { return !entry.has_ended; });
        if (oldest == entries.end()) {
            return;
        }
        round_.clear();
        if (nearest != nearest_.end() && for_nearest <= 3 * for_oldest) {
            std::uint64_t allowed = credit() - credit() / 4;
            for (auto next = nearest; next != nearest_.end() && (!is_short(*next) || add_to_round(**next, allowed));) {
                ++next;
            }
            for_nearest += run_round(entries);
        } else {
            std::uint64_t allowed = nearest != nearest_.end() ? std::min(credit(), budget_ / 4 + 1) : credit();
            for (auto next = oldest; next != entries.end() && (next->has_ended || next->place == Place::in_line ||
                                                               add_to_round(*next, allowed));) {
                ++next;
            }
            for_oldest += run_round(entries);
        }
    }
}

// False once the round is full.
bool JobQueue::add_to_round(Entry& entry, std::uint64_t& allowed) {
    constexpr std::uint64_t slices_in_a_step = 8;
    round_.push_back(&entry);
    if (budget_ == 0) {
        entry.work = never;
        return round_.size() < run_length;
    }
    entry.work = entry.job->allowance(std::min(allowed, budget_ / slices_in_a_step + 1));
    allowed -= std::min(allowed, entry.work);
    return allowed > 0;
}

std::uint64_t JobQueue::run_round(std::span<Entry> entries) {
    const std::uint64_t before = work_;
    // Tables may have used up the credit.
    for (std::size_t i = 0; i < round_.size(); ++i) {
        upkeep_.allow_at_most(credit());
        round_[i]->job->prepare(upkeep_);
        spend(upkeep_.take_work());
        round_.resize(credit() > 0 ? round_.size() : i + 1);
    }
    for (std::uint64_t left = credit(); Entry * entry : round_) {
        left = budget_ == 0 ? never : left;
        entry->work = entry->work > budget_ ? entry->work : std::clamp<std::uint64_t>(left, 1, entry->work);
        left -= std::min(left, entry->work);
    }
    parallel_for(scheduler_, count(round_),
                 [this](Index i) { round_[i]->work = round_[i]->job->advance(round_[i]->work); });
    bool have_places_changed = false;
    for (Entry* entry : round_) {
        spend(entry->work + 1);
        entry->has_ended = entry->job->has_ended();
        if (is_long(*entry->job) == (entry->place == Place::unneeded)) {
            entry->place = entry->place == Place::unneeded ? Place::in_line : Place::unneeded;
            have_places_changed = true;
        }
    }
    if (have_places_changed) {
        give_places(entries);
        for (Entry* entry : round_) {
            entry->place == Place::in_line ? entry->job->shelve() : void();
        }
    }
    return work_ - before;
}

} // namespace wend::detail
