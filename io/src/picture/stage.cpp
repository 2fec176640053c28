#include "picture/stage.hpp"

namespace wend::io {
namespace {

/// The part of the triangle that is above the ceiling, or the rest.
std::vector<Triangle> part_of(const Triangle& triangle, const Stage& stage, bool is_above) {
    std::vector<Vec3> corners;
    for (std::size_t i = 0; i < 3; ++i) {
        Vec3 from = triangle[i];
        Vec3 to = triangle[(i + 1) % 3];
        if (stage.is_cut_away(from) == is_above) {
            corners.push_back(from);
        }
        if (stage.is_cut_away(from) != stage.is_cut_away(to)) {
            // From below for both triangles of an edge, so that no crack opens between them.
            stage.is_cut_away(from) ? std::swap(from, to) : void();
            const Up up = stage.surface.up;
            corners.push_back(from + (to - from) * ((stage.ceiling - height_of(from, up)) / height_of(to - from, up)));
        }
    }
    std::vector<Triangle> parts;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        parts.push_back({corners[0], corners[i - 1], corners[i]});
    }
    return parts;
}

void add_to_level(Stage& stage, const Triangle& triangle) {
    std::ranges::copy(part_of(triangle, stage, false), std::back_inserter(stage.level));
    std::ranges::copy(part_of(triangle, stage, true), std::back_inserter(stage.cut_away));
}

void add_floor(Stage& stage, const NavMesh& mesh) {
    DebugGeometry by_area;
    DebugGeometry by_island;
    draw_floor(mesh, FloorTags::area, by_area);
    draw_floor(mesh, FloorTags::island, by_island);
    draw_walls(mesh, by_island);
    draw_platforms(mesh, by_area);
    draw_platforms(mesh, by_island);
    stage.floor.edges = std::move(by_island.lines);
    for (std::size_t i = 0; i < by_area.triangles.size(); ++i) {
        const auto area = static_cast<Area>(by_area.triangles[i].tag.value);
        const DebugTag island = by_island.triangles[i].tag; // Platforms take the colour of the largest.
        for (const Triangle& part : part_of(by_area.triangles[i].corners, stage, false)) {
            stage.floor.pieces.push_back({part, area, island.kind == DebugKind::island ? island.value : 0});
        }
        stage.floor.areas.set(area);
    }
}

void add_marks(Stage& stage, const Picture& picture) {
    std::vector<Vec3>& marks = stage.marks;
    const auto add_path = [&](const DrawnPath& path) {
        marks.insert(marks.end(), path.points.begin(), path.points.end());
        marks.insert(marks.end(), {path.first(), path.complete ? path.points.back() : path.goal});
    };
    std::ranges::for_each(picture.paths, add_path);
    for (const DrawnAgent& agent : picture.agents) {
        add_path(agent.trail);
        marks.push_back(agent.trail.points.back() + upward(stage.surface.up) * stage.surface.height);
    }
    std::ranges::transform(picture.barriers, std::back_inserter(marks), &DrawnBarrier::position);
    for (const DrawnLink& drawn : picture.links) {
        marks.insert(marks.end(), {drawn.link.from, drawn.link.to});
    }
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

Box Stage::seen_by(const Camera& camera) const {
    const Vec3 middle = (surface.min + surface.max) * 0.5;
    const double reach = length(surface.max - surface.min) + 2 * surface.height;
    Box box;
    const auto show = [&](Vec3 point) {
        if (const Vec2 at = camera.pixel(point); length(point - middle) <= reach) {
            box = {{std::min(box.min.x, at.x), std::min(box.min.y, at.y)},
                   {std::max(box.max.x, at.x), std::max(box.max.y, at.y)}};
        }
    };
    std::ranges::for_each(level, [&](const Triangle& triangle) { std::ranges::for_each(triangle, show); });
    std::ranges::for_each(floor.pieces, [&](const auto& piece) { std::ranges::for_each(piece.corners, show); });
    std::ranges::for_each(marks, show);
    box.min.x > box.max.x ? show(middle) : void();
    const Vec2 margin = Vec2{1, 1} * (surface.cell * camera.scale);
    return {box.min - margin, box.max + margin};
}

Camera Stage::framed(Camera camera, Box frame) const {
    camera.target = (surface.min + surface.max) * 0.5;
    const Box subject = seen_by(camera);
    const double factor = std::min(frame.size().x / subject.size().x, frame.size().y / subject.size().y);
    camera = camera.magnified(factor);
    camera.centre = camera.centre + frame.centre() - subject.centre() * factor;
    return camera;
}

Stage set_stage(const NavMesh& mesh, const Picture& picture, double ceiling) {
    Stage stage{.surface = mesh.surface().info(), .two_sided = picture.faces == Faces::both, .ceiling = ceiling};
    add_floor(stage, mesh);
    stage.area_colours = {picture.areas, stage.floor.areas};
    const auto whole = picture.level == nullptr ? or_throw(cut(mesh.surface(), 0)) : mesh;
    const Triangles own = picture.level == nullptr ? whole.ground().triangles : Triangles{};
    const Triangles& level = picture.level == nullptr ? own : *picture.level;
    const bool is_reversed = picture.level != nullptr && picture.faces == Faces::back;
    for (const auto& [a, b, c] : level.indices) {
        add_to_level(stage,
                     {level.vertices[a], level.vertices[is_reversed ? c : b], level.vertices[is_reversed ? b : c]});
    }
    DebugGeometry decks;
    draw_platforms(picture.decks != nullptr ? *picture.decks : mesh, decks);
    std::ranges::for_each(decks.triangles, [&](const DebugTriangle& deck) { add_to_level(stage, deck.corners); });
    add_marks(stage, picture);
    const auto is_low = [&](Vec3 at) {
        return std::abs(height_of(at - stage.surface.min, stage.surface.up)) <= stage.surface.cell;
    };
    stage.flat = stage.cut_away.empty() && std::ranges::all_of(stage.level, [&](const Triangle& one) {
                     return std::ranges::all_of(one, is_low);
                 });
    return stage;
}

Stage set_stage(const Grid& grid, const Picture& picture) {
    const GridLayout& layout = grid.layout();
    Stage stage{.surface = {.up = layout.up, .unit = layout.unit, .min = layout.origin, .max = far_corner(grid)},
                .flat = true};
    picture.mesh != nullptr ? add_floor(stage, *picture.mesh) : void();
    stage.area_colours = {picture.areas, areas_in(grid)};
    stage.marks = {stage.surface.min, stage.surface.max};
    add_marks(stage, picture);
    return stage;
}

} // namespace wend::io
