#include <wend/io/run/scene_obstacles.hpp>

#include <wend/io/failure.hpp>

#include <wend/io/run/scene_platforms.hpp>

#include <algorithm>
#include <utility>

namespace wend::io {

SceneObstacles::SceneObstacles(const Scene& scene) {
    for (const SceneObstacle& obstacle : scene.obstacles) {
        obstacles_.push_back({obstacle});
    }
}

void SceneObstacles::apply(World& world, const SceneChange& change) {
    auto& [obstacle, id, is_gone, track] = obstacles_[change.index];
    glides_.erase(change.index);
    if (change.seconds > 0) {
        track.push_back(obstacle.settings.pose.position);
        glides_.emplace(change.index, Glide{obstacle.settings.pose, change});
    } else if (change.kind == SceneChange::Kind::move) {
        obstacle.settings.pose = change.pose;
        or_throw(world.move_obstacle(id.value_or(ObstacleId{}), change.pose));
    } else if (change.kind == SceneChange::Kind::remove) {
        is_gone = true;
        or_throw(world.remove_obstacle(id.value_or(ObstacleId{})));
    } else {
        id = or_throw(world.add_obstacle(obstacle.settings));
    }
}

void SceneObstacles::replace(World& world, const std::string& name, const SceneObstacle* replacement) {
    const ObstacleId added =
        replacement != nullptr ? or_throw(world.add_obstacle(replacement->settings)) : ObstacleId{};
    std::size_t place = obstacles_.size();
    for (std::size_t i = 0; i < obstacles_.size(); ++i) {
        if (Standing& old = obstacles_[i]; old.obstacle.name == name) {
            if (old.id && !std::exchange(old.is_gone, true)) {
                static_cast<void>(world.remove_obstacle(*old.id));
            }
            glides_.erase(i);
            place = i;
        }
    }
    if (replacement != nullptr) {
        obstacles_.resize(std::max(obstacles_.size(), place + 1));
        obstacles_[place] = {*replacement, added};
    }
}

void SceneObstacles::glide(World& world, double time) {
    for (const auto& [index, glide] : glides_) {
        const auto& [from, move] = glide;
        const double share = std::min((time - move.at) / move.seconds, 1.0);
        Pose& pose = obstacles_[index].obstacle.settings.pose;
        pose = between(from, move.pose, share);
        or_throw(world.move_obstacle(obstacles_[index].id.value_or(ObstacleId{}), pose));
    }
    std::erase_if(glides_, [&](const auto& entry) { return time - entry.second.move.at >= entry.second.move.seconds; });
}

void SceneObstacles::read_poses(const World& world) {
    for (Standing& standing : obstacles_) {
        if (const auto status = standing.id && !standing.is_gone ? world.obstacle(*standing.id) : Error{}) {
            standing.obstacle.settings.pose = status->pose;
        }
    }
}

std::string SceneObstacles::name_of(ObstacleId id) const {
    const auto found = std::ranges::find(obstacles_, std::optional{id}, &Standing::id);
    return found == obstacles_.end() ? "" : found->obstacle.name;
}

std::vector<DrawnObstacle> SceneObstacles::drawn() const {
    std::vector<DrawnObstacle> drawn;
    for (const auto& [obstacle, id, is_gone, track] : obstacles_) {
        if (id) {
            drawn.push_back({obstacle.name, obstacle.settings.shape, obstacle.settings.pose, obstacle.settings.carve,
                             is_gone, track});
        }
    }
    return drawn;
}

} // namespace wend::io
