// Paths that a World finds while it steps.
#pragma once

#include <wend/grid_query.hpp>
#include <wend/navmesh.hpp>

#include <cstdint>

namespace wend {

/// Names one request, as an AgentId names an agent.
struct RequestId {
    std::uint64_t value = 0;
    friend bool operator==(const RequestId&, const RequestId&) = default;
};

struct PathRequest {
    Vec3 from{};
    Vec3 to{};
    PathOptions options{};
    std::int32_t priority = 0; ///< Higher ones end first. Among equals, near ones come before far ones.
};

struct CellPathRequest {
    Cell from{};
    Cell to{};
    GridPathOptions options{};
    std::int32_t priority = 0;
};

} // namespace wend
