// The costs between the ports of a cluster that has no borders and no links, from its own small visibility graph.
//
// A flood from each port would look from every corner again. Here each looks once, and the distances from all ports
// then pass along the legs together, until none falls (Bellman, 1958).
#pragma once

#include "base/index_map.hpp"
#include "coarse/cluster_table.hpp"
#include "path/look.hpp"

#include <array>

namespace wend::detail {

/// Working memory for one table at a time.
class PortSight {
public:
    /// For a table that has its ports. It sets the work too.
    void fill_costs(const Mesh& mesh, const Box& cluster, ClusterTable& table);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(look_, nodes_, node_of_corner_, first_port_in_, next_port_, legs_, distances_);
    }

private:
    static constexpr Index at_once = 16;
    using Distances = std::array<float, at_once>; ///< From so many ports.

    struct Node {
        Spot spot;
        Index corner = none; ///< None for a port. Those come first.
    };
    struct Leg {
        Index from = 0;
        Index to = 0;
        float length = 0;
    };
    class Eye;

    std::uint64_t find_legs(const Mesh& mesh, const Box& cluster);
    bool relax(const Leg& leg);

    Look look_;
    Vector<Node> nodes_;
    IndexMap node_of_corner_;
    IndexMap first_port_in_; ///< Of each polygon.
    Vector<Index> next_port_;
    Vector<Leg> legs_;
    Vector<Distances> distances_; ///< Of each node.
};

} // namespace wend::detail
