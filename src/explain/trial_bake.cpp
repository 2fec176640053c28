#include "explain/trial_bake.hpp"

#include "explain/wording.hpp"
#include "surface/surface_data.hpp"

#include <utility>

namespace wend::detail {

std::optional<Parameters> amended(Parameters parameters, const Breach& breach, int attempt) {
    constexpr std::array spares{0.0, 0.04, 0.12, 0.3};
    if (std::cmp_greater_equal(attempt, spares.size())) {
        return {};
    }
    const double spare = spares[static_cast<std::size_t>(attempt)];
    const double precision = precision_of(parameters);
    // Samples may stand a little further from the edges than the outline does.
    const auto raise = [&](double& setting, double needed) {
        setting = std::max(setting, rounded_up(needed * (1 + spare) + precision / 2, precision));
    };
    Recipe& recipe = parameters.recipe;
    if (breach.remedy == Remedy::climb) {
        raise(parameters.climb, std::max(breach.measure, parameters.climb));
    } else if (breach.remedy == Remedy::slope) {
        parameters.slope =
            std::min(85.0, rounded_up(std::max(breach.measure, parameters.slope) + 0.05 + 40 * spare, 1));
    } else if (breach.remedy == Remedy::height) {
        parameters.height =
            rounded_down(std::min(breach.measure, parameters.height) * (1 - spare) - precision / 2, precision);
    } else if (breach.remedy == Remedy::jump) {
        raise(recipe.jump_distance, breach.measure);
    }
    if (breach.remedy >= Remedy::drop && breach.drop > parameters.climb) {
        raise(recipe.drop_height, breach.drop);
    }
    return check(parameters) ? std::optional(parameters) : std::nullopt;
}

std::optional<Parameters> combined(Parameters first, const Parameters& second) {
    first.climb = std::max(first.climb, second.climb);
    first.slope = std::max(first.slope, second.slope);
    first.height = std::min(first.height, second.height);
    first.recipe.jump_distance = std::max(first.recipe.jump_distance, second.recipe.jump_distance);
    first.recipe.drop_height = std::max(first.recipe.drop_height, second.recipe.drop_height);
    return check(first) ? std::optional(first) : std::nullopt;
}

std::vector<Mend> mends_between(const Parameters& before, const Parameters& after) {
    const std::initializer_list<std::tuple<const char*, double, double>> settings{
        {"climb", before.climb, after.climb},
        {"slope", before.slope, after.slope},
        {"height", before.height, after.height},
        {"jump_distance", before.recipe.jump_distance, after.recipe.jump_distance},
        {"drop_height", before.recipe.drop_height, after.recipe.drop_height},
        {"min_island_area", before.recipe.min_island_area, after.recipe.min_island_area}};
    std::vector<Mend> mends;
    for (const auto& [name, old, changed] : settings) {
        if (old != changed) {
            mends.push_back({name, text(changed)});
        }
    }
    if (before.recipe.faces != after.recipe.faces) {
        mends.push_back({"faces", "both"});
    }
    return mends;
}

Result<Surface> TrialBake::bake_round(const Parameters& parameters, const Vec3& from, const Vec3& to) const {
    const Vec2 a = parameters.horizontal_of(from);
    const Vec2 b = parameters.horizontal_of(to);
    const double margin = 2 * parameters.height;
    const Region region{{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
                        {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin}};
    return rebake(Surface(make_surface_data(parameters_of_floor(parameters, 0), {})), *level_, region, scheduler_);
}

bool TrialBake::passes(const Surface& surface, double radius, const PathEnds& ends, double direct_length) const {
    const Result<NavMesh> mesh = cut(surface, radius, scheduler_);
    const Result<Path> path =
        mesh ? mesh->find_path(ends.from, ends.to, {.snap_distance = surface.info().cell}) : mesh.error();
    return path && path->status == PathStatus::complete && path->plan_length <= 1.5 * direct_length + 2 * radius;
}

bool TrialBake::opens(const Parameters& parameters, double radius, const PathEnds& ends, double direct_length) const {
    const Result<Surface> surface = bake_round(parameters, ends.from, ends.to);
    return surface && passes(*surface, radius, ends, direct_length);
}

std::optional<double> TrialBake::widest_through(const Parameters& parameters, double radius, const PathEnds& ends,
                                                double direct_length) const {
    const Result<Surface> surface = bake_round(parameters, ends.from, ends.to);
    const double quantum = radius_quantum(parameters);
    const auto fits = [&](std::int64_t quanta) {
        return passes(*surface, static_cast<double>(quanta) * quantum, ends, direct_length);
    };
    std::int64_t narrow = std::llround(0.3 * radius / quantum);
    if (!surface || !fits(narrow)) {
        return {};
    }
    for (std::int64_t too_wide = std::llround(radius / quantum) + 1; too_wide - narrow > 1;) {
        const std::int64_t middle = (narrow + too_wide) / 2;
        (fits(middle) ? narrow : too_wide) = middle;
    }
    return static_cast<double>(narrow) * quantum;
}

} // namespace wend::detail
