// Gives a path its clearance and its round corners. The ends of links, and the points where the cost of the ground
// changes, stay where they are, and each walk between those is shaped by itself on ground of its own cost.
#pragma once

#include "path/path_writer.hpp"
#include "settings/copy.hpp"
#include "shaping/clearance.hpp"
#include "shaping/rounding.hpp"

namespace wend::detail {

/// Working memory.
class PathShaper {
public:
    /// Returns its work, in the unit of a world's budget.
    std::uint64_t shape(const Mesh& mesh, PathOptionsView options, PathData& path);
    void shape(const Mesh& mesh, PathOptionsView options, Path& path) {
        copy_path(path, given_);
        shape(mesh, options, given_);
        copy_path(given_, path);
    }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(leeway_, keeper_, rounder_, writer_, knots_, given_, shaped_);
    }

private:
    /// Fills the knots with the longest walk from this point, and gives its terrain. They are fewer than two if the
    /// first leg can't be shaped.
    Terrain read_walk(const PathData& path, std::size_t first);
    void write_walk(const Vec3& end);

    const Mesh* mesh_ = nullptr;
    PathOptionsView options_;
    AreaCostTable area_costs_;
    Leeway leeway_;
    WallKeeper keeper_;
    CornerRounder rounder_;
    PathWriter writer_;
    Vector<Knot> knots_;
    PathData given_;
    PathData shaped_;
};

} // namespace wend::detail
