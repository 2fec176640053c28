// The families of files that hold ground, the options that each takes, and their readers.
#pragma once

#include <wend/io/bake_options.hpp>
#include <wend/io/source.hpp>

#include <filesystem>
#include <string_view>

namespace wend::io {

enum class GroundFormat : std::uint8_t { model, polygon_mesh, grid_map, tile_map, image, text_grid, stored, floor };

/// A game may keep baked files under any name, so that is what an unknown one is taken for.
GroundFormat ground_format(const std::filesystem::path& file);

/// It follows "it is".
std::string_view description_of(GroundFormat format);

/// An error if an option belongs to another family.
void check_format_options(GroundFormat format, const BakeOptions& options);

inline constexpr std::string_view known_formats =
    "ground comes from a 3D level (.obj, .gltf, .glb, .fbx and others), a tile map (.tmx, .tmj, .json, .ldtk), an "
    "image (.png, .pgm, .bmp, .jpg, .tga, .raw, .r16, or a ROS .yaml), a text grid (.csv, .tsv, .txt), a .map, .mesh "
    "or .wend file, or a .json scene";

/// Triangles, or a scene's floor, are still to be added.
Source unbaked_source(GroundKind kind, const std::filesystem::path& file, const BakeOptions& options);

Source read_ground_file(const std::filesystem::path& file, const BakeOptions& options);

/// Fills `source.parts` from its scene, which is `file`. `options` are those of its own ground.
void read_parts(Source& source, const BakeOptions& options, const std::filesystem::path& file);

} // namespace wend::io
