#include "surface/aboard.hpp"

#include "surface/surface_walk.hpp"

namespace wend::detail {
namespace {

// As in snapping, height counts for little within a body's height above a floor, and double elsewhere.
double distance_to_floor(const SurfaceData& surface, const Vec3& point, double reach) {
    const Parameters& parameters = surface.parameters;
    const Vec2d at = parameters.to_lattice(point);
    const double height = parameters.height_of(point);
    const double furthest = 1.5 * parameters.height;
    const auto weighed = [&](double floor) {
        const double drop = height - floor;
        return std::abs(drop) * (drop >= -parameters.height / 8 && drop < parameters.height ? 0.25 : 2);
    };
    double least = infinity;
    for (const double top : {height + parameters.height / 8, height + parameters.height / 2}) {
        if (const std::optional<float> floor = floor_at(surface, rounded_within_lattice(at), height - furthest, top)) {
            least = std::min(least, weighed(*floor));
            break;
        }
    }
    if (least < parameters.cell / 4) {
        return least;
    }
    surface.each_wall(Box::around(at, parameters.to_pitches(reach)), [&](const Layer& layer, Point from, Point to) {
        const double fraction = nearest_fraction(to_vec2d(from), to_vec2d(to), at);
        if (const double apart = parameters.to_units(length(mix(to_vec2d(from), to_vec2d(to), fraction) - at));
            apart < std::min(least, reach)) {
            const double floor = height_beside(layer, from, to, fraction);
            least =
                std::abs(floor - height) <= furthest ? std::min(least, length(Vec2d{apart, weighed(floor)})) : least;
        }
    });
    return least;
}

} // namespace

Vec3 take_aboard(const SurfaceData& surface, const Vec3& point, double reach) {
    const Parameters& parameters = surface.parameters;
    const Frames& frames = surface.frames();
    const Vec3 ashore = frames.from_world(none, point);
    Vec3 best = ashore;
    double least = infinity;
    frames.each_near(parameters.to_lattice(point), parameters.height_of(point),
                     parameters.to_pitches(std::max(reach, 1.5 * parameters.height)), [&](Index frame) {
                         const Vec3 aboard = frames.from_world(frame, point);
                         if (const double distance = distance_to_floor(surface, aboard, reach); distance < least) {
                             least = distance;
                             best = aboard;
                         }
                     });
    return least < infinity && least <= distance_to_floor(surface, ashore, reach) + parameters.cell / 64 ? best
                                                                                                         : ashore;
}

} // namespace wend::detail
