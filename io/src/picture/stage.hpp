// The level and the floor that a picture shows, cut off at its ceiling.
#pragma once

#include "picture/camera.hpp"
#include "picture/key.hpp"

namespace wend::io {

/// The library's debug geometry of a mesh, with its platforms.
struct StagedFloor {
    struct Piece {
        Triangle corners{};
        Area area = 0;
        std::uint32_t island = 0; ///< Its rank.
    };

    std::vector<Piece> pieces{};
    std::vector<DebugLine> edges{}; ///< Walls too, at any height.
    AreaSet areas{};                ///< At any height.
};

struct Stage {
    SurfaceInfo surface{};
    bool flat = false;      ///< All at one height, with nothing standing on it.
    bool two_sided = false; ///< The level's triangles show from behind too.
    double ceiling = HUGE_VAL;
    std::vector<Triangle> level{};    ///< Below the ceiling,
    std::vector<Triangle> cut_away{}; ///< and above it.
    StagedFloor floor{};
    AreaColours area_colours{};
    std::vector<Vec3> marks{}; ///< Points of paths and agents, which the picture must hold too.

    [[nodiscard]] bool is_cut_away(Vec3 point) const { return height_of(point, surface.up) > ceiling; }
    /// What the camera sees of the floor and of the level near it. A stray far triangle doesn't shrink the picture.
    [[nodiscard]] Box seen_by(const Camera& camera) const;
    /// Aims at that, and makes it as large as fits in `frame`.
    [[nodiscard]] Camera framed(Camera camera, Box frame) const;
};

Stage set_stage(const NavMesh& mesh, const Picture& picture, double ceiling);
/// A grid is drawn from its cells, so its stage has no level.
Stage set_stage(const Grid& grid, const Picture& picture);

} // namespace wend::io
