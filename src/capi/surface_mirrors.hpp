// The twins of the structs that bakes take and surfaces give.
#pragma once

#include "capi/value_mirrors.hpp"

namespace wend::capi {

template <> struct Mirror<wend_triangles> {
    WEND_MIRROR(wend_triangles, Triangles) {
        visit("vertices", List{c.vertices, c.vertex_count}, native.vertices);
        visit("indices", List{c.indices, c.triangle_count}, native.indices);
        visit("areas", List{c.areas, c.areas == nullptr ? 0 : c.triangle_count}, native.areas);
    }
};

template <> struct Mirror<wend_bake_settings> {
    WEND_MIRROR(wend_bake_settings, BakeSettings) {
        visit_settings<BakeSettings>(c, native, visit);
        visit("heights", List{c.heights, c.height_count}, native.heights);
    }
};
template <> inline constexpr bool has_defaults<wend_bake_settings> = true;

template <> struct Mirror<wend_area_outline> {
    WEND_MIRROR(wend_area_outline, AreaOutline) {
        WEND_FIELD(outline);
        WEND_FIELD(area);
    }
};

template <> struct Mirror<wend_floor> {
    WEND_MIRROR(wend_floor, Floor) {
        visit("outlines", List{c.outlines, c.outline_count}, native.outlines);
        visit("holes", List{c.holes, c.hole_count}, native.holes);
        visit("areas", List{c.areas, c.area_count}, native.areas);
        WEND_FIELD(elevation);
    }
};

template <> struct Mirror<wend_surface_info> {
    WEND_MIRROR(wend_surface_info, SurfaceInfo) {
        WEND_FIELD(unit);
        WEND_FIELD(height);
        WEND_FIELD(climb);
        WEND_FIELD(slope);
        WEND_FIELD(cell);
        WEND_FIELD(pitch);
        WEND_FIELD(floor_area);
        WEND_FIELD(min);
        WEND_FIELD(max);
        WEND_FIELD(tiles);
        WEND_FIELD(layers);
        WEND_FIELD(up);
        WEND_FIELD(tile_cells);
        WEND_FIELD(sight);
    }
};

template <> struct Mirror<wend_warning> {
    WEND_MIRROR(wend_warning, Warning) {
        WEND_FIELD(message);
        WEND_FIELD(mend);
    }
};

template <> struct Mirror<wend_outline_edge> {
    WEND_MIRROR(wend_outline_edge, OutlineEdge) {
        WEND_FIELD(from);
        WEND_FIELD(to);
        WEND_FIELD(measure);
        WEND_FIELD(top);
        WEND_FIELD(cause);
    }
};

} // namespace wend::capi
