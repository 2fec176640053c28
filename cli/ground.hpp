// A source made ready for queries: what every command starts from.
#pragma once

#include "arguments.hpp"

#include <wend/io/picture.hpp>
#include <wend/io/source.hpp>

#include <string>

namespace wend::cli {

struct Ground {
    io::Source source;
    NavMesh mesh;
    double milliseconds = 0; ///< From the source in memory to the mesh.
};

Result<io::Source> read_source(const Arguments& arguments);
/// Bakes and cuts, showing progress and warnings.
Result<Ground> prepare_ground(const Arguments& arguments, io::Source source, double radius, const Scheduler& scheduler);
/// Both, for --radius.
Result<Ground> load_ground(const Arguments& arguments, const Scheduler& scheduler);

/// Writes --picture, if it was asked for. The title and the level are filled in, and the mesh ends the caption.
Result<> write_picture(const Arguments& arguments, const Ground& ground, io::Picture picture = {});

/// Such as "radius 0.5, 214 polygons, 3 islands".
std::string mesh_summary(const MeshInfo& mesh);

} // namespace wend::cli
