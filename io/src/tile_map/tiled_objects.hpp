// Tiled's objects, on a map or as a tile's collision shapes.
#pragma once

#include "tile_map/map_files.hpp"

namespace wend::io {

/// Adds to `labels`. A property replaces one of the same name. A member of a class goes by its own name, and by that
/// after its `owner`'s.
void read_tiled_properties(const Field& properties, Labels& labels, const std::string& owner = {});

/// An object, whose template gives what it leaves out.
class TiledObject {
public:
    TiledObject(const Field& object, MapFiles& files);

    [[nodiscard]] const std::optional<Field>& pattern() const { return template_; }
    /// On the screen. Text has no points.
    [[nodiscard]] Figure outline(const Projection& projection) const;
    /// `tile` is 0 unless the object is one of the palette's tiles.
    [[nodiscard]] MapObject read(const Projection& projection, const Palette& palette, std::uint32_t tile) const;

private:
    Field operator[](std::string_view key) const;
    [[nodiscard]] Vec2 size() const;
    /// From the screen, with the object's position at the origin and before it is turned.
    [[nodiscard]] Affine placement(const Projection& projection) const;
    [[nodiscard]] Affine image_to_screen(const Projection& projection, std::uint32_t tile, FoundTile found) const;

    Field own_;
    std::optional<Field> template_;
    Field inherited_;
};

} // namespace wend::io
