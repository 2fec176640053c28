// Results as JSON, each on one line. Scripts rely on these keys.
#include "reports.hpp"

#include "json_text.hpp"
#include "trip.hpp"

#include <wend/io/names.hpp>
#include <wend/io/vocabulary.hpp>

#include <fmt/core.h>

namespace wend::cli {
namespace {

Json settings_json(const SurfaceInfo& info) {
    return {{"up", io::name_of(info.up)}, {"unit", info.unit}, {"height", info.height},        {"climb", info.climb},
            {"slope", info.slope},        {"cell", info.cell}, {"tile_cells", info.tile_cells}};
}

Json surface_json(const SurfaceInfo& info) {
    return {{"floor_area", info.floor_area}, {"min", point_json(info.min)}, {"max", point_json(info.max)},
            {"tiles", info.tiles},           {"layers", info.layers},       {"pitch", info.pitch}};
}

Json mesh_json(const MeshInfo& info) {
    return {{"radius", info.radius},
            {"floor_area", info.floor_area},
            {"polygons", info.polygons},
            {"corners", info.corners},
            {"islands", info.islands}};
}

Json area_json(const AreaShare& share) {
    const io::AreaKind& kind = share.kind;
    return {{"names", kind.names},
            {"number", kind.is_the_levels ? Json(kind.numbers[0]) : Json{}},
            {"cost", kind.cost},
            {"excluded", kind.excluded},
            {"floor_area", share.floor_area}};
}

Json link_counts_json(const LinkCounts& links) {
    return {{"added", links.added},
            {"drops", links.drops},
            {"jumps", links.jumps},
            {"climbs", links.climbs},
            {"attached", links.attached}};
}

Json link_name_json(const io::SceneLinks& links, const LinkTag& tag) {
    return tag.kind == LinkKind::added ? Json(links.name_of(tag)) : Json{};
}

Json path_link_json(const io::SceneLinks& links, const PathLink& link) {
    return {{"point", link.point},
            {"name", link_name_json(links, link.tag)},
            {"user_id", link.tag.user_id},
            {"kind", io::name_of(link.tag.kind)},
            {"cost", link.cost}};
}

void add_behaviour_details(Json& json, const io::Simulation& simulation, const io::LoggedEvent& event) {
    const std::vector<std::string>& drops = simulation.agents()[event.agent].drops;
    const Json other = event.other ? Json(simulation.agents()[*event.other].name) : Json{};
    if (event.kind == EventKind::waypoint || event.kind == EventKind::waypoint_skipped) {
        json["point"] = event.value;
    } else if (event.kind == EventKind::attack || event.kind == EventKind::damaged) {
        json[event.kind == EventKind::attack ? "target" : "source"] = other;
        json["damage"] = event.amount;
    } else if (event.kind == EventKind::died) {
        json["source"] = other;
        json["drops"] = drops;
    } else if (event.kind == EventKind::dropped) {
        json["item"] = drops.at(event.value);
    }
    json["position"] = point_json(event.position);
}

Json agent_json(const io::Simulation& simulation, const io::SimulatedAgent& walker) {
    const AgentStatus status = simulation.status_of(walker);
    Json json{{"name", walker.name},
              {"state", io::name_of(status.state)},
              {"position", point_json(status.position)},
              {"facing", point_json(status.facing)},
              {"walked", status.walked}};
    if (status.platform != PlatformId{}) {
        json["platform"] = simulation.scenery().platforms().name_of(status.platform);
    }
    if (walker.has_behaviour) {
        const io::BehaviourStatus behaviour = simulation.behaviour_of(walker);
        json["behaviour"] = behaviour.name();
        if (const auto health = behaviour.health()) {
            json["health"] = *health;
        }
    }
    return json;
}

Json event_json(const io::Simulation& simulation, const io::LoggedEvent& event) {
    Json json{
        {"time", event.time}, {"agent", simulation.agents()[event.agent].name}, {"event", io::name_of(event.kind)}};
    if (event.is_of_link()) {
        json["link"] = link_name_json(simulation.scenery().links(), event.link);
        json["user_id"] = event.link.user_id;
        json["kind"] = io::name_of(event.link.kind);
    } else if (event.kind == EventKind::blocked) {
        const AgentId other = event.other ? simulation.agents()[*event.other].id : AgentId{};
        const WaitReason reason = event.other ? WaitReason::agent : WaitReason::obstacle;
        json["wait"] = event.other || event.obstacle != ObstacleId{}
                           ? wait_json(simulation, {reason, other, event.obstacle})
                           : Json();
    } else if (event.kind > EventKind::dropped) {
        json["position"] = point_json(event.position);
    } else if (event.kind > EventKind::custom) {
        add_behaviour_details(json, simulation, event);
    }
    return json;
}

Json grid_json(const Grid& grid) {
    const GridLayout& layout = grid.layout();
    return {{"columns", layout.columns},
            {"rows", layout.rows},
            {"open", open_cells(grid)},
            {"blocked", blocked_cells(grid)},
            {"shape", io::cell_shapes.name_of(layout.shape)},
            {"cell_size", layout.cell_size},
            {"origin", point_json(layout.origin)},
            {"up", io::name_of(layout.up)},
            {"unit", layout.unit}};
}

Json name_count_json(const io::NameCount& named) { return {{"name", named.name}, {"triangles", named.triangles}}; }

Json cell_json(Cell cell) { return Json::array({cell.x, cell.y}); }

Json searched_json(const SearchedCell& seen) {
    return {
        {"cell", cell_json(seen.cell)}, {"parent", cell_json(seen.parent)}, {"g", seen.g}, {"h", seen.h}, {"f", seen.f},
        {"expanded", seen.expanded}};
}

} // namespace

std::string ground_json(const Arguments& arguments, const Ground& ground, std::optional<std::size_t> bytes) {
    Json json{{"source", arguments.source.string()},
              {"kind", io::name_of(ground.source.kind)},
              {"description", ground.source.description},
              {"triangles", ground.source.triangles.indices.size()}};
    if (ground.grid() != nullptr) {
        json["grid"] = grid_json(*ground.grid());
    }
    if (!ground.source.blocking.empty()) {
        json["blocking"] = ground.source.blocking;
    }
    if (arguments.command == Command::info && !ground.source.triangles.indices.empty()) {
        json["objects"] = list_json(ground.source.names.objects, name_count_json);
        json["materials"] = list_json(ground.source.names.materials, name_count_json);
    }
    std::vector<Warning> warnings = ground.source.warnings;
    if (ground.mesh() != nullptr) {
        const Surface surface = ground.mesh()->surface();
        json["settings"] = settings_json(surface.info());
        json["surface"] = surface_json(surface.info());
        json["mesh"] = mesh_json(ground.mesh()->info());
        json["areas"] = list_json(measure_areas(*ground.mesh(), ground.scenery.areas()), area_json);
        json["links"] = link_counts_json(count_links(*ground.mesh()));
        for (const Warning& warning : surface.warnings()) {
            warnings.push_back(warning);
        }
    }
    json["notes"] = list_json(ground.source.notes, [](const Warning& note) { return note.message; });
    json["warnings"] = list_json(warnings, [](const Warning& warning) { return warning.message; });
    json["milliseconds"] = ground.milliseconds;
    if (bytes) {
        json["output"] = arguments.output.string();
        json["bytes"] = *bytes;
    }
    return line_of(json);
}

std::string path_json(const Arguments& arguments, const Ground& ground, const Trip& trip) {
    const Path& path = trip.path;
    Json json{{"status", io::name_of(path.status)},
              {"length", path.length},
              {"plan_length", path.plan_length},
              {"cost", path.cost},
              {"points", list_json(path.points, point_json)},
              {"links", list_json(path.links,
                                  [&](const PathLink& link) { return path_link_json(ground.scenery.links(), link); })},
              {"work", path.work},
              {"microseconds", trip.microseconds}};
    if (trip.goal) {
        json["goal"] = *trip.goal;
    }
    if (trip.on_cells && ground.grid() != nullptr) {
        json["cells"] = list_json(every_cell(*ground.grid(), trip.on_cells->cells), cell_json);
        if (arguments.cell_options.record) {
            json["searched"] = list_json(trip.on_cells->searched, searched_json);
        }
    }
    return line_of(json);
}

std::string run_json(const io::Simulation& simulation) {
    const auto agent = [&](const io::SimulatedAgent& walker) { return agent_json(simulation, walker); };
    const auto event = [&](const io::LoggedEvent& logged) { return event_json(simulation, logged); };
    return line_of({{"agents", list_json(simulation.agents(), agent)},
                    {"events", list_json(simulation.events(), event)},
                    {"hash", fmt::format("{:016x}", simulation.hash())},
                    {"step_microseconds", simulation.mean_step_microseconds()}});
}

} // namespace wend::cli
