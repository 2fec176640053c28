// The curve of a jump or a drop. It moves sideways only while it is no lower than its higher end, so its shape needs
// nothing but its ends and its height, and the room for it is easy to measure.
//
//      . ' ' .
//     o       :     In time, the height follows one parabola, as under gravity.
//     ------+ :
//           | o
#include "base/vec3.hpp"

#include <wend/link.hpp>

#include <algorithm>

namespace wend {

Vec3 point_on_link(Vec3 from, Vec3 to, std::optional<double> arc_height, double fraction, Up up) {
    fraction = std::clamp(fraction, 0.0, 1.0);
    if (!arc_height || fraction == 0 || fraction == 1) {
        return fraction == 1 ? to : detail::between(from, to, fraction);
    }
    const auto height = up == Up::y ? &Vec3::y : &Vec3::z;
    if (to.*height > from.*height) {
        std::swap(from, to);
        fraction = 1 - fraction;
    }
    const double rise = std::max(*arc_height, 0.0);
    const double fall = from.*height - to.*height;
    to.*height = from.*height;
    const double run = detail::distance_of(from, to);
    // The share of the time that the hop takes. Under gravity a very flat one would take none.
    const double by_gravity = rise > 0 ? 2 * std::sqrt(rise) / (std::sqrt(rise) + std::sqrt(rise + fall)) : 0;
    const double hop = fall > 0 ? std::max(by_gravity, run / (run + fall)) : 1;
    if (fraction < hop) {
        const double share = fraction / hop;
        // Steep at both ends, to clear a kerb and to join the fall smoothly.
        const double easing = fall > 0 ? fall / (fall + rise) : 0;
        Vec3 point = detail::between(from, to, share + easing * share * (1 - share) * (2 * share - 1));
        point.*height += 4 * rise * share * (1 - share);
        return point;
    }
    const double share = (fraction - hop) / (1 - hop);
    const double by_speed = hop > 0 ? 4 * rise * (1 - hop) / hop : 0;
    to.*height -= share * (by_speed + share * (fall - by_speed));
    return to;
}

} // namespace wend
