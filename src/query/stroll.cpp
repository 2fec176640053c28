#include "query/stroll.hpp"

#include "query/walk.hpp"

namespace wend::detail {
namespace {

constexpr int stroll_tries = 8;

Vec2d draw_heading(Random& random) {
    while (true) {
        const Vec2d point{2 * random.fraction() - 1, 2 * random.fraction() - 1};
        if (squared(point) > 0 && squared(point) <= 1) {
            return normalized(point);
        }
    }
}

} // namespace

Spot stroll(const Mesh& mesh, const AreaSet& excluded, Spot from, double inner, double outer, Random& random) {
    Vec2d most_open;
    double most_room = 0;
    const auto walk = [&](Vec2d heading, double furthest) {
        const double distance = std::sqrt(inner * inner + (furthest * furthest - inner * inner) * random.fraction());
        const Point to = rounded_within_lattice(to_vec2d(from.at) + heading * distance);
        const Stop stop = raycast(mesh, from, to, excluded);
        const double walked = length(stop.spot.at - from.at);
        if (walked > most_room) {
            most_room = walked;
            most_open = heading;
        }
        // The start was rounded to the lattice, hence the pitch to spare.
        return stop.wall == none && walked >= inner + 1 && walked <= outer - 1 ? stop.spot : Spot{};
    };
    for (int i = 0; i < stroll_tries; ++i) {
        if (const Spot spot = walk(draw_heading(random), outer); spot.found()) {
            return spot;
        }
    }
    // Indoors most draws lie beyond a wall, yet there may be room enough before it.
    return most_room > inner ? walk(most_open, most_room) : Spot{};
}

} // namespace wend::detail
