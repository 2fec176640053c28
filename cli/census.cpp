// How much of each area a mesh has, and how many links.
#include "reports.hpp"

#include <array>
#include <cmath>

namespace wend::cli {

double area_in_plan(const MeshPolygons& mesh, const MeshPolygons::Polygon& polygon, Up up) {
    const auto second = up == Up::y ? &Vec3::z : &Vec3::y;
    const auto corner = [&](std::uint32_t i) {
        const Vec3& first = mesh.vertices[mesh.indices[polygon.first]];
        const Vec3& vertex = mesh.vertices[mesh.indices[polygon.first + i]];
        return Vec2{vertex.x - first.x, vertex.*second - first.*second};
    };
    double twice = 0;
    for (std::uint32_t i = 2; i < polygon.count; ++i) {
        twice += corner(i - 1).x * corner(i).y - corner(i - 1).y * corner(i).x;
    }
    return std::abs(twice) / 2;
}

std::vector<AreaShare> measure_areas(const NavMesh& mesh, const io::AreaTable& table) {
    const MeshPolygons polygons = mesh.polygons();
    const Up up = mesh.surface().info().up;
    std::array<double, io::AreaSet{}.size()> sizes{};
    for (const MeshPolygons::Polygon& polygon : polygons.polygons) {
        sizes[polygon.area] += area_in_plan(polygons, polygon, up);
    }
    std::vector<AreaShare> shares;
    for (const io::AreaKind& kind : io::with_unnamed(table.kinds(), io::areas_in(polygons))) {
        if (!kind.is_plain()) {
            shares.push_back({kind});
            for (const Area number : kind.numbers) {
                shares.back().floor_area += sizes[number];
            }
        }
    }
    return shares;
}

LinkCounts count_links(const NavMesh& mesh) {
    LinkCounts counts;
    for (const MeshLink& link : mesh.links()) {
        counts.added += link.tag.kind == LinkKind::added ? 1 : 0;
        counts.drops += link.tag.kind == LinkKind::drop ? 1 : 0;
        counts.jumps += link.tag.kind == LinkKind::jump || link.tag.kind == LinkKind::jump_up ? 1 : 0;
        counts.climbs += link.tag.kind == LinkKind::climb ? 1 : 0;
        counts.attached += link.is_attached ? 1 : 0;
    }
    return counts;
}

} // namespace wend::cli
