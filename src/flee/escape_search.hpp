// A* from a place among threats to the nearest that is far enough from them all.
#pragma once

#include "base/heap.hpp"
#include "base/heap_bytes.hpp"
#include "flee/escape_places.hpp"
#include "path/route.hpp"

namespace wend::detail {

/// Polygons are convex, so any two of their EscapePlaces are joined unless a berth lies between. The search ends on
/// the first safe one, and so never spreads far beyond the safe distance.
class EscapeSearch {
public:
    /// Without a way to safety, the route leads to where the threats are furthest. It may be the start alone.
    void find(const Mesh& mesh, const AreaSet& excluded, Threats& threats, Spot start, Route& route);

    /// Polygons entered.
    [[nodiscard]] std::uint64_t work() const { return work_; }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(places_, nodes_, first_nodes_, open_); }

private:
    struct Node {
        EscapePlace place;
        Index polygon = none; ///< Whose place it is; none for the start and the ends of lanes.
        double distance = 0;  ///< To the nearest threat.
        double cost = 0;
        Index parent = none;
        bool is_closed = false;
    };

    Index add(const EscapePlace& place, Index polygon);
    Index first_node_of(Index polygon);
    void expand(Index node);
    void spread(Index node, Index polygon, bool is_holder);
    void reach(Index target, Index source, double cost);
    void trace(Index node, Route& route) const;

    const Mesh* mesh_ = nullptr;
    const AreaSet* excluded_ = nullptr;
    Threats* threats_ = nullptr;
    std::uint64_t work_ = 0;
    EscapePlaces places_;
    Vector<Node> nodes_; ///< Those of one polygon stand together.
    IndexMap first_nodes_;
    Heap open_;
};

} // namespace wend::detail
