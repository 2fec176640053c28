// The words with which people mark what blocks.
#pragma once

#include "tile_map/editor_map.hpp"

#include <string_view>

namespace wend::io {

struct Marking {
    bool blocks = false;
    bool passable = false; ///< A property says so, which overrules a name.
    std::string_view by{}; ///< "property" or "class". Empty for a name.
    std::string_view label{};
};

Marking usual_marking(const Labels& labels);

/// Whether the name or the class is one such as "Collisions", which unlike "Walls" is never that of art.
bool names_collisions(const Labels& labels);

/// Of a property's value.
bool is_affirmative(std::string_view value);

} // namespace wend::io
