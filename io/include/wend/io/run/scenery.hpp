// All that a scene puts on its ground, as its timeline changes it.
#pragma once

#include <wend/io/run/scene_links.hpp>
#include <wend/io/run/scene_obstacles.hpp>
#include <wend/io/run/scene_patches.hpp>
#include <wend/io/run/scene_platforms.hpp>

namespace wend::io {

class Scenery {
public:
    /// `parts` are from `make_parts`. `file` is for messages.
    Scenery(const Scene& scene, AreaTable areas, std::vector<Surface> parts, std::filesystem::path file);

    /// Adds what is there at first.
    void set_up(World& world);
    /// Only the areas, since cells know nothing else.
    void set_up(Grid& grid);
    /// Makes the changes that are due by this time. False if there were none.
    bool advance(World& world, double time);
    void move_platforms(World& world, double time);

    /// Each takes away whatever has that name, and the timeline no longer touches it. `replacement` may be null.
    void replace_obstacle(World& world, const std::string& name, const SceneObstacle* replacement);
    void replace_link(World& world, const std::string& name, const SceneLink* replacement);
    /// It grows with every change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] const AreaTable& areas() const { return areas_; }
    [[nodiscard]] const SceneObstacles& obstacles() const { return obstacles_; }
    [[nodiscard]] const SceneLinks& links() const { return links_; }
    SceneLinks& links() { return links_; }
    [[nodiscard]] const ScenePlatforms& platforms() const { return platforms_; }
    /// Adds what has appeared so far. Links need a `mesh`, which may be null.
    void add_to(Picture& picture, const NavMesh* mesh) const;

private:
    void apply(World& world, const SceneChange& change);
    template <class Things>
    void drop_from_timeline(const Things& things, SceneChange::Thing thing, const std::string& name);

    std::filesystem::path file_;
    AreaTable areas_;
    ScenePlatforms platforms_;
    SceneObstacles obstacles_;
    ScenePatches patches_;
    SceneLinks links_;
    std::vector<SceneChange> opening_;
    std::vector<SceneChange> timeline_;
    std::size_t changes_made_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace wend::io
