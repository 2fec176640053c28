#include "mesh_api/in_world.hpp"

namespace wend::detail {

Located locate_in_any_frame(const Mesh& mesh, const Vec3& point, double reach, FunctionRef<Located(const Vec3&)> find) {
    const Frames& frames = mesh.frames();
    const Parameters& parameters = mesh.parameters();
    const Vec3 own = take_aboard(mesh, point);
    Located best = find(own);
    double least = best.spot.found() ? distance_of(own, best.position) : infinity;
    if (frames.empty() || least <= snap_distance_of(mesh)) {
        return best;
    }
    const auto try_frame = [&](Index frame) {
        const Vec3 there = frames.from_world(frame, point);
        if (const Located near = frame != frames.of(own) ? find(there) : Located{};
            near.spot.found() && frames.of(near.position) == frame && distance_of(there, near.position) < least) {
            least = distance_of(there, near.position);
            best = near;
        }
    };
    try_frame(none);
    frames.each_near(parameters.to_lattice(point), parameters.height_of(point),
                     parameters.to_pitches(std::min(least, reach)), try_frame);
    return best;
}

void put_in_world(const Mesh& mesh, Path& path) {
    const Frames& frames = mesh.frames();
    if (frames.empty() || std::all_of(path.points.begin(), path.points.end(),
                                      [&](const Vec3& point) { return frames.of(point) == none; })) {
        return;
    }
    path.length = path.plan_length = 0;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        path.points[i] = frames.in_world(path.points[i]);
        const Vec3& before = path.points[i > 0 ? i - 1 : 0];
        const auto [x, y] = mesh.parameters().horizontal_of(offset(before, path.points[i]));
        path.plan_length += length(Vec2d{x, y});
        path.length += distance_of(before, path.points[i]);
    }
}

} // namespace wend::detail
