// World's calls on its ground.
#include "base/vec3.hpp"
#include "surface/placed_triangles.hpp"
#include "world/world_state.hpp"

namespace wend {

using namespace detail;

namespace {

Error unusable_line(const Vec3& from, const Vec3& to) {
    return is_usable(from) ? unusable_point("to", to) : unusable_point("from", from);
}

Result<> change_link(Links& links, LinkId id, FunctionRef<void(Links&)> change) {
    Result<> checked = links.check_added(id);
    checked ? change(links) : void();
    return checked;
}

} // namespace

const Surface& World::surface() const { return state_->ground.surface(); }

Result<NavMesh> World::mesh(double radius) { return state_->ground.mesh(radius, {}, 0); }

Result<NavMesh> World::mesh(double radius, std::optional<double> height, std::uint32_t kind) {
    return state_->ground.mesh(radius, height, kind);
}

Result<NavMesh> World::adopt_mesh(const NavMesh& mesh) { return state_->ground.adopt(mesh); }

const Grid* World::grid() const {
    GridGround* ground = state_->ground.grid_ground();
    return ground != nullptr ? &ground->grid() : nullptr;
}

Result<> World::set_cell(Cell cell, const CellData& data) { return fill_cells(cell, cell, data); }

Result<> World::fill_cells(Cell first, Cell last, const CellData& data) {
    GridGround* ground = state_->ground.grid_ground();
    return ground != nullptr ? ground->fill(first, last, data) : no_grid();
}

Result<Preparation> World::prepare_grid(const Movement& movement) {
    GridGround* ground = state_->ground.grid_ground();
    return ground != nullptr ? ground->grid().prepare(movement) : no_grid();
}

Result<ObstacleId> World::add_obstacle(const ObstacleSettings& settings) {
    return state_->ground.obstacles().add(settings, state_->ground.aboard(settings.pose));
}

Result<> World::move_obstacle(ObstacleId id, const Pose& pose) {
    return state_->ground.obstacles().move(id, state_->ground.aboard(pose));
}

Result<> World::remove_obstacle(ObstacleId id) { return state_->ground.obstacles().remove(id); }

Result<ObstacleStatus> World::obstacle(ObstacleId id) const { return state_->ground.obstacles().status(id); }

Result<AreaVolumeId> World::add_area_volume(const AreaVolume& volume) { return state_->ground.volumes().add(volume); }

Result<> World::remove_area_volume(AreaVolumeId id) { return state_->ground.volumes().remove(id); }

Result<LinkId> World::add_link(const Link& link) {
    LiveGround& ground = state_->ground;
    const Result<> checked = check_link(link, state_->parameters());
    return checked ? Result<LinkId>(ground.links().add(ground.platforms().aboard(link))) : checked.error();
}

Result<> World::enable_link(LinkId id, bool enabled) {
    return change_link(state_->ground.links(), id, [&](Links& links) { links.enable(id, enabled); });
}

Result<> World::open_link(LinkId id, bool is_open) {
    return change_link(state_->ground.links(), id, [&](Links& links) { links.open(id, is_open); });
}

Result<> World::remove_link(LinkId id) {
    return change_link(state_->ground.links(), id, [&](Links& links) { links.remove(id); });
}

Result<Link> World::link(LinkId id) const {
    const Link* link = state_->ground.links().find(id.value);
    return link != nullptr ? Result<Link>(state_->ground.frames().in_world(*link)) : stale_id("link", id.value);
}

Result<> World::install(const Surface& tiles) { return state_->ground.install(*self_contained(tiles.data())); }

Result<> World::remove_tiles(const Region& region) { return state_->ground.remove_tiles(region); }

Result<bool> World::line_of_sight(Vec3 from, Vec3 to) {
    if (!is_usable(from) || !is_usable(to)) {
        return unusable_line(from, to);
    }
    return !state_->ground.blocks_sight(SightRay::between(from, to, state_->parameters()));
}

Result<RayHit> World::cast_ray(Vec3 from, Vec3 to) {
    if (!is_usable(from) || !is_usable(to)) {
        return unusable_line(from, to);
    }
    const Parameters& parameters = state_->parameters();
    const auto hit = state_->ground.first_hit(SightRay::from_to(from, to, parameters));
    if (!hit) {
        return RayHit{.position = to, .distance = distance_of(from, to)};
    }
    const auto& [at, height, across, up] = hit->place;
    const Vec3 position = parameters.to_world(at, height);
    // In the very middle of an obstacle no face is nearest.
    const double size = length(Vec2d{length(across), up});
    const Vec3 normal =
        size > 0 ? parameters.compose({across.x / size, across.y / size}, up / size) : parameters.compose({}, 1);
    return RayHit{true, position, normal, distance_of(from, position), hit->obstacle};
}

Result<bool> World::is_obstacle_between(Vec3 from, Vec3 to) {
    if (!is_usable(from) || !is_usable(to)) {
        return unusable_line(from, to);
    }
    return state_->ground.has_obstacle_on(SightRay::between(from, to, state_->parameters()));
}

} // namespace wend
