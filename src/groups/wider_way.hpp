// The shortest way may lead through a gap at which an army would queue for longer than it takes to go round. So such a
// group searches again with that gap shut, and so on for a few rounds, one in each step. It takes the way that gets its
// last member there soonest.
#pragma once

#include "groups/group.hpp"
#include "jobs/upkeep.hpp"

namespace wend::detail {

/// For a group that has just taken its pilot's path. True if it should look for another. Both add to `work`.
bool begin_scouting(Group& group, const Agent& pilot, std::span<const Marcher> marchers, std::uint64_t& work);

/// Tries one more way. True if it should go on.
bool scout(Group& group, const Agent& pilot, std::span<const Marcher> marchers, Upkeep& upkeep, std::uint64_t& work);

} // namespace wend::detail
