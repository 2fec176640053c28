#include "crowd/elbow_room.hpp"

#include "navmesh/carving.hpp"

namespace wend::detail {

std::optional<ElbowRoom> find_elbow_room(const Agent& passer, const Agent* other) {
    if (other == nullptr || other->foothold.polygon == none || other->trip.activity != Activity::resting ||
        other->is_paused || other->is_driven || other->is_on_link) {
        return {};
    }
    const Mesh& mesh = *passer.mesh;
    const Foothold& foothold = other->foothold;
    const double clear = mesh.radius + other->params.radius + max_carving_overshoot + 4;
    std::optional<ElbowRoom> best;
    const auto try_corner = [&](const Corner& corner) {
        const Vec2d at = to_vec2d(corner.at);
        if (length(foothold.at - at) >= clear ||
            length(foothold.at - real_corner(mesh, corner)) < 1.95 * passer.params.radius + other->params.radius ||
            std::abs(ground_at(mesh, mesh.spot_of(corner).polygon, at).height - foothold.height) >
                passer.params.height / 2) {
            return;
        }
        const Stride place = stride(*other->mesh, other->excluded, {foothold.at, foothold.polygon},
                                    at + normalized(foothold.at - at) * clear);
        const auto order = [&](Vec2d one) { return std::tuple(squared(one - foothold.at), one.x, one.y); };
        if (length(place.at - at) > clear - 2 && (!best || order(place.at) < order(best->place.at))) {
            best = {at, place};
        }
    };
    mesh.surface->tile_grid.each(Box::around(foothold.at, clear), [&](Index tile) {
        for (Index edge = mesh.tiles[tile].edges.first; edge < mesh.tiles[tile].edges.end; ++edge) {
            if (const Index corner = mesh.edges[edge].corner; corner != none) {
                try_corner(mesh.corners[corner]);
            }
        }
    });
    return best;
}

} // namespace wend::detail
