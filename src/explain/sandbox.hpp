// A copy of a world's ground, on which its obstacles, exclusions and links' restrictions can be put in and taken out.
#pragma once

#include "base/function_ref.hpp"
#include "explain/horizontal.hpp"

#include <wend/explain.hpp>

namespace wend::detail {

/// Something that the game has put in the way.
struct Hindrance {
    enum class Kind : std::uint8_t { obstacle, exclusion, one_way, off, too_small, unattached };

    Kind kind = Kind::obstacle;
    std::size_t item = 0; ///< Among the obstacles or the links; or the area.
    bool is_in_force = false;
};

class Stage {
public:
    /// It starts bare: with none of them in force. Links attach as they would for `radius`.
    Stage(World& original, double radius, Filter filter);

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] std::size_t hindrances() const { return hindrances_.size(); }

    void enforce(std::size_t hindrance, bool is_in_force);
    /// With the exclusions that are in force.
    [[nodiscard]] Filter filter() const;

    /// An obstacle's or a link's; empty for an exclusion.
    [[nodiscard]] std::optional<Vec3> place_of(std::size_t hindrance) const;
    /// It has no position yet if it is an exclusion.
    [[nodiscard]] Barrier barrier_of(std::size_t hindrance) const;

private:
    struct Thing {
        ObstacleId original{};
        ObstacleSettings settings{};
        ObstacleId copy{};
    };
    struct Way {
        LinkId original{};
        Link strict{};
        Link open{};
        Link now{};
        LinkId copy{};
    };

    void copy_links(World& original);
    void rebuild(Way& way, const Hindrance& changed);

    World world_;
    double radius_;
    Filter filter_;
    Vector<Thing> obstacles_;
    Vector<Way> links_;
    Vector<Hindrance> hindrances_;
};

/// `is_open` holds for the bare stage. It leaves all in force but those that it returns, of which none can be spared.
/// Of several that would do, it prefers those that are near `way`.
Vector<std::size_t> find_culprits(Stage& stage, std::span<const Vec3> way, FunctionRef<bool()> is_open);

} // namespace wend::detail
