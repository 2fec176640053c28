// A quick path that is under way, as plain values. It refers to no polygon, so it outlasts changes to the mesh.
#pragma once

#include "geometry/box.hpp"
#include "path/path_data.hpp"

namespace wend::detail {

struct Itinerary {
    /// Of the coarse route, with the last first. The one at the back is the end of the next window.
    Vector<Vec3> waypoints{};
    PathData path{}; ///< As far as it is settled.
    Box window{};    ///< Of whole clusters. Where costs differ, the next search keeps to it unless it is empty.
    Vec3 end{};      ///< Where it will end,
    PathStatus status = PathStatus::complete; ///< and how.
    bool is_near = true;                      ///< Then its one window is exact.
    bool is_sketch = false;                   ///< It will end after its first window.
    bool is_dated = false;                    ///< The route is from other ground than the path is for.

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(waypoints, path); }
};

} // namespace wend::detail
