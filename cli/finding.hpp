// Explains a loaded source in the user's terms, as text, as JSON and in a picture.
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

struct Remark {
    Barrier barrier{};
    std::string name{}; ///< The scene's, for its obstacle, link or area. It may be empty.
    Advice advice{};
    bool is_at_point = false; ///< It keeps the agent from standing at a point that was given.
};

struct Finding {
    Vec3 from{};
    std::optional<Vec3> to{}; ///< Empty if the question was about one point.
    double radius = 0;
    std::vector<Remark> remarks{}; ///< Empty if nothing is in the way.
    std::string options{};         ///< Those of all the remarks together, for a shell.
    double milliseconds = 0;
};

/// The ground as `path` would meet it, with its world. This prints the source's warnings.
Ground load_ground_to_explain(const Arguments& arguments, const Scheduler& scheduler);

/// Why there is no way from `from` to `to`; or without `to`, no place to stand at `from`. The ground must have a world.
Finding investigate(const Arguments& arguments, Ground& ground, const io::Place& from,
                    const std::optional<io::Place>& to);
/// The path that the question was about, as far as it gets, on the ground's mesh.
Path attempted_path(const Arguments& arguments, const Ground& ground, Vec3 from, Vec3 to);

std::string finding_text(const Finding& finding);
/// On one line. Scripts rely on its keys.
std::string finding_json(const Finding& finding);
/// Without the path.
io::Picture finding_picture(const Finding& finding);

} // namespace wend::cli
