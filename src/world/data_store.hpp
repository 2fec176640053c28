// What behaviours keep with agents.
#pragma once

#include "base/index.hpp"

#include "base/heap_bytes.hpp"
#include <wend/agent.hpp>

namespace wend::detail {

inline constexpr std::size_t max_agent_data = std::size_t{16} << 20U;

struct Datum {
    std::uint32_t key = 0;
    std::uint32_t version = 0;
    Vector<std::byte> bytes{};

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(bytes); }
};

/// For each agent's slot, its data in the order of their keys. It is apart from the agents, so that a behaviour which
/// has nothing to do leaves those out of the cache.
struct DataStore {
    Vector<Vector<Datum>> slots{};

    /// Null if there is none.
    [[nodiscard]] const Datum* find(Index slot, std::uint32_t key) const;
    void set(Index slot, std::uint32_t key, const AgentData& data);
    void erase(Index slot, std::uint32_t key);
    void clear(Index slot);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(slots); }
};

} // namespace wend::detail
