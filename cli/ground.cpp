#include "ground.hpp"

#include "checks.hpp"
#include "console.hpp"
#include "progress_bar.hpp"

#include <wend/io/output_file.hpp>
#include <wend/io/stopwatch.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <ranges>

namespace wend::cli {
namespace {

/// None for a grid, which a world outlines itself.
std::optional<Surface> surface_of(const io::Source& source, const Scheduler& scheduler, BakeProgress* progress) {
    if (source.grid) {
        return {};
    }
    std::optional<ProgressBar> bar;
    try {
        return io::make_surface(source, scheduler, progress != nullptr ? progress : &bar.emplace().progress());
    } catch (const Error& error) {
        throw io::located(with_tried_advice(error, source, scheduler), source.ground_file);
    }
}

/// Before the bake, since a level in the wrong unit may take minutes. The bake gives the same warnings first.
std::size_t print_level_check(const Arguments& arguments, const io::Source& source) {
    const bool is_checked = source.kind == io::GroundKind::level && source.settings.check_level && !source.grid;
    const auto warnings = is_checked ? check_level(source.triangles, source.settings) : Error{};
    for (const Warning& warning : warnings ? *warnings : std::vector<Warning>{}) {
        print_warning(arguments, warning);
    }
    return warnings ? warnings->size() : 0;
}

void print_warnings(const Arguments& arguments, Ground& ground, std::size_t printed) {
    if (ground.mesh() == nullptr) {
        return;
    }
    const NavMesh& mesh = *ground.mesh();
    const Surface surface = mesh.surface();
    for (const Warning& warning : surface.warnings() | std::views::drop(printed)) {
        print_warning(arguments, warning);
    }
    if (mesh.info().polygons == 0 && (!arguments.plays() || ground.source.parts.empty())) {
        print_warning(arguments,
                      {.message = fmt::format("an agent of radius {:g} fits nowhere on this floor", mesh.info().radius),
                       .mend = {.setting = "radius"}});
    }
    for (const Surface& part : ground.scenery.platforms().parts()) {
        for (const Warning& warning : part.warnings()) {
            print_warning(arguments, warning);
        }
    }
    ground.scenery.links().inspect(mesh);
    for (const Warning& warning : ground.scenery.links().unattached(arguments.source)) {
        print_warning(arguments, warning);
    }
}

/// Barriers if there are any, or else paths and trails.
std::vector<Vec3> points_to_show(const io::Picture& picture) {
    std::vector<Vec3> points;
    const auto add = [&](const io::DrawnPath& path) { std::ranges::copy(path.points, std::back_inserter(points)); };
    std::ranges::transform(picture.barriers, std::back_inserter(points), &io::DrawnBarrier::position);
    if (points.empty()) {
        std::ranges::for_each(picture.paths, add);
        std::ranges::for_each(picture.agents, add, &io::DrawnAgent::trail);
    }
    return points;
}

std::string draw(const Arguments& arguments, const Ground& ground, io::Picture& picture, io::PictureFormat format) {
    const auto add_to_caption = [&](const std::string& part) {
        picture.caption += (picture.caption.empty() ? "" : "  ·  ") + part;
    };
    if (ground.grid() != nullptr) {
        add_to_caption(grid_summary(ground.grid()->layout()));
    }
    if (ground.mesh() != nullptr) {
        add_to_caption((picture.caption.empty() ? "Mesh for " : "mesh for ") + mesh_summary(ground.mesh()->info()));
        picture.mesh = ground.mesh();
    }
    if (ground.grid() != nullptr) {
        picture.y_runs_up = ground.source.y_runs_up;
        return io::draw_picture(*ground.grid(), picture, format, arguments.picture_options);
    }
    const Triangles level = io::placed_triangles(ground.source, ground.scenery.platforms().parts());
    const bool is_all_drawn = ground.source.kind != io::GroundKind::baked && !ground.source.floor;
    picture.level = is_all_drawn && !level.indices.empty() ? &level : nullptr;
    picture.decks = ground.decks ? &*ground.decks : nullptr;
    picture.faces = seen_faces(ground);
    io::PictureOptions options = arguments.picture_options;
    if (const auto ceiling =
            options.hide_above ? std::nullopt : ceiling_to_show(*picture.mesh, points_to_show(picture))) {
        options.hide_above = ceiling;
        add_to_caption("cut above " + io::length_text(*ceiling));
    }
    return io::draw_picture(*picture.mesh, picture, format, options);
}

void furnish_mesh(const Arguments& arguments, Ground& ground, World world, double radius) {
    if (!arguments.plays()) {
        ground.scenery.set_up(world);
    }
    ground.cut_mesh = or_throw(world.mesh(radius, arguments.agent_height.value_or(world.surface().info().height)));
    cut_decks(arguments, ground, world);
    if (world.grid() != nullptr) {
        ground.source.grid = *world.grid();
    }
    ground.world = std::move(world);
}

/// A run's scenery is for its own world to set up, and a saved grid holds none.
Ground furnish(const Arguments& arguments, io::Source source, const std::optional<Surface>& surface, double radius,
               const Scheduler& scheduler) {
    std::vector<Surface> parts = io::make_parts(source, scheduler);
    io::AreaTable areas = choose_areas(arguments, source, surface, parts);
    io::Scenery scenery{source.scene.value_or(io::Scene{}), std::move(areas), std::move(parts), arguments.source};
    Ground ground{std::move(source), std::move(scenery)};
    if (!works_on_cells(arguments, ground.source)) {
        furnish_mesh(arguments, ground, surface ? World{*surface, {scheduler}} : World{*ground.grid(), {scheduler}},
                     radius);
    } else if (ground.source.grid && arguments.command == Command::path) {
        ground.scenery.set_up(*ground.source.grid);
    }
    return ground;
}

} // namespace

io::Source read_source(const Arguments& arguments) {
    return accepted(arguments, io::read_source(arguments.source, arguments.bake));
}

io::Source accepted(const Arguments& arguments, io::Source source) {
    check_not_overwritten(arguments, source.ground_file);
    check_not_overwritten(arguments, source.side_file);
    for (const io::Source& part : source.parts) {
        check_not_overwritten(arguments, part.ground_file);
    }
    check_applicable(arguments, source);
    for (const Warning& note : source.notes) {
        print_note(arguments, note);
    }
    for (const Warning& warning : source.warnings) {
        print_warning(arguments, warning);
    }
    return source;
}

Ground prepare_ground(const Arguments& arguments, io::Source source, std::optional<double> radius,
                      const Scheduler& scheduler, BakeProgress* progress) {
    const io::Stopwatch stopwatch;
    io::lay_grid(source, scheduler);
    if (source.grid_settings && source.grid && open_cells(*source.grid) == 0) {
        print_warning(arguments, {.message = "no cell of the grid is open",
                                  .mend = {.setting = source.grid_settings->below ? "grid_below" : "grid"}});
    }
    if (source.grid && !source.blocking.empty() && open_cells(*source.grid) == 0) {
        print_warning(arguments,
                      {"no cell of the map is open; what blocks is: " + io::printable(source.blocking), {"blocked"}});
    }
    const std::size_t printed = print_level_check(arguments, source);
    const auto surface = surface_of(source, scheduler, progress);
    const double chosen = radius.value_or(source.default_radius);
    auto ground = furnish(arguments, std::move(source), surface, chosen, scheduler);

    ground.milliseconds = stopwatch.microseconds() / 1000;
    print_warnings(arguments, ground, printed);
    const bool is_first_look = arguments.command == Command::info || arguments.command == Command::view;
    if (is_first_look && printed == 0 && ground.mesh() != nullptr) {
        ground.advice = advice_on_islands(ground.source, *ground.mesh(), scheduler);
    }
    ground.advice ? print_warning(arguments, *ground.advice) : void();
    return ground;
}

Ground load_ground(const Arguments& arguments, const Scheduler& scheduler) {
    auto source = read_source(arguments);
    const bool as_point = arguments.any_angle && source.has_cells();
    const std::optional<double> radius = as_point ? arguments.radius.value_or(0) : arguments.radius;
    return prepare_ground(arguments, std::move(source), radius, scheduler);
}

void cut_decks(const Arguments& arguments, Ground& ground, World& world) {
    const bool are_shown = !arguments.picture.empty() && !ground.scenery.platforms().empty();
    if (const auto whole = are_shown ? world.mesh(0) : Error{}) {
        ground.decks = *whole;
    }
}

World bare_world(const Ground& ground, const Scheduler& scheduler) {
    return ground.grid() != nullptr ? World{*ground.grid(), {scheduler}} : World{ground.mesh()->surface(), {scheduler}};
}

// Where the bake chose the backs itself, a warning offers the fronts.
Faces seen_faces(const Ground& ground) {
    if (ground.source.kind != io::GroundKind::level || ground.mesh() == nullptr) {
        return Faces::both;
    }
    const Surface surface = ground.mesh()->surface();
    for (const Warning& warning : surface.warnings()) {
        if (ground.source.settings.faces == Faces::automatic && warning.mend.setting == "faces" &&
            warning.mend.value == "front") {
            return Faces::back;
        }
    }
    return ground.source.settings.faces;
}

void write_picture(const Arguments& arguments, const Ground& ground, io::Picture picture) {
    if (arguments.picture.empty()) {
        return;
    }
    ground.scenery.add_to(picture, ground.mesh());
    picture.title = arguments.source.filename().string();
    io::write_file(arguments.picture, draw(arguments, ground, picture, io::picture_format(arguments.picture)));
}

std::string mesh_summary(const MeshInfo& mesh) {
    return fmt::format("radius {}: {}, {}", io::length_text(mesh.radius), counted(mesh.polygons, "polygon"),
                       counted(mesh.islands, "island"));
}

std::string grid_summary(const GridLayout& layout) {
    return fmt::format("{} by {} {}", layout.columns, layout.rows,
                       layout.shape == CellShape::square ? "squares" : "hexagons");
}

std::size_t open_cells(const Grid& grid) {
    const GridLayout& layout = grid.layout();
    std::size_t count = 0;
    for (std::int32_t y = 0; y < layout.rows; ++y) {
        for (std::int32_t x = 0; x < layout.columns; ++x) {
            count += grid.at({x, y}).open ? 1 : 0;
        }
    }
    return count;
}

std::size_t blocked_cells(const Grid& grid) {
    return static_cast<std::size_t>(grid.layout().columns) * grid.layout().rows - open_cells(grid);
}

} // namespace wend::cli
