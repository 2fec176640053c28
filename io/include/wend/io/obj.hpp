// Levels in Wavefront OBJ files.
#pragma once

#include <wend/result.hpp>
#include <wend/types.hpp>

#include <filesystem>

namespace wend::io {

/// Every face of the file as triangles, wound as the face was. Materials are never opened.
/// An error names the file and, where there is one, the line at fault.
Result<Triangles> read_obj(const std::filesystem::path& file);

} // namespace wend::io
