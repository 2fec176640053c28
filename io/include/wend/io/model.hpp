// Levels in 3D model files: OBJ, glTF, FBX and others. See docs/levels.md.
#pragma once

#include <wend/bake.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend::io {

struct ObjectArea {
    std::string pattern{};
    Area area = 0;
};

/// A pattern is the name of an object, of one of its parents or of a material, in any case, with `*` and `?` as
/// wildcards. One that matches nothing is an error.
struct ModelOptions {
    std::vector<std::string> only{}; ///< Empty for all.
    std::vector<std::string> skip{}; ///< Wins over `only`.
    std::vector<ObjectArea> areas{}; ///< A later one wins.
    std::optional<Region> bounds{};  ///< The level is cut off at this rectangle in plan.
    /// Set if the file is one of many. It may then have no triangles, and the names that it lacks are added here.
    std::vector<std::string>* unmatched = nullptr;
};

struct NameCount {
    std::string name{};
    std::size_t triangles = 0;
};

/// Of the whole file, whatever was chosen: each name once, in the file's order.
struct ModelNames {
    std::vector<NameCount> objects{};
    std::vector<NameCount> materials{};
};

/// What a file says of itself. These are defaults: coordinates are never converted.
struct Declarations {
    std::optional<Up> up{};
    std::optional<double> unit{}; ///< Metres per unit.
    std::optional<Faces> faces{};
};

struct Model {
    Triangles triangles{};
    ModelNames names{};
    Declarations declared{};
    std::vector<Warning> warnings{};
    std::vector<Warning> notes{}; ///< Of what was left out unasked.
};

/// `extension` is in lower case, with its dot.
bool is_model_extension(std::string_view extension);

/// `up` overrides the file's own axis, across which `options.bounds` lies. Textures are never opened.
Model read_model(const std::filesystem::path& file, const ModelOptions& options = {}, std::optional<Up> up = {});

/// The same from memory. `file` gives the format, the name in messages and the folder of a glTF's buffers.
Model parse_model(std::string_view bytes, const std::filesystem::path& file, const ModelOptions& options = {},
                  std::optional<Up> up = {});

} // namespace wend::io
