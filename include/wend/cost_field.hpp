// What it costs to walk from one place to all that are near.
#pragma once

#include <wend/navmesh.hpp>

namespace wend {

namespace detail {
struct CostFieldData;
} // namespace detail

/// From NavMesh::cost_field. It keeps the costs that there were then, whatever a World changes later. It snaps points
/// to that mesh as it is now, so the mesh's rule for threads holds for it too. Copies share their data.
class CostField {
public:
    /// Infinite if the point is off the mesh, can't be reached or is beyond the field's limit.
    Result<double> cost(Vec3 point) const;
    /// Uniform by area among the points whose cost is in the range. Empty if there is none, or if so little of the
    /// field is in the range that 10,000 draws miss it. Its `distance` is in a straight line from the field's start.
    Result<std::optional<MeshPoint>> random_point(double least_cost, double most_cost, Random& random) const;

    /// For Wend's own use.
    explicit CostField(std::shared_ptr<const detail::CostFieldData> data) : data_(std::move(data)) {}

private:
    std::shared_ptr<const detail::CostFieldData> data_;
};

} // namespace wend
