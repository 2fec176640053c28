#include "view/site.hpp"

#include "view/agents.hpp"

#include <wend/io/run/simulation.hpp>
#include <wend/io/words.hpp>

namespace wend::cli::view {
namespace {

Json level_json(const Ground& ground, Vec3 origin) {
    const Triangles& level = ground.source.triangles;
    if (ground.source.kind != io::GroundKind::level) {
        return nullptr;
    }
    Packet vertices{origin};
    Packet indices;
    for (const Vec3& vertex : level.vertices) {
        vertices.add(vertex);
    }
    for (const auto& triangle : level.indices) {
        for (const std::uint32_t corner : triangle) {
            indices.add(corner);
        }
    }
    constexpr std::array faces{"front", "front", "back", "both"};
    return {{"vertices", vertices.text()},
            {"indices", indices.text()},
            {"faces", faces.at(static_cast<std::size_t>(seen_faces(ground)))}};
}

Json layout_json(const Grid* grid) {
    if (grid == nullptr) {
        return nullptr;
    }
    const GridLayout& layout = grid->layout();
    return {{"columns", layout.columns},
            {"rows", layout.rows},
            {"cell_size", layout.cell_size},
            {"hexagons", layout.shape != CellShape::square}};
}

Json bake_json(const Ground& ground, const SurfaceInfo& surface) {
    if (ground.source.kind != io::GroundKind::level || ground.grid() != nullptr) {
        return nullptr;
    }
    return {{"height", surface.height},
            {"climb", surface.climb},
            {"slope", surface.slope},
            {"cell", surface.cell},
            {"jump_distance", ground.source.settings.jump_distance},
            {"drop_height", ground.source.settings.drop_height}};
}

Json warnings_json(const Ground& ground) {
    Json all = Json::array();
    const auto add = [&](std::span<const Warning> warnings) {
        for (const Warning& warning : warnings) {
            all.push_back(warning.message);
        }
    };
    add(ground.source.notes);
    add(ground.source.warnings);
    if (ground.mesh() != nullptr) {
        add(ground.mesh()->surface().warnings());
    }
    return all;
}

Json figure_json(Up up) {
    DebugGeometry figure;
    draw_agent({.facing = {1, 0, 0}}, 1, 1, up, figure);
    return shapes_json(figure, {});
}

} // namespace

Extent extent_of(const Ground& ground, const World& world) {
    const SurfaceInfo& surface = world.surface().info();
    Extent extent{surface.up, surface.min, surface.max};
    const Grid* grid = ground.grid();
    if (grid == nullptr) {
        return extent;
    }
    // Blocked cells count too, and painting mustn't move the origin.
    extent.min = extent.max = grid->centre({});
    for (const Cell cell : {Cell{}, Cell{grid->layout().columns - 1, grid->layout().rows - 1}}) {
        for (const Vec3& corner : grid->corners(cell)) {
            extent.min = {std::min(extent.min.x, corner.x), std::min(extent.min.y, corner.y),
                          std::min(extent.min.z, corner.z)};
            extent.max = {std::max(extent.max.x, corner.x), std::max(extent.max.y, corner.y),
                          std::max(extent.max.z, corner.z)};
        }
    }
    if (ground.source.kind == io::GroundKind::level) {
        double Vec3::* const height = extent.up == Up::y ? &Vec3::y : &Vec3::z;
        extent.min.*height = surface.min.*height;
        extent.max.*height = surface.max.*height;
    }
    return extent;
}

double first_radius(const Arguments& arguments, const io::Source& source) {
    const double radius = arguments.radius.value_or(source.default_radius);
    return source.scene ? io::smallest_radius(*source.scene, radius) : radius;
}

Json site_json(const Arguments& arguments, const Ground& ground, const World& world) {
    const io::Source& source = ground.source;
    const SurfaceInfo& surface = world.surface().info();
    const Extent extent = extent_of(ground, world);
    const bool is_level = extent.up == Up::y ? surface.min.y == surface.max.y : surface.min.z == surface.max.z;
    return {{"title", io::printable(arguments.source.filename().string())},
            {"description", source.description},
            {"up", io::name_of(extent.up)},
            {"unit", surface.unit},
            {"origin", point_json(extent.origin())},
            {"min", point_json(extent.min)},
            {"max", point_json(extent.max)},
            {"flat", is_level && source.kind != io::GroundKind::level},
            {"y_runs_up", source.kind == io::GroundKind::grid ? source.y_runs_up : extent.up == Up::z},
            {"level", level_json(ground, extent.origin())},
            {"grid", layout_json(ground.grid())},
            {"bake", bake_json(ground, surface)},
            {"radius", first_radius(arguments, source)},
            {"height", surface.height},
            {"rate", source.scene ? source.scene->rate : io::Scene{}.rate},
            {"figure", figure_json(extent.up)},
            {"states", state_words()},
            {"behaviours", behaviour_words},
            {"warnings", warnings_json(ground)}};
}

} // namespace wend::cli::view
