// A surface that a world has placed or made a platform of, however many times.
#pragma once

#include "geometry/convex.hpp"
#include "placing/prefab_solids.hpp"
#include "surface/outline_sight.hpp"
#include "surface/triangle_sight.hpp"

namespace wend::detail {

class Prefab {
public:
    /// `file` holds the surface, which never changes.
    Prefab(std::shared_ptr<const SurfaceData> surface, Vector<std::byte> file);

    [[nodiscard]] const std::shared_ptr<const SurfaceData>& surface() const { return floors_.front(); }
    [[nodiscard]] const Parameters& parameters() const { return surface()->parameters; }
    /// Null if it was baked only for shorter agents.
    [[nodiscard]] const SurfaceData* floor_for(double height) const;
    /// Of all its floors, as are the next two.
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] double low() const { return low_; }
    [[nodiscard]] double high() const { return high_; }
    /// Its triangles too.
    [[nodiscard]] const Box& extent() const { return extent_; }

    [[nodiscard]] const PrefabSolids& solids() const { return solids_; }

    [[nodiscard]] std::span<const std::byte> file() const { return file_; }
    /// Of the file. A snapshot names it so.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    /// The rays are on its own lattice. Without triangles, its outer edges are no walls, since other floor may go on
    /// there.
    [[nodiscard]] bool blocks(const SightRay& ray);
    [[nodiscard]] std::optional<SightHit> first_hit(const SightRay& ray);
    /// The fractions at which the ray first comes over its floor and last leaves that. Empty if it never does.
    [[nodiscard]] Passage span_over(const SightRay& ray) const;

    [[nodiscard]] std::size_t heap_bytes() const;

private:
    [[nodiscard]] std::optional<SightRay> inner_part(const SightRay& ray) const;

    Vector<std::shared_ptr<const SurfaceData>> floors_;
    Vector<std::byte> file_;
    std::uint64_t digest_;
    Box bounds_;
    Box extent_;
    double low_ = infinity;
    double high_ = -infinity;
    TriangleSight triangle_sight_;
    OutlineSight outline_sight_;
    PrefabSolids solids_;
};

} // namespace wend::detail
