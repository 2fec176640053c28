// Paths on a mesh.
#include "capi/batch.hpp"
#include "capi/mesh_mirrors.hpp"

using namespace wend;
using namespace wend::capi;

wend_status wend_path_options_init(wend_path_options* options, size_t size) { return init(options, size); }

wend_status wend_path_create(wend_path** path) { return create(path); }

wend_status wend_mesh_find_path(const wend_mesh* mesh, wend_vec3 from, wend_vec3 to, const wend_path_options* options,
                                wend_path* path) {
    const auto work = [](const NavMesh& ground, auto&... arguments) { return ground.find_path(arguments...); };
    return call(work, mesh, from, to, options, path);
}

wend_status wend_mesh_prepare_for(const wend_mesh* mesh, const wend_filter* filter, const wend_scheduler* scheduler,
                                  wend_preparation* preparation) {
    return answer(preparation, &NavMesh::prepare_for, mesh, filter, scheduler);
}

wend_status wend_mesh_prepare_quick(const wend_mesh* mesh, const wend_filter* filter, const wend_scheduler* scheduler) {
    return call(&NavMesh::prepare_quick, mesh, filter, scheduler);
}

wend_status wend_mesh_prepare(wend_mesh* mesh, const wend_scheduler* scheduler, wend_preparation* preparation) {
    return answer(preparation, &NavMesh::prepare, mesh, scheduler);
}

wend_status wend_mesh_find_paths(const wend_mesh* mesh, const wend_path_ends* ends, size_t count,
                                 const wend_path_options* options, const wend_scheduler* scheduler,
                                 wend_path* const* paths) {
    return call(find_each, mesh, list_of<PathEnds>("ends", ends, count), options, scheduler, Handles{paths, count});
}

wend_status wend_mesh_find_path_to_nearest(const wend_mesh* mesh, wend_vec3 from, const wend_vec3* goals,
                                           size_t goal_count, const wend_path_options* options, wend_path* path,
                                           size_t* goal) {
    const auto work = [](Path& way, const NavMesh& ground, auto&... arguments) -> Result<std::size_t> {
        auto nearest = ground.find_path_to_nearest(arguments...);
        if (!nearest) {
            return nearest.error();
        }
        way = std::move(nearest->path);
        return nearest->goal;
    };
    return answer(goal, work, path, mesh, from, list_of<Vec3>("goals", goals, goal_count), options);
}

wend_status wend_mesh_costs_to(const wend_mesh* mesh, wend_vec3 from, const wend_vec3* points, size_t point_count,
                               double most_cost, const wend_filter* filter, double* items, size_t capacity,
                               size_t* count) {
    return answer(Buffer{items, capacity, count}, &NavMesh::costs_to, mesh, from,
                  list_of<Vec3>("points", points, point_count), most_cost, filter);
}

wend_status wend_mesh_flee_point(const wend_mesh* mesh, wend_vec3 from, const wend_vec3* threats, size_t threat_count,
                                 double safe_distance, const wend_filter* filter, wend_path* path,
                                 wend_escape_status* status) {
    const auto work = [&](const NavMesh& ground, Vec3 start, const std::vector<Vec3>& feared, const Filter& allowed,
                          Path& way) -> Result<EscapeStatus> {
        auto escape = ground.flee_point(start, feared, safe_distance, allowed);
        if (!escape) {
            return escape.error();
        }
        way = std::move(escape->path);
        return escape->status;
    };
    return answer(status, work, mesh, from, list_of<Vec3>("threats", threats, threat_count), filter, path);
}

wend_status wend_path_get_info(const wend_path* path, wend_path_info* info) {
    return answer(info, std::identity{}, path);
}

wend_status wend_path_points(const wend_path* path, wend_vec3* items, size_t capacity, size_t* count) {
    return answer(Buffer{items, capacity, count}, &Path::points, path);
}

wend_status wend_path_links(const wend_path* path, wend_path_link* items, size_t item_size, size_t capacity,
                            size_t* count) {
    return answer(Buffer{items, capacity, count, item_size}, &Path::links, path);
}

wend_status wend_point_on_link(wend_vec3 from, wend_vec3 to, double arc_height, double fraction, wend_up up,
                               wend_vec3* point) {
    return answer(point, point_on_link, from, to, optional(arc_height), fraction, as<Up>("up", up));
}
