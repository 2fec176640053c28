// The floor for one radius, and the obstacles and links on it, for the page.
#pragma once

#include "view/wire.hpp"

#include <wend/io/run/scenery.hpp>

namespace wend::cli::view {

/// It draws the floor again only when that has changed.
class GroundPainter {
public:
    explicit GroundPainter(const Extent& extent) : extent_(extent) {}

    /// The mesh is the world's. `cell_edits` counts those that the scenery didn't make.
    Json paint(const World& world, const NavMesh& mesh, const io::Scenery& scenery, FloorTags tags,
               std::uint64_t cell_edits, const PieceKeys& known);

private:
    struct Subject {
        double radius = -1;
        std::uint64_t tiles_cut = 0;
        std::uint64_t cell_edits = 0;
        FloorTags tags = FloorTags::area;
        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void draw(const World& world, const NavMesh& mesh, const io::AreaTable& areas, FloorTags tags);

    Extent extent_;
    Subject drawn_;
    Drawing floor_;
    Drawing walls_;
    Json legend_;
};

} // namespace wend::cli::view
