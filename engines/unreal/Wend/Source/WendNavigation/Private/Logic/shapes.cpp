#include "shapes.hpp"

#include <utility>

namespace wend_unreal {
namespace {

void face_away_from(Vec3 inside, Shape& shape) {
    for (auto& [a, b, c] : shape.triangles) {
        const Vec3 corner = shape.vertices[a];
        if (dot(cross(shape.vertices[b] - corner, shape.vertices[c] - corner), corner - inside) < 0) {
            std::swap(b, c);
        }
    }
}

// `corners` go round it.
void add_quad(const std::array<std::uint32_t, 4>& corners, Shape& shape) {
    shape.triangles.push_back({corners[0], corners[1], corners[2]});
    shape.triangles.push_back({corners[0], corners[2], corners[3]});
}

// Samples each vertex of a height field at most once.
class FieldVertices {
public:
    FieldVertices(const HeightField& field, Shape& shape)
        : field_(field), shape_(shape), side_(static_cast<std::size_t>(field.quads) + 1), indices_(side_ * side_) {}

    std::optional<std::uint32_t> at(std::int32_t column, std::int32_t row) {
        std::optional<std::uint32_t>& index = indices_[row * side_ + column];
        if (index) {
            return index;
        }
        const Vec3 local{static_cast<double>(column), static_cast<double>(row), 0};
        const Vec3 point = field_.frame.point(local);
        std::optional<double> height = field_.height_at(point);
        if (!height) { // The very rim of a landscape counts as outside it.
            const double middle = field_.quads / 2.0;
            height = field_.height_at(field_.frame.point(local + normalised(Vec3{middle, middle, 0} - local) * 0.01));
        }
        if (height) {
            index = shape_.add({point.x, point.y, *height});
        }
        return index;
    }

private:
    const HeightField& field_;
    Shape& shape_;
    std::size_t side_;
    std::vector<std::optional<std::uint32_t>> indices_;
};

bool quad_meets(const Frame& frame, double column, double row, Box wanted) {
    Box quad;
    for (const Vec3 corner : {Vec3{0, 0, 0}, Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{1, 1, 0}}) {
        quad.add(in_plan(frame.point(Vec3{column, row, 0} + corner)));
    }
    wanted.low.z = wanted.high.z = 0;
    return quad.meets(wanted);
}

void add_field_quad(const HeightField& field, std::array<std::uint32_t, 4> corners, Shape& shape) {
    Box quad;
    for (const std::uint32_t corner : corners) {
        quad.add(shape.vertices[corner]);
    }
    const Vec3 centre = (quad.low + quad.high) * 0.5;
    if (!field.is_hit({centre.x, centre.y, quad.high.z + 100}, {centre.x, centre.y, quad.low.z - 100})) {
        return;
    }
    if (cross(field.frame.x, field.frame.y).z < 0) {
        std::swap(corners[1], corners[3]);
    }
    add_quad(corners, shape);
}

} // namespace

Shape box_shape(Vec3 size) {
    Shape shape;
    for (const double z : {-0.5, 0.5}) {
        for (const Vec3 corner : {Vec3{-0.5, -0.5, z}, Vec3{0.5, -0.5, z}, Vec3{0.5, 0.5, z}, Vec3{-0.5, 0.5, z}}) {
            shape.add({corner.x * std::abs(size.x), corner.y * std::abs(size.y), corner.z * std::abs(size.z)});
        }
    }
    add_quad({3, 2, 1, 0}, shape);
    add_quad({4, 5, 6, 7}, shape);
    for (std::uint32_t side = 0; side < 4; ++side) {
        const std::uint32_t next = (side + 1) % 4;
        add_quad({side, next, next + 4, side + 4}, shape);
    }
    return shape;
}

Shape capsule_shape(double radius, double half_length) {
    constexpr std::uint32_t sides = 16;
    constexpr std::uint32_t cap_rings = 4;
    constexpr double step = 2 * std::numbers::pi / sides;
    const double half_shaft = std::max(0.0, half_length - radius);
    Shape shape;
    for (std::uint32_t ring = 0; ring < 2 * cap_rings; ++ring) {
        const bool is_upper = ring >= cap_rings;
        const double latitude = (static_cast<double>(ring) - (is_upper ? cap_rings : cap_rings - 1)) * step;
        const double across = radius * std::cos(latitude);
        const double z = radius * std::sin(latitude) + (is_upper ? half_shaft : -half_shaft);
        for (std::uint32_t side = 0; side < sides; ++side) {
            shape.add({across * std::cos(side * step), across * std::sin(side * step), z});
        }
    }
    const std::uint32_t bottom = shape.add({0, 0, -half_shaft - radius});
    const std::uint32_t top = shape.add({0, 0, half_shaft + radius});
    constexpr std::uint32_t top_ring = (2 * cap_rings - 1) * sides;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const std::uint32_t next = (side + 1) % sides;
        shape.triangles.push_back({bottom, next, side});
        shape.triangles.push_back({top, top_ring + side, top_ring + next});
        for (std::uint32_t ring = 0; ring < top_ring; ring += sides) {
            add_quad({ring + side, ring + next, ring + sides + next, ring + sides + side}, shape);
        }
    }
    return shape;
}

Shape convex_shape(std::vector<Vec3> vertices, std::span<const std::int32_t> indices) {
    Shape shape{std::move(vertices), {}};
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        const auto corner = [&](std::size_t which) { return static_cast<std::uint32_t>(indices[first + which]); };
        if (std::max({corner(0), corner(1), corner(2)}) < shape.vertices.size()) {
            shape.triangles.push_back({corner(0), corner(1), corner(2)});
        }
    }
    Vec3 centre;
    for (const Vec3 vertex : shape.vertices) {
        centre = centre + vertex * (1 / static_cast<double>(shape.vertices.size()));
    }
    face_away_from(centre, shape);
    return shape;
}

Shape height_field_shape(const HeightField& field, const Box& wanted) {
    Shape shape;
    FieldVertices vertices(field, shape);
    for (std::int32_t row = 0; row < field.quads; ++row) {
        for (std::int32_t column = 0; column < field.quads; ++column) {
            if (!quad_meets(field.frame, column, row, wanted)) {
                continue;
            }
            const auto a = vertices.at(column, row);
            const auto b = vertices.at(column + 1, row);
            const auto c = vertices.at(column + 1, row + 1);
            const auto d = vertices.at(column, row + 1);
            if (a && b && c && d) {
                add_field_quad(field, {*a, *b, *c, *d}, shape);
            }
        }
    }
    return shape;
}

Shape double_sided(Shape shape) {
    for (std::size_t i = 0, count = shape.triangles.size(); i < count; ++i) {
        const auto [a, b, c] = shape.triangles[i];
        shape.triangles.push_back({a, c, b});
    }
    return shape;
}

} // namespace wend_unreal
