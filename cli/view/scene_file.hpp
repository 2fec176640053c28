// A draft as a file.
#pragma once

#include "view/draft.hpp"

namespace wend::cli::view {

/// Of a scene, without its "view"; or of a level, with nothing on it. `text` becomes the scene's.
Result<Draft> read_draft(const std::filesystem::path& file, std::string& text);
/// The scene's "view", or an empty object.
Json read_view(const std::filesystem::path& file);
/// So that the scene needs none.
void write_options(Json& document, const io::BakeOptions& options);
/// Makes it that file's, with its levels' paths from there.
void move_draft(Draft& draft, const std::filesystem::path& file);
std::string scene_text(Json scene, const Json& view);

/// The way to `file` from the folder of `other`.
std::string path_from(const std::filesystem::path& other, const std::filesystem::path& file);
/// Beside the source, and not there yet.
std::filesystem::path new_scene_file(const std::filesystem::path& source);

} // namespace wend::cli::view
