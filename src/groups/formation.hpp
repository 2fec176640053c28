// The shapes of formations, and who takes which place in one.
#pragma once

#include "groups/group.hpp"

namespace wend::detail {

/// Offsets for this many, round their mean, a `pitch` apart. `keep` gives a box.
void lay_out_ranks(const GroupSettings& settings, Index members, double pitch, Vector<Vec2d>& offsets);

/// Gives each point of `from` the number of one of `to`, so that no two could swap for a smaller sum of squared
/// distances; for many, nearly so. Straight walks that are matched so don't collide (Turpin, Michael and Kumar, 2014).
void match_places(std::span<const Vec2d> from, std::span<const Vec2d> to, Vector<Index>& order);

/// For one who joins an arrangement: free room at its edge, on the side toward `wanted`.
Vec2d room_in_arrangement(std::span<const GroupMember> members, Vec2d wanted, double pitch);

} // namespace wend::detail
