#include "view/site.hpp"

#include "console.hpp"
#include "ground.hpp"

#include <wend/io/run/simulation.hpp>
#include <wend/io/words.hpp>

#include <algorithm>

namespace wend::cli::view {
namespace {

bool has_level(const io::Source& source) {
    const auto is_level = [&](const io::SceneSurface& placed) {
        return source.parts[placed.part].kind == io::GroundKind::level;
    };
    return source.kind == io::GroundKind::level ||
           (source.scene && std::ranges::any_of(source.scene->surfaces, is_level));
}

void widen(Extent& extent, Vec3 point) {
    extent.min = {std::min(extent.min.x, point.x), std::min(extent.min.y, point.y), std::min(extent.min.z, point.z)};
    extent.max = {std::max(extent.max.x, point.x), std::max(extent.max.y, point.y), std::max(extent.max.z, point.z)};
}

Extent with_routes(Extent extent, const std::optional<io::Scene>& scene) {
    for (std::size_t i = 0; scene && i < scene->platforms.size(); ++i) {
        for (const io::TimedPose& place : scene->platforms[i].route) {
            widen(extent, place.pose.position);
        }
    }
    return extent;
}

Json level_json(const Ground& ground, Vec3 origin) {
    if (!has_level(ground.source)) {
        return nullptr;
    }
    const Triangles level = io::placed_triangles(ground.source, ground.scenery.platforms().parts());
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
    return {{"unit", surface.unit},
            {"height", surface.height},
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
            const Mend& mend = warning.mend;
            all.push_back(warning.message + (mend.value.empty() ? "" : " (" + as_option(mend) + ')'));
        }
    };
    add(ground.source.notes);
    add(ground.source.warnings);
    if (ground.mesh() != nullptr) {
        add(ground.mesh()->surface().warnings());
    }
    if (ground.advice) {
        add({&*ground.advice, 1});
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
        return with_routes(extent, ground.source.scene);
    }
    // Blocked cells count too, and painting mustn't move the origin.
    extent.min = extent.max = grid->centre({});
    for (const Cell cell : {Cell{}, Cell{grid->layout().columns - 1, grid->layout().rows - 1}}) {
        for (const Vec3& corner : grid->corners(cell)) {
            widen(extent, corner);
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
    const Extent floor = with_routes({surface.up, surface.min, surface.max}, source.scene);
    const bool is_level = extent.up == Up::y ? floor.min.y == floor.max.y : floor.min.z == floor.max.z;
    const auto ceiling = has_level(source) && ground.mesh() != nullptr ? ceiling_to_show(*ground.mesh()) : std::nullopt;
    return {{"title", io::printable(arguments.source.filename().string())},
            {"description", source.description},
            {"up", io::name_of(extent.up)},
            {"unit", surface.unit},
            {"origin", point_json(extent.origin())},
            {"min", point_json(extent.min)},
            {"max", point_json(extent.max)},
            {"flat", is_level && !has_level(source)},
            {"y_runs_up", source.kind == io::GroundKind::grid ? source.y_runs_up : extent.up == Up::z},
            {"level", level_json(ground, extent.origin())},
            {"grid", layout_json(ground.grid())},
            {"bake", bake_json(ground, surface)},
            {"ceiling", ceiling ? Json(*ceiling) : Json()},
            {"radius", first_radius(arguments, source)},
            {"height", surface.height},
            {"rate", source.scene ? source.scene->rate : io::Scene{}.rate},
            {"figure", figure_json(extent.up)},
            {"states", state_words()},
            {"behaviours", behaviour_words},
            {"warnings", warnings_json(ground)}};
}

} // namespace wend::cli::view
