// Collects the triangles that one region of a sharded bake needs, from meshes that it reads one at a time.
//
// A tile reads only the triangles near it, but what is solid there depends on whole parts, which may run through many
// meshes. So it takes every part that meets the region's reach, and asks the meshes at that part's vertices for more of
// it, until the part is whole or has proved vast.
#pragma once

#include "bake/parts.hpp"
#include "base/ordered.hpp"
#include "shards/bake_plan.hpp"
#include "shards/mesh_survey.hpp"

namespace wend::detail {

class Gatherer {
public:
    Gatherer(const BakePlanData& plan, const MeshReader& read, const BakeProgress& progress)
        : plan_(&plan), read_(&read), progress_(&progress) {}

    /// Adds the parts that meet the boxes, and tells whether that took any more triangles.
    Result<bool> gather(std::span<const Box> boxes);
    /// In the order that they have in the whole level.
    [[nodiscard]] const OwnedLevel& level() const { return level_; }

private:
    struct Taken {
        Vector<bool> is_taken; ///< For each triangle of the mesh.
        OwnedLevel level;
    };
    using Vertices = Vector<HighPoint>; ///< Sorted, each once.

    [[nodiscard]] bool was_searched(const Box& box) const;
    [[nodiscard]] Vertices loose_ends();
    Result<> search_meshes(std::span<const Box> boxes, const Vertices& vertices);
    Result<> search_mesh(Index mesh, std::span<const Box> boxes, const Vertices& vertices);

    const BakePlanData* plan_;
    const MeshReader* read_;
    const BakeProgress* progress_;
    Vector<Box> wanted_;
    Vector<Box> searched_; ///< Every triangle that meets one of these is taken,
    Vertices asked_;       ///< and so is every triangle at one of these.
    Map<Index, Taken> taken_;
    OwnedLevel level_;
    bool has_grown_ = false;
};

} // namespace wend::detail
