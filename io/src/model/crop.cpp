// Cutting a level off at a rectangle in plan.
#include "model/assembly.hpp"

namespace wend::io {
namespace {

struct CropSide {
    double Vec3::* axis = nullptr;
    double at = 0;
    double inward = 1;

    [[nodiscard]] double depth(Vec3 point) const { return (point.*axis - at) * inward; }

    /// Always measured from within, so that the two triangles of an edge get the same point.
    [[nodiscard]] Vec3 crossing(Vec3 inner, Vec3 outer) const {
        Vec3 point = inner + (outer - inner) * (depth(inner) / (depth(inner) - depth(outer)));
        point.*axis = at;
        return point;
    }
};

void clip_to(const CropSide& side, const std::vector<Vec3>& polygon, std::vector<Vec3>& kept) {
    kept.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3 from = polygon[i];
        const Vec3 to = polygon[(i + 1) % polygon.size()];
        if (side.depth(from) >= 0) {
            kept.push_back(from);
        }
        if (side.depth(from) > 0 && side.depth(to) < 0) {
            kept.push_back(side.crossing(from, to));
        } else if (side.depth(from) < 0 && side.depth(to) > 0) {
            kept.push_back(side.crossing(to, from));
        }
    }
}

} // namespace

// Sutherland and Hodgman's clipping.
Triangles cropped(const Triangles& level, const Region& bounds, Up up) {
    double Vec3::* const second = up == Up::y ? &Vec3::z : &Vec3::y;
    const std::array<CropSide, 4> sides{{{&Vec3::x, bounds.min.x, 1},
                                         {&Vec3::x, bounds.max.x, -1},
                                         {second, bounds.min.y, 1},
                                         {second, bounds.max.y, -1}}};
    Triangles result;
    std::vector<Vec3> polygon;
    std::vector<Vec3> kept;
    for (std::size_t i = 0; i < level.indices.size(); ++i) {
        const auto [a, b, c] = level.indices[i];
        polygon = {level.vertices[a], level.vertices[b], level.vertices[c]};
        for (const CropSide& side : sides) {
            clip_to(side, polygon, kept);
            polygon.swap(kept);
        }
        if (polygon.size() < 3) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(result.vertices.size());
        result.vertices.insert(result.vertices.end(), polygon.begin(), polygon.end());
        for (std::uint32_t corner = first + 2; corner < result.vertices.size(); ++corner) {
            result.indices.push_back({first, corner - 1, corner});
        }
        if (!level.areas.empty()) {
            result.areas.resize(result.indices.size(), level.areas[i]);
        }
    }
    return result;
}

} // namespace wend::io
