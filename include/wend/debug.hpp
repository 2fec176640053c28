// What a world holds, as plain arrays of triangles and lines that any engine can draw.
#pragma once

#include <wend/world.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace wend {

/// Each says what DebugTag::value is.
enum class DebugKind : std::uint8_t {
    area,         ///< Floor. Its Area.
    island,       ///< Floor. Its island's rank in area, from 0 for the largest.
    polygon_edge, ///< Between two polygons. Its island's rank.
    wall,         ///< The mesh's boundary. Its island's rank.
    open_cell,    ///< Its Area.
    costly_cell,  ///< An open cell whose own cost isn't 1. The cost in hundredths.
    blocked_cell,
    cell_edge,
    searched_cell, ///< 1 if it was expanded, and 0 if it was still waiting.
    obstacle,      ///< 1 if it is carving.
    link,          ///< 1 if it is attached.
    path,          ///< Its PathStatus.
    agent,         ///< Its AgentState.
    velocity,
    field_of_view, ///< The enemy's EnemyState.
};

/// What a triangle or a line shows.
struct DebugTag {
    DebugKind kind = DebugKind::area;
    std::uint32_t value = 0;
    friend bool operator==(const DebugTag&, const DebugTag&) = default;
};

/// Its front is up, or outward.
struct DebugTriangle {
    std::array<Vec3, 3> corners{};
    DebugTag tag{};
};

struct DebugLine {
    Vec3 from{};
    Vec3 to{};
    DebugTag tag{};
};

/// The functions below add to it, so those that take a World soon stop allocating if it is cleared every frame. What
/// lies on the ground lies exactly there: give it a depth bias.
struct DebugGeometry {
    std::vector<DebugTriangle> triangles{};
    std::vector<DebugLine> lines{};

    void clear() {
        triangles.clear();
        lines.clear();
    }
};

/// sRGB.
struct DebugColour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
};

/// The colour that Wend's own pictures and viewer give it.
DebugColour debug_colour(DebugTag tag);

enum class FloorTags : std::uint8_t { area, island };

/// Triangles, which are the same for either tags, and the lines between polygons. They and the walls follow the ground.
void draw_floor(const NavMesh& mesh, FloorTags tags, DebugGeometry& geometry);
void draw_walls(const NavMesh& mesh, DebugGeometry& geometry);
/// The two above leave out platforms, since those need drawing in every frame. This draws their floor by area, and
/// their walls, where they are now.
void draw_platforms(const NavMesh& mesh, DebugGeometry& geometry);
/// The surface's and the world's.
void draw_links(const NavMesh& mesh, DebugGeometry& geometry);
/// Lines: a bar across each end if it has a width, then an arc, and an arrowhead at each end that it leads to.
void draw_link(const Link& link, bool is_attached, Up up, DebugGeometry& geometry);

/// Equal squares in a row are drawn as one, and so are edges in a line.
void draw_cells(const Grid& grid, DebugGeometry& geometry);
/// Two triangles for each square, or four for each hexagon, in the order given.
void draw_search(const Grid& grid, std::span<const SearchedCell> searched, DebugGeometry& geometry);

void draw_obstacles(const World& world, DebugGeometry& geometry);
/// The faces and edges of the upright prism that agents go round, so a capsule has a flat top. Nothing if the shape has
/// a bad size.
void draw_obstacle(const Shape& shape, const Pose& pose, bool carves, Up up, DebugGeometry& geometry);

/// A line for each leg.
void draw_path(std::span<const Vec3> points, PathStatus status, DebugGeometry& geometry);

/// A pawn of each agent's radius and height, whose nose shows where it faces. It scales with both, so one can be
/// instanced.
void draw_agents(const World& world, DebugGeometry& geometry);
void draw_agent(const AgentTransform& agent, double radius, double height, Up up, DebugGeometry& geometry);
/// What remains of each agent's path.
void draw_agent_paths(const World& world, DebugGeometry& geometry);
/// A line from each agent that moves to where it would be in half a second.
void draw_velocities(const World& world, DebugGeometry& geometry);
/// For each enemy, the sector or the circle within which it notices its target, level with its feet. Walls don't trim
/// it. One that attacks or flees looks all round.
void draw_fields_of_view(const World& world, DebugGeometry& geometry);

} // namespace wend
