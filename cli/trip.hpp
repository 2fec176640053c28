// One pair of ends and the path between them, on a mesh or on a grid.
#pragma once

#include "arguments.hpp"

namespace wend::cli {

struct Trip {
    Vec3 from{};
    Vec3 to{};
    Path path{};
    double microseconds = 0;
    std::optional<GridPath> on_cells{}; ///< What `path` was made from, if it goes cell by cell. It lists only turns.
    std::size_t line = 0;               ///< Of the pairs file.
    std::optional<std::size_t> goal{};  ///< Which of several it leads to.

    [[nodiscard]] bool complete() const { return path.status == PathStatus::complete; }
};

} // namespace wend::cli
