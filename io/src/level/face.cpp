#include "level/face.hpp"

#include "vector_math.hpp"

#include <GL/glu.h>

#include <deque>
#include <memory>

namespace wend::io {
namespace {

Vec3 area_normal(const Triangles& mesh, std::span<const std::uint32_t> corners) {
    const Vec3 origin = mesh.vertices[corners[0]];
    Vec3 normal{};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal = normal + cross(mesh.vertices[corners[i - 1]] - origin, mesh.vertices[corners[i]] - origin);
    }
    return normal;
}

/// Whether every triangle of the fan from this corner faces the same way, and none is so thin that rounding could turn
/// it over.
bool has_fan(const Triangles& mesh, std::span<const std::uint32_t> corners, std::size_t hub, Vec3 normal) {
    const auto spoke = [&](std::size_t i) {
        return mesh.vertices[corners[(hub + i) % corners.size()]] - mesh.vertices[corners[hub]];
    };
    int half_turns = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        half_turns +=
            dot(cross(spoke(1), spoke(i - 1)), normal) < 0 && dot(cross(spoke(1), spoke(i)), normal) >= 0 ? 1 : 0;
        if (dot(cross(spoke(i - 1), spoke(i)), normal) <=
            1e-6 * length(spoke(i - 1)) * length(spoke(i)) * length(normal)) {
            return false;
        }
    }
    return half_turns == 0;
}

/// What GLU's tessellator is given, and gives back, as the data of each corner.
struct Tessellation {
    Triangles* mesh = nullptr;
    std::deque<std::uint32_t> corners{};
    std::vector<std::uint32_t> listed{};

    static void list(void* corner, void* self) {
        static_cast<Tessellation*>(self)->listed.push_back(*static_cast<std::uint32_t*>(corner));
    }

    /// Where two corners coincide, or two sides cross.
    static void combine(const double* at, void** corners, const float* /*weights*/, void** corner, void* self) {
        auto& [mesh, known, listed] = *static_cast<Tessellation*>(self);
        *corner = corners[0];
        if (corners[2] != nullptr) {
            *corner = &known.emplace_back(static_cast<std::uint32_t>(mesh->vertices.size()));
            mesh->vertices.push_back({at[0], at[1], at[2]});
        }
    }
};

void tessellate(Triangles& mesh, std::span<const std::uint32_t> corners, Vec3 normal) {
    using Callback = void (*)();
    Tessellation result{&mesh, {corners.begin(), corners.end()}};
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> glu{gluNewTess(), gluDeleteTess};
    gluTessCallback(glu.get(), GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(Tessellation::list));
    gluTessCallback(glu.get(), GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(Tessellation::combine));
    gluTessCallback(glu.get(), GLU_TESS_EDGE_FLAG, [] {}); // With one, it makes no strips or fans.
    gluTessNormal(glu.get(), normal.x, normal.y, normal.z);
    gluTessBeginPolygon(glu.get(), &result);
    gluTessBeginContour(glu.get());
    for (std::uint32_t& corner : result.corners) {
        std::array at{mesh.vertices[corner].x, mesh.vertices[corner].y, mesh.vertices[corner].z};
        gluTessVertex(glu.get(), at.data(), &corner);
    }
    gluTessEndContour(glu.get());
    gluTessEndPolygon(glu.get());
    for (std::size_t i = 0; i + 2 < result.listed.size(); i += 3) {
        mesh.indices.push_back({result.listed[i], result.listed[i + 1], result.listed[i + 2]});
    }
}

} // namespace

void add_face(Triangles& mesh, std::span<const std::uint32_t> corners) {
    constexpr std::size_t most_hubs = 16;
    const std::size_t count = corners.size();
    const Vec3 normal = count == 3 ? Vec3{} : area_normal(mesh, corners);
    // A renderer draws a fan, so that comes first. It also does for a face that has no area.
    std::size_t hub = 0;
    while (std::isnormal(length(normal)) && !has_fan(mesh, corners, hub, normal)) {
        if (++hub == std::min(count, most_hubs)) {
            tessellate(mesh, corners, normal);
            return;
        }
    }
    for (std::size_t i = 2; i < count; ++i) {
        mesh.indices.push_back({corners[hub], corners[(hub + i - 1) % count], corners[(hub + i) % count]});
    }
}

} // namespace wend::io
