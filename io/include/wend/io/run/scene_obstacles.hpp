// A scene's obstacles in a world.
#pragma once

#include <wend/io/picture.hpp>
#include <wend/io/scene.hpp>
#include <wend/world.hpp>

#include <map>

namespace wend::io {

class SceneObstacles {
public:
    explicit SceneObstacles(const Scene& scene);

    void apply(World& world, const SceneChange& change);
    /// Carries on the moves that take time.
    void glide(World& world, double time);
    [[nodiscard]] bool is_gliding() const { return !glides_.empty(); }
    /// After platforms have carried them.
    void read_poses(const World& world);
    /// As Scenery::replace_obstacle. The replacement is new to the world, so it carves at once.
    void replace(World& world, const std::string& name, const SceneObstacle* replacement);
    [[nodiscard]] const std::string& name_of(std::size_t index) const { return obstacles_[index].obstacle.name; }
    /// Empty if it is none of the scene's.
    [[nodiscard]] std::string name_of(ObstacleId id) const;
    /// Those that have appeared so far.
    [[nodiscard]] std::vector<DrawnObstacle> drawn() const;

private:
    struct Standing {
        SceneObstacle obstacle;
        std::optional<ObstacleId> id{}; ///< Set once it has appeared.
        bool is_gone = false;
        std::vector<Vec3> track{}; ///< Where each such move began.
    };

    struct Glide {
        Pose from;
        SceneChange move;
    };

    std::vector<Standing> obstacles_;
    std::map<std::size_t, Glide> glides_;
};

} // namespace wend::io
