// Debug geometry.
#include "capi/call.hpp"

namespace wend::capi {

template <> struct Mirror<wend_debug_tag> {
    WEND_MIRROR(wend_debug_tag, DebugTag) {
        WEND_FIELD(kind);
        WEND_FIELD(value);
        const DebugColour colour = debug_colour(native);
        c.red = colour.red;
        c.green = colour.green;
        c.blue = colour.blue;
        c.alpha = colour.alpha;
    }
};

template <> struct Mirror<wend_debug_triangle> {
    WEND_MIRROR(wend_debug_triangle, DebugTriangle) {
        visit("a", c.a, native.corners[0]);
        visit("b", c.b, native.corners[1]);
        visit("c", c.c, native.corners[2]);
        WEND_FIELD(tag);
    }
};

template <> struct Mirror<wend_debug_line> {
    WEND_MIRROR(wend_debug_line, DebugLine) {
        WEND_FIELD(from);
        WEND_FIELD(to);
        WEND_FIELD(tag);
    }
};

template <> inline constexpr std::int32_t last_of<FloorTags> = WEND_FLOOR_TAGS_ISLAND;

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_debug_geometry_create(wend_debug_geometry** geometry) { return create(geometry); }

wend_status wend_debug_geometry_clear(wend_debug_geometry* geometry) { return call(&DebugGeometry::clear, geometry); }

wend_status wend_debug_geometry_triangles(const wend_debug_geometry* geometry, wend_debug_triangle* items,
                                          size_t capacity, size_t* count) {
    return answer(Buffer{items, capacity, count}, &DebugGeometry::triangles, geometry);
}

wend_status wend_debug_geometry_lines(const wend_debug_geometry* geometry, wend_debug_line* items, size_t capacity,
                                      size_t* count) {
    return answer(Buffer{items, capacity, count}, &DebugGeometry::lines, geometry);
}

wend_status wend_draw_floor(const wend_mesh* mesh, wend_floor_tags tags, wend_debug_geometry* geometry) {
    return call(draw_floor, mesh, as<FloorTags>("tags", tags), geometry);
}

wend_status wend_draw_walls(const wend_mesh* mesh, wend_debug_geometry* geometry) {
    return call(draw_walls, mesh, geometry);
}

wend_status wend_draw_platforms(const wend_mesh* mesh, wend_debug_geometry* geometry) {
    return call(draw_platforms, mesh, geometry);
}

wend_status wend_draw_links(const wend_mesh* mesh, wend_debug_geometry* geometry) {
    return call(draw_links, mesh, geometry);
}

wend_status wend_draw_path(const wend_path* path, wend_debug_geometry* geometry) {
    return call([](const Path& way, DebugGeometry& drawn) { draw_path(way.points, way.status, drawn); }, path,
                geometry);
}

wend_status wend_draw_cells(const wend_grid* grid, wend_debug_geometry* geometry) {
    return call(draw_cells, grid, geometry);
}

wend_status wend_draw_search(const wend_grid* grid, const wend_grid_path* path, wend_debug_geometry* geometry) {
    const auto work = [](const Grid& cells, const GridPath& way, DebugGeometry& drawn) {
        draw_search(cells, way.searched, drawn);
    };
    return call(work, grid, path, geometry);
}

wend_status wend_draw_obstacles(const wend_world* world, wend_debug_geometry* geometry) {
    return call(draw_obstacles, world, geometry);
}

wend_status wend_draw_agents(const wend_world* world, wend_debug_geometry* geometry) {
    return call(draw_agents, world, geometry);
}

wend_status wend_draw_agent_paths(const wend_world* world, wend_debug_geometry* geometry) {
    return call(draw_agent_paths, world, geometry);
}

wend_status wend_draw_velocities(const wend_world* world, wend_debug_geometry* geometry) {
    return call(draw_velocities, world, geometry);
}

wend_status wend_draw_fields_of_view(const wend_world* world, wend_debug_geometry* geometry) {
    return call(draw_fields_of_view, world, geometry);
}
