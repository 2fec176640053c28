// A copy of a world's ground, on which its obstacles, exclusions and links' restrictions can be put in and taken out.
//
// To find the few that matter, they are put in by groups. A group that leaves the way open stays, and one that closes
// it is taken out and halved, until single culprits remain.
#pragma once

#include "base/function_ref.hpp"
#include "base/memory.hpp"
#include "explain/horizontal.hpp"

#include <wend/explain.hpp>

namespace wend::detail {

/// Something that the game has put in the way.
struct Restriction {
    enum class Kind : std::uint8_t { obstacle, exclusion, one_way, off, too_small, unattached };

    Kind kind = Kind::obstacle;
    std::size_t item = 0; ///< Among the obstacles or the links; or the area.
    bool is_in_force = false;
};

class Sandbox {
public:
    /// It starts bare: with none of them in force. Links attach as they would for `radius`.
    Sandbox(World& original, const Surface& floor, double radius, Filter filter);

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] std::size_t restrictions() const { return restrictions_.size(); }

    void enforce(std::size_t restriction, bool is_in_force);
    /// With the exclusions that are in force.
    [[nodiscard]] Filter filter() const;

    /// An obstacle's or a link's; empty for an exclusion.
    [[nodiscard]] std::optional<Vec3> place_of(std::size_t restriction) const;
    /// It has no position yet if it is an exclusion.
    [[nodiscard]] Barrier barrier_of(std::size_t restriction) const;

private:
    struct ObstacleCopy {
        ObstacleId original{};
        ObstacleSettings settings{};
        ObstacleId copy{};
    };
    struct LinkCopy {
        LinkId original{};
        Link strict{};
        Link open{};
        Link now{};
        LinkId copy{};
        bool is_passage = false;
    };

    void copy_links(World& original);
    void rebuild(LinkCopy& way, const Restriction& changed);

    World world_;
    double radius_;
    Filter filter_;
    Vector<ObstacleCopy> obstacles_;
    Vector<LinkCopy> links_;
    Vector<Restriction> restrictions_;
};

/// `is_open` holds for the bare sandbox. It leaves all in force but those that it returns, of which none can be spared.
/// Of several that would do, it prefers those that are near `way`.
Vector<std::size_t> find_culprits(Sandbox& sandbox, std::span<const Vec3> way, FunctionRef<bool()> is_open);

} // namespace wend::detail
