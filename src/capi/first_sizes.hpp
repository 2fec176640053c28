// The size that each struct had in the release that brought it. No caller's is smaller, so a line here never changes.
#pragma once

#include <wend/wend.h>

#include <cstddef>

namespace wend::capi {

template <class C> inline constexpr std::size_t first_size = 0;

// NOLINTBEGIN(bugprone-macro-parentheses): it is a declaration.
#define WEND_FIRST_ENDS_WITH(C, field)                                                                                 \
    template <> inline constexpr std::size_t first_size<C> = offsetof(C, field) + sizeof(decltype(C::field))
// NOLINTEND(bugprone-macro-parentheses)

// NOLINTBEGIN(bugprone-sizeof-expression): some fields are pointers.
WEND_FIRST_ENDS_WITH(wend_link, one_at_a_time);
WEND_FIRST_ENDS_WITH(wend_triangles, areas);
WEND_FIRST_ENDS_WITH(wend_bake_settings, link_area);
WEND_FIRST_ENDS_WITH(wend_floor, elevation);
WEND_FIRST_ENDS_WITH(wend_surface_info, tile_cells);
WEND_FIRST_ENDS_WITH(wend_warning, mend);
WEND_FIRST_ENDS_WITH(wend_outline_edge, cause);
WEND_FIRST_ENDS_WITH(wend_mesh_info, islands);
WEND_FIRST_ENDS_WITH(wend_mesh_link, is_attached);
WEND_FIRST_ENDS_WITH(wend_mesh_point, found);
WEND_FIRST_ENDS_WITH(wend_wall_hit, found);
WEND_FIRST_ENDS_WITH(wend_path_options, follow_ground);
WEND_FIRST_ENDS_WITH(wend_preparation, bytes);
WEND_FIRST_ENDS_WITH(wend_path_info, status);
WEND_FIRST_ENDS_WITH(wend_path_link, cost);
WEND_FIRST_ENDS_WITH(wend_grid_layout, up);
WEND_FIRST_ENDS_WITH(wend_level_grid_settings, shape);
WEND_FIRST_ENDS_WITH(wend_movement, unit_size);
WEND_FIRST_ENDS_WITH(wend_grid_path_options, record);
WEND_FIRST_ENDS_WITH(wend_grid_path_info, status);
WEND_FIRST_ENDS_WITH(wend_searched_cell, expanded);
WEND_FIRST_ENDS_WITH(wend_reached_cell, previous);
WEND_FIRST_ENDS_WITH(wend_world_settings, path_budget);
WEND_FIRST_ENDS_WITH(wend_obstacle_settings, carve_only_when_still);
WEND_FIRST_ENDS_WITH(wend_obstacle_status, is_carving);
WEND_FIRST_ENDS_WITH(wend_area_volume, area);
WEND_FIRST_ENDS_WITH(wend_agent_settings, crosses_links);
WEND_FIRST_ENDS_WITH(wend_agent_status, is_held_up);
WEND_FIRST_ENDS_WITH(wend_agent_transform, state);
WEND_FIRST_ENDS_WITH(wend_agent_data, found);
WEND_FIRST_ENDS_WITH(wend_event, kind);
WEND_FIRST_ENDS_WITH(wend_frame, event_count);
WEND_FIRST_ENDS_WITH(wend_patrol_settings, mode);
WEND_FIRST_ENDS_WITH(wend_patrol_status, found);
WEND_FIRST_ENDS_WITH(wend_senses, needs_sight);
WEND_FIRST_ENDS_WITH(wend_enemy_settings, timid);
WEND_FIRST_ENDS_WITH(wend_enemy_status, found);
WEND_FIRST_ENDS_WITH(wend_explain_options, snap_distance);
WEND_FIRST_ENDS_WITH(wend_barrier, is_checked);
WEND_FIRST_ENDS_WITH(wend_memory_use, total);
WEND_FIRST_ENDS_WITH(wend_step_statistics, waiting_paths);
WEND_FIRST_ENDS_WITH(wend_ray_hit, hit);
WEND_FIRST_ENDS_WITH(wend_platform_settings, time_to_stand_still);
WEND_FIRST_ENDS_WITH(wend_platform_status, is_still);
WEND_FIRST_ENDS_WITH(wend_group_settings, keeps_pace);
WEND_FIRST_ENDS_WITH(wend_group_status, has_destination);
// NOLINTEND(bugprone-sizeof-expression)

} // namespace wend::capi
