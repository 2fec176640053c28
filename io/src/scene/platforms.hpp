// A scene's platforms and their routes.
#pragma once

#include "json/field.hpp"

#include <wend/io/scene.hpp>

namespace wend::io {

void read_platforms(const Field& list, const std::filesystem::path& file, Scene& scene);

} // namespace wend::io
