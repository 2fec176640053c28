// bake, info and export: the commands whose result is the ground itself.
#include "commands.hpp"
#include "console.hpp"
#include "ground.hpp"
#include "reports.hpp"

#include <wend/io/mesh_export.hpp>
#include <wend/io/output_file.hpp>
#include <wend/io/vocabulary.hpp>
#include <wend/io/words.hpp>

#include <fmt/core.h>

namespace wend::cli {
namespace {

std::string source_text(const Arguments& arguments, const io::Source& source) {
    const std::size_t triangles = source.triangles.indices.size();
    return fmt::format("{} ({}{}{})", io::printable(arguments.source.string()), io::name_of(source.kind),
                       triangles == 0 ? "" : ", " + counted(triangles, "triangle"),
                       source.scene ? ", " + counted(source.scene->agents.size(), "agent") : "");
}

std::string name_lines(std::string_view title, const std::vector<io::NameCount>& names) {
    constexpr std::size_t most_listed = 40;
    constexpr std::size_t line_width = 100;
    std::string text;
    std::string line;
    const auto add = [&](const std::string& item) {
        if (!line.empty() && line.size() + item.size() > line_width) {
            text += fmt::format("{:10}{},\n", text.empty() ? title : "", line);
            line.clear();
        }
        line += (line.empty() ? "" : ", ") + item;
    };
    for (const auto& [name, triangles] : std::span{names}.first(std::min(names.size(), most_listed))) {
        add(fmt::format("{} ({})", io::printable(name), triangles));
    }
    if (names.size() > most_listed) {
        add(fmt::format("and {} more, which --json lists", names.size() - most_listed));
    }
    return line.empty() ? text : text + fmt::format("{:10}{}\n", text.empty() ? title : "", line);
}

std::string grid_text(const Grid& grid) {
    const GridLayout& layout = grid.layout();
    return fmt::format("grid      {} by {} cells, {} open\n", layout.columns, layout.rows, open_cells(grid)) +
           fmt::format("layout    up {}, unit {:g} m, {}, cell size {:g}, origin {}\n", io::name_of(layout.up),
                       layout.unit, io::cell_shapes.name_of(layout.shape), layout.cell_size,
                       io::point_text(layout.origin));
}

std::string blocked_text(const Grid& grid, std::string_view blocking) {
    return blocking.empty()
               ? ""
               : fmt::format("blocked   {}: {}\n", counted(blocked_cells(grid), "cell"), io::printable(blocking));
}

std::string costs_text(const Grid& grid) {
    std::size_t priced = 0;
    auto least = static_cast<float>(max_cost);
    float most = 0;
    for (std::int32_t y = 0; y < grid.layout().rows; ++y) {
        for (std::int32_t x = 0; x < grid.layout().columns; ++x) {
            if (const CellData cell = grid.at({x, y}); cell.open && cell.cost != 1) {
                ++priced;
                least = std::min(least, cell.cost);
                most = std::max(most, cell.cost);
            }
        }
    }
    const std::string range = least == most ? fmt::format("{:g}", most) : fmt::format("{:g} to {:g}", least, most);
    return priced == 0 ? "" : fmt::format("costs     {} at {}\n", counted(priced, "cell"), range);
}

std::string settings_text(const SurfaceInfo& surface) {
    return fmt::format("settings  up {}, unit {:g} m, height {:g}, climb {:g}, slope {:g}, cell {:g}, tile cells {}\n",
                       io::name_of(surface.up), surface.unit, surface.height, surface.climb, surface.slope,
                       surface.cell, surface.tile_cells);
}

std::string mesh_text(const NavMesh& mesh) {
    const SurfaceInfo surface = mesh.surface().info();
    return fmt::format("floor     area {}, from {} to {}, {}, {}\n", io::length_text(surface.floor_area),
                       io::point_text(surface.min), io::point_text(surface.max), counted(surface.tiles, "tile"),
                       counted(surface.layers, "layer")) +
           fmt::format("mesh      {}, area {}\n", mesh_summary(mesh.info()), io::length_text(mesh.info().floor_area));
}

std::string areas_text(std::span<const AreaShare> shares) {
    std::string text;
    for (const auto& [kind, floor_area] : shares) {
        text += fmt::format("{:10}{}: {}, area {}\n", text.empty() ? "areas" : "", kind.label(), kind.price(),
                            io::length_text(floor_area));
    }
    return text;
}

std::string links_text(const LinkCounts& links) {
    if (links.all() == 0) {
        return {};
    }
    return fmt::format("links     {} from the scene, {}, {}{}; {} attached\n", links.added,
                       counted(links.drops, "drop"), counted(links.jumps, "jump"),
                       links.climbs > 0 ? ", " + counted(links.climbs, "climb") : "", links.attached);
}

std::string ground_text(const Arguments& arguments, const Ground& ground) {
    std::string text = fmt::format("source    {}\n", source_text(arguments, ground.source));
    if (arguments.command == Command::info) {
        text += fmt::format("read as   {}\n", io::printable(ground.source.description));
        text +=
            name_lines("objects", ground.source.names.objects) + name_lines("materials", ground.source.names.materials);
    }
    if (ground.grid() != nullptr) {
        text += grid_text(*ground.grid()) + blocked_text(*ground.grid(), ground.source.blocking) +
                costs_text(*ground.grid());
    }
    if (ground.mesh() != nullptr) {
        text += (ground.grid() != nullptr ? "" : settings_text(ground.mesh()->surface().info())) +
                mesh_text(*ground.mesh()) + areas_text(measure_areas(*ground.mesh(), ground.scenery.areas())) +
                links_text(count_links(*ground.mesh()));
    }
    return text + fmt::format("time      {:.1f} ms\n", ground.milliseconds);
}

/// The picture goes first: if it fails, the main output is still as it was.
Outcome finish(const Arguments& arguments, const Ground& ground, std::optional<std::string_view> output) {
    write_picture(arguments, ground);
    if (output) {
        io::write_file(arguments.output, *output);
    }
    const auto bytes = output ? std::optional{output->size()} : std::nullopt;
    const std::string wrote =
        bytes ? fmt::format("wrote     {} ({})\n", io::printable(arguments.output.string()), counted(*bytes, "byte"))
              : "";
    print_result(arguments,
                 arguments.json ? ground_json(arguments, ground, bytes) : ground_text(arguments, ground) + wrote);
    return Outcome::done;
}

} // namespace

Outcome bake_command(const Arguments& arguments, const Scheduler& scheduler) {
    const auto ground = load_ground(arguments, scheduler);
    const std::vector<std::byte> bytes =
        ground.grid() != nullptr ? ground.grid()->to_bytes() : ground.mesh()->surface().to_bytes();
    return finish(arguments, ground, std::string_view{reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

Outcome info_command(const Arguments& arguments, const Scheduler& scheduler) {
    const auto ground = load_ground(arguments, scheduler);
    return finish(arguments, ground, std::nullopt);
}

Outcome export_command(const Arguments& arguments, const Scheduler& scheduler) {
    const auto ground = load_ground(arguments, scheduler);
    if (ground.mesh()->info().polygons == 0) {
        throw Error{.message = "the mesh is empty, so there is nothing to export"};
    }
    return finish(arguments, ground,
                  io::exported_mesh(*ground.mesh(), {.format = io::mesh_format_of(arguments.output),
                                                     .follow_ground = arguments.path_options.follow_ground,
                                                     .areas = ground.scenery.areas().kinds()}));
}

} // namespace wend::cli
