// Maps and sets, with their memory from the game's Allocator.
#pragma once

#include "base/memory.hpp"

#include <map>
#include <set>

namespace wend::detail {

template <class Key, class Value>
using Map = std::map<Key, Value, std::less<>, HookAllocator<std::pair<const Key, Value>>>;
template <class Key, class Value>
using MultiMap = std::multimap<Key, Value, std::less<>, HookAllocator<std::pair<const Key, Value>>>;
template <class Key> using Set = std::set<Key, std::less<>, HookAllocator<Key>>;

} // namespace wend::detail
