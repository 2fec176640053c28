// Joins two changes to one scene: the page's and the file's.
#pragma once

#include "view/draft.hpp"

namespace wend::cli::view {

/// Gives the draft the changes that made `after` of `before`. Where both changed one thing, the file's wins, with a
/// note.
void take_changes(Draft& draft, const Json& before, const Json& after);

} // namespace wend::cli::view
