#include "paths.hpp"

namespace wend_unreal {
namespace {

// For a mesh and for cells. They point into this.
class Options {
public:
    Options(const Ground& ground, const Filter& filter) : filter_(filter.native(ground.report())) {
        on_mesh_.filter = filter_.get();
        if (ground.cell_movement() != nullptr) {
            auto layout = answer<wend_grid_layout>();
            wend_grid_get_layout(ground.grid(), &layout);
            movement_ = *ground.cell_movement();
            movement_.filter = filter_.get();
            on_cells_.snap_distance = 2 * layout.cell_size; // As for agents.
        }
    }

    bool are_valid() const { return filter_ != nullptr; }
    const wend_path_options* on_mesh() const { return &on_mesh_; }
    const wend_grid_path_options* on_cells() {
        on_cells_.movement = &movement_;
        return &on_cells_;
    }

private:
    Handle<wend_filter> filter_;
    wend_path_options on_mesh_ = defaults(wend_path_options_init);
    wend_movement movement_{};
    wend_grid_path_options on_cells_ = defaults(wend_grid_path_options_init);
};

Path read_path(const wend_path* found) {
    auto info = answer<wend_path_info>();
    wend_path_get_info(found, &info);
    Path path{{}, info.length, info.status == WEND_PATH_STATUS_PARTIAL};
    for (const wend_vec3& point : read_list<wend_vec3>(wend_path_points, found)) {
        path.points.push_back(Vec3::of(point));
    }
    return path;
}

Path read_cell_path(const Ground& ground, const wend_grid_path* found) {
    auto info = answer<wend_grid_path_info>();
    wend_grid_path_get_info(found, &info);
    Path path{{}, info.plan_length, info.status == WEND_PATH_STATUS_PARTIAL};
    for (const wend_cell cell : read_list<wend_cell>(wend_grid_path_cells, found)) {
        path.points.push_back(ground.centre(cell));
    }
    return path;
}

// Zero if the query is bad.
wend_request_id start_request(Ground& ground, const PathQuery& query) {
    wend_request_id id{};
    Options options(ground, query.filter);
    if (!options.are_valid()) {
        return id;
    }
    if (ground.cell_movement() == nullptr) {
        if (const wend_mesh* mesh = ground.mesh(query.radius)) {
            went_well(wend_world_request_path(ground.world(), mesh, query.from, query.to, options.on_mesh(), 0, &id),
                      ground.report());
        }
    } else if (const auto from = ground.cell_at(query.from), to = ground.cell_at(query.to); from && to) {
        went_well(wend_world_request_cell_path(ground.world(), *from, *to, options.on_cells(), 0, &id),
                  ground.report());
    }
    return id;
}

Path take_requested(Ground& ground, wend_request_id id) {
    wend_bool has_ended = 0;
    if (ground.cell_movement() == nullptr) {
        const auto path = acquire<wend_path>(wend_path_create);
        wend_world_take_path(ground.world(), id, path.get(), &has_ended);
        return read_path(path.get());
    }
    const auto path = acquire<wend_grid_path>(wend_grid_path_create);
    wend_world_take_cell_path(ground.world(), id, path.get(), &has_ended);
    return read_cell_path(ground, path.get());
}

} // namespace

Path find_path(Ground& ground, const PathQuery& query) {
    Options options(ground, query.filter);
    if (!options.are_valid()) {
        return {};
    }
    if (ground.cell_movement() == nullptr) {
        const auto path = acquire<wend_path>(wend_path_create);
        const wend_mesh* mesh = ground.mesh(query.radius);
        const bool has_searched =
            mesh != nullptr &&
            went_well(wend_mesh_find_path(mesh, query.from, query.to, options.on_mesh(), path.get()), ground.report());
        return has_searched ? read_path(path.get()) : Path{};
    }
    const auto path = acquire<wend_grid_path>(wend_grid_path_create);
    const auto from = ground.cell_at(query.from);
    const auto to = ground.cell_at(query.to);
    const bool has_searched =
        from && to &&
        went_well(wend_grid_find_path(ground.grid(), *from, *to, options.on_cells(), path.get()), ground.report());
    return has_searched ? read_cell_path(ground, path.get()) : Path{};
}

void PathRequests::leave_ground() {
    for (Request& request : requests_) {
        request.id = {};
    }
}

void PathRequests::before_step(Ground* ground) {
    for (Request& request : requests_) {
        if (request.done && request.id.value == 0) {
            request.id = ground != nullptr ? start_request(*ground, request.query) : wend_request_id{};
            if (request.id.value == 0) {
                finish(request, {});
            }
        }
    }
    std::erase_if(requests_, [](const Request& request) { return !request.done; });
}

void PathRequests::on_ready(Ground& ground, wend_request_id id) {
    const auto is_ready = [&](const Request& each) { return each.id.value == id.value; };
    const auto request = std::find_if(requests_.begin(), requests_.end(), is_ready);
    if (request != requests_.end()) {
        finish(*request, take_requested(ground, id));
    }
}

void PathRequests::finish(Request& request, Path path) {
    mailbox_.post(0, [done = std::exchange(request.done, nullptr), found = std::move(path)] { done(found); });
}

} // namespace wend_unreal
