// Ways that leave the floor: jumps, ladders, doors and teleports.
#pragma once

#include <wend/types.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

namespace wend {

/// Names one link that was added to a World, as an AgentId names an agent.
struct LinkId {
    std::uint64_t value = 0;
    friend bool operator==(const LinkId&, const LinkId&) = default;
};

/// A mesh attaches each end to its nearest point on that storey, at most its radius and a cell away and not behind a
/// wall. While it can't, it goes without the link; NavMesh::links tells.
struct Link {
    Vec3 from{};
    Vec3 to{};
    /// Across the way from `from` to `to`, in plan; along the first plan axis if that way is straight up. An agent
    /// crosses wherever suits it, its radius from both sides; in the middle if there is no more room. 0 to 6,000 cells.
    double width = 0;
    bool two_way = true;
    /// For the whole crossing; at least 0. Unset: its length in 3D × the cost of its area.
    std::optional<double> cost{};
    Area area = 0;                                               ///< A filter that excludes it closes the link.
    double max_radius = std::numeric_limits<double>::infinity(); ///< Meshes for larger agents go without it.
    std::uint64_t user_id = 0;                                   ///< The game's own. Paths and events carry it.
    bool enabled = true;
    bool one_at_a_time = false; ///< A `capacity` of 1, whatever that says.
    std::uint32_t capacity = 0; ///< How many agents may be on it at once. 0 for no limit.
    /// At which agents cross, along the line in 3D. Above 0. Unset: their own, or faster if it costs less than its
    /// length.
    std::optional<double> speed{};
    std::optional<double> duration{}; ///< Of a crossing, in seconds, in place of `speed`. At least 0.
    /// Agents cross in an arc that rises this far above the higher end; see `point_on_link`. At least 0. Unset: in a
    /// straight line.
    std::optional<double> arc_height{};
    bool open = true; ///< If not, paths still take it, and agents queue before it until it is.
};

enum class LinkKind : std::uint8_t {
    added,   ///< By World::add_link.
    drop,    ///< Made by the bake, as are the rest. One way, down from a ledge.
    jump,    ///< Both ways, over a gap.
    climb,   ///< One way, up to a ledge from its foot, and higher than the bake's `jump_height`.
    jump_up, ///< One way, up to a ledge.
    passage, ///< Made by the world, where a platform rests against other floor. Its `user_id` is the platform's id.
};

/// Which link something is about.
struct LinkTag {
    LinkId id{}; ///< Zero if the bake made it.
    std::uint64_t user_id = 0;
    LinkKind kind = LinkKind::added;
    Area area = 0;
    bool one_at_a_time = false;
    std::optional<double> arc_height{}; ///< As the link's, for this crossing.
    friend bool operator==(const LinkTag&, const LinkTag&) = default;
};

/// A link that a path takes.
struct PathLink {
    std::size_t point = 0; ///< It leads from this one of the path's points to the next.
    LinkTag tag{};
    double cost = 0;
};

/// A link as one mesh has it.
struct MeshLink {
    Link link{};
    LinkTag tag{};
    bool is_attached = false; ///< False if it is off, too narrow, or has an end with no floor for this radius.
};

/// Where the feet are after a fraction, from 0 to 1, of the time of a crossing. With an arc, a body that goes down hops
/// from `from` until it is straight above `to`, and falls the rest of the way. One that goes up does the reverse.
Vec3 point_on_link(Vec3 from, Vec3 to, std::optional<double> arc_height, double fraction, Up up = Up::y);

} // namespace wend
