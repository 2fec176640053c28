// The grounds of a scene's placed surfaces and platforms.
#pragma once

#include <wend/io/source.hpp>

namespace wend::io {

/// Fills `source.parts` from its scene, which is `file`. `options` are those of its own ground.
Result<> read_parts(Source& source, const BakeOptions& options, const std::filesystem::path& file);

} // namespace wend::io
