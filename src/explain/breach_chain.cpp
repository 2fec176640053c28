#include "explain/breach_chain.hpp"

#include "base/assert.hpp"
#include "explain/wording.hpp"

namespace wend::detail {
namespace {

std::optional<Parameters> settings_for(const BreachFlight& flight, const Parameters& baked, int attempt) {
    std::optional<Parameters> all = baked;
    for (const Breach& breach : flight.breaches) {
        const std::optional<Parameters> own = amended(baked, breach, attempt);
        all = all && own ? combined(*all, *own) : std::nullopt;
    }
    return all;
}

Parameters settings_of_all(std::span<const BreachFlight> flights, const Parameters& baked) {
    Parameters all = baked;
    for (const BreachFlight& flight : flights) {
        all = combined(all, flight.settings.value_or(baked)).value_or(all);
    }
    return all;
}

std::optional<Parameters> least_that_opens(const BreachFlight& flight, const Parameters& baked,
                                           const Parameters& others, double radius, const Trial& trial) {
    for (int attempt = trial.is_possible() ? 0 : 1;; ++attempt) {
        const std::optional<Parameters> own = settings_for(flight, baked, attempt);
        const std::optional<Parameters> all = own ? combined(others, *own) : std::nullopt;
        if (!all) {
            return {};
        }
        if (!trial.is_possible() || trial.opens(*all, radius, flight.ends, flight.length)) {
            return own;
        }
    }
}

// How narrow it is shows only once the settings have made floor of it.
void open_to_smaller_agents(BreachFlight& flight, const Parameters& baked, const Parameters& others, double radius,
                            const Trial& trial) {
    const std::optional<Parameters> own = settings_for(flight, baked, 1);
    const std::optional<Parameters> all = own ? combined(others, *own) : std::nullopt;
    flight.radius = all ? trial.widest_through(*all, radius, flight.ends, flight.length) : std::nullopt;
    flight.settings = flight.radius ? own : std::nullopt;
}

// A higher climb, say, moves the ledge from which an earlier jump starts. It returns false if that spoilt none.
bool drop_one_that_is_spoilt(std::span<BreachFlight> flights, const Parameters& baked, double radius,
                             const Trial& trial) {
    const Parameters all = settings_of_all(flights, baked);
    for (BreachFlight& flight : flights) {
        if (flight.settings && !mends_between(*flight.settings, all).empty() &&
            !trial.opens(all, flight.radius.value_or(radius), flight.ends, flight.length)) {
            flight.settings.reset();
            flight.radius.reset();
            return true;
        }
    }
    return false;
}

} // namespace

bool BreachFlight::needs_link() const {
    return std::any_of(breaches.begin(), breaches.end(),
                       [](const Breach& step) { return step.remedy == Remedy::link; });
}

Barrier BreachFlight::barrier(const Parameters& baked, bool is_checked) const {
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

Vector<BreachFlight> flights_of(const Ladder& ladder, std::span<const Breach> steps, std::span<const Index> way) {
    Vector<BreachFlight> flights;
    for (const Index number : way) {
        const Breach& step = steps[number];
        if (step.remedy == Remedy::nothing || step.remedy == Remedy::radius) {
            continue;
        }
        if (flights.empty() || !ladder.is_stone(step.from.node)) {
            flights.push_back({.hardest = step, .ends = {step.from.position, step.from.position}});
        }
        BreachFlight& flight = flights.back();
        flight.breaches.push_back(step);
        flight.numbers.push_back(number);
        flight.length +=
            distance_of(flight.ends.to, step.from.position) + distance_of(step.from.position, step.to.position);
        flight.ends.to = step.to.position;
        if (step.severity > flight.hardest.severity + 0.05) {
            flight.hardest = step;
        }
    }
    return flights;
}

Vector<Index> find_settings(std::span<BreachFlight> flights, const Parameters& baked, double radius,
                            const Trial& trial) {
    for (BreachFlight& flight : flights) {
        if (!flight.needs_link()) {
            flight.settings = least_that_opens(flight, baked, settings_of_all(flights, baked), radius, trial);
        }
        if (!flight.needs_link() && !flight.settings && trial.is_possible()) {
            open_to_smaller_agents(flight, baked, settings_of_all(flights, baked), radius, trial);
        }
    }
    while (trial.is_possible() && drop_one_that_is_spoilt(flights, baked, radius, trial)) {
    }
    Vector<Index> failed;
    for (const BreachFlight& flight : flights) {
        if ((!flight.settings || flight.radius) && !flight.needs_link()) {
            failed.insert(failed.end(), flight.numbers.begin(), flight.numbers.end());
        }
    }
    return failed;
}

} // namespace wend::detail
