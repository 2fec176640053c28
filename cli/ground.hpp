// A source made ready for queries: what every command starts from.
#pragma once

#include "arguments.hpp"

#include <wend/io/picture.hpp>
#include <wend/io/run/scenery.hpp>
#include <wend/io/source.hpp>
#include <wend/navmesh.hpp>

#include <string>

namespace wend::cli {

/// It has a grid, a mesh or both.
struct Ground {
    io::Source source;
    io::Scenery scenery; ///< As the mesh and the grid have it. For a run, it isn't set up yet, and they are bare.
    std::optional<NavMesh> cut_mesh{};
    double milliseconds = 0;         ///< From the source in memory to the mesh, or else to the grid.
    std::optional<World> world{};    ///< The one that cut the mesh.
    std::optional<NavMesh> decks{};  ///< See Picture::decks.
    std::optional<Warning> advice{}; ///< On a floor in many islands.

    [[nodiscard]] const Grid* grid() const { return source.grid ? &*source.grid : nullptr; }
    /// Null if the command works on the grid alone.
    [[nodiscard]] const NavMesh* mesh() const { return cut_mesh ? &*cut_mesh : nullptr; }
};

io::Source read_source(const Arguments& arguments);
/// Checks that the arguments suit the source, and prints its notes and warnings.
io::Source accepted(const Arguments& arguments, io::Source source);
/// Lays the grid or bakes, and cuts, showing warnings. An unset `radius` is the source's default. With no `progress` to
/// keep, it shows a bar.
Ground prepare_ground(const Arguments& arguments, io::Source source, std::optional<double> radius,
                      const Scheduler& scheduler, BakeProgress* progress = nullptr);
/// Both, for --radius.
Ground load_ground(const Arguments& arguments, const Scheduler& scheduler);

void cut_decks(const Arguments& arguments, Ground& ground, World& world);
/// With nothing on it, for a run.
World bare_world(const Ground& ground, const Scheduler& scheduler);
/// The sides of the level's triangles that the bake took for the outside.
Faces seen_faces(const Ground& ground);

/// Writes --picture, if it was asked for. The title and the level are filled in, and the mesh or the grid ends the
/// caption.
void write_picture(const Arguments& arguments, const Ground& ground, io::Picture picture = {});

/// Such as "radius 0.5, 214 polygons, 3 islands".
std::string mesh_summary(const MeshInfo& mesh);
/// Such as "24 by 16 squares".
std::string grid_summary(const GridLayout& layout);
std::size_t open_cells(const Grid& grid);
std::size_t blocked_cells(const Grid& grid);

/// The height at which to cut a level whose roofs hide the points or, with none, the floor where the game is played.
std::optional<double> ceiling_to_show(const NavMesh& mesh, std::span<const Vec3> points = {});

/// For a level that has no floor, gives the error only advice that was tried and gave some.
Error with_tried_advice(Error error, const io::Source& source, const Scheduler& scheduler);

/// If the floor is in many pieces which a smaller radius or a higher climb would join.
std::optional<Warning> advice_on_islands(const io::Source& source, const NavMesh& mesh, const Scheduler& scheduler);

} // namespace wend::cli
