#include "picture/stage.hpp"

#include "vector_math.hpp"

#include <algorithm>

namespace wend::io {
namespace {

Triangle staged(const Stage& stage, const Triangles& mesh, std::size_t index) {
    const auto& [a, b, c] = mesh.indices[index];
    return stage.from_game(Triangle{mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
}

/// The same for both triangles of an edge, so that no crack opens between them.
Vec3 crossing(Vec3 low, Vec3 high, double height) { return low + (high - low) * ((height - low.z) / (high.z - low.z)); }

/// Adds the part of `triangle` that is above `height`, or the rest.
void add_part(const Triangle& triangle, double height, bool above, std::vector<Triangle>& parts) {
    std::array<Vec3, 4> corners{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 from = triangle[i];
        const Vec3 to = triangle[(i + 1) % 3];
        if ((from.z > height) == above) {
            corners[count++] = from;
        }
        if ((from.z > height) != (to.z > height)) {
            corners[count++] = from.z < to.z ? crossing(from, to, height) : crossing(to, from, height);
        }
    }
    for (std::size_t i = 2; i < count; ++i) {
        parts.push_back({corners[0], corners[i - 1], corners[i]});
    }
}

void add_level(Stage& stage, const Triangles& level, bool reversed) {
    for (std::size_t i = 0; i < level.indices.size(); ++i) {
        Triangle triangle = staged(stage, level, i);
        if (reversed) {
            std::swap(triangle[1], triangle[2]);
        }
        add_part(triangle, stage.ceiling.value_or(HUGE_VAL), false, stage.level);
        add_part(triangle, stage.ceiling.value_or(HUGE_VAL), true, stage.cut_away);
    }
}

void add_decks(Stage& stage, const NavMesh& mesh) {
    DebugGeometry decks;
    draw_platforms(mesh, decks);
    for (const DebugTriangle& triangle : decks.triangles) {
        add_part(stage.from_game(triangle.corners), stage.ceiling.value_or(HUGE_VAL), false, stage.level);
    }
}

void add_marks(Stage& stage, const DrawnPath& path) {
    for (const Vec3& point : path.points) {
        stage.marks.push_back(stage.from_game(point));
    }
    if (!path.complete) {
        stage.marks.push_back(stage.from_game(path.goal));
    }
}

void add_marks(Stage& stage, const Picture& picture) {
    for (const DrawnPath& path : picture.paths) {
        add_marks(stage, path);
        stage.marks.push_back(stage.from_game(path.points.empty() ? path.start : path.points[0]));
    }
    for (const DrawnAgent& agent : picture.agents) {
        add_marks(stage, agent.trail);
        stage.marks.push_back(stage.from_game(agent.trail.points.back()) + Vec3{0, 0, stage.surface.height});
    }
    for (const DrawnBarrier& barrier : picture.barriers) {
        stage.marks.push_back(stage.from_game(barrier.position));
    }
    for (const DrawnLink& drawn : picture.links) {
        stage.marks.insert(stage.marks.end(), {stage.from_game(drawn.link.from), stage.from_game(drawn.link.to)});
    }
}

bool is_flat(const Stage& stage) {
    const double height = stage.from_game(stage.surface.min).z;
    return std::ranges::all_of(stage.level, [&](const Triangle& triangle) {
        return std::ranges::all_of(triangle, [&](Vec3 at) { return std::abs(at.z - height) <= stage.surface.cell; });
    });
}

/// Opposite the origin. Of hexagons, either of the last two rows or columns may reach furthest.
Vec3 far_corner(const Grid& grid) {
    const GridLayout& layout = grid.layout();
    Vec3 far = layout.origin;
    const auto second = layout.up == Up::y ? &Vec3::z : &Vec3::y;
    const Cell last{layout.columns - 1, layout.rows - 1};
    for (const Cell cell : {last, Cell{last.x - 1, last.y}, Cell{last.x, last.y - 1}}) {
        for (const Vec3& corner : grid.corners(grid.clamped(cell))) {
            far.x = std::max(far.x, corner.x);
            far.*second = std::max(far.*second, corner.*second);
        }
    }
    return far;
}

} // namespace

StagedMesh stage_mesh(const Stage& stage, const NavMesh& mesh) {
    DebugGeometry by_area;
    DebugGeometry by_island;
    draw_floor(mesh, FloorTags::area, by_area);
    draw_floor(mesh, FloorTags::island, by_island);
    draw_walls(mesh, by_island);
    draw_platforms(mesh, by_area);
    draw_platforms(mesh, by_island);
    StagedMesh result{.edges = std::move(by_island.lines)};
    for (std::size_t i = 0; i < by_area.triangles.size(); ++i) {
        const auto area = static_cast<Area>(by_area.triangles[i].tag.value);
        add_part(stage.from_game(by_area.triangles[i].corners), stage.ceiling.value_or(HUGE_VAL), false, result.ground);
        const DebugTag island = by_island.triangles[i].tag; // Platforms take the colour of the largest.
        result.owners.resize(result.ground.size(), {area, island.kind == DebugKind::island ? island.value : 0});
        result.areas.set(area);
    }
    for (DebugLine& edge : result.edges) {
        edge = {stage.from_game(edge.from), stage.from_game(edge.to), edge.tag};
    }
    return result;
}

Result<Stage> set_stage(const NavMesh& mesh, const Picture& picture, std::optional<double> hide_above) {
    Stage stage{.surface = mesh.surface().info(), .two_sided = picture.faces == Faces::both, .ceiling = hide_above};
    stage.mesh = stage_mesh(stage, mesh);
    stage.area_colours = {picture.areas, stage.mesh.areas};
    if (picture.level != nullptr) {
        add_level(stage, *picture.level, picture.faces == Faces::back);
    } else if (const auto whole = cut(mesh.surface(), 0)) {
        add_level(stage, whole->ground().triangles, false);
    } else {
        return whole.error();
    }
    add_decks(stage, picture.decks != nullptr ? *picture.decks : mesh);
    add_marks(stage, picture);
    stage.flat = stage.cut_away.empty() && is_flat(stage);
    return stage;
}

Stage set_stage(const Grid& grid, const Picture& picture) {
    const GridLayout& layout = grid.layout();
    Stage stage{.surface = {.up = layout.up, .unit = layout.unit, .min = layout.origin, .max = far_corner(grid)},
                .flat = true};
    stage.area_colours = {picture.areas, areas_in(grid)};
    stage.marks = {stage.from_game(stage.surface.min), stage.from_game(stage.surface.max)};
    add_marks(stage, picture);
    return stage;
}

Vec3 normal_of(const Triangle& triangle) {
    const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
    const double size = length(normal);
    return size > 0 && std::isfinite(size) ? normal * (1 / size) : Vec3{};
}

} // namespace wend::io
