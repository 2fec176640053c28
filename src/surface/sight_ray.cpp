#include "surface/sight_ray.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// The fractions of a ray that are left.
struct RayPart {
    double enter = 0;
    double leave = 1;

    // Keeps the part on which a coordinate is within bounds, and says whether there is any.
    bool keep(double from, double to, double least, double most) {
        if (std::max(from, to) < least || std::min(from, to) > most) {
            return false;
        }
        if (from < least || from > most) {
            enter = std::max(enter, (std::clamp(from, least, most) - from) / (to - from));
        }
        if (to < least || to > most) {
            leave = std::min(leave, (std::clamp(to, least, most) - from) / (to - from));
        }
        return enter <= leave;
    }

    [[nodiscard]] SightRay of(const SightRay& ray) const { return ray.between_fractions(enter, leave); }
};

} // namespace

SightRay SightRay::from_to(const Vec3& from, const Vec3& to, const Parameters& parameters) {
    return {parameters.to_lattice(from), parameters.to_lattice(to), parameters.height_of(from),
            parameters.height_of(to)};
}

SightRay SightRay::between(const Vec3& a, const Vec3& b, const Parameters& parameters) {
    const SightRay ray = from_to(a, b, parameters);
    const auto rank = [&](Vec2d at, double height) {
        return std::tuple(std::abs(at.x) + std::abs(at.y) + parameters.to_pitches(std::abs(height)), at.x, at.y,
                          height);
    };
    return rank(ray.from, ray.from_height) < rank(ray.to, ray.to_height)
               ? ray
               : SightRay{ray.to, ray.from, ray.to_height, ray.from_height};
}

std::optional<SightRay> SightRay::over(const Box& box) const {
    const Vec2d min = to_vec2d(box.min);
    const Vec2d max = to_vec2d(box.max);
    RayPart part;
    if (box.empty() || !part.keep(from.x, to.x, min.x, max.x) || !part.keep(from.y, to.y, min.y, max.y)) {
        return std::nullopt;
    }
    // Rounding may leave the ends of a very long ray well outside.
    const auto held = [&](Vec2d end) {
        return Vec2d{std::clamp(end.x, min.x, max.x), std::clamp(end.y, min.y, max.y)};
    };
    const SightRay ray = part.of(*this);
    return SightRay{held(ray.from), held(ray.to), ray.from_height, ray.to_height};
}

std::optional<SightRay> SightRay::within(double bottom, double top) const {
    RayPart part;
    return part.keep(from_height, to_height, bottom, top) ? std::optional(part.of(*this)) : std::nullopt;
}

} // namespace wend::detail
