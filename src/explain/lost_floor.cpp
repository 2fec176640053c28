#include "explain/lost_floor.hpp"

#include "explain/wording.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

std::optional<Barrier> find_lost_stairs(const Barrier& barrier, const SurfaceData& baked, double radius,
                                        const TrialBake& trial) {
    const Parameters& parameters = baked.parameters;
    const double rise = std::abs(parameters.up_of(barrier.to) - parameters.up_of(barrier.from));
    double enough = std::min(std::max(2 * parameters.climb, parameters.height / 4), parameters.height / 2);
    const bool is_one_step = barrier.reason == Reason::step && barrier.measure <= enough;
    if (is_one_step || rise <= enough || enough <= parameters.climb) {
        return {};
    }
    const double run = std::min(2 * rise, 8 * parameters.height);
    const Vec3 reach = parameters.compose({run, run}, 0);
    const auto path_with = [&](double climb) -> std::optional<Path> {
        Parameters tried = parameters;
        tried.climb = climb;
        const Vec3& middle = barrier.position;
        const Result<Surface> surface =
            trial.bake_round(tried, offset(reach, middle), offset(offset(reach, {}), middle));
        const Result<NavMesh> mesh = surface ? cut(*surface, radius) : surface.error();
        Result<Path> path = mesh ? mesh->find_path(barrier.from, barrier.to, {.follow_ground = true}) : mesh.error();
        return path && path->status == PathStatus::complete ? std::optional(std::move(*path)) : std::nullopt;
    };
    const double precision = precision_of(parameters);
    std::optional<Path> path = path_with(enough = rounded_up(enough, precision));
    for (double too_low = parameters.climb; path && enough - too_low > 1.5 * precision;) {
        const double middle = rounded_down((too_low + enough) / 2 + precision / 4, precision);
        if (std::optional<Path> found = path_with(middle)) {
            enough = middle;
            path = std::move(found);
        } else {
            too_low = middle;
        }
    }
    if (!path) {
        return {};
    }
    const auto leaves_floor = [&](const Vec3& from, const Vec3& to) {
        return !is_on_surface(baked, between(from, to));
    };
    const auto lost = std::adjacent_find(path->points.begin(), path->points.end(), leaves_floor);
    if (lost == path->points.end()) {
        return {};
    }
    return Barrier{.reason = Reason::step,
                   .position = *lost,
                   .from = barrier.from,
                   .to = barrier.to,
                   .measure = enough,
                   .mends = {{"climb", text(enough)}},
                   .is_checked = true};
}

struct WidestGap {
    double width = 0;
    Vec3 middle{};
};

WidestGap widest_gap_on(const SurfaceData& surface, const Vec3& from, const Vec3& to) {
    const double span = distance_of(from, to);
    const int steps = 1 + static_cast<int>(std::min(32 * span / surface.parameters.cell, 1e4));
    WidestGap widest;
    for (int step = 0, run = 0; step <= steps; ++step) {
        run = is_on_surface(surface, between(from, to, 1.0 * step / steps)) ? 0 : run + 1;
        if (span * run / steps > widest.width) {
            widest = {span * run / steps, between(from, to, (step - run / 2.0) / steps)};
        }
    }
    return widest;
}

// The bake lays floor over gaps under a cell, so the advice is a larger one.
std::optional<Barrier> find_lost_planks(const Barrier& barrier, const Parameters& parameters, double radius,
                                        const TrialBake& trial) {
    Parameters tried = parameters;
    tried.recipe.min_island_area = 0;
    const Result<Surface> planks = trial.bake_round(tried, barrier.from, barrier.to);
    // The chasm may be at its narrowest beside the deck.
    const Vec2d aside = normalized(left_of(parameters.to_lattice(barrier.to) - parameters.to_lattice(barrier.from))) *
                        (parameters.height / 4);
    WidestGap gap{infinity};
    for (int line = -8; planks && line <= 8; ++line) {
        const Vec3 shift = parameters.compose({aside.x * line, aside.y * line}, 0);
        const WidestGap own = widest_gap_on(*planks->data(), offset(shift, barrier.from), offset(shift, barrier.to));
        gap = own.width < gap.width ? own : gap;
    }
    if (gap.width == 0 || gap.width > barrier.measure / 2 || gap.width > parameters.height / 4) {
        return {};
    }
    tried = parameters;
    tried.cell = rounded_up(1.1 * gap.width, precision_of(parameters));
    const auto rescaled = [&](double origin) { return std::floor(origin * parameters.cell / tried.cell); };
    tried.origin = {rescaled(parameters.origin.x), rescaled(parameters.origin.y)};
    const bool opens =
        tried.cell > parameters.cell && trial.opens(tried, radius, {barrier.from, barrier.to},
                                                    distance_of(barrier.from, barrier.to) + 4 * parameters.height);
    Barrier found = barrier;
    found.position = gap.middle;
    found.measure = gap.width;
    found.mends = opens ? std::vector<Mend>{{"cell", text(tried.cell)}} : barrier.mends;
    return found;
}

} // namespace

std::optional<Barrier> find_lost_floor(const Barrier& barrier, const SurfaceData& baked, double radius,
                                       const TrialBake& trial) {
    if (!trial.is_possible() ||
        (barrier.reason != Reason::gap && barrier.reason != Reason::step && !barrier.mends.empty())) {
        return {};
    }
    const std::optional<Barrier> step = find_lost_stairs(barrier, baked, radius, trial);
    const bool has_room_for_planks = barrier.reason == Reason::gap && barrier.measure > 4 * baked.parameters.cell;
    return step || !has_room_for_planks ? step : find_lost_planks(barrier, baked.parameters, radius, trial);
}

} // namespace wend::detail
