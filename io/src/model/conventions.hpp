// What a game engine would leave out of a level's collision, going by the marks that artists put on their models.
#pragma once

#include "model/choice.hpp"

namespace wend::io {

/// Removes those placements, and gives a note for each kind. It spares nodes that `is_asked_for`, and removes nothing
/// if nothing would be left.
std::vector<Warning> apply_conventions(const ModelParts& parts, const std::vector<bool>& is_asked_for,
                                       std::vector<Placement>& placements);

} // namespace wend::io
