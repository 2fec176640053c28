#include "world/obstacles.hpp"

#include "settings/resolve.hpp"
#include "settings/world.hpp"
#include "world/placed_surfaces.hpp"

namespace wend::detail {
namespace {

// Without the shape, whose outline is a std::vector.
void copy_table(const ObstacleSettings& from, ObstacleSettings& to) {
    SettingsTable<ObstacleSettings>::each([&](const char*, const Setting&, auto get) { get(to) = get(from); });
}

} // namespace

Shape Obstacle::whole_shape() const {
    const auto* convex = std::get_if<ConvexShape>(&settings.shape);
    return convex != nullptr ? ConvexShape{to_std_vector(outline), convex->height} : settings.shape;
}

Result<> Obstacle::complete(const Parameters& parameters) {
    ObstacleSettings filled;
    copy_table(settings, filled);
    fill_fallbacks(filled, parameters.unit);
    move_threshold = filled.move_threshold.value_or(0);
    Result<> checked = check_settings(filled);
    for (const Pose& pose : {settings.pose, anchor, stepped}) {
        checked = checked ? check_pose(pose, "the obstacle's") : checked;
    }
    auto made = checked ? Footprint::of(settings.shape, outline, parameters) : checked.error();
    if (!made) {
        return made.error();
    }
    footprint = std::move(*made);
    if (carving) {
        footprint.place(anchor, parameters, *carving);
    }
    return {};
}

Result<ObstacleId> Obstacles::add(const ObstacleSettings& settings, const Pose& pose) {
    Obstacle obstacle{.settings = {.pose = pose}, .anchor = pose, .stepped = pose};
    copy_table(settings, obstacle.settings);
    if (const auto* convex = std::get_if<ConvexShape>(&settings.shape)) {
        obstacle.settings.shape = ConvexShape{.height = convex->height};
        obstacle.outline.assign(convex->outline.begin(), convex->outline.end());
    } else {
        obstacle.settings.shape = settings.shape;
    }
    if (auto completed = obstacle.complete(surface_->parameters); !completed) {
        return completed.error();
    }
    start_carving(obstacle);
    ++revision_;
    return ObstacleId{slots_.add(std::move(obstacle))};
}

Result<> Obstacles::move(ObstacleId id, const Pose& pose) {
    Obstacle* obstacle = slots_.find(id.value);
    if (auto checked = obstacle != nullptr ? check_pose(pose, "the obstacle's") : stale_id("obstacle", id.value);
        !checked || obstacle == nullptr) {
        return checked;
    }
    revision_ += obstacle->is_where_it_carves() && pose != obstacle->anchor ? 1 : 0;
    obstacle->settings.pose = pose;
    if (obstacle->footprint.displacement(obstacle->anchor, pose, surface_->parameters) > obstacle->move_threshold) {
        obstacle->anchor = pose;
        obstacle->time_still = 0;
        stop_carving(*obstacle);
        if (!obstacle->settings.carve_only_when_still) {
            start_carving(*obstacle);
        }
    }
    return {};
}

Result<> Obstacles::remove(ObstacleId id) {
    Obstacle* obstacle = slots_.find(id.value);
    if (obstacle == nullptr) {
        return stale_id("obstacle", id.value);
    }
    stop_carving(*obstacle);
    slots_.remove(id.value);
    ++revision_;
    return {};
}

Result<ObstacleStatus> Obstacles::status(ObstacleId id) {
    const Obstacle* obstacle = slots_.find(id.value);
    return obstacle != nullptr ? Result<ObstacleStatus>({surface_->frames().in_world(obstacle->settings.pose),
                                                         obstacle->carving != nullptr})
                               : stale_id("obstacle", id.value);
}

void Obstacles::wait(double seconds) {
    // Fifteen thirtieths add up to just under a half.
    constexpr double noise = 1e-9;
    loose_.clear();
    slots_.each([&](std::uint64_t id, Obstacle& obstacle) {
        obstacle.time_still += seconds;
        if (!obstacle.carving && obstacle.time_still + noise >= obstacle.settings.time_to_stand_still) {
            start_carving(obstacle);
        }
        if (seconds > 0) {
            note_loose({id}, obstacle, seconds);
        } else if (!obstacle.carving && obstacle.shape.core.empty()) {
            obstacle.footprint.place(obstacle.stepped, surface_->parameters, obstacle.shape);
        }
    });
}

void Obstacles::note_loose(ObstacleId id, Obstacle& obstacle, double seconds) {
    const Parameters& parameters = surface_->parameters;
    const Pose before = std::exchange(obstacle.stepped, obstacle.settings.pose);
    if (obstacle.carving) {
        obstacle.shape.core.clear();
        return;
    }
    if (before != obstacle.settings.pose || obstacle.shape.core.empty()) {
        obstacle.footprint.place(obstacle.settings.pose, parameters, obstacle.shape);
    }
    // Any faster, and it was put there rather than moved.
    const double fastest = parameters.to_pitches(30 * parameters.height);
    const Vec2d velocity =
        (parameters.to_lattice(obstacle.settings.pose.position) - parameters.to_lattice(before.position)) *
        (1 / seconds);
    loose_.push_back({&obstacle.shape, length(velocity) > fastest ? Vec2d{} : velocity, id});
}

void Obstacles::start_carving(Obstacle& obstacle) {
    if (obstacle.settings.carve) {
        obstacle.anchor = obstacle.settings.pose;
        obstacle.carving = make_owned<Carving>();
        obstacle.footprint.place(obstacle.settings.pose, surface_->parameters, *obstacle.carving);
        carvings_.add(*obstacle.carving);
        ++revision_;
    }
}

void Obstacles::stop_carving(Obstacle& obstacle) {
    if (const Owned<Carving> carving = std::move(obstacle.carving)) {
        carvings_.remove(*carving);
        ++revision_;
    }
}

void Obstacles::index_again() {
    slots_.each([this](std::uint64_t, const Obstacle& obstacle) {
        if (obstacle.carving) {
            carvings_.index_again(*obstacle.carving);
        }
    });
}

} // namespace wend::detail
