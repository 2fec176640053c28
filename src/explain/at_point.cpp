// Finds the stage at which a point loses its floor: the bake, the cut, or what the game has put there.
#include "explain/culprits.hpp"
#include "explain/inquiry.hpp"
#include "explain/no_floor.hpp"
#include "explain/wording.hpp"

namespace wend::detail {
namespace {

// A mitred corner takes a little more than the radius, so the advice is tried.
Barrier explain_nearness(const Inquiry& inquiry, World& bare, const NavMesh& floor, const Vec3& point) {
    const double quantum = radius_quantum(inquiry.parameters());
    const WallHit wall = floor.nearest_wall(point, 4 * (inquiry.radius + quantum))->value_or(WallHit{});
    Barrier barrier{.reason = Reason::narrow,
                    .position = wall.position,
                    .from = point,
                    .to = wall.position,
                    .measure = wall.distance};
    for (auto quanta = static_cast<int>(std::min(wall.distance, inquiry.radius - quantum / 2) / quantum);
         quanta >= 0 && !barrier.is_checked; quanta -= 1 + quanta / 8) {
        barrier.mends = {radius_mend(quanta * quantum, inquiry.parameters())};
        barrier.is_checked = stands_on(*bare.mesh(quanta * quantum), point);
    }
    return barrier;
}

Barrier explain_bare_ground(const Inquiry& inquiry, World& bare, const Vec3& point) {
    const NavMesh floor = *bare.mesh(0);
    if (stands_on(floor, point)) {
        return explain_nearness(inquiry, bare, floor, point);
    }
    if (const Grid* grid = inquiry.world->grid();
        grid != nullptr && !grid->at(*grid->cell_at(point)).open && grid->contains(*grid->cell_at(point))) {
        return barrier_at(point, Reason::wall);
    }
    return explain_no_floor(floor, point, inquiry.options->level, inquiry.trial);
}

} // namespace

bool stands_on(const NavMesh& mesh, const Vec3& point, const Filter& filter) {
    const Parameters& parameters = mesh.data()->mesh.parameters();
    const std::optional<MeshPoint> near = *mesh.nearest(point, parameters.height, filter);
    return near && distance_on_ground(parameters, near->position, point) <= parameters.cell / 8 &&
           parameters.up_of(near->position) <= parameters.up_of(point) + std::max(parameters.climb, parameters.cell);
}

std::vector<Barrier> find_barriers_at_point(const Inquiry& inquiry, const Vec3& point) {
    Stage stage(*inquiry.world, inquiry.radius, inquiry.options->filter);
    const NavMesh mesh = *stage.world().mesh(inquiry.radius);
    if (!stands_on(mesh, point)) {
        return {explain_bare_ground(inquiry, stage.world(), point)};
    }
    std::vector<Barrier> barriers;
    for (const std::size_t culprit : find_culprits(stage, {&point, 1}, [&] {
             return stands_on(*stage.world().mesh(inquiry.radius), point, stage.filter());
         })) {
        Barrier& barrier = barriers.emplace_back(stage.barrier_of(culprit));
        if (barrier.reason == Reason::area) {
            barrier.position = barrier.from = barrier.to = point;
        }
    }
    if (barriers.empty()) { // It is just further above the floor than the caller lets it snap.
        barriers.push_back(explain_distance(mesh, point));
    }
    return barriers;
}

} // namespace wend::detail
