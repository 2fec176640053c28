// Finds the floor that lies straight out from a point of a ledge, and is worth a link.
//
// A horizontal ray leaves each sample of the ledge. Its crossings with the layers' outlines pair up into stretches of
// floor, nearest first, and each kind of leap picks its landing among those.
#pragma once

#include "bake/ledges.hpp"

namespace wend::detail {

/// The ways between a ledge and other floor.
enum class Leap : std::uint8_t {
    down,   ///< To its foot.
    across, ///< Over a gap to lower floor.
    level,  ///< Over a gap, and back.
    up,     ///< The first two the other way round.
    up_across,
};
inline constexpr std::array leaps{Leap::down, Leap::across, Leap::level, Leap::up, Leap::up_across};

/// Floor on the line out from a ledge.
struct Landing {
    double start = 0; ///< Out from the ledge, as is the next.
    double end = 0;
    double height = 0;            ///< Just past its start.
    const Layer* layer = nullptr; ///< That it starts in. Null if there is no landing.
};

/// What one point of a ledge leads to.
struct LedgeSample {
    double height = 0; ///< Of the ledge.
    std::array<Landing, leaps.size()> landings{};

    [[nodiscard]] const Landing& operator[](Leap leap) const { return landings[static_cast<std::size_t>(leap)]; }
    [[nodiscard]] Landing& operator[](Leap leap) { return landings[static_cast<std::size_t>(leap)]; }
};

class LandingFinder {
public:
    LandingFinder(const LinkSurface& ground, const LinkRules& rules) : ground_(&ground), rules_(&rules) {}

    /// From the middles of equal shares of it. Nothing is known yet of what is in the way.
    std::span<const LedgeSample> sample_ledge(const JoinedLedge& joined);

private:
    /// An edge of the boundary, in the ledge's coordinates.
    struct NearEdge {
        Vec2d from;
        Vec2d to;
        Index edge;
    };
    struct RayCrossing {
        Index layer;
        double out;
        bool is_exit;
        Index edge;
    };
    /// The line's way through one layer.
    struct Stretch {
        RayCrossing entry;
        RayCrossing exit;
    };

    void gather_edges(const Ledge& ledge, HeightRange heights);
    void cross_edges(double along);
    void pair_crossings();
    [[nodiscard]] bool has_floor_behind(std::span<const Index> edges) const;
    [[nodiscard]] Landing landing_on(const Stretch& stretch, const Ledge& ledge, double along) const;
    void choose(Index edge, const Ledge& ledge, double along, bool is_upward, LedgeSample& sample) const;
    [[nodiscard]] bool is_worth_crossing(Index edge, const Ledge& ledge, double along, const RayCrossing& entry) const;
    [[nodiscard]] bool is_made_from_beyond(Index own_edge, Vec2d point, Index far_edge) const;

    const LinkSurface* ground_;
    const LinkRules* rules_;
    Vector<NearEdge> near_edges_;
    Vector<RayCrossing> crossings_;
    Vector<Stretch> stretches_; ///< From the ledge on, nearest first.
    Vector<LedgeSample> samples_;
};

} // namespace wend::detail
