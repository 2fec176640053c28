// Filters, meshes and their queries.
#include "capi/call.hpp"
#include "capi/mesh_mirrors.hpp"

namespace wend::capi {
namespace {

template <class Draw> Result<std::optional<MeshPoint>> draw_with(std::uint64_t* state, const Draw& draw) {
    if (state == nullptr) {
        return Error{.message = "the random state is null"};
    }
    Random random{*state};
    auto point = draw(random);
    *state = random.state;
    return point;
}

auto drawing_from(std::uint64_t* state, decltype(&NavMesh::random_point) draw) {
    return [=](const NavMesh& mesh, Vec3 centre, double least, double most, const Filter& filter) {
        return draw_with(state, [&](Random& random) { return (mesh.*draw)(centre, least, most, random, filter); });
    };
}

} // namespace

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_filter_create(const wend_area_cost* costs, size_t cost_count, const wend_area* excluded,
                               size_t excluded_count, wend_filter** filter) {
    const auto work = [](std::vector<AreaCost>& priced, std::vector<Area>& closed) {
        return Filter{std::move(priced), std::move(closed)};
    };
    return answer(filter, work, list_of<AreaCost>("costs", costs, cost_count),
                  list_of<Area>("excluded", excluded, excluded_count));
}

wend_status wend_cut(const wend_surface* surface, double radius, const wend_scheduler* scheduler, wend_mesh** mesh) {
    return answer(mesh, cut, surface, radius, scheduler);
}

wend_status wend_mesh_get_info(const wend_mesh* mesh, wend_mesh_info* info) {
    return answer(info, std::identity{}, mesh);
}

wend_status wend_mesh_links(const wend_mesh* mesh, wend_mesh_link* items, size_t item_size, size_t capacity,
                            size_t* count) {
    return answer(Buffer{items, capacity, count, item_size}, &NavMesh::links, mesh);
}

wend_status wend_mesh_nearest(const wend_mesh* mesh, wend_vec3 point, double max_distance, const wend_filter* filter,
                              wend_mesh_point* nearest) {
    return answer(nearest, &NavMesh::nearest, mesh, point, optional(max_distance), filter);
}

wend_status wend_mesh_height(const wend_mesh* mesh, wend_vec3 point, double max_distance, double* height) {
    return answer(height, &NavMesh::height, mesh, point, optional(max_distance));
}

wend_status wend_mesh_nearest_reachable(const wend_mesh* mesh, wend_vec3 from, wend_vec3 to, double max_distance,
                                        const wend_filter* filter, wend_mesh_point* nearest) {
    return answer(nearest, &NavMesh::nearest_reachable, mesh, from, to, max_distance, filter);
}

wend_status wend_mesh_random_point(const wend_mesh* mesh, wend_vec3 centre, double min_distance, double max_distance,
                                   uint64_t* random, const wend_filter* filter, wend_mesh_point* point) {
    return answer(point, drawing_from(random, &NavMesh::random_point), mesh, centre, min_distance, max_distance,
                  filter);
}

wend_status wend_mesh_wander_point(const wend_mesh* mesh, wend_vec3 from, double min_distance, double max_distance,
                                   uint64_t* random, const wend_filter* filter, wend_mesh_point* point) {
    return answer(point, drawing_from(random, &NavMesh::wander_point), mesh, from, min_distance, max_distance, filter);
}

wend_status wend_mesh_cost_field(const wend_mesh* mesh, wend_vec3 from, double most_cost, const wend_filter* filter,
                                 wend_cost_field** field) {
    return answer(field, &NavMesh::cost_field, mesh, from, most_cost, filter);
}

wend_status wend_cost_field_cost(const wend_cost_field* field, wend_vec3 point, double* cost) {
    return answer(cost, &CostField::cost, field, point);
}

wend_status wend_cost_field_random_point(const wend_cost_field* field, double least_cost, double most_cost,
                                         uint64_t* random, wend_mesh_point* point) {
    const auto work = [=](const CostField& costs) {
        return draw_with(random, [&](Random& source) { return costs.random_point(least_cost, most_cost, source); });
    };
    return answer(point, work, field);
}

wend_status wend_mesh_raycast(const wend_mesh* mesh, wend_vec3 from, wend_vec3 to, const wend_filter* filter,
                              wend_wall_hit* hit) {
    return answer(hit, &NavMesh::raycast, mesh, from, to, filter);
}

wend_status wend_mesh_slide(const wend_mesh* mesh, wend_vec3 from, wend_vec3 to, const wend_filter* filter,
                            wend_wall_hit* hit) {
    return answer(hit, &NavMesh::slide, mesh, from, to, filter);
}

wend_status wend_mesh_nearest_wall(const wend_mesh* mesh, wend_vec3 point, double max_distance,
                                   const wend_filter* filter, wend_wall_hit* hit) {
    return answer(hit, &NavMesh::nearest_wall, mesh, point, max_distance, filter);
}

wend_status wend_mesh_connected(const wend_mesh* mesh, wend_vec3 from, wend_vec3 to, const wend_filter* filter,
                                wend_bool* connected) {
    return answer(connected, &NavMesh::connected, mesh, from, to, filter);
}
