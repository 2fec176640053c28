// Explains a loaded source in the user's terms, as text, as JSON and in a picture.
#pragma once

#include "advice.hpp"

namespace wend::cli {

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
