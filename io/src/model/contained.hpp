// Reads a model in a child process. assimp recurses without bound, allocates whatever a header claims and leaks what it
// refuses, so a damaged file may end that process, and only that.
#pragma once

#include "model/parts.hpp"

#include <functional>

namespace wend::io {

/// The child's memory and time are in proportion to `file_bytes`. Throws ModelFault, also for one that `read` throws.
ModelParts read_contained(const std::function<ModelParts()>& read, std::size_t file_bytes);

} // namespace wend::io
