#include <wend/io/model.hpp>

#include "model/assembly.hpp"
#include "model/limits.hpp"
#include "model/sides.hpp"
#include "text/text_file.hpp"

#include <wend/io/words.hpp>

#include <fmt/core.h>

#include <new>
#include <stdexcept>

namespace wend::io {
namespace {

ModelParts parts_of(std::string_view bytes, const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    const bool is_glb = bytes.starts_with("glTF");
    require(!bytes.empty(), "the file is empty");
    require(extension != ".glb" || is_glb || trimmed(bytes).starts_with('{'),
            R"(this is not a GLB file, which starts with "glTF")");
    if (is_glb || extension == ".gltf" || extension == ".glb") {
        return gltf_parts(bytes, file);
    }
    return extension == ".obj" ? obj_parts(decode_text(bytes, file, Strays::replaced), file)
                               : assimp_parts(bytes, file);
}

ModelParts read_parts(const std::filesystem::path& file) {
    return extension_of(file) == ".obj" ? obj_parts(read_text_file(file, max_model_bytes, Strays::replaced), file)
                                        : parts_of(read_binary_file(file, max_model_bytes), file);
}

Error nothing_in_bounds(const Triangles& level, Up up) {
    const auto [west, east] = std::ranges::minmax(level.vertices, {}, &Vec3::x);
    const auto [south, north] = std::ranges::minmax(level.vertices, {}, [up](Vec3 at) { return in_plan(at, up).y; });
    return {.message =
                fmt::format("nothing lies within the bounds; in plan the level reaches from {:g},{:g} to {:g},{:g}",
                            west.x, in_plan(south, up).y, east.x, in_plan(north, up).y)};
}

Model assemble(const ModelParts& parts, const ModelOptions& options, Up up) {
    Model model{.names = names_in(parts), .declared = parts.declared, .warnings = parts.warnings};
    std::vector<Placement> chosen = choose(parts, model.names, options);
    model.notes = apply_conventions(parts, named_nodes(parts, options.only), chosen);
    FlatModel flat = flatten(parts, chosen);
    require(!flat.triangles.indices.empty() || options.unmatched != nullptr,
            options.skip.empty() ? "the model's scene has no triangles" : "every triangle is skipped");
    if (needs_both_faces(flat.triangles, flat.is_double_sided, up)) {
        model.declared.faces = Faces::both;
    }
    model.triangles = options.bounds ? cropped(flat.triangles, *options.bounds, up) : std::move(flat.triangles);
    if (options.bounds && model.triangles.indices.empty() && options.unmatched == nullptr) {
        throw nothing_in_bounds(flat.triangles, up);
    }
    return model;
}

/// A file within the limits may still need more than a small machine has, and the libraries allocate what it asks for.
template <class Read>
Model model_from(Read read, const std::filesystem::path& file, const ModelOptions& options, std::optional<Up> up) {
    constexpr std::string_view too_large = "the model needs more memory than there is";
    try {
        const ModelParts parts = read();
        return assemble(parts, options, up.value_or(parts.declared.up.value_or(Up::y)));
    } catch (const Error& error) {
        throw located(error, file);
    } catch (const std::bad_alloc&) {
        throw file_error(file, 0, too_large, ErrorCode::limit_exceeded);
    } catch (const std::length_error&) {
        throw file_error(file, 0, too_large, ErrorCode::limit_exceeded);
    }
}

} // namespace

bool is_model_extension(std::string_view extension) {
    constexpr std::array<std::string_view, 16> known{".obj", ".gltf", ".glb", ".fbx", ".dae", ".stl", ".ply", ".3ds",
                                                     ".off", ".x",    ".3mf", ".x3d", ".lwo", ".dxf", ".ase", ".ac"};
    return std::ranges::count(known, extension) > 0;
}

Model read_model(const std::filesystem::path& file, const ModelOptions& options, std::optional<Up> up) {
    return model_from([&] { return read_parts(file); }, file, options, up);
}

Model parse_model(std::string_view bytes, const std::filesystem::path& file, const ModelOptions& options,
                  std::optional<Up> up) {
    return model_from([&] { return parts_of(bytes, file); }, file, options, up);
}

} // namespace wend::io
