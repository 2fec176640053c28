// What JavaScript needs beyond the C interface: its callbacks, and paths that it holds as plain values.
#include "capi/call.hpp"
#include "capi/grid_mirrors.hpp"
#include "capi/mesh_mirrors.hpp"
#include "model/sides.hpp"

#include <ctime>

using namespace wend;
using namespace wend::capi;

namespace {

template <class Native, class C> auto each_of(const C* items, std::size_t count) {
    std::vector<Native> natives(count);
    Reader reader;
    for (std::size_t i = 0; i < count; ++i) {
        reader("", &items[i], natives[i]);
    }
    return natives;
}

} // namespace

extern "C" {

[[clang::import_name("sight_line")]] wend_bool
host_sight_line(void* context, wend_agent_id viewer, wend_agent_id target, const wend_vec3* from, const wend_vec3* to);
/// False stops the bake.
[[clang::import_name("progress")]] bool host_progress(std::uint32_t done, std::uint32_t total);

[[clang::import_name("milliseconds")]] double host_milliseconds();

/// The system's own passes 64-bit integers, each of which is garbage in JavaScript.
int clock_gettime(clockid_t /*clock*/, timespec* time) {
    const auto nanoseconds = static_cast<std::int64_t>(host_milliseconds() * 1e6);
    *time = {nanoseconds / 1'000'000'000, static_cast<long>(nanoseconds % 1'000'000'000)};
    return 0;
}

wend_sight_line wend_web_sight_line() { return host_sight_line; }

wend_status wend_web_watch(wend_progress* progress) {
    const auto watch = [](BakeProgress& bake) {
        bake.on_tile = [](BakeProgress& own) { own.cancel = !host_progress(own.tiles_done, own.tiles_total); };
    };
    return call(watch, progress);
}

/// The level is sound, and a triangle's area is 1 if it is double-sided.
wend_bool wend_web_needs_both_faces(const wend_triangles* given) {
    Triangles level;
    for (const wend_vec3& vertex : std::span(given->vertices, given->vertex_count)) {
        level.vertices.push_back({vertex.x, vertex.y, vertex.z});
    }
    std::vector<bool> is_double_sided;
    for (std::size_t i = 0; i < given->triangle_count; ++i) {
        level.indices.push_back({given->indices[3 * i], given->indices[3 * i + 1], given->indices[3 * i + 2]});
        is_double_sided.push_back(given->areas[i] == 1);
    }
    return io::needs_both_faces(level, is_double_sided, Up::y) ? 1 : 0;
}

wend_status wend_web_set_points(wend_path* path, wend_path_status status, const wend_vec3* points, size_t count) {
    const auto set = [status](Path& own, std::vector<Vec3> corners) {
        own = {static_cast<PathStatus>(status), std::move(corners)};
    };
    return call(set, path, list_of<Vec3>("points", points, count));
}

wend_status wend_web_set_links(wend_path* path, const wend_path_link* links, size_t count) {
    return call([&](Path& own) { own.links = each_of<PathLink>(links, count); }, path);
}

wend_status wend_web_set_searched(wend_grid_path* path, const wend_searched_cell* cells, size_t count) {
    return call([&](GridPath& own) { own.searched = each_of<SearchedCell>(cells, count); }, path);
}

} // extern "C"
