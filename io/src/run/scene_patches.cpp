#include <wend/io/run/scene_patches.hpp>

#include <wend/io/failure.hpp>

#include <wend/io/outlines.hpp>

#include <algorithm>

namespace wend::io {
namespace {

bool removes_patch(const SceneChange& change) {
    return change.thing == SceneChange::Thing::area && change.kind == SceneChange::Kind::remove;
}

Area topmost_area(const Grid& unpainted, Cell cell, std::span<const AreaVolume* const> volumes) {
    Area area = unpainted.at(cell).area;
    for (const AreaVolume* volume : volumes) {
        area = holds(*volume, unpainted.centre(cell), unpainted.layout().up) ? volume->area : area;
    }
    return area;
}

} // namespace

ScenePatches::ScenePatches(const Scene& scene, const AreaTable& table)
    : any_will_go_(std::ranges::any_of(scene.timeline, removes_patch)) {
    for (const SceneArea& area : scene.areas) {
        patches_.push_back({{area.name, area.volume}, bounds_of(area.volume.outline)});
        patches_.back().drawn.volume.area = table.number_of(patches_.size() - 1);
    }
}

bool ScenePatches::follow(const SceneChange& change) {
    Patch& patch = patches_[change.index];
    patch.has_appeared = !patch.drawn.volume.outline.empty();
    patch.drawn.is_gone = removes_patch(change);
    return patch.has_appeared;
}

template <class Set> void ScenePatches::repaint(const Grid& grid, const Patch& patch, Set set) {
    if (any_will_go_ && !unpainted_) {
        unpainted_ = grid;
    }
    const auto others = patch.drawn.is_gone ? standing_near(patch) : std::vector<const AreaVolume*>{};
    for (const Cell cell : cells_within(grid, patch.drawn.volume)) {
        CellData data = grid.at(cell);
        data.area =
            patch.drawn.is_gone && unpainted_ ? topmost_area(*unpainted_, cell, others) : patch.drawn.volume.area;
        or_throw(set(cell, data));
    }
}

void ScenePatches::apply(World& world, const SceneChange& change) {
    Patch& patch = patches_[change.index];
    if (!follow(change)) {
        return;
    }
    if (world.grid() != nullptr) {
        repaint(*world.grid(), patch, [&](Cell cell, const CellData& data) { return world.set_cell(cell, data); });
    } else if (patch.drawn.is_gone) {
        or_throw(world.remove_area_volume(patch.id));
    } else {
        patch.id = or_throw(world.add_area_volume(patch.drawn.volume));
    }
}

void ScenePatches::apply(Grid& grid, const SceneChange& change) {
    const auto set = [&](Cell cell, const CellData& data) { return grid.set(cell, data); };
    if (follow(change)) {
        repaint(grid, patches_[change.index], set);
    }
}

std::vector<const AreaVolume*> ScenePatches::standing_near(const Patch& patch) const {
    std::vector<const AreaVolume*> volumes;
    for (const Patch& other : patches_) {
        if (other.has_appeared && !other.drawn.is_gone && overlap(other.bounds, patch.bounds)) {
            volumes.push_back(&other.drawn.volume);
        }
    }
    return volumes;
}

std::vector<DrawnPatch> ScenePatches::drawn() const {
    std::vector<DrawnPatch> drawn;
    for (const Patch& patch : patches_) {
        if (patch.has_appeared) {
            drawn.push_back(patch.drawn);
        }
    }
    return drawn;
}

} // namespace wend::io
