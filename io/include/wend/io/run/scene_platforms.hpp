// A scene's placed surfaces and platforms in a world.
#pragma once

#include <wend/io/scene.hpp>
#include <wend/world.hpp>

#include <vector>

namespace wend::io {

Pose between(const Pose& from, const Pose& to, double share);
Pose pose_at(const ScenePlatform& platform, double time);
/// The poses at which it rests now or will. None once it has come to rest for good.
std::vector<Pose> stops_after(const ScenePlatform& platform, double time);

class ScenePlatforms {
public:
    /// `parts` has a surface for each of Scene::parts. `file` is for messages.
    ScenePlatforms(const Scene& scene, std::vector<Surface> parts, std::filesystem::path file);

    void set_up(World& world);
    /// Puts each where its route has it at that time. False if none moved.
    bool move(World& world, double time);

    /// Where a thing must be at first, for a platform to have carried it here. The same, if it is on none.
    [[nodiscard]] Pose at_start(const World& world, const Pose& now) const;

    [[nodiscard]] const std::vector<Surface>& parts() const { return parts_; }
    [[nodiscard]] bool empty() const { return platforms_.empty(); }
    /// Empty if it is none of the scene's.
    [[nodiscard]] std::string name_of(PlatformId id) const;

private:
    struct Running {
        ScenePlatform scene;
        PlatformId id{};
        Pose pose{};
        std::size_t stops = 0; ///< They only ever get fewer.
    };

    static void update_stops(World& world, Running& platform, double time);

    std::filesystem::path file_;
    std::vector<Surface> parts_;
    std::vector<SceneSurface> surfaces_;
    std::vector<Running> platforms_;
};

} // namespace wend::io
