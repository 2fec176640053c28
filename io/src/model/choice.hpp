// Which of a model's parts the user's patterns mean.
#pragma once

#include "model/parts.hpp"

namespace wend::io {

/// A piece, wherever one node puts it.
struct Placement {
    std::size_t node = 0;
    std::size_t piece = 0;
    Area area = 0;
};

ModelNames names_in(const ModelParts& parts);

/// In the order of the nodes. `names` are those of `parts`. Throws ModelFault.
std::vector<Placement> choose(const ModelParts& parts, const ModelNames& names, const ModelOptions& options);

/// For each node, whether one of the patterns is its own name, or that of the object whose unnamed group it is.
std::vector<bool> named_nodes(const ModelParts& parts, std::span<const std::string> patterns);

} // namespace wend::io
