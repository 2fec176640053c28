// The grounds of a scene's placed surfaces and platforms.
#include "level/ground_readers.hpp"

#include "vector_math.hpp"

#include <wend/io/words.hpp>
#include <wend/navmesh.hpp>

namespace wend::io {
namespace {

/// A part is baked as the ground was, unless it says otherwise. Choices among a file's objects are not passed on.
BakeOptions inherited(const Source& ground, const BakeOptions& options) {
    BakeOptions passed{
        .up = options.up, .unit = options.unit, .settings = options.settings, .heights = options.heights};
    if (ground.baked) {
        const SurfaceInfo& info = ground.baked->info();
        passed.up = info.up;
        passed.unit = info.unit;
        passed.settings = {{"height", info.height}, {"climb", info.climb}, {"slope", info.slope}, {"cell", info.cell}};
    } else if (ground.kind != GroundKind::floor || ground.floor) {
        passed.up = ground.settings.up;
        passed.unit = ground.settings.unit;
    }
    return passed;
}

Source read_part_source(const ScenePart& part, const BakeOptions& passed, const std::filesystem::path& file) {
    const BakeOptions own = part.bake.value_or(BakeOptions{});
    if (part.floor) {
        Source source = unbaked_source(GroundKind::floor, file, merged(own, passed));
        source.floor = part.floor;
        return source;
    }
    const bool is_baked = ground_format(part.level) == GroundFormat::stored;
    return read_ground_file(part.level, is_baked ? own : merged(own, passed));
}

void add_placed(const Triangles& part, const Pose& pose, Up up, Triangles& all) {
    const auto first = static_cast<std::uint32_t>(all.vertices.size());
    for (const Vec3& vertex : part.vertices) {
        all.vertices.push_back(pose.position + yawed(vertex, pose.yaw, up));
    }
    for (const auto& [a, b, c] : part.indices) {
        all.indices.push_back({first + a, first + b, first + c});
    }
}

} // namespace

void read_parts(Source& source, const BakeOptions& options, const std::filesystem::path& file) {
    if (!source.scene || source.scene->parts.empty()) {
        return;
    }
    if (source.grid || options.grid) {
        throw located({.message = R"(a grid takes no "surfaces" or "platforms"; use a level or a "floor")"}, file,
                      source.scene->parts.front().line);
    }
    const BakeOptions passed = inherited(source, options);
    for (const ScenePart& part : source.scene->parts) {
        auto read = read_part_source(part, passed, file);
        source.warnings.insert(source.warnings.end(), read.warnings.begin(), read.warnings.end());
        read.reachable_from = part.bake ? part.bake->reachable_from : std::vector<Vec3>{};
        source.parts.push_back(std::move(read));
    }
    if (source.kind == GroundKind::floor && !source.floor) {
        source.default_radius = source.parts.front().default_radius;
        source.description = "placed surfaces";
    }
}

std::vector<Surface> make_parts(const Source& source, const Scheduler& scheduler) {
    std::vector<Surface> surfaces;
    for (const Source& part : source.parts) {
        const std::size_t line = part.floor && source.scene ? source.scene->parts[surfaces.size()].line : 0;
        in_file(part.ground_file, [&] { surfaces.push_back(make_surface(part, scheduler)); }, line);
    }
    return surfaces;
}

Triangles placed_triangles(const Source& source, std::span<const Surface> parts) {
    Triangles all{.vertices = source.triangles.vertices, .indices = source.triangles.indices};
    for (const SceneSurface& placed : source.scene ? std::span{source.scene->surfaces} : std::span<SceneSurface>{}) {
        const Triangles& own = source.parts[placed.part].triangles;
        const Up up = parts[placed.part].info().up;
        if (!own.indices.empty()) {
            add_placed(own, placed.pose, up, all);
        } else if (const auto whole = cut(parts[placed.part], 0)) {
            add_placed(whole->ground().triangles, placed.pose, up, all);
        }
    }
    return all;
}

} // namespace wend::io
