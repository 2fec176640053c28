// A program written for 0.1.0, which names all of its C interface. It never changes: if it stops building or passing,
// so do users' programs. It takes the name of a file that it may write.
#include <wend/wend.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(holds) check(holds, __LINE__)
#define MUST(call) must(call, __LINE__)
#define COUNT(items) (sizeof(items) / sizeof *(items))
#define LIST(items) items, COUNT(items), &count
#define SIZED_LIST(items) items, sizeof *(items), COUNT(items), &count

static int failures;
static size_t count;
static wend_bool yes;
static uint8_t bytes[1 << 16];

static void check(int holds, int line) {
    if (!holds) {
        printf("user.c:%d: wrong result\n", line);
        ++failures;
    }
}

static void must(wend_status status, int line) {
    if (status != WEND_OK) {
        printf("user.c:%d: %s\n", line, wend_last_error());
        exit(1);
    }
}

static wend_vec3 at(double x, double z) { return (wend_vec3){.x = x, .y = 0, .z = z}; }
static wend_cell cell(int32_t x, int32_t y) { return (wend_cell){.x = x, .y = y}; }
static int close_to(double a, double b, double within) { return a >= b - within && a <= b + within; }
static int same(double a, double b) { return close_to(a, b, 0.01); }
static int is_at(wend_vec3 point, double x, double z) {
    return same(point.x, x) && same(point.y, 0) && same(point.z, z);
}

#define COUNT_FROM(first, type, ...) count_from(first, (type[]){__VA_ARGS__}, COUNT(((type[]){__VA_ARGS__})), __LINE__)
static void count_from(int32_t first, const int32_t* values, size_t length, int line) {
    for (size_t i = 0; i < length; ++i) {
        check(values[i] == first + (int32_t)i, line);
    }
}

static void numbers(void) {
    COUNT_FROM(0, wend_status, WEND_OK, WEND_ERROR_INVALID_ARGUMENT, WEND_ERROR_INVALID_LEVEL, WEND_ERROR_INVALID_FILE,
               WEND_ERROR_FILE_ACCESS, WEND_ERROR_LIMIT_EXCEEDED, WEND_ERROR_STALE_ID, WEND_ERROR_CANCELLED,
               WEND_ERROR_OFF_MESH, WEND_ERROR_WRONG_STATE);
    COUNT_FROM(100, wend_status, WEND_ERROR_INVALID_HANDLE, WEND_ERROR_SHORT_BUFFER);
    COUNT_FROM(0, wend_up, WEND_UP_Y, WEND_UP_Z);
    COUNT_FROM(0, wend_link_kind, WEND_LINK_KIND_ADDED, WEND_LINK_KIND_DROP, WEND_LINK_KIND_JUMP);
    COUNT_FROM(0, wend_faces, WEND_FACES_AUTOMATIC, WEND_FACES_FRONT, WEND_FACES_BACK, WEND_FACES_BOTH);
    COUNT_FROM(0, wend_edge_cause, WEND_EDGE_CAUSE_WALL, WEND_EDGE_CAUSE_LEDGE, WEND_EDGE_CAUSE_STEP,
               WEND_EDGE_CAUSE_SLOPE, WEND_EDGE_CAUSE_HEADROOM);
    COUNT_FROM(0, wend_path_status, WEND_PATH_STATUS_COMPLETE, WEND_PATH_STATUS_PARTIAL, WEND_PATH_STATUS_OFF_MESH,
               WEND_PATH_STATUS_OVER_BUDGET);
    COUNT_FROM(0, wend_escape_status, WEND_ESCAPE_STATUS_SAFE, WEND_ESCAPE_STATUS_CORNERED,
               WEND_ESCAPE_STATUS_OFF_MESH);
    COUNT_FROM(0, wend_cell_shape, WEND_CELL_SHAPE_SQUARE, WEND_CELL_SHAPE_HEX_ODD_ROWS, WEND_CELL_SHAPE_HEX_EVEN_ROWS,
               WEND_CELL_SHAPE_HEX_ODD_COLUMNS, WEND_CELL_SHAPE_HEX_EVEN_COLUMNS);
    COUNT_FROM(0, wend_neighbours, WEND_NEIGHBOURS_EIGHT, WEND_NEIGHBOURS_FOUR);
    COUNT_FROM(0, wend_corner_cutting, WEND_CORNER_CUTTING_NEVER, WEND_CORNER_CUTTING_PAST_ONE,
               WEND_CORNER_CUTTING_ALWAYS);
    COUNT_FROM(0, wend_diagonal_cost, WEND_DIAGONAL_COST_EXACT, WEND_DIAGONAL_COST_ROUNDED);
    COUNT_FROM(0, wend_step_cost, WEND_STEP_COST_SHARED, WEND_STEP_COST_ENTERED);
    COUNT_FROM(0, wend_search_method, WEND_SEARCH_METHOD_AUTOMATIC, WEND_SEARCH_METHOD_A_STAR);
    COUNT_FROM(0, wend_estimate, WEND_ESTIMATE_AUTOMATIC, WEND_ESTIMATE_MANHATTAN, WEND_ESTIMATE_EUCLIDEAN,
               WEND_ESTIMATE_OCTILE, WEND_ESTIMATE_NONE);
    COUNT_FROM(0, wend_shape, WEND_SHAPE_BOX, WEND_SHAPE_CYLINDER, WEND_SHAPE_CAPSULE, WEND_SHAPE_CONVEX);
    COUNT_FROM(0, wend_agent_state, WEND_AGENT_STATE_IDLE, WEND_AGENT_STATE_PLANNING, WEND_AGENT_STATE_MOVING,
               WEND_AGENT_STATE_ON_LINK, WEND_AGENT_STATE_ARRIVED, WEND_AGENT_STATE_STOPPED_SHORT,
               WEND_AGENT_STATE_BLOCKED);
    COUNT_FROM(0, wend_event_kind, WEND_EVENT_KIND_ARRIVED, WEND_EVENT_KIND_STOPPED_SHORT, WEND_EVENT_KIND_ENTERED_LINK,
               WEND_EVENT_KIND_LEFT_LINK, WEND_EVENT_KIND_PATH_READY, WEND_EVENT_KIND_BLOCKED,
               WEND_EVENT_KIND_CANCELLED, WEND_EVENT_KIND_CUSTOM, WEND_EVENT_KIND_WAYPOINT,
               WEND_EVENT_KIND_WAYPOINT_SKIPPED, WEND_EVENT_KIND_IDLING, WEND_EVENT_KIND_WANDERING,
               WEND_EVENT_KIND_ATTACKING, WEND_EVENT_KIND_FLEEING, WEND_EVENT_KIND_CORNERED, WEND_EVENT_KIND_ATTACK,
               WEND_EVENT_KIND_DAMAGED, WEND_EVENT_KIND_DIED, WEND_EVENT_KIND_DROPPED);
    COUNT_FROM(0, wend_patrol_mode, WEND_PATROL_MODE_ONCE, WEND_PATROL_MODE_LOOP, WEND_PATROL_MODE_BACK_AND_FORTH);
    COUNT_FROM(0, wend_patrol_state, WEND_PATROL_STATE_PATROLLING, WEND_PATROL_STATE_WAITING, WEND_PATROL_STATE_PAUSED,
               WEND_PATROL_STATE_FINISHED);
    COUNT_FROM(0, wend_target_kind, WEND_TARGET_KIND_NONE, WEND_TARGET_KIND_AGENT, WEND_TARGET_KIND_POINT);
    COUNT_FROM(0, wend_enemy_state, WEND_ENEMY_STATE_IDLING, WEND_ENEMY_STATE_WANDERING, WEND_ENEMY_STATE_ATTACKING,
               WEND_ENEMY_STATE_FLEEING);
    COUNT_FROM(0, wend_reason, WEND_REASON_NARROW, WEND_REASON_STEP, WEND_REASON_SLOPE, WEND_REASON_HEADROOM,
               WEND_REASON_GAP, WEND_REASON_OBSTACLE, WEND_REASON_AREA, WEND_REASON_LINK, WEND_REASON_WALL,
               WEND_REASON_SPECK);
    COUNT_FROM(0, wend_debug_kind, WEND_DEBUG_KIND_AREA, WEND_DEBUG_KIND_ISLAND, WEND_DEBUG_KIND_POLYGON_EDGE,
               WEND_DEBUG_KIND_WALL, WEND_DEBUG_KIND_OPEN_CELL, WEND_DEBUG_KIND_COSTLY_CELL,
               WEND_DEBUG_KIND_BLOCKED_CELL, WEND_DEBUG_KIND_CELL_EDGE, WEND_DEBUG_KIND_SEARCHED_CELL,
               WEND_DEBUG_KIND_OBSTACLE, WEND_DEBUG_KIND_LINK, WEND_DEBUG_KIND_PATH, WEND_DEBUG_KIND_AGENT,
               WEND_DEBUG_KIND_VELOCITY, WEND_DEBUG_KIND_FIELD_OF_VIEW);
    COUNT_FROM(0, wend_floor_tags, WEND_FLOOR_TAGS_AREA, WEND_FLOOR_TAGS_ISLAND);
}

/// Ground of 30 by 20, and a deck 3 above it.
static const wend_vec3 vertices[] = {{0, 0, 0}, {0, 0, 20}, {30, 0, 20}, {30, 0, 0},
                                     {4, 3, 4}, {4, 3, 10}, {10, 3, 10}, {10, 3, 4}};
static const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
static const wend_area areas[] = {0, 0, 3, 3};
static const wend_triangles level = {.size = sizeof level,
                                     .vertices = vertices,
                                     .vertex_count = 8,
                                     .indices = indices,
                                     .triangle_count = 4,
                                     .areas = areas};

/// 40 by 20, with a wall at x = 20 that leaves a way above z = 15, mud in one corner, and an island beyond x = 44.
static wend_surface* make_yard(void) {
    const wend_vec2 corners[][4] = {{{0, 0}, {40, 0}, {40, 20}, {0, 20}},
                                    {{44, 0}, {50, 0}, {50, 20}, {44, 20}},
                                    {{19, -1}, {21, -1}, {21, 15}, {19, 15}},
                                    {{0, 16}, {4, 16}, {4, 20}, {0, 20}}};
    const wend_outline outlines[] = {{.points = corners[0], .point_count = 4}, {corners[1], 4}, {corners[2], 4}};
    const wend_area_outline mud = {.outline = {corners[3], 4}, .area = 5};
    const wend_floor plan = {.size = sizeof plan,
                             .outlines = outlines,
                             .outline_count = 2,
                             .holes = outlines + 2,
                             .hole_count = 1,
                             .areas = &mud,
                             .area_count = 1,
                             .elevation = 0};
    wend_surface* yard = NULL;
    MUST(wend_surface_from_floor(&plan, NULL, &yard));
    return yard;
}

static wend_agent_id add_agent(wend_world* world, wend_vec3 position) {
    wend_agent_settings settings;
    MUST(wend_agent_settings_init(&settings, sizeof settings));
    settings.position = position;
    wend_agent_id id = {.value = 0};
    MUST(wend_world_add_agent(world, &settings, &id));
    return id;
}

static wend_agent_status status_of(const wend_world* world, wend_agent_id id) {
    wend_agent_status status = {.size = sizeof status};
    MUST(wend_world_agent(world, id, &status));
    return status;
}

/// Also releases the surface.
static wend_surface_info last_info(wend_surface* surface) {
    wend_surface_info info = {.size = sizeof info};
    MUST(wend_surface_get_info(surface, &info));
    MUST(wend_release(surface));
    return info;
}

static wend_path_info info_of(const wend_path* path) {
    wend_path_info info = {.size = sizeof info};
    MUST(wend_path_get_info(path, &info));
    return info;
}

static wend_grid_path_info grid_info_of(const wend_grid_path* path) {
    wend_grid_path_info info = {.size = sizeof info};
    MUST(wend_grid_path_get_info(path, &info));
    return info;
}

/// Steps until the event comes.
static wend_event await(wend_world* world, wend_event_kind kind) {
    for (int step = 0; step < 1800; ++step) {
        wend_event events[16];
        MUST(wend_think_and_step(world, 1.0 / 30, NULL, NULL));
        MUST(wend_world_events(world, SIZED_LIST(events)));
        for (size_t i = 0; i < count; ++i) {
            if (events[i].kind == kind) {
                return events[i];
            }
        }
    }
    printf("no event of kind %d came\n", (int)kind);
    exit(1);
}

static void run_backward(void* context, wend_job job, void* data, uint32_t jobs) {
    ++*(int*)context;
    while (jobs > 0) {
        job(data, --jobs);
    }
}

static wend_surface* baking(void) {
    wend_bake_settings s;
    MUST(wend_bake_settings_init(&s, sizeof s));
    CHECK(s.unit == 1 && s.height == WEND_UNSET && s.climb == WEND_UNSET && s.slope == 45 && s.cell == WEND_UNSET);
    CHECK(s.min_island_area == WEND_UNSET && s.drop_height == 0 && s.jump_distance == 0 && s.up == WEND_UP_Y);
    CHECK(s.tile_cells == 128 && s.faces == WEND_FACES_AUTOMATIC && s.check_level && s.link_area == 2);
    s.cell = 0.25;
    s.tile_cells = 32;
    s.drop_height = 4;
    int runs = 0;
    const wend_run_jobs run = run_backward;
    wend_scheduler* scheduler = NULL;
    wend_progress* progress = NULL;
    wend_surface* surface = NULL;
    double fraction = 0;
    MUST(wend_scheduler_from_jobs(run, &runs, 2, &scheduler));
    MUST(wend_progress_create(&progress));
    MUST(wend_bake(&level, &s, scheduler, progress, &surface));
    MUST(wend_progress_fraction(progress, &fraction));
    CHECK(runs > 0 && fraction == 1);
    MUST(wend_release(scheduler));
    MUST(wend_release(progress));
    CHECK(wend_progress_cancel(progress) == WEND_ERROR_INVALID_HANDLE);

    wend_surface* other = NULL;
    MUST(wend_progress_create(&progress));
    MUST(wend_progress_cancel(progress));
    CHECK(wend_bake(&level, &s, NULL, progress, &other) == WEND_ERROR_CANCELLED && *wend_last_error() != 0);
    MUST(wend_release(progress));
    s.up = WEND_UP_Z;
    wend_mend mend = {.setting = NULL, .value = NULL};
    CHECK(wend_bake(&level, &s, NULL, NULL, &other) == WEND_ERROR_INVALID_LEVEL);
    MUST(wend_last_mend(&mend));
    CHECK(strcmp(mend.setting, "up") == 0 && strcmp(mend.value, "y") == 0);

    const uint32_t inside_out[] = {0, 2, 1, 0, 3, 2};
    const wend_triangles flipped = {sizeof flipped, vertices, 4, inside_out, 2, NULL};
    wend_warning warnings[4];
    MUST(wend_bake(&flipped, NULL, NULL, NULL, &other));
    MUST(wend_surface_warnings(other, SIZED_LIST(warnings)));
    CHECK(count > 0 && *warnings[0].message != 0 && warnings[0].mend.setting != NULL && last_info(other).tiles > 0);
    MUST(wend_surface_from_navmesh(&level, NULL, &other));
    CHECK(same(last_info(other).floor_area, 636));
    return surface;
}

static void files_and_tiles(wend_surface* surface, const char* file) {
    static wend_outline_edge edges[256];
    wend_link drops[64];
    MUST(wend_surface_outline(surface, SIZED_LIST(edges)));
    CHECK(count >= 8 && edges[1].cause == WEND_EDGE_CAUSE_LEDGE && edges[1].measure > 2.9 && edges[1].top < 3.1 &&
          same(edges[1].from.y, edges[1].to.y));
    MUST(wend_surface_links(surface, SIZED_LIST(drops)));
    CHECK(count > 1 && drops[1].area == 2 && !drops[1].two_way);
    wend_surface* other = NULL;
    CHECK(wend_surface_to_bytes(surface, NULL, 0, &count) == WEND_ERROR_SHORT_BUFFER && count > 0);
    MUST(wend_surface_to_bytes(surface, LIST(bytes)));
    MUST(wend_surface_from_bytes(bytes, count, &other));
    const wend_surface_info i = last_info(other);
    CHECK(i.unit == 1 && i.height == 2 && i.climb == 0.4 && i.slope == 45 && i.cell == 0.25 &&
          same(i.pitch * 1200, 0.25));
    CHECK(close_to(i.floor_area, 636, 10) && close_to(i.min.x, 0, 0.3) && close_to(i.max.y, 3, 0.3) &&
          i.layers > i.tiles && i.up == WEND_UP_Y && i.tile_cells == 32);
    MUST(wend_surface_save(surface, file));
    MUST(wend_surface_load(file, &other));
    CHECK(last_info(other).tiles == i.tiles && remove(file) == 0);
    CHECK(wend_surface_load(file, &other) == WEND_ERROR_FILE_ACCESS);

    const wend_region corner = {.min = {.x = 26, .y = 17}, .max = {27, 18}};
    wend_region reach;
    MUST(wend_rebake_reach(surface, corner, &reach));
    CHECK(reach.min.x < 26 && reach.max.y > 18);
    wend_world* world = NULL;
    MUST(wend_world_from_surface(surface, NULL, &world));
    MUST(wend_world_remove_tiles(world, corner));
    MUST(wend_world_surface(world, &other));
    CHECK(last_info(other).floor_area < i.floor_area - 1);
    MUST(wend_surface_part(surface, corner, &other));
    CHECK(last_info(other).tiles < i.tiles);
    MUST(wend_rebake(surface, &level, corner, NULL, NULL, &other));
    MUST(wend_world_install(world, other));
    MUST(wend_release(other));
    MUST(wend_world_surface(world, &other));
    CHECK(same(last_info(other).floor_area, i.floor_area));
    MUST(wend_release(world));
    MUST(wend_release(surface));
}

static void places(const wend_mesh* mesh, const wend_filter* dry) {
    wend_mesh_info info = {.size = sizeof info};
    MUST(wend_mesh_get_info(mesh, &info));
    CHECK(same(info.radius, 0.5) && info.floor_area > 700 && same(info.snap_distance, 2.5) && info.tiles_cut > 0 &&
          info.polygons > 2 && info.corners >= 2 && info.islands == 2);
    wend_mesh_point point = {.size = sizeof point};
    MUST(wend_mesh_nearest(mesh, (wend_vec3){2, 1, 18}, WEND_UNSET, NULL, &point));
    CHECK(point.found && is_at(point.position, 2, 18) && same(point.normal.y, 1) && same(point.distance, 1) &&
          point.area == 5);
    MUST(wend_mesh_nearest(mesh, at(2, 18), 1, dry, &point));
    CHECK(!point.found);
    double height = 0;
    MUST(wend_mesh_height(mesh, at(20, 5), WEND_UNSET, &height));
    CHECK(height == WEND_UNSET);
    MUST(wend_mesh_nearest_reachable(mesh, at(2, 2), at(47, 5), 10, NULL, &point));
    CHECK(is_at(point.position, 39.5, 5));
    uint64_t seed = 7;
    MUST(wend_mesh_random_point(mesh, at(9, 9), 1, 3, &seed, dry, &point));
    CHECK(point.found && close_to(point.position.x, 9, 3.01) && seed != 7);
    MUST(wend_mesh_wander_point(mesh, at(30, 9), 1, 3, &seed, dry, &point));
    CHECK(point.found && close_to(point.position.x, 30, 3.01));
    wend_wall_hit hit = {.size = sizeof hit};
    MUST(wend_mesh_raycast(mesh, at(10, 5), at(30, 5), NULL, &hit));
    CHECK(hit.found && hit.hit && is_at(hit.position, 18.5, 5) && is_at(hit.normal, -1, 0) && same(hit.distance, 8.5));
    MUST(wend_mesh_slide(mesh, at(17, 5), at(20, 8), NULL, &hit));
    CHECK(is_at(hit.position, 18.5, 8));
    MUST(wend_mesh_nearest_wall(mesh, at(17, 5), 3, NULL, &hit));
    CHECK(same(hit.distance, 1.5));
    MUST(wend_mesh_connected(mesh, at(2, 2), at(38, 2), dry, &yes));
    CHECK(yes);
}

static void paths(wend_mesh* mesh, const wend_scheduler* scheduler) {
    wend_path_options o;
    MUST(wend_path_options_init(&o, sizeof o));
    CHECK(o.filter == NULL && o.tolerance == 0 && o.snap_distance == WEND_UNSET && o.budget == 0 && !o.follow_ground);
    wend_path* path = NULL;
    wend_vec3 points[32];
    MUST(wend_path_create(&path));
    MUST(wend_mesh_find_path(mesh, at(10, 5), at(30, 5), &o, path));
    MUST(wend_path_points(path, LIST(points)));
    const wend_path_info i = info_of(path);
    CHECK(i.status == WEND_PATH_STATUS_COMPLETE && close_to(i.length, 30, 0.5) && same(i.plan_length, i.length) &&
          same(i.cost, i.length));
    CHECK(i.work > 0 && i.point_count == count && i.link_count == 0 && is_at(points[count - 1], 30, 5));
    wend_preparation prepared = {.size = sizeof prepared};
    MUST(wend_mesh_prepare(mesh, scheduler, &prepared));
    CHECK(prepared.bytes >= prepared.corners && prepared.bytes >= prepared.landmarks);
    const wend_path_ends ends = {.from = at(10, 5), .to = at(47, 5)};
    MUST(wend_mesh_find_paths(mesh, &ends, 1, NULL, scheduler, &path));
    CHECK(info_of(path).status == WEND_PATH_STATUS_PARTIAL);
    const wend_vec3 threat = at(8, 9);
    wend_escape_status escape = WEND_ESCAPE_STATUS_OFF_MESH;
    MUST(wend_mesh_flee_point(mesh, at(10, 9), &threat, 1, 6, NULL, path, &escape));
    CHECK(escape == WEND_ESCAPE_STATUS_SAFE && info_of(path).length > 3.9);
    MUST(wend_release(path));
}

static const wend_cell_data wall = {.open = 0, .area = 0, .cost = 1, .height = 0};
static const wend_cell_data plain = {1, 0, 1, 0};

/// Also releases the grid.
static wend_cell_data last_cell(wend_grid* grid, wend_cell where) {
    wend_cell_data data = wall;
    MUST(wend_grid_at(grid, where, &data));
    MUST(wend_release(grid));
    return data;
}

/// 10 by 8, with a wall down column 4 that is open in the last two rows.
static wend_grid* making_grids(const char* file) {
    wend_grid_layout l;
    double radius = 0;
    MUST(wend_grid_layout_init(&l, sizeof l));
    MUST(wend_centred_layout(at(1, 0.5), (wend_vec2){2, 1}, &l));
    MUST(wend_default_radius(&l, &radius));
    CHECK(l.columns == 2 && l.rows == 1 && l.cell_size == 1 && is_at(l.origin, 0, 0) && l.unit == 1 &&
          l.shape == WEND_CELL_SHAPE_SQUARE && l.up == WEND_UP_Y && same(radius, 0.4));
    wend_grid* other = NULL;
    MUST(wend_grid_from_cells(&l, (wend_cell_data[]){wall, {1, 4, 2, 0.5F}}, 2, &other));
    CHECK(last_cell(other, cell(1, 0)).height == 0.5F);
    MUST(wend_grid_from_costs(&l, (float[]){0, 3}, 2, &other));
    CHECK(last_cell(other, cell(1, 0)).cost == 3);
    wend_level_grid_settings s;
    MUST(wend_level_grid_settings_init(&s, sizeof s));
    CHECK(s.bake == NULL && s.blocking == NULL && s.blocking_count == 0 && s.cell_size == WEND_UNSET &&
          s.radius == WEND_UNSET && s.below == WEND_UNSET && s.shape == WEND_CELL_SHAPE_SQUARE);
    s.below = 5;
    wend_cell deck;
    MUST(wend_grid_from_level(&level, &s, NULL, &other));
    MUST(wend_grid_cell_at(other, at(7.5, 7.5), 1, &deck));
    CHECK(last_cell(other, deck).area == 3);

    l.columns = 10;
    l.rows = 8;
    wend_grid* grid = NULL;
    MUST(wend_grid_filled(&l, plain, &grid));
    MUST(wend_grid_fill(grid, cell(4, 0), cell(4, 4), wall));
    MUST(wend_grid_set(grid, cell(4, 5), wall));
    MUST(wend_grid_to_bytes(grid, LIST(bytes)));
    MUST(wend_grid_from_bytes(bytes, count, &other));
    CHECK(!last_cell(other, cell(4, 5)).open);
    MUST(wend_grid_save(grid, file));
    MUST(wend_grid_load(file, &other));
    wend_grid_layout loaded = {.size = sizeof loaded};
    MUST(wend_grid_get_layout(other, &loaded));
    CHECK(loaded.columns == 10 && last_cell(other, cell(4, 6)).open && remove(file) == 0);
    wend_surface* surface = NULL;
    MUST(wend_surface_from_grid(grid, NULL, &surface));
    CHECK(same(last_info(surface).floor_area, 74));
    return grid;
}

static void grid_places(wend_grid* grid, const wend_movement* rook) {
    wend_vec3 points[6];
    MUST(wend_grid_centre(grid, cell(2, 3), 2, points));
    CHECK(is_at(points[0], 3, 4));
    MUST(wend_grid_corners(grid, cell(0, 0), LIST(points)));
    CHECK(count == 4);
    wend_cell next;
    MUST(wend_grid_nearest_open(grid, cell(4, 1), NULL, &next));
    CHECK(next.x != 4 && next.y == 1);
    MUST(wend_grid_connected(grid, cell(0, 0), cell(9, 0), rook, &yes));
    CHECK(yes);
    MUST(wend_grid_line_of_sight(grid, cell(0, 0), cell(9, 0), rook, &yes));
    CHECK(!yes);
    wend_preparation prepared = {.size = sizeof prepared};
    MUST(wend_grid_prepare(grid, NULL, &prepared));
    wend_reached_cell reached[8];
    MUST(wend_grid_within_budget(grid, cell(0, 0), 1.5, rook, SIZED_LIST(reached)));
    CHECK(count == 3 && reached[2].cell.x + reached[2].cell.y == 1 && same(reached[2].cost, 1) &&
          reached[2].previous == 0);
    wend_flow_field* field = NULL;
    double cost = 0;
    MUST(wend_grid_flow_field(grid, &(wend_cell){0, 7}, 1, rook, &field));
    MUST(wend_flow_field_cost(field, cell(0, 0), &cost));
    MUST(wend_flow_field_next(field, cell(0, 0), &next));
    CHECK(same(cost, 7) && next.x == 0 && next.y == 1);
    MUST(wend_release(field));
}

static void grid_paths(const wend_grid* grid, const wend_movement* rook, wend_grid_path* path) {
    wend_grid_path_options o;
    MUST(wend_grid_path_options_init(&o, sizeof o));
    CHECK(o.movement == NULL && o.snap_distance == 0 && !o.turns_only && o.method == WEND_SEARCH_METHOD_AUTOMATIC &&
          o.estimate == WEND_ESTIMATE_AUTOMATIC && !o.record);
    const wend_cell_path_ends ends = {.from = {0, 0}, .to = {2, 2}};
    MUST(wend_grid_find_paths(grid, &ends, 1, &o, NULL, &path));
    CHECK(same(grid_info_of(path).cost, 2.83));
    MUST(wend_grid_find_path_to_nearest(grid, cell(3, 0), (wend_cell[]){{5, 0}, {0, 7}}, 2, NULL, path));
    CHECK(grid_info_of(path).goal == 1);
    o.movement = rook;
    o.method = WEND_SEARCH_METHOD_A_STAR;
    o.record = 1;
    MUST(wend_grid_find_path(grid, cell(0, 0), cell(9, 0), &o, path));
    const wend_grid_path_info i = grid_info_of(path);
    CHECK(i.status == WEND_PATH_STATUS_COMPLETE && same(i.plan_length, 21) && i.work > 0 && i.cell_count == 22);
    wend_cell cells[32];
    MUST(wend_grid_path_cells(path, LIST(cells)));
    CHECK(count == 22 && cells[21].x == 9);
    wend_searched_cell s[80];
    MUST(wend_grid_path_searched(path, SIZED_LIST(s)));
    CHECK(count > 21 && s[1].cell.x + s[1].cell.y == 1 && s[1].parent.x == 0 && same(s[1].g, 1) &&
          same(s[1].f, 1 + s[1].h) && s[1].expanded);
}

static void grid_world(const wend_grid* grid, const wend_movement* rook) {
    wend_world_settings settings;
    MUST(wend_world_settings_init(&settings, sizeof settings));
    CHECK(settings.scheduler == NULL && settings.path_budget > 0);
    wend_world* world = NULL;
    const wend_grid* own = NULL;
    wend_preparation prepared = {.size = sizeof prepared};
    MUST(wend_world_from_grid(grid, &settings, &world));
    MUST(wend_world_set_cell(world, cell(4, 0), plain));
    MUST(wend_world_fill_cells(world, cell(4, 6), cell(4, 7), wall));
    MUST(wend_world_prepare_grid(world, NULL, &prepared));
    MUST(wend_world_grid(world, &own));
    MUST(wend_grid_line_of_sight(own, cell(0, 0), cell(9, 0), NULL, &yes));
    CHECK(yes);
    wend_request_id request = {.value = 0};
    wend_grid_path* path = NULL;
    MUST(wend_grid_path_create(&path));
    MUST(wend_world_request_cell_path(world, cell(0, 0), cell(9, 0), NULL, 1, &request));
    CHECK(await(world, WEND_EVENT_KIND_PATH_READY).request.value == request.value);
    MUST(wend_world_take_cell_path(world, request, path, &yes));
    CHECK(yes && same(grid_info_of(path).cost, 9));
    const wend_agent_id pawn = add_agent(world, at(0.5, 5.5));
    MUST(wend_world_set_cell_movement(world, pawn, rook));
    MUST(wend_world_set_destination(world, pawn, at(8.5, 5.5)));
    CHECK(await(world, WEND_EVENT_KIND_ARRIVED).agent.value == pawn.value && same(status_of(world, pawn).walked, 18));
    CHECK(wend_world_drive(world, pawn, at(1, 0)) == WEND_ERROR_WRONG_STATE);
    MUST(wend_release(path));
    MUST(wend_release(world));
    MUST(wend_release(own));
}

static void changes(wend_world* world, const wend_mesh* mesh) {
    wend_obstacle_settings s;
    MUST(wend_obstacle_settings_init(&s, sizeof s));
    CHECK(s.shape == WEND_SHAPE_BOX && s.box_size.x == 1 && s.radius == 0.5 && s.height == 1 && s.length == 2);
    CHECK(s.move_threshold == WEND_UNSET && s.time_to_stand_still == 0.5 && s.carve && s.carve_only_when_still);
    const wend_vec2 triangle[] = {{-1, -1}, {1, -1}, {0, 1}};
    s.outline = (wend_outline){triangle, 3};
    s.pose = (wend_pose){.position = at(10, 10), .yaw = 30};
    wend_mesh_point point = {.size = sizeof point};
    for (s.shape = WEND_SHAPE_BOX; s.shape <= WEND_SHAPE_CONVEX; ++s.shape) {
        wend_obstacle_id id = {.value = 0};
        wend_obstacle_status status = {.size = sizeof status};
        MUST(wend_world_add_obstacle(world, &s, &id));
        MUST(wend_world_step(world, 0.1));
        MUST(wend_mesh_nearest(mesh, at(10, 10), 0.5, NULL, &point));
        MUST(wend_world_move_obstacle(world, id, (wend_pose){at(12, 10), 0}));
        MUST(wend_world_step(world, 0.1));
        MUST(wend_world_obstacle(world, id, &status));
        CHECK(!point.found && !status.is_carving && is_at(status.pose.position, 12, 10));
        MUST(wend_world_remove_obstacle(world, id));
        CHECK(wend_world_remove_obstacle(world, id) == WEND_ERROR_STALE_ID);
    }
    wend_area_volume volume;
    wend_area_volume_id painted = {.value = 0};
    MUST(wend_area_volume_init(&volume, sizeof volume));
    CHECK(volume.bottom < -1e9 && volume.top > 1e9);
    volume.outline = (wend_outline){(wend_vec2[]){{8, 8}, {12, 8}, {10, 12}}, 3};
    volume.area = 6;
    MUST(wend_world_add_area_volume(world, &volume, &painted));
    MUST(wend_world_step(world, 0.1));
    MUST(wend_mesh_nearest(mesh, at(10, 10), 0.5, NULL, &point));
    CHECK(point.area == 6);
    MUST(wend_world_remove_area_volume(world, painted));
    MUST(wend_world_line_of_sight(world, (wend_vec3){2, 1, 2}, (wend_vec3){30, 1, 2}, &yes));
    CHECK(!yes);
}

static void links(wend_world* world, const wend_mesh* mesh) {
    wend_link l;
    wend_link_id id = {.value = 0};
    MUST(wend_link_init(&l, sizeof l));
    CHECK(l.width == 0 && l.cost == WEND_UNSET && l.max_radius > 1e9 && l.two_way && l.enabled && !l.one_at_a_time);
    l.from = at(39, 5);
    l.to = at(45, 5);
    l.user_id = 77;
    l.area = 2;
    l.enabled = 0;
    MUST(wend_world_add_link(world, &l, &id));
    MUST(wend_world_enable_link(world, id, 1));
    MUST(wend_world_link(world, id, &l));
    wend_request_id request;
    wend_path* path = NULL;
    MUST(wend_path_create(&path));
    MUST(wend_world_request_path(world, mesh, at(2, 2), at(4, 2), NULL, 0, &request));
    MUST(wend_world_cancel_request(world, request));
    MUST(wend_world_request_path(world, mesh, at(35, 5), at(48, 5), NULL, 1, &request));
    CHECK(l.enabled && await(world, WEND_EVENT_KIND_PATH_READY).request.value == request.value);
    MUST(wend_world_take_path(world, request, path, &yes));
    wend_path_link taken[1];
    MUST(wend_path_links(path, SIZED_LIST(taken)));
    const wend_link_tag tag = taken[0].tag;
    CHECK(yes && count == 1 && taken[0].point == 1 && same(taken[0].cost, 6));
    CHECK(tag.id.value == id.value && tag.user_id == 77 && tag.kind == WEND_LINK_KIND_ADDED && tag.area == 2 &&
          !tag.one_at_a_time);
    wend_mesh_link m[1];
    MUST(wend_mesh_links(mesh, SIZED_LIST(m)));
    CHECK(m[0].tag.user_id == 77 && is_at(m[0].from, 39, 5) && is_at(m[0].to, 45, 5) && m[0].width == 0 &&
          m[0].two_way && m[0].is_attached);
    const wend_agent_id agent = add_agent(world, at(35, 5));
    MUST(wend_world_set_path(world, agent, path));
    CHECK(await(world, WEND_EVENT_KIND_ENTERED_LINK).link.user_id == 77 && status_of(world, agent).has_crossing);
    const wend_crossing crossing = status_of(world, agent).crossing;
    CHECK(crossing.tag.user_id == 77 && close_to(crossing.from.x, 39, 0.6) && is_at(crossing.to, 45, 5));
    MUST(wend_world_finish_link(world, agent));
    MUST(wend_world_remove_link(world, id));
    MUST(wend_world_can_reach(world, agent, at(2, 2), &yes));
    CHECK(!yes && is_at(status_of(world, agent).position, 45, 5));
    MUST(wend_release(path));
}

static void agents(wend_world* world, const wend_mesh* mesh) {
    const wend_agent_id id = add_agent(world, at(2, 2));
    wend_agent_settings a = {.size = sizeof a};
    MUST(wend_world_agent_settings(world, id, &a));
    CHECK(a.yaw == 0 && a.filter == NULL && a.cell_movement == NULL && a.radius == 0.5 && a.height == 2 &&
          a.speed == 3.5 && a.acceleration == 8);
    CHECK(a.stopping_distance == 0 && a.turn_rate == 120 && a.priority == 0 && a.brakes && a.avoids && a.crosses_links);
    a.speed = 3;
    MUST(wend_world_configure_agent(world, id, &a));
    MUST(wend_world_set_filter(world, id, NULL));
    MUST(wend_world_set_destination(world, id, at(16, 2)));
    MUST(wend_world_step(world, 1));
    const wend_agent_status s = status_of(world, id);
    CHECK(s.state == WEND_AGENT_STATE_MOVING && close_to(s.velocity.x, 3, 0.1) &&
          close_to(s.desired_velocity.x, 3, 0.1) && is_at(s.facing, 1, 0));
    CHECK(s.has_destination && is_at(s.destination, 16, 2) && s.has_next_corner && is_at(s.next_corner, 16, 2));
    CHECK(close_to(s.walked + s.remaining_distance, 14, 0.1) && !s.is_paused && !s.is_held_up);
    wend_vec3 rest[8];
    wend_agent_transform t[2];
    wend_mesh* own = NULL;
    MUST(wend_world_agent_path(world, id, LIST(rest)));
    MUST(wend_world_read_transforms(world, SIZED_LIST(t)));
    CHECK(count == 1 && t[0].id.value == id.value && is_at(t[0].position, rest[0].x, 2) && t[0].velocity.x > 2 &&
          t[0].facing.x > 0.9 && t[0].state == s.state);
    MUST(wend_world_agent_mesh(world, id, &own));
    CHECK(own != mesh);
    MUST(wend_release(own));
    MUST(wend_world_pause_agent(world, id, 1));
    MUST(wend_world_face(world, id, at(0, 1)));
    MUST(wend_world_step(world, 2));
    CHECK(is_at(status_of(world, id).velocity, 0, 0) && is_at(status_of(world, id).facing, 0, 1));
    MUST(wend_world_pause_agent(world, id, 0));
    MUST(wend_world_clear_path(world, id));
    MUST(wend_world_warp(world, id, at(10, 10)));
    MUST(wend_world_nudge_agent(world, id, at(1, 0)));
    MUST(wend_world_drive(world, id, at(0, 2)));
    MUST(wend_world_step(world, 0.05));
    wend_event events[2];
    wend_frame frame = {.size = sizeof frame,
                        .transforms = t,
                        .transform_size = sizeof *t,
                        .transform_capacity = 2,
                        .events = events,
                        .event_size = sizeof *events,
                        .event_capacity = 2};
    MUST(wend_world_read_frame(world, &frame));
    CHECK(frame.transform_count == 1 && is_at(t[0].position, 11, 10.1) && frame.event_count == 1 &&
          events[0].kind == WEND_EVENT_KIND_CANCELLED);
    const wend_agent_id page = add_agent(world, at(2, 2));
    MUST(wend_world_follow(world, page, id));
    CHECK(await(world, WEND_EVENT_KIND_ARRIVED).agent.value == page.value);
    MUST(wend_world_remove_agent(world, page));
}

static void data_and_snapshots(wend_world* world, const wend_mesh* mesh) {
    (void)mesh;
    const wend_agent_id id = add_agent(world, at(2, 2));
    wend_agent_data data = {.size = sizeof data, .bytes = (uint8_t[]){1, 2}, .byte_count = 2, .version = 4};
    wend_agent_id next = {0};
    MUST(wend_world_set_agent_data(world, id, 9, &data));
    MUST(wend_world_next_agent_with(world, 9, next, &next));
    const wend_event posted = {.size = sizeof posted,
                               .agent = id,
                               .other = id,
                               .position = at(1, 3),
                               .amount = 1.5,
                               .value = 5,
                               .kind = WEND_EVENT_KIND_CUSTOM};
    MUST(wend_world_post_event(world, &posted));
    const wend_event event = await(world, WEND_EVENT_KIND_CUSTOM);
    double seconds = 0;
    MUST(wend_world_time(world, &seconds));
    CHECK(event.other.value == next.value && is_at(event.position, 1, 3) && event.time == seconds &&
          event.amount == 1.5 && event.value == 5);
    uint64_t hashes[2] = {0, 1};
    wend_world* other = NULL;
    MUST(wend_world_snapshot(world, LIST(bytes)));
    MUST(wend_world_erase_agent_data(world, id, 9));
    MUST(wend_world_agent_data(world, id, 9, &data));
    CHECK(!data.found);
    MUST(wend_world_restore(world, bytes, count));
    MUST(wend_world_agent_data(world, id, 9, &data));
    CHECK(data.found && data.version == 4 && data.byte_count == 2 && data.bytes[1] == 2);
    MUST(wend_world_from_snapshot(bytes, count, NULL, &other));
    MUST(wend_world_hash(world, &hashes[0]));
    MUST(wend_world_hash(other, &hashes[1]));
    CHECK(hashes[0] == hashes[1] && wend_world_restore(other, bytes, 20) == WEND_ERROR_INVALID_FILE);
    MUST(wend_release(other));
}

static void patrols(wend_world* world, const wend_mesh* mesh) {
    (void)mesh;
    const wend_agent_id guard = add_agent(world, at(3, 3));
    wend_patrol_settings settings;
    MUST(wend_patrol_settings_init(&settings, sizeof settings));
    CHECK(settings.mode == WEND_PATROL_MODE_LOOP);
    settings.points = (wend_waypoint[]){{.position = at(6, 3), .wait = 0}, {at(6, 9), 1}};
    settings.point_count = 2;
    MUST(wend_start_patrol(world, guard, &settings));
    CHECK(await(world, WEND_EVENT_KIND_WAYPOINT).value == 0);
    wend_patrol_status status = {.size = sizeof status};
    MUST(wend_get_patrol_status(world, guard, &status));
    CHECK(status.found && status.state == WEND_PATROL_STATE_PATROLLING && status.point == 1);
    MUST(wend_pause_patrol(world, guard, 1));
    MUST(wend_get_patrol_status(world, guard, &status));
    CHECK(status.state == WEND_PATROL_STATE_PAUSED);
    MUST(wend_stop_patrol(world, guard));
    MUST(wend_get_patrol_status(world, guard, &status));
    CHECK(!status.found);
}

static wend_bool fog(void* context, wend_agent_id viewer, wend_agent_id target, const wend_vec3* from,
                     const wend_vec3* to) {
    *(int*)context = viewer.value != target.value && from->x < to->x;
    return 0;
}

static void enemies(wend_world* world, const wend_mesh* mesh) {
    (void)mesh;
    const wend_target player = {
        .kind = WEND_TARGET_KIND_AGENT, .agent = add_agent(world, at(10, 5)), .point = {0, 0, 0}};
    const wend_agent_id bear = add_agent(world, at(4, 5));
    wend_senses senses;
    MUST(wend_senses_init(&senses, sizeof senses));
    CHECK(senses.detect_distance == WEND_UNSET && senses.field_of_view == 120 && senses.eye_height == WEND_UNSET);
    senses.needs_sight = 1;
    const wend_sight_line sight = fog;
    int was_asked = 0;
    MUST(wend_detects(world, bear, player, &senses, sight, &was_asked, &yes));
    CHECK(was_asked && !yes);
    wend_enemy_settings s;
    MUST(wend_enemy_settings_init(&s, sizeof s));
    CHECK(s.target.kind == WEND_TARGET_KIND_NONE && s.walk_speed == WEND_UNSET && s.run_speed == WEND_UNSET &&
          s.min_wait == WEND_UNSET && s.max_wait == WEND_UNSET);
    CHECK(s.min_wander_distance == WEND_UNSET && s.max_wander_distance == WEND_UNSET &&
          s.attack_distance == WEND_UNSET && s.safe_distance == WEND_UNSET);
    CHECK(s.attack_interval == 1 && s.give_up_time == 3 && s.health == 100 && s.seed == 0 && !s.has_seed && !s.timid);
    s.senses = &senses;
    s.drops = (uint64_t[]){42};
    s.drop_count = 1;
    s.damage = 15;
    s.flee_health = 20;
    wend_enemy_status status = {.size = sizeof status};
    MUST(wend_start_enemy(world, bear, NULL));
    MUST(wend_think(world, sight, &was_asked));
    MUST(wend_stop_enemy(world, bear));
    MUST(wend_get_enemy_status(world, bear, &status));
    CHECK(!status.found);
    MUST(wend_start_enemy(world, bear, &s));
    MUST(wend_set_target(world, bear, player));
    CHECK(await(world, WEND_EVENT_KIND_ATTACK).amount == 15);
    MUST(wend_hurt(world, bear, 90, player));
    MUST(wend_heal(world, bear, 5));
    CHECK(await(world, WEND_EVENT_KIND_FLEEING).agent.value == bear.value);
    MUST(wend_world_step(world, 1));
    MUST(wend_get_enemy_status(world, bear, &status));
    CHECK(status.health == 15 && status.relative_speed > 0 && status.state == WEND_ENEMY_STATE_FLEEING &&
          status.is_moving && !status.is_cornered);
    MUST(wend_hurt(world, bear, 15, player));
    CHECK(await(world, WEND_EVENT_KIND_DROPPED).value == 42);
}

static void explanations(wend_world* world, const wend_mesh* mesh) {
    (void)mesh;
    wend_explain_options options;
    MUST(wend_explain_options_init(&options, sizeof options));
    CHECK(options.filter == NULL && options.level == NULL && options.snap_distance == WEND_UNSET);
    wend_explanation* explanation = NULL;
    wend_barrier b[4];
    wend_mend mends[4];
    MUST(wend_explain_path(world, 3, at(10, 8), at(30, 8), &options, &explanation));
    MUST(wend_explanation_barriers(explanation, SIZED_LIST(b)));
    CHECK(count == 1 && *b->message != 0 && close_to(b->position.x, 20, 2) && b->from.z != b->to.z &&
          close_to(b->measure, 5, 0.2) && close_to(b->limit, 6, 0.1));
    CHECK(b->obstacle.value == 0 && b->link.id.value == 0 && b->reason == WEND_REASON_NARROW && b->area == 0 &&
          b->is_checked);
    MUST(wend_explanation_mends(explanation, 0, LIST(mends)));
    CHECK(count == 1 && strcmp(mends[0].setting, "radius") == 0);
    MUST(wend_release(explanation));
    MUST(wend_explain_point(world, 0.5, at(10, 5), NULL, &explanation));
    MUST(wend_explanation_barriers(explanation, SIZED_LIST(b)));
    CHECK(count == 0);
    MUST(wend_release(explanation));
}

/// Whether drawing succeeded, and shows that kind. The geometry is then cleared.
static int shows(wend_status drawn, wend_debug_geometry* geometry, wend_debug_kind kind) {
    static wend_debug_triangle triangles[2048];
    static wend_debug_line lines[2048];
    int is_shown = 0;
    MUST(wend_debug_geometry_triangles(geometry, LIST(triangles)));
    for (const wend_debug_triangle* t = triangles; t < triangles + count; ++t) {
        is_shown |= t->tag.kind == kind && (t->a.x != t->b.x || t->a.x != t->c.x);
    }
    MUST(wend_debug_geometry_lines(geometry, LIST(lines)));
    for (const wend_debug_line* line = lines; line < lines + count; ++line) {
        const wend_debug_tag tag = line->tag;
        is_shown |= tag.kind == kind && tag.value < 256 && tag.red + tag.green + tag.blue + tag.alpha > 0 &&
                    line->from.x != line->to.x;
    }
    MUST(wend_debug_geometry_clear(geometry));
    return drawn == WEND_OK && is_shown;
}

static void drawing(wend_world* world, const wend_mesh* mesh) {
    wend_obstacle_settings crate;
    wend_link jump;
    MUST(wend_obstacle_settings_init(&crate, sizeof crate));
    MUST(wend_link_init(&jump, sizeof jump));
    crate.pose.position = at(30, 10);
    jump.from = at(39, 5);
    jump.to = at(45, 5);
    MUST(wend_world_add_obstacle(world, &crate, &(wend_obstacle_id){0}));
    MUST(wend_world_add_link(world, &jump, &(wend_link_id){0}));
    MUST(wend_world_set_destination(world, add_agent(world, at(2, 2)), at(30, 2)));
    MUST(wend_start_enemy(world, add_agent(world, at(30, 18)), NULL));
    MUST(wend_world_step(world, 0.5));
    wend_path* path = NULL;
    wend_debug_geometry* g = NULL;
    MUST(wend_path_create(&path));
    MUST(wend_mesh_find_path(mesh, at(2, 2), at(9, 2), NULL, path));
    MUST(wend_debug_geometry_create(&g));
    CHECK(shows(wend_draw_floor(mesh, WEND_FLOOR_TAGS_ISLAND, g), g, WEND_DEBUG_KIND_ISLAND));
    CHECK(shows(wend_draw_walls(mesh, g), g, WEND_DEBUG_KIND_WALL));
    CHECK(shows(wend_draw_links(mesh, g), g, WEND_DEBUG_KIND_LINK));
    CHECK(shows(wend_draw_path(path, g), g, WEND_DEBUG_KIND_PATH));
    CHECK(shows(wend_draw_obstacles(world, g), g, WEND_DEBUG_KIND_OBSTACLE));
    CHECK(shows(wend_draw_agents(world, g), g, WEND_DEBUG_KIND_AGENT));
    CHECK(shows(wend_draw_agent_paths(world, g), g, WEND_DEBUG_KIND_PATH));
    CHECK(shows(wend_draw_velocities(world, g), g, WEND_DEBUG_KIND_VELOCITY));
    CHECK(shows(wend_draw_fields_of_view(world, g), g, WEND_DEBUG_KIND_FIELD_OF_VIEW));
    MUST(wend_release(path));
    MUST(wend_release(g));
}

static void grids(const char* file) {
    wend_movement rook;
    MUST(wend_movement_init(&rook, sizeof rook));
    CHECK(rook.filter == NULL && rook.corner_cutting == WEND_CORNER_CUTTING_NEVER &&
          rook.diagonal_cost == WEND_DIAGONAL_COST_EXACT && rook.step_cost == WEND_STEP_COST_SHARED &&
          rook.unit_size == 1);
    rook.neighbours = WEND_NEIGHBOURS_FOUR;
    wend_grid* grid = making_grids(file);
    wend_grid_path* path = NULL;
    wend_debug_geometry* g = NULL;
    MUST(wend_grid_path_create(&path));
    MUST(wend_debug_geometry_create(&g));
    grid_places(grid, &rook);
    grid_paths(grid, &rook, path);
    grid_world(grid, &rook);
    CHECK(shows(wend_draw_cells(grid, g), g, WEND_DEBUG_KIND_BLOCKED_CELL));
    CHECK(shows(wend_draw_search(grid, path, g), g, WEND_DEBUG_KIND_SEARCHED_CELL));
    MUST(wend_release(g));
    MUST(wend_release(path));
    MUST(wend_release(grid));
}

int main(int argc, char** argv) {
    const char* file = argc > 1 ? argv[1] : "user-c.wend";
    CHECK(strchr(wend_version(), '.') != NULL);
    numbers();
    files_and_tiles(baking(), file);
    grids(file);

    wend_surface* yard = make_yard();
    wend_scheduler* threads = NULL;
    wend_filter* dry = NULL;
    wend_mesh* mesh = NULL;
    MUST(wend_scheduler_from_threads(2, &threads));
    MUST(wend_filter_create(&(wend_area_cost){.area = 1, .cost = 2}, 1, &(wend_area){5}, 1, &dry));
    MUST(wend_cut(yard, 0.5, threads, &mesh));
    places(mesh, dry);
    paths(mesh, threads);
    MUST(wend_release(mesh));
    MUST(wend_release(dry));
    MUST(wend_release(threads));

    void (*const in_a_world[])(wend_world*, const wend_mesh*) = {changes, links,   agents,       data_and_snapshots,
                                                                 patrols, enemies, explanations, drawing};
    for (size_t i = 0; i < COUNT(in_a_world); ++i) {
        wend_world* world = NULL;
        MUST(wend_world_from_surface(yard, NULL, &world));
        MUST(wend_world_mesh(world, 0.5, &mesh));
        in_a_world[i](world, mesh);
        MUST(wend_release(world));
        MUST(wend_release(mesh));
    }
    MUST(wend_release(yard));
    return failures == 0 ? 0 : 1;
}
