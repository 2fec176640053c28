// A scene's own ground, and the parts that it places.
#pragma once

#include "json/field.hpp"

#include <wend/io/scene.hpp>

namespace wend::io {

/// Its level or floor, the settings for baking, and the placed surfaces.
void read_ground(const Field& root, const std::filesystem::path& file, Scene& scene);
/// The "level" or "floor" of a surface or a platform, as a place in Scene::parts.
std::size_t read_part(const Field& field, const std::filesystem::path& file, Scene& scene);

} // namespace wend::io
