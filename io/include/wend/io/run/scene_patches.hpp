// A scene's areas in a world: volumes on a surface, and on a grid the cells whose centres they hold.
#pragma once

#include <wend/io/area_table.hpp>
#include <wend/io/picture.hpp>
#include <wend/world.hpp>

namespace wend::io {

class ScenePatches {
public:
    ScenePatches(const Scene& scene, const AreaTable& table);

    void apply(World& world, const SceneChange& change);
    void apply(Grid& grid, const SceneChange& change);
    [[nodiscard]] const std::string& name_of(std::size_t index) const { return patches_[index].drawn.name; }
    /// Those that have appeared so far.
    [[nodiscard]] std::vector<DrawnPatch> drawn() const;

private:
    struct Patch {
        DrawnPatch drawn{};
        Region bounds{};
        bool has_appeared = false;
        AreaVolumeId id{};
    };

    /// False if the area has no outline.
    bool follow(const SceneChange& change);
    template <class Set> void repaint(const Grid& grid, const Patch& patch, Set set);
    [[nodiscard]] std::vector<const AreaVolume*> standing_near(const Patch& patch) const;

    std::vector<Patch> patches_;
    bool any_will_go_;
    std::optional<Grid> unpainted_; ///< Kept only if some patch will go.
};

} // namespace wend::io
