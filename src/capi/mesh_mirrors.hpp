// The twins of the structs of a mesh's queries.
#pragma once

#include "capi/value_mirrors.hpp"
#include "settings/queries.hpp"

namespace wend::capi {

template <> struct Mirror<wend_mesh_info> {
    WEND_MIRROR(wend_mesh_info, NavMesh) {
        visit("radius", c.radius, native.info().radius);
        visit("floor_area", c.floor_area, native.info().floor_area);
        visit("snap_distance", c.snap_distance, native.snap_distance());
        visit("tiles_cut", c.tiles_cut, native.info().tiles_cut);
        visit("polygons", c.polygons, native.info().polygons);
        visit("corners", c.corners, native.info().corners);
        visit("islands", c.islands, native.info().islands);
    }
};

template <> struct Mirror<wend_mesh_link> {
    WEND_MIRROR(wend_mesh_link, MeshLink) {
        WEND_FIELD(tag);
        visit("from", c.from, native.link.from);
        visit("to", c.to, native.link.to);
        visit("width", c.width, native.link.width);
        visit("two_way", c.two_way, native.link.two_way);
        WEND_FIELD(is_attached);
    }
};

template <> struct Mirror<wend_mesh_point> {
    WEND_MIRROR(wend_mesh_point, MeshPoint) {
        WEND_FIELD(position);
        WEND_FIELD(normal);
        WEND_FIELD(distance);
        WEND_FIELD(area);
    }
};

template <> struct Mirror<wend_wall_hit> {
    WEND_MIRROR(wend_wall_hit, WallHit) {
        WEND_FIELD(position);
        WEND_FIELD(normal);
        WEND_FIELD(distance);
        WEND_FIELD(hit);
    }
};

template <> struct Mirror<wend_path_options> {
    WEND_MIRROR(wend_path_options, PathOptions) { visit_settings<PathOptions>(c, native, visit); }
};
template <> inline constexpr bool has_defaults<wend_path_options> = true;

template <> struct Mirror<wend_path_ends> {
    WEND_MIRROR(wend_path_ends, PathEnds) {
        WEND_FIELD(from);
        WEND_FIELD(to);
    }
};

template <> struct Mirror<wend_path_info> {
    WEND_MIRROR(wend_path_info, Path) {
        WEND_FIELD(length);
        WEND_FIELD(plan_length);
        WEND_FIELD(cost);
        WEND_FIELD(work);
        visit("point_count", c.point_count, native.points.size());
        visit("link_count", c.link_count, native.links.size());
        WEND_FIELD(status);
    }
};

template <> struct Mirror<wend_path_link> {
    WEND_MIRROR(wend_path_link, PathLink) {
        WEND_FIELD(point);
        WEND_FIELD(tag);
        WEND_FIELD(cost);
        visit("arc_height", c.arc_height, native.tag.arc_height);
    }
};

} // namespace wend::capi
