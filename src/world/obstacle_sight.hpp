// Lines of sight past obstacles.
#pragma once

#include "base/heap_bytes.hpp"
#include "surface/sight_ray.hpp"
#include "world/obstacles.hpp"

namespace wend::detail {

/// It keeps an index of its own, since an obstacle also blocks where there is no tile to carve.
class ObstacleSight {
public:
    /// Only those with `carve` count, and those also while they move.
    [[nodiscard]] bool blocks(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters);
    struct Hit {
        SightHit place;
        ObstacleId obstacle;
    };
    /// So too here. A ray that starts inside one hits it at once.
    [[nodiscard]] std::optional<Hit> first_hit(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters);
    /// All count, but for those that hold an end of the ray.
    [[nodiscard]] bool has_any_on(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(solids_, grid_, loose_, placed_); }

private:
    struct Solid {
        const Carving* plan = nullptr;
        double bottom = 0;
        double top = 0;
        bool is_capsule = false;
        bool is_opaque = false;
        ObstacleId id{};

        static Solid of(ObstacleId id, const Obstacle& obstacle, const Carving& plan, const Parameters& parameters);

        [[nodiscard]] bool meets(const SightRay& ray, const Parameters& parameters) const;
        /// Of a ray that ends on it.
        [[nodiscard]] SightHit hit_by(const SightRay& ray, const Parameters& parameters) const;
    };

    /// Whether `test(solid)` holds for any that the ray comes near.
    template <class Test>
    bool any_near(const SightRay& ray, Obstacles& obstacles, const Parameters& parameters, const Test& test);
    void index(Obstacles& obstacles, const Parameters& parameters);

    std::uint64_t revision_ = 0;
    Vector<Solid> solids_;
    SplitGrid grid_;
    Vector<std::uint64_t> loose_; ///< The ids of those that are moving, or don't carve.
    Carving placed_;
};

} // namespace wend::detail
