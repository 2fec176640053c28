#include "query/way_out.hpp"

#include "base/checks.hpp"

#include <tuple>

namespace wend::detail {
namespace {

struct ExitCandidate {
    double distance;
    Spot spot;
    Ground ground;
};

} // namespace

bool is_walled_off(const Mesh& mesh, HighPoint from, HighPoint to) {
    const double margin = mesh.parameters().height / 2;
    bool found = false;
    const auto test = [&](const Layer& layer, Point a, Point b) {
        const auto before = static_cast<double>(side(from.at, to.at, a));
        const auto after = static_cast<double>(side(from.at, to.at, b));
        if (side(a, b, from.at) >= 0 && side(a, b, to.at) < 0 && before * after <= 0) {
            const double height = height_beside(layer, a, b, before / (before - after));
            found = found || (height > std::min(from.height, to.height) - margin &&
                              height < std::max(from.height, to.height) + margin);
        }
    };
    mesh.surface->each_wall(Box::of(from.at, to.at), test);
    return found;
}

bool is_on_surface(const SurfaceData& surface, const Vec3& point) {
    const Parameters& parameters = surface.parameters;
    const Point at = rounded_within_lattice(parameters.to_lattice(point));
    const auto holds = [&](const Layer& layer) {
        bool is_inside = false;
        layer.outline.each_edge([&](const Loops::Loop&, Index first, Index second) {
            const Point from = layer.outline.vertices[first].at;
            const Point to = layer.outline.vertices[second].at;
            is_inside ^= (from.y > at.y) != (to.y > at.y) && (side(from, to, at) > 0) == (to.y > from.y);
        });
        return is_inside &&
               std::abs(layer.heights.at(to_vec2d(at)).height - parameters.height_of(point)) < parameters.height / 2;
    };
    bool is_found = false;
    surface.tile_grid.each({at, at}, [&](Index tile) {
        const Vector<Layer>& layers = surface.tiles[tile]->layers;
        is_found = is_found || std::any_of(layers.begin(), layers.end(), holds);
    });
    return is_found;
}

Located find_way_out(const Mesh& mesh, const Vec3& point) {
    const Parameters& parameters = mesh.parameters();
    const Vec2d horizontal = parameters.to_lattice(point);
    const HighPoint start{rounded(horizontal), static_cast<float>(parameters.height_of(point))};
    const Located nearest = locate(mesh, point, infinity);
    const double reach =
        4 * (length(to_vec2d(nearest.spot.at) - horizontal) + parameters.to_pitches(parameters.height));
    Vector<ExitCandidate> exits;
    mesh.each_polygon(Box::around(horizontal, reach), [&](Index polygon) {
        const Spot spot = snap_to_lattice(mesh, polygon, nearest_in(mesh, polygon, horizontal));
        const ExitCandidate exit{length(to_vec2d(spot.at) - horizontal), spot,
                                 ground_at(mesh, spot.polygon, to_vec2d(spot.at))};
        // Any more than a ramp could rise is another storey.
        const double rise = std::abs(exit.ground.height - start.height);
        if (exit.distance <= reach && rise < parameters.height / 2 + parameters.to_units(exit.distance) / 2) {
            exits.push_back(exit);
        }
    });
    std::sort(exits.begin(), exits.end(), [](const ExitCandidate& a, const ExitCandidate& b) {
        return std::tie(a.distance, a.spot.at.x, a.spot.at.y, a.ground.height) <
               std::tie(b.distance, b.spot.at.x, b.spot.at.y, b.ground.height);
    });
    const auto open = std::find_if(exits.begin(), exits.end(), [&](const ExitCandidate& exit) {
        return !is_walled_off(mesh, start, {exit.spot.at, static_cast<float>(exit.ground.height)});
    });
    return open != exits.end() ? Located{open->spot, open->ground, position_of(mesh, open->spot)} : nearest;
}

} // namespace wend::detail
