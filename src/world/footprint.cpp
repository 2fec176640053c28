#include "world/footprint.hpp"

#include "base/checks.hpp"
#include "base/trigonometry.hpp"
#include "base/vec3.hpp"

namespace wend::detail {
namespace {

constexpr double least_size = 1e-9;
constexpr double greatest_size = 1e9;

Result<Footprint> checked(Footprint footprint, std::initializer_list<std::pair<const char*, double>> sizes) {
    for (const auto& [name, size] : sizes) {
        if (auto in_range = check_ranges({{name, size, least_size, greatest_size}}); !in_range) {
            return in_range.error();
        }
    }
    return footprint;
}

Result<Footprint> footprint_of(const BoxShape& box, const Parameters& parameters) {
    const Vec2 size = parameters.horizontal_of(box.size);
    const Vec2d half{size.x / 2, size.y / 2};
    return checked({{half, {-half.x, half.y}, half * -1, {half.x, -half.y}}, 0, parameters.up_of(box.size)},
                   {{"size", box.size.x}, {"size", box.size.y}, {"size", box.size.z}});
}

Result<Footprint> footprint_of(const CylinderShape& cylinder, const Parameters& /*parameters*/) {
    return checked({{Vec2d{}}, cylinder.radius, cylinder.height},
                   {{"radius", cylinder.radius}, {"height", cylinder.height}});
}

Result<Footprint> footprint_of(const CapsuleShape& capsule, const Parameters& /*parameters*/) {
    const double half = capsule.length / 2 - capsule.radius;
    if (half < 0) {
        return out_of_range("length", capsule.length, text("at least twice the radius, ", capsule.radius));
    }
    return checked({{{-half, 0}, {half, 0}}, capsule.radius, 2 * capsule.radius},
                   {{"radius", capsule.radius}, {"length", capsule.length}});
}

Result<Footprint> footprint_of(const ConvexShape& convex, std::span<const Vec2> outline, const Parameters& parameters) {
    Vector<Vec2d> points;
    for (const auto [x, y] : outline) {
        if (auto in_range = check_ranges(
                {{"outline", x, -greatest_size, greatest_size}, {"outline", y, -greatest_size, greatest_size}});
            !in_range) {
            return in_range.error();
        }
        points.push_back({x, y});
    }
    const Carving hull{convex_hull(points)};
    if (hull.core.size() < 3) {
        return Error{ErrorCode::invalid_argument, "the obstacle's outline has no area", {"outline"}};
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (length(hull.nearest_to(points[i]) - points[i]) > parameters.cell / 8) {
            return Error{ErrorCode::invalid_argument,
                         text("the obstacle's outline isn't convex at point ", i, "; split it into convex obstacles"),
                         {"outline"}};
        }
    }
    return checked({hull.core, 0, convex.height}, {{"height", convex.height}});
}

Vec2d turned(Vec2d point, double yaw) {
    const auto [cosine, sine] = direction_of_degrees(yaw);
    return point * cosine + left_of(point) * sine;
}

} // namespace

Result<Footprint> Footprint::of(const Shape& shape, std::span<const Vec2> outline, const Parameters& parameters) {
    const auto of_kind = [&]<class Kind>(const Kind& kind) {
        if constexpr (std::is_same_v<Kind, ConvexShape>) {
            return footprint_of(kind, outline, parameters);
        } else {
            return footprint_of(kind, parameters);
        }
    };
    return std::visit(of_kind, shape);
}

void Footprint::place(const Pose& pose, const Parameters& parameters, Carving& carving) const {
    Vector<Vec2d>& points = carving.core;
    points.clear();
    for (const Vec2d corner : core) {
        points.push_back(parameters.to_lattice(pose.position) +
                         turned(corner, pose.yaw) * parameters.pitches_per_unit());
    }
    // Far from the origin, corners may fall together.
    points.erase(std::unique(points.begin(), points.end(), [](Vec2d a, Vec2d b) { return squared(a - b) == 0; }),
                 points.end());
    if (points.size() > 1 && squared(points.back() - points.front()) == 0) {
        points.pop_back();
    }
    // Heights are good to half a cell. So it spares the storey that it only reaches up to, and takes its own though it
    // be flat.
    const double base = parameters.height_of(pose.position);
    carving.rounding = parameters.to_pitches(rounding);
    carving.low = std::min(base - parameters.height + parameters.cell / 2, base - parameters.cell / 2);
    carving.high = base + std::max({height - parameters.cell / 2, parameters.climb, parameters.cell / 2});
    // Anything thinner might vanish when it is rounded to the lattice.
    constexpr double least_rounding = 1.5;
    double perimeter = 0;
    double doubled_area = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2d next = points[(i + 1) % points.size()];
        perimeter += length(next - points[i]);
        doubled_area += cross(points[i] - points.front(), next - points.front());
    }
    if (doubled_area <= 2 * least_rounding * perimeter) {
        carving.rounding = std::max(carving.rounding, least_rounding);
    }
}

double Footprint::displacement(const Pose& from, const Pose& to, const Parameters& parameters) const {
    const Vec3 shift = offset(from.position, to.position);
    const Vec2 plan = parameters.horizontal_of(shift);
    double furthest = 0;
    for (const Vec2d corner : core) {
        furthest =
            std::max(furthest, length(Vec2d{plan.x, plan.y} + (turned(corner, to.yaw) - turned(corner, from.yaw))));
    }
    return length(Vec2d{furthest, parameters.up_of(shift)});
}

} // namespace wend::detail
