// The CoarseGraph of a mesh for one filter. A cluster is a square of whole tiles, about twenty body heights across. Its
// ports lie along the open stretches of its border, and its costs come from a PortSight or, with borders
// or links, from a flood from each.
#pragma once

#include "base/pool.hpp"
#include "coarse/coarse_graph.hpp"
#include "coarse/graph_shelf.hpp"
#include "links/mesh_links.hpp"
#include "path/cone_search.hpp"
#include "planner/port_sight.hpp"

namespace wend::detail {

/// In pitches.
std::int32_t cluster_side(const Parameters& parameters);

inline Point cluster_of(const Mesh& mesh, Index polygon, std::int32_t side) {
    return cluster_at(mesh.polygons[polygon].layer->box.min + Point{1, 1}, side);
}

/// Costs from one place to others within its cluster. Working memory.
class ClusterFlood {
public:
    void set_costs(FilterView filter, OwnCosts own_costs) {
        area_costs_.set_for_any_mesh(filter.costs, excluded_by(filter), own_costs);
    }
    /// They may be null.
    void set_blockers(const Blockers* blockers) {
        blockers_ = blockers;
        search_.set_blockers(blockers);
    }
    void set_targets(std::span<const Port> ports, Spot other = {});
    /// For a table that has its ports. Without lanes, the way back costs the same.
    void fill_costs(const Mesh& mesh, bool has_lanes, ClusterTable& table);
    /// One for each port, and then for the other target. It may stop once it has those from `first_wanted` on.
    std::span<const double> costs_from(const Mesh& mesh, Spot start, Index first_wanted = 0);

    [[nodiscard]] PortSight& sight() { return sight_; }

    std::uint64_t take_work() { return std::exchange(work_, 0); }

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(search_, sight_, first_in_polygon_, next_in_polygon_, targets_, costs_);
    }

private:
    AreaCostTable area_costs_;
    ConeSearch search_;
    PortSight sight_;
    IndexMap first_in_polygon_;
    Vector<Index> next_in_polygon_;
    const Blockers* blockers_ = nullptr;
    Vector<Spot> targets_;
    Vector<double> costs_;
    std::uint64_t work_ = 0;
};

class MeshGraph final : public CoarseGraph {
public:
    /// The first three outlive it. `plain` is the graph for no filter, whose tables it takes where its own filter makes
    /// no difference; null for that one itself.
    MeshGraph(const Mesh& mesh, const MeshLinks& links, const Pool<ClusterFlood>& floods, FilterCopy filter,
              std::shared_ptr<MeshGraph> plain);

    [[nodiscard]] const FilterCopy& filter() const { return filter_; }
    /// Whether any lane starts in the cluster.
    [[nodiscard]] bool has_lanes(Point cluster) const;

    [[nodiscard]] std::size_t heap_bytes() const override { return CoarseGraph::heap_bytes() + heap_bytes_of(filter_); }

private:
    [[nodiscard]] SharedTable make_table(Point cluster) const override;

    const Mesh* mesh_;
    const MeshLinks* links_;
    const Pool<ClusterFlood>* floods_;
    FilterCopy filter_;
    std::shared_ptr<MeshGraph> plain_;
};

/// The graphs of one mesh, each made when it is first asked for.
class MeshGraphs {
public:
    MeshGraphs(const Mesh& mesh, const MeshLinks& links) : mesh_(&mesh), links_(&links) {}

    /// It may be outdated. Any number of threads may ask at once.
    [[nodiscard]] std::shared_ptr<MeshGraph> of(FilterView filter) const;
    /// These tiles were replaced, and lanes that end at these points came or went.
    void mark(std::span<const Index> tiles, std::span<const Point> lane_ends);

    [[nodiscard]] const Pool<ClusterFlood>& floods() const { return floods_; }

    /// Without the floods.
    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(graphs_); }

private:
    const Mesh* mesh_;
    const MeshLinks* links_;
    Pool<ClusterFlood> floods_;
    GraphShelf<MeshGraph> graphs_;
};

} // namespace wend::detail
