#include "ground.hpp"

#include "console.hpp"
#include "preflight.hpp"
#include "progress_bar.hpp"
#include "stopwatch.hpp"

#include <wend/io/output_file.hpp>

#include <fmt/core.h>

namespace wend::cli {
namespace {

Result<Surface> surface_of(const io::Source& source, const Scheduler& scheduler) {
    ProgressBar bar;
    auto surface = io::make_surface(source, scheduler, &bar.progress());
    return surface ? surface : located(surface.error(), source.ground_file);
}

void print_warnings(const Arguments& arguments, const NavMesh& mesh) {
    const Surface surface = mesh.surface();
    for (const Warning& warning : surface.warnings()) {
        print_warning(arguments, warning);
    }
    if (mesh.info().polygons == 0) {
        print_warning(arguments,
                      {.message = fmt::format("an agent of radius {:g} fits nowhere on this floor", mesh.info().radius),
                       .mend = {.setting = "radius"}});
    }
}

/// The sides that the bake took for the outside. Where it chose the backs itself, a warning offers the fronts.
Faces seen_faces(const Ground& ground) {
    if (ground.source.kind != io::GroundKind::level) {
        return Faces::both;
    }
    const Surface surface = ground.mesh.surface();
    for (const Warning& warning : surface.warnings()) {
        if (ground.source.settings.faces == Faces::automatic && warning.mend.setting == "faces" &&
            warning.mend.value == "front") {
            return Faces::back;
        }
    }
    return ground.source.settings.faces;
}

} // namespace

Result<io::Source> read_source(const Arguments& arguments) {
    auto source = io::read_source(arguments.source, arguments.bake);
    if (const auto kept = source ? check_not_overwritten(arguments, source->ground_file) : Result<>{}; !kept) {
        return kept.error();
    }
    return source;
}

Result<Ground> prepare_ground(const Arguments& arguments, io::Source source, double radius,
                              const Scheduler& scheduler) {
    const Stopwatch stopwatch;
    const auto surface = surface_of(source, scheduler);
    const auto mesh = surface ? cut(*surface, radius, scheduler) : surface.error();
    if (!mesh) {
        return mesh.error();
    }
    const double milliseconds = stopwatch.microseconds() / 1000;
    print_warnings(arguments, *mesh);
    return Ground{std::move(source), *mesh, milliseconds};
}

Result<Ground> load_ground(const Arguments& arguments, const Scheduler& scheduler) {
    auto source = read_source(arguments);
    if (!source) {
        return source.error();
    }
    const double radius = arguments.radius.value_or(source->default_radius);
    return prepare_ground(arguments, *std::move(source), radius, scheduler);
}

Result<> write_picture(const Arguments& arguments, const Ground& ground, io::Picture picture) {
    if (arguments.picture.empty()) {
        return {};
    }
    picture.title = arguments.source.filename().string();
    picture.caption += (picture.caption.empty() ? "Mesh for " : "  ·  mesh for ") + mesh_summary(ground.mesh.info());
    picture.level = ground.source.triangles.indices.empty() ? nullptr : &ground.source.triangles;
    picture.faces = seen_faces(ground);
    const auto format = io::picture_format(arguments.picture);
    const auto bytes =
        format ? io::draw_picture(ground.mesh, picture, *format, arguments.picture_options) : format.error();
    return bytes ? io::write_file(arguments.picture, *bytes) : bytes.error();
}

std::string mesh_summary(const MeshInfo& mesh) {
    return fmt::format("radius {}: {}, {}", length_text(mesh.radius), counted(mesh.polygons, "polygon"),
                       counted(mesh.islands, "island"));
}

} // namespace wend::cli
