// A world's area volumes.
#pragma once

#include "base/slots.hpp"
#include "navmesh/volume_shape.hpp"
#include "world/placed_shapes.hpp"

#include "base/heap_bytes.hpp"
#include <wend/area_volume.hpp>

namespace wend::detail {

struct PlacedVolume {
    Vector<Vec2> outline{}; ///< These four are those of its AreaVolume.
    Area area = 0;
    double bottom = 0;
    double top = 0;
    Owned<VolumeShape> volume_shape{};

    /// For the caller.
    [[nodiscard]] AreaVolume source() const { return {to_std_vector(outline), area, bottom, top}; }
    /// Checks it, and makes the shape.
    Result<> complete(const Parameters& parameters);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(outline, volume_shape); }
};

class AreaVolumes {
public:
    /// Both outlive it.
    AreaVolumes(const SurfaceData& surface, TileIndex<const VolumeShape*>& index)
        : surface_(&surface), volume_shapes_(surface, index) {}

    Result<AreaVolumeId> add(const AreaVolume& volume);
    Result<> remove(AreaVolumeId id);

    void index_again() {
        slots_.each(
            [this](std::uint64_t, const PlacedVolume& volume) { volume_shapes_.index_again(*volume.volume_shape); });
    }
    [[nodiscard]] PlacedShapes<VolumeShape>& volume_shapes() { return volume_shapes_; }

    [[nodiscard]] Slots<PlacedVolume>& slots() { return slots_; }
    /// They are complete.
    void restore(Slots<PlacedVolume> saved) {
        volume_shapes_.replace(slots_, std::move(saved), &PlacedVolume::volume_shape);
    }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots_, volume_shapes_); }

private:
    const SurfaceData* surface_;
    Slots<PlacedVolume> slots_;
    PlacedShapes<VolumeShape> volume_shapes_;
};

} // namespace wend::detail
