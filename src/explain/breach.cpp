#include "explain/breach.hpp"

#include "base/trigonometry.hpp"

namespace wend::detail {
namespace {

struct Finding {
    Reason reason;
    double measure;
};

bool is_obstruction(const BreachSide& breach_side) {
    return breach_side.cause == EdgeCause::wall || breach_side.cause == EdgeCause::step;
}

std::optional<Finding> find_slope(const BreachSide& low, const BreachSide& high, double width, double rise,
                                  const Parameters& parameters) {
    const bool is_ridge_or_ramp =
        low.cause == EdgeCause::slope && !is_obstruction(high) && high.cause != EdgeCause::headroom;
    if (!is_ridge_or_ramp) {
        return {};
    }
    const double angle = std::max(low.measure, high.cause == EdgeCause::slope ? high.measure : 0);
    // The ground between may be steeper than at either end.
    const double mean = rise > parameters.climb ? degrees_of_slope(rise - parameters.climb, width) : 0;
    const bool falls_short = high.cause == EdgeCause::ledge && rise < width * tangent_of_degrees(angle) / 3;
    return mean < 80 && !falls_short ? std::optional(Finding{Reason::slope, std::max(angle, mean)}) : std::nullopt;
}

Finding find_cause(const BreachSide& low, const BreachSide& high, const Parameters& parameters) {
    const double width = distance_on_ground(parameters, low.position, high.position);
    const double rise = parameters.up_of(high.position) - parameters.up_of(low.position);
    const bool is_walkable = rise <= parameters.climb + width * tangent_of_degrees(parameters.slope);
    if (is_walkable && low.cause == EdgeCause::headroom && high.cause == EdgeCause::headroom) {
        return {Reason::headroom, std::min(low.measure, high.measure)};
    }
    if (const std::optional<Finding> slope = find_slope(low, high, width, rise, parameters)) {
        return *slope;
    }
    if (high.cause == EdgeCause::ledge && rise > parameters.climb) {
        if (width <= 2 * parameters.cell) {
            return {Reason::step, rise};
        }
        // Treads that are too small to be kept leave only the first riser and the last.
        if (is_obstruction(low) && low.measure < rise && high.measure < rise && width < 4 * rise && rise < 2 * width) {
            return {Reason::step, std::max(low.measure, high.measure)};
        }
    }
    if (high.cause == EdgeCause::ledge && !is_obstruction(low)) {
        return {Reason::gap, width};
    }
    const double hurdle = std::max({low.measure, high.measure, rise});
    if (is_obstruction(low) && is_obstruction(high) && hurdle < parameters.height && width <= parameters.height) {
        return {Reason::step, hurdle};
    }
    return {Reason::wall, width};
}

void choose_for_step(Breach& breach, const Parameters& parameters) {
    const bool is_sheer = breach.drop > 0 && breach.measure <= breach.drop;
    if (is_sheer && breach.drop > std::max(2 * parameters.climb, parameters.height / 2)) {
        breach.remedy = Remedy::drop;
        breach.severity = 0.5 + breach.drop / parameters.height;
    } else if (breach.measure < 0.9 * parameters.height) {
        breach.remedy = Remedy::climb;
        breach.severity =
            std::max(0.0, breach.measure - parameters.climb) / std::max(parameters.climb, parameters.height / 8);
    } else {
        breach.severity = 3 + breach.measure / parameters.height;
    }
}

void choose_remedy(Breach& breach, const Parameters& parameters) {
    const double measure = breach.measure;
    breach.severity = 8 + (measure + std::abs(breach.drop)) / parameters.height;
    if (breach.reason == Reason::step) {
        choose_for_step(breach, parameters);
    } else if (breach.reason == Reason::slope) {
        breach.remedy = Remedy::slope;
        breach.severity = 2 * std::max(0.0, measure - parameters.slope) / (90 - measure);
    } else if (breach.reason == Reason::headroom && measure > 1.25 * parameters.climb + parameters.cell) {
        breach.remedy = Remedy::height;
        breach.severity = 2 * std::max(0.0, parameters.height / measure - 1);
    } else if (breach.reason == Reason::gap) {
        const bool can_jump = parameters.recipe.is_baked() && -breach.drop <= parameters.climb &&
                              measure < max_jump_cells * parameters.cell / 2;
        breach.remedy = can_jump ? Remedy::jump : Remedy::link;
        breach.severity = (can_jump ? 0.5 : 4) + (measure + std::abs(breach.drop)) / parameters.height;
    }
}

} // namespace

Breach judge_breach(const BreachSide& from, const BreachSide& to, const Parameters& parameters, bool is_grid) {
    const double drop = parameters.up_of(from.position) - parameters.up_of(to.position);
    // An exact floor or a drawn navmesh doesn't say what its holes stand for.
    Finding finding{is_grid ? Reason::wall : Reason::gap, distance_on_ground(parameters, from.position, to.position)};
    if (parameters.recipe.is_baked()) {
        finding = drop > 0 ? find_cause(to, from, parameters) : find_cause(from, to, parameters);
    }
    const bool is_midway = finding.reason != Reason::step && finding.reason != Reason::headroom;
    Breach breach{.from = from.stand,
                  .to = to.stand,
                  .position = is_midway ? between(from.position, to.position) : from.position,
                  .reason = finding.reason,
                  .measure = finding.measure,
                  .drop = drop};
    choose_remedy(breach, parameters);
    return breach;
}

} // namespace wend::detail
