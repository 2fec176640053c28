// What a Surface holds.
#pragma once

#include "surface/boundary.hpp"

#include <wend/surface.hpp>

#include <vector>

namespace wend::detail {

struct SurfaceData {
    Parameters parameters;
    std::vector<Layer> layers; ///< Those of one tile stand together.
    Boundary boundary;
    SurfaceInfo info;
    std::vector<Warning> warnings;
};

/// `boundary` is `join(layers, parameters)`.
Surface make_surface(const Parameters& parameters, std::vector<Layer> layers, Boundary boundary,
                     std::vector<Warning> warnings = {});

inline Surface make_surface(const Parameters& parameters, std::vector<Layer> layers) {
    Boundary boundary = join(layers, parameters);
    return make_surface(parameters, std::move(layers), std::move(boundary));
}

} // namespace wend::detail
