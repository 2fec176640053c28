#include "explain/lost_stairs.hpp"

#include "explain/wording.hpp"
#include "surface/surface_walk.hpp"

namespace wend::detail {

std::optional<Barrier> find_lost_stairs(const Barrier& barrier, const SurfaceData& baked, double radius,
                                        const TrialBake& trial) {
    const Parameters& parameters = baked.parameters;
    const double rise = std::abs(parameters.up_of(barrier.to) - parameters.up_of(barrier.from));
    double enough = std::min(std::max(2 * parameters.climb, parameters.height / 4), parameters.height / 2);
    if (!trial.is_possible() || rise <= enough || enough <= parameters.climb) {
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

} // namespace wend::detail
