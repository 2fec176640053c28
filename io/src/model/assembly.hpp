// From a model's parts to one list of triangles: choosing, placing and cropping.
#pragma once

#include "model/parts.hpp"

#include <wend/types.hpp>

namespace wend::io {

/// A piece, wherever one node puts it.
struct Placement {
    std::size_t node = 0;
    std::size_t piece = 0;
    Area area = 0;
};

ModelNames names_in(const ModelParts& parts);

/// In the order of the nodes. `names` are those of `parts`.
std::vector<Placement> choose(const ModelParts& parts, const ModelNames& names, const ModelOptions& options);

/// For each node, whether one of the patterns is its own name, or that of the object whose unnamed group it is.
std::vector<bool> named_nodes(const ModelParts& parts, std::span<const std::string> patterns);

/// Removes those placements, and gives a note for each kind. It spares nodes that `is_asked_for`, and removes nothing
/// if nothing would be left.
std::vector<Warning> apply_conventions(const ModelParts& parts, const std::vector<bool>& is_asked_for,
                                       std::vector<Placement>& placements);

struct FlatModel {
    Triangles triangles{};
    std::vector<bool> is_double_sided{}; ///< For each triangle.
};

/// Counts before it allocates. Mirrored triangles keep their fronts, and vertices that no triangle uses are left out.
FlatModel flatten(const ModelParts& parts, std::span<const Placement> placements);

/// Triangles that cross a side are cut there, and keep their fronts and areas.
Triangles cropped(const Triangles& level, const Region& bounds, Up up);

} // namespace wend::io
