#include "explain/breach_chain.hpp"

#include "base/assert.hpp"
#include "explain/wording.hpp"

namespace wend::detail {
namespace {

std::optional<Parameters> settings_for(const BreachChain& chain, const Parameters& baked, int attempt) {
    std::optional<Parameters> all = baked;
    for (const Breach& breach : chain.breaches) {
        const std::optional<Parameters> own = amended(baked, breach, attempt);
        all = all && own ? combined(*all, *own) : std::nullopt;
    }
    return all;
}

Parameters settings_of_all(std::span<const BreachChain> chains, const Parameters& baked) {
    Parameters all = baked;
    for (const BreachChain& chain : chains) {
        all = combined(all, chain.settings.value_or(baked)).value_or(all);
    }
    return all;
}

std::optional<Parameters> least_that_opens(const BreachChain& chain, const Parameters& baked, const Parameters& others,
                                           double radius, const TrialBake& trial) {
    for (int attempt = trial.is_possible() ? 0 : 1;; ++attempt) {
        const std::optional<Parameters> own = settings_for(chain, baked, attempt);
        const std::optional<Parameters> all = own ? combined(others, *own) : std::nullopt;
        if (!all) {
            return {};
        }
        if (!trial.is_possible() || trial.opens(*all, radius, chain.ends, chain.length)) {
            return own;
        }
    }
}

// How narrow it is shows only once the settings have made floor of it.
void open_to_smaller_agents(BreachChain& chain, const Parameters& baked, const Parameters& others, double radius,
                            const TrialBake& trial) {
    const std::optional<Parameters> own = settings_for(chain, baked, 1);
    const std::optional<Parameters> all = own ? combined(others, *own) : std::nullopt;
    chain.radius = all ? trial.widest_through(*all, radius, chain.ends, chain.length) : std::nullopt;
    chain.settings = chain.radius ? own : std::nullopt;
}

// A higher climb, say, moves the ledge from which an earlier jump starts. It returns false if that spoilt none.
bool drop_one_that_is_spoilt(std::span<BreachChain> chains, const Parameters& baked, double radius,
                             const TrialBake& trial) {
    const Parameters all = settings_of_all(chains, baked);
    for (BreachChain& chain : chains) {
        if (chain.settings && !mends_between(*chain.settings, all).empty() &&
            !trial.opens(all, chain.radius.value_or(radius), chain.ends, chain.length)) {
            chain.settings.reset();
            chain.radius.reset();
            return true;
        }
    }
    return false;
}

} // namespace

bool BreachChain::needs_link() const {
    return std::any_of(breaches.begin(), breaches.end(),
                       [](const Breach& step) { return step.remedy == Remedy::link; });
}

Barrier BreachChain::barrier(const Parameters& baked, bool is_checked) const {
    WEND_ASSERT(!breaches.empty() && numbers.size() == breaches.size());
    if (!settings && breaches.size() > 1 &&
        distance_of(ends.from, ends.to) > 2 * baked.height) { // No one of them accounts for so long a link.
        return {.reason = Reason::gap,
                .position = between(ends.from, ends.to),
                .from = ends.from,
                .to = ends.to,
                .measure = distance_on_ground(baked, ends.from, ends.to),
                .is_checked = true};
    }
    const double rise = std::abs(baked.up_of(ends.to) - baked.up_of(ends.from));
    if (!settings && hardest.reason == Reason::step && rise <= baked.climb && hardest.measure >= baked.height / 2 &&
        breaches.front().drop < 0 && breaches.size() > 1) { // Up onto its top, and down again.
        return {.reason = Reason::wall,
                .position = between(ends.from, ends.to),
                .from = ends.from,
                .to = ends.to,
                .measure = distance_on_ground(baked, breaches.front().position, breaches.back().position),
                .is_checked = true};
    }
    std::vector<Mend> mends = mends_between(baked, settings.value_or(baked));
    if (radius) {
        mends.push_back(radius_mend(*radius, baked));
    }
    return {.reason = hardest.reason,
            .position = hardest.position,
            .from = ends.from,
            .to = ends.to,
            .measure = hardest.measure,
            .mends = std::move(mends),
            .is_checked = is_checked || !settings};
}

Vector<BreachChain> chains_of(const RadiusLadder& ladder, std::span<const Breach> steps, std::span<const Index> way) {
    Vector<BreachChain> chains;
    for (const Index number : way) {
        const Breach& step = steps[number];
        if (step.remedy == Remedy::nothing || step.remedy == Remedy::radius) {
            continue;
        }
        if (chains.empty() || !ladder.is_stepping_stone(step.from.node)) {
            chains.push_back({.hardest = step, .ends = {step.from.position, step.from.position}});
        }
        BreachChain& chain = chains.back();
        chain.breaches.push_back(step);
        chain.numbers.push_back(number);
        chain.length +=
            distance_of(chain.ends.to, step.from.position) + distance_of(step.from.position, step.to.position);
        chain.ends.to = step.to.position;
        if (step.severity > chain.hardest.severity + 0.05) {
            chain.hardest = step;
        }
    }
    return chains;
}

Vector<Index> find_settings(std::span<BreachChain> chains, const Parameters& baked, double radius,
                            const TrialBake& trial) {
    for (BreachChain& chain : chains) {
        if (!chain.needs_link()) {
            chain.settings = least_that_opens(chain, baked, settings_of_all(chains, baked), radius, trial);
        }
        if (!chain.needs_link() && !chain.settings && trial.is_possible()) {
            open_to_smaller_agents(chain, baked, settings_of_all(chains, baked), radius, trial);
        }
    }
    while (trial.is_possible() && drop_one_that_is_spoilt(chains, baked, radius, trial)) {
    }
    Vector<Index> failed;
    for (const BreachChain& chain : chains) {
        if ((!chain.settings || chain.radius) && !chain.needs_link()) {
            failed.insert(failed.end(), chain.numbers.begin(), chain.numbers.end());
        }
    }
    return failed;
}

} // namespace wend::detail
