// LiveGround's lines of sight. Each placed surface and platform has its own, and the ray is taken to that.
#include "base/sort.hpp"
#include "world/live_ground.hpp"

namespace wend::detail {
namespace {

SightHit moved(const SightHit& hit, const Motion& motion) {
    return {motion.move(hit.at), hit.height + motion.rise,
            motion.turn(hit.normal_across) * (1 / length(motion.heading)), hit.normal_up};
}

} // namespace

template <class Visit> bool LiveGround::any_level_on(const SightRay& ray, const Visit& visit) {
    // Only a grid's surface ever lags behind.
    if (grid_ground_ && is_behind()) {
        catch_up();
    }
    const Parameters& parameters = data_->parameters;
    bool is_found = false;
    placed_.each([&](std::uint64_t, const PlacedSurface& placed) {
        // Outlines are sewn together, and so judged with the world's own.
        const Placing& placing = placed.placing;
        is_found =
            is_found || (placed.kind == 0 && (parameters.recipe.sight || placing.use->parameters().recipe.sight) &&
                         ray.over(placing.extent) &&
                         visit(ray.moved(placing.motion.inverse()), *placing.use.prefab, placing.motion));
    });
    Vector<Passage> bridged; // The edge of the ground is no wall where a platform lies against it.
    platforms_.slots().each([&](std::uint64_t id, const Platform& platform) {
        if (is_found || !ray.over(platform.extent)) {
            return;
        }
        const Motion motion = platform.placing.motion.then((*frames_)[slot_of(id)].present);
        const SightRay own = ray.moved(motion.inverse());
        Prefab& prefab = *platform.placing.use.prefab;
        is_found = visit(own, prefab, motion);
        if (const Passage span = parameters.recipe.sight ? Passage{1, 0} : prefab.span_over(own); !span.empty()) {
            const SightRay over = own.between_fractions(span.enter, span.leave);
            const double margin = (platform.gap + cell_pitches) / std::max(1.0, length(ray.to - ray.from));
            const bool is_on_storey =
                over.high() >= prefab.low() && over.low() <= prefab.high() + 2 * parameters.height;
            is_on_storey ? bridged.push_back({span.enter - margin, span.leave + margin}) : void();
        }
    });
    if (is_found || parameters.recipe.sight) {
        return is_found || visit(ray, triangle_sight_, Motion{});
    }
    quicksort(bridged.begin(), bridged.end(), [](const Passage& a, const Passage& b) { return a.enter < b.enter; });
    double done = 0;
    for (const Passage& span : bridged) {
        is_found =
            is_found || (done < span.enter && visit(ray.between_fractions(done, span.enter), outline_sight_, Motion{}));
        done = std::max(done, span.leave);
    }
    return is_found || (done < 1 && visit(done == 0 ? ray : ray.between_fractions(done, 1), outline_sight_, Motion{}));
}

template <class Visit> bool LiveGround::any_frame_on(const SightRay& ray, const Visit& visit) {
    bool is_found = visit(ray, Motion{});
    platforms_.slots().each([&](std::uint64_t id, const Platform& platform) {
        if (!is_found && obstacles_.slots().size() > 0 && ray.over(platform.extent)) {
            const Motion& motion = (*frames_)[slot_of(id)].present;
            const std::optional<SightRay> aboard =
                ray.moved(motion.inverse()).over(box_of_berth(slot_of(id)).grown(-1));
            is_found = aboard && visit(*aboard, motion);
        }
    });
    return is_found;
}

bool LiveGround::blocks_sight(const SightRay& ray) {
    return any_level_on(ray, [](const SightRay& part, auto& sight, const Motion&) { return sight.blocks(part); }) ||
           any_frame_on(ray, [this](const SightRay& part, const Motion&) {
               return obstacle_sight_.blocks(part, obstacles_, data_->parameters);
           });
}

bool LiveGround::has_obstacle_on(const SightRay& ray) {
    return any_frame_on(ray, [this](const SightRay& part, const Motion&) {
        return obstacle_sight_.has_any_on(part, obstacles_, data_->parameters);
    });
}

std::optional<ObstacleSight::Hit> LiveGround::first_hit(SightRay ray) {
    std::optional<ObstacleSight::Hit> first;
    const auto distance_to = [&](const SightHit& hit) {
        return length(Vec2d{length(hit.at - ray.from), data_->parameters.to_pitches(hit.height - ray.from_height)});
    };
    const auto offer = [&](const SightHit& hit, ObstacleId obstacle) {
        first = !first || distance_to(hit) <= distance_to(first->place) ? ObstacleSight::Hit{hit, obstacle} : first;
    };
    any_level_on(ray, [&](const SightRay& part, auto& sight, const Motion& motion) {
        const std::optional<SightHit> hit = sight.first_hit(part);
        hit ? offer(moved(*hit, motion), {}) : void();
        return false;
    });
    if (first) {
        ray = {ray.from, first->place.at, ray.from_height, first->place.height};
    }
    any_frame_on(ray, [&](const SightRay& part, const Motion& motion) {
        const std::optional<ObstacleSight::Hit> hit = obstacle_sight_.first_hit(part, obstacles_, data_->parameters);
        hit ? offer(moved(hit->place, motion), hit->obstacle) : void();
        return false;
    });
    return first;
}

} // namespace wend::detail
