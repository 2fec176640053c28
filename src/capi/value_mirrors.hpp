// The twins of the small structs that many calls share.
#pragma once

#include "capi/mirror.hpp"
#include "settings/bake.hpp"
#include "settings/world.hpp"

namespace wend::capi {

template <> struct Mirror<wend_vec2> {
    WEND_MIRROR(wend_vec2, Vec2) {
        WEND_FIELD(x);
        WEND_FIELD(y);
    }
};

template <> struct Mirror<wend_vec3> {
    WEND_MIRROR(wend_vec3, Vec3) {
        WEND_FIELD(x);
        WEND_FIELD(y);
        WEND_FIELD(z);
    }
};

template <> struct Mirror<wend_pose> {
    WEND_MIRROR(wend_pose, Pose) {
        WEND_FIELD(position);
        WEND_FIELD(yaw);
    }
};

template <> struct Mirror<wend_region> {
    WEND_MIRROR(wend_region, Region) {
        WEND_FIELD(min);
        WEND_FIELD(max);
    }
};

template <> struct Mirror<wend_outline> {
    WEND_MIRROR(wend_outline, Outline) { visit("points", List{c.points, c.point_count}, native); }
};

template <> struct Mirror<wend_agent_id> {
    WEND_MIRROR(wend_agent_id, AgentId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_obstacle_id> {
    WEND_MIRROR(wend_obstacle_id, ObstacleId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_area_volume_id> {
    WEND_MIRROR(wend_area_volume_id, AreaVolumeId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_link_id> {
    WEND_MIRROR(wend_link_id, LinkId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_surface_id> {
    WEND_MIRROR(wend_surface_id, SurfaceId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_platform_id> {
    WEND_MIRROR(wend_platform_id, PlatformId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_group_id> {
    WEND_MIRROR(wend_group_id, GroupId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_request_id> {
    WEND_MIRROR(wend_request_id, RequestId) { WEND_FIELD(value); }
};

template <> struct Mirror<wend_mend> {
    WEND_MIRROR(wend_mend, Mend) {
        WEND_FIELD(setting);
        WEND_FIELD(value);
    }
};

template <> struct Mirror<wend_area_cost> {
    WEND_MIRROR(wend_area_cost, AreaCost) {
        WEND_FIELD(area);
        WEND_FIELD(cost);
    }
};

template <> struct Mirror<wend_link> {
    WEND_MIRROR(wend_link, Link) {
        WEND_FIELD(from);
        WEND_FIELD(to);
        visit_settings<Link>(c, native, visit);
    }
};

template <> struct Mirror<wend_link_tag> {
    WEND_MIRROR(wend_link_tag, LinkTag) {
        WEND_FIELD(id);
        WEND_FIELD(user_id);
        WEND_FIELD(kind);
        WEND_FIELD(area);
        WEND_FIELD(one_at_a_time);
    }
};

template <> struct Mirror<wend_preparation> {
    WEND_MIRROR(wend_preparation, Preparation) {
        WEND_FIELD(corners);
        WEND_FIELD(landmarks);
        WEND_FIELD(bytes);
    }
};

template <> struct Mirror<wend_cell> {
    WEND_MIRROR(wend_cell, Cell) {
        WEND_FIELD(x);
        WEND_FIELD(y);
    }
};

template <> struct Mirror<wend_cell_data> {
    WEND_MIRROR(wend_cell_data, CellData) {
        WEND_FIELD(open);
        WEND_FIELD(area);
        WEND_FIELD(cost);
        WEND_FIELD(height);
    }
};

template <> inline constexpr std::int32_t last_of<LinkKind> = WEND_LINK_KIND_PASSAGE;

} // namespace wend::capi
