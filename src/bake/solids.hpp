// Mends the solids that artists leave unfinished: those that are inside out, and those that have no bottom face.
#pragma once

#include "bake/soup.hpp"

namespace wend::detail {

/// For a soup that has its facings and is welded. It finds the parts, the undersides, the rims of floors and the turned
/// pieces. Double-sided faces make no solids.
void find_solids(Soup& soup, bool is_double_sided, const Parameters& parameters);

} // namespace wend::detail
