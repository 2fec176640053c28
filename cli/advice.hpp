// A barrier in the user's terms: the names of its things, and the options or keys that open it.
#pragma once

#include "ground.hpp"

#include <wend/explain.hpp>

namespace wend::cli {

/// Of a cell. A blocked cell's centre is half a cell from the nearest floor.
inline constexpr double snap_within_cell = 0.45;

/// Whether advice was tried, and found to work.
enum class Check : std::uint8_t { needless, none, lacks_level, passed };

struct Advice {
    std::string_view action{}; ///< "set", "edit_link", "remove", "link", "open_cells" or "move".
    std::string text{};        ///< An order, such as "use --climb 0.6".
    std::string options{};     ///< For a shell. Empty if no option helps.
    Check check = Check::needless;
};

/// The scene's name for its obstacle, link or area, or else an empty string.
std::string name_in_scene(const io::Scenery& scenery, const Barrier& barrier);

/// `at_point` if it keeps the agent from standing at a point that was given.
Advice advice_for(const Arguments& arguments, const Ground& ground, const Barrier& barrier, bool at_point);

/// The options of all the barriers, with each setting once, at its boldest value.
std::string options_for_all(const Ground& ground, std::span<const Barrier> barriers);

} // namespace wend::cli
