// A filter's cost for each area, and what those costs imply for a search on one mesh.
#pragma once

#include "base/filter.hpp"
#include "navmesh/mesh.hpp"

namespace wend::detail {

/// What a search adds to the cost of one link, in pitches.
struct LinkToll {
    LinkId link;
    double toll = 0;
};

class AreaCostTable {
public:
    AreaCostTable() { costs_.fill(1); }

    void set(const Mesh& mesh, std::span<const AreaCost> costs, const AreaSet& excluded);
    /// As if every area were present, so that a search near one place doesn't depend on the rest of the mesh.
    void set_for_any_mesh(std::span<const AreaCost> costs, const AreaSet& excluded, OwnCosts own_costs = {0, 0});

    /// They are in the order of their ids, and stay as they are until it is given others.
    void set_tolls(std::span<const LinkToll> tolls) { tolls_ = tolls; }
    [[nodiscard]] double toll_of(const Lane& lane) const {
        const auto found = std::partition_point(
            tolls_.begin(), tolls_.end(), [&](const LinkToll& toll) { return toll.link.value < lane.tag.id.value; });
        return found != tolls_.end() && found->link == lane.tag.id ? found->toll : 0;
    }

    /// Per unit of length, excluded or not.
    double operator[](Area area) const { return costs_[area]; }
    double operator[](Terrain terrain) const { return costs_[terrain.area()] * factor_of(terrain.own_cost()); }
    double operator[](const MeshPolygon& polygon) const { return costs_[polygon.area] * factor_of(polygon.own_cost); }
    [[nodiscard]] double of(const Lane& lane) const { return lane.has_own_cost ? 1 : costs_[lane.tag.area]; }
    [[nodiscard]] const AreaSet& excluded() const { return excluded_; }
    /// The ground that is excluded or costs more or less than this.
    [[nodiscard]] Barred other_than(Terrain terrain) const;

    /// Of all ground and lanes that may be used, but for lanes with a cost of their own.
    [[nodiscard]] double lowest() const { return lowest_; }
    /// Whether the ground that may be used has several costs.
    [[nodiscard]] bool differ() const { return differ_; }
    /// Whether they do, or some ground is excluded.
    [[nodiscard]] bool make_borders() const { return make_borders_; }

private:
    void set_costs(std::span<const AreaCost> costs);

    std::array<double, 256> costs_{};
    bool are_all_one_ = true;
    AreaSet excluded_;
    std::span<const LinkToll> tolls_;
    double lowest_ = 1;
    bool differ_ = false;
    bool make_borders_ = false;
};

} // namespace wend::detail
