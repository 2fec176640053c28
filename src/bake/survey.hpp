// Spots the commonest mistakes in a level before it is baked: another up axis or unit, a stray vertex, faces that
// are inside out.
#pragma once

#include "bake/setup.hpp"

namespace wend::detail {

struct Survey {
    double upward = 0;       ///< The horizontal area of triangles that face up, within 45 degrees.
    double downward = 0;     ///< Likewise down.
    double other_upward = 0; ///< The same as `upward`, were the other axis up.
    double other_downward = 0;
    double sideways = 0; ///< The same for +X.
    double volume = 0;   ///< That closed shapes enclose; negative if they face inward.
    bool is_sum = false; ///< Over several meshes, whose triangles are then only a sample.
};

Survey survey(const LevelView& level, const Bounds& bounds, const Parameters& parameters);

/// An error where the evidence is strong, a warning where it isn't.
Result<> check_survey(const LevelView& level, const Bounds& bounds, const Survey& survey, const Parameters& parameters,
                      Vector<Warning>& warnings);

/// For a bake that found none.
Error no_floor(const Survey& survey, const Parameters& parameters);

} // namespace wend::detail
