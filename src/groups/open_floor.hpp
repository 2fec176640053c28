// The floor as a formation sees it. It parts round a post or a tree, and narrows only for what is larger.
#pragma once

#include "query/walk.hpp"

namespace wend::detail {

class OpenFloor {
public:
    /// `largest_post` is the size of the largest hole in the mesh that it passes on both sides.
    OpenFloor(const Mesh& mesh, const Barred& barred, double largest_post)
        : mesh_(&mesh), barred_(barred), largest_post_(largest_post) {}

    /// The last floor on the line, before any wall.
    [[nodiscard]] Spot reach(Spot from, Vec2d to) const;

private:
    /// The spot where the line comes out of the hole that it meets at this wall, unless that is too large.
    [[nodiscard]] Spot beyond_post(Index wall, Vec2d from, Vec2d to) const;

    const Mesh* mesh_;
    Barred barred_;
    double largest_post_;
};

} // namespace wend::detail
