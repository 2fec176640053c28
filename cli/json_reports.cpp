#include "json_reports.hpp"

#include "names.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace wend::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8.
std::string line_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

/// Adding zero turns -0 into 0.
Json point_json(Vec3 point) { return Json::array({point.x + 0.0, point.y + 0.0, point.z + 0.0}); }

Json settings_json(const SurfaceInfo& info) {
    return {{"up", io::name_of(info.up)}, {"unit", info.unit}, {"height", info.height},        {"climb", info.climb},
            {"slope", info.slope},        {"cell", info.cell}, {"tile_cells", info.tile_cells}};
}

Json surface_json(const SurfaceInfo& info) {
    return {{"area", info.floor_area}, {"min", point_json(info.min)}, {"max", point_json(info.max)},
            {"tiles", info.tiles},     {"layers", info.layers},       {"pitch", info.pitch}};
}

Json mesh_json(const MeshInfo& info) {
    return {{"radius", info.radius},     {"area", info.floor_area}, {"polygons", info.polygons},
            {"vertices", info.vertices}, {"corners", info.corners}, {"islands", info.islands}};
}

} // namespace

std::string ground_json(const Arguments& arguments, const Ground& ground, std::optional<std::size_t> bytes) {
    const Surface surface = ground.mesh.surface();
    Json json{{"source", arguments.source.string()},
              {"kind", io::name_of(ground.source.kind)},
              {"triangles", ground.source.triangles.indices.size()},
              {"settings", settings_json(surface.info())},
              {"surface", surface_json(surface.info())},
              {"mesh", mesh_json(ground.mesh.info())},
              {"warnings", Json::array()},
              {"milliseconds", ground.milliseconds}};
    for (const Warning& warning : surface.warnings()) {
        json["warnings"].push_back(warning.message);
    }
    if (bytes) {
        json["output"] = arguments.output.string();
        json["bytes"] = *bytes;
    }
    return line_of(json);
}

std::string path_json(const Path& path, double microseconds) {
    Json points = Json::array();
    for (const Vec3& point : path.points) {
        points.push_back(point_json(point));
    }
    return line_of({{"status", name_of(path.status)},
                    {"length", path.length},
                    {"plan_length", path.plan_length},
                    {"cost", path.cost},
                    {"points", std::move(points)},
                    {"work", path.work},
                    {"microseconds", microseconds}});
}

std::string run_json(const Simulation& simulation) {
    Json agents = Json::array();
    for (const Walker& walker : simulation.walkers()) {
        agents.push_back({{"name", walker.name},
                          {"state", name_of(walker.status.state)},
                          {"position", point_json(walker.status.position)},
                          {"walked", walker.status.walked}});
    }
    Json events = Json::array();
    for (const LoggedEvent& event : simulation.events()) {
        events.push_back(
            {{"time", event.time}, {"agent", simulation.walkers()[event.walker].name}, {"event", name_of(event.kind)}});
    }
    return line_of({{"agents", std::move(agents)},
                    {"events", std::move(events)},
                    {"hash", fmt::format("{:016x}", simulation.hash())},
                    {"step_microseconds", simulation.mean_step_microseconds()}});
}

} // namespace wend::cli
