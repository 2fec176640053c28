// The floor for one radius, and the obstacles and links on it, for the page.
#include "view/site.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace wend::cli::view {
namespace {

/// Empty if it needs none.
std::string label_of(DebugTag tag, const io::AreaTable& areas) {
    if (tag.kind == DebugKind::blocked_cell) {
        return "blocked";
    }
    if (tag.kind == DebugKind::costly_cell) {
        return "cost " + io::length_text(tag.value / 100.0);
    }
    if (tag.kind == DebugKind::island) {
        return {};
    }
    const auto kind = std::ranges::find_if(
        areas.kinds(), [&](const io::AreaKind& known) { return std::ranges::count(known.numbers, tag.value) > 0; });
    if (kind != areas.kinds().end() && !kind->is_plain()) {
        return kind->label() + ": " + kind->price();
    }
    return tag.value == 0 ? "walkable" : fmt::format("area {}", tag.value);
}

Json legend_json(const DebugGeometry& floor, const io::AreaTable& areas) {
    constexpr std::size_t most = 16;
    std::set<std::pair<DebugKind, std::uint32_t>> tags;
    for (const DebugTriangle& triangle : floor.triangles) {
        tags.insert({triangle.tag.kind, triangle.tag.value});
    }
    Json legend = Json::array();
    for (const auto& [kind, value] : tags) {
        if (const std::string label = label_of({kind, value}, areas); !label.empty() && legend.size() < most) {
            const DebugColour colour = debug_colour({kind, value});
            legend.push_back({{"label", label},
                              {"colour", fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue)}});
        }
    }
    return legend;
}

Json obstacles_json(const io::Scenery& scenery, const Extent& extent) {
    Json all = Json::array();
    for (const io::DrawnObstacle& obstacle : scenery.obstacles().drawn()) {
        if (!obstacle.is_gone) {
            DebugGeometry solid;
            draw_obstacle(obstacle.shape, obstacle.pose, obstacle.carves, extent.up, solid);
            all.push_back({{"name", obstacle.name},
                           {"position", point_json(obstacle.pose.position)},
                           {"yaw", obstacle.pose.yaw},
                           {"carves", obstacle.carves},
                           {"shapes", shapes_json(solid, extent.origin())}});
        }
    }
    return all;
}

Json links_json(const io::Scenery& scenery, const NavMesh& mesh, const Extent& extent) {
    Json all = Json::array();
    for (const auto& [link, tag, is_attached] : mesh.links()) {
        if (tag.kind == LinkKind::added) {
            DebugGeometry arc;
            draw_link(link, is_attached, extent.up, arc);
            all.push_back({{"name", scenery.links().name_of(tag)},
                           {"from", point_json(link.from)},
                           {"to", point_json(link.to)},
                           {"two_way", link.two_way},
                           {"attached", is_attached},
                           {"shapes", shapes_json(arc, extent.origin())}});
        }
    }
    return all;
}

/// Either those that move with a platform, or the rest.
void draw_made_links(const World& world, const NavMesh& mesh, bool aboard, DebugGeometry& geometry) {
    const auto is_aboard = [&](Vec3 end) {
        const auto pinned = world.pin(end);
        return pinned && pinned->platform != PlatformId{};
    };
    for (const auto& [link, tag, is_attached] : mesh.links()) {
        const bool is_shown = tag.kind != LinkKind::added && tag.kind != LinkKind::passage && is_attached;
        if (is_shown && is_aboard(link.from) == aboard) {
            draw_link(link, true, world.surface().info().up, geometry);
        }
    }
}

/// They are pieces of the floor, so that the page picks points on them.
void add_platforms(const World& world, const NavMesh& mesh, const Extent& extent, const PieceKeys& known, Json& floor) {
    DebugGeometry geometry;
    draw_platforms(mesh, geometry);
    draw_made_links(world, mesh, true, geometry);
    const Json drawn = Drawing{geometry, extent}.json(known);
    floor["keys"].insert(floor["keys"].end(), drawn["keys"].begin(), drawn["keys"].end());
    floor["pieces"].update(drawn["pieces"]);
}

} // namespace

void GroundPainter::draw(const World& world, const NavMesh& mesh, const io::AreaTable& areas, FloorTags tags) {
    DebugGeometry geometry;
    if (world.grid() != nullptr && tags == FloorTags::area) {
        draw_cells(*world.grid(), geometry);
    } else {
        draw_floor(mesh, tags, geometry);
    }
    floor_ = {geometry, extent_};
    legend_ = legend_json(geometry, areas);
    geometry.clear();
    draw_walls(mesh, geometry);
    draw_made_links(world, mesh, false, geometry);
    walls_ = {geometry, extent_};
}

Json GroundPainter::paint(const World& world, const NavMesh& mesh, const io::Scenery& scenery, FloorTags tags,
                          std::uint64_t cell_edits, const PieceKeys& known) {
    const MeshInfo& info = mesh.info();
    const std::uint64_t all_cell_edits = world.grid() != nullptr ? cell_edits + scenery.revision() : 0;
    if (const Subject subject{info.radius, info.tiles_cut, all_cell_edits, tags}; subject != drawn_) {
        draw(world, mesh, scenery.areas(), tags);
        drawn_ = subject;
    }
    Json floor = floor_.json(known);
    if (!scenery.platforms().empty()) {
        add_platforms(world, mesh, extent_, known, floor);
    }
    return {{"floor", std::move(floor)},
            {"walls", walls_.json(known)},
            {"obstacles", obstacles_json(scenery, extent_)},
            {"links", links_json(scenery, mesh, extent_)},
            {"legend", legend_},
            {"mesh", {{"radius", info.radius}, {"polygons", info.polygons}, {"islands", info.islands}}}};
}

} // namespace wend::cli::view
