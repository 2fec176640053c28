#include "navmesh/near_walls.hpp"

#include "base/trigonometry.hpp"

namespace wend::detail {
namespace {

// By a step and the steepest slope in each cell, along both axes.
double most_rise_within(double pitches, const Parameters& parameters) {
    return (1.42 * pitches / cell_pitches + 2) *
           (parameters.climb + parameters.cell * std::max(1.0, tangent_of_degrees(parameters.slope)));
}

} // namespace

NearWalls::NearWalls(const Patch& patch, double reach)
    : patch_(&patch), most_rise_(most_rise_within(reach, patch.parameters())) {
    Vector<double> lows;
    double tallest = 0;
    for (Index layer = 0; layer < patch.layers(); ++layer) {
        const auto [low, high] = patch.layer(layer).heights.range();
        lows.push_back(low);
        tallest = std::max(tallest, 0.0 + high - low);
    }
    const double lowest = lows.empty() ? 0 : std::ranges::min(lows);
    const auto number_of = [&](Index layer) {
        return floor_to_int(std::min((lows[layer] - lowest) / (1.01 * (most_rise_ + tallest)), 1e9));
    };
    for (Index layer = 0; layer < patch.layers(); ++layer) {
        band_of_.push_back(&bands_[number_of(layer)]);
    }
    const Boundary& boundary = patch.boundary();
    for (Index layer = 0; layer < patch.layers(); ++layer) {
        const std::int32_t own = number_of(layer);
        for (auto band = bands_.lower_bound(own - 1); band != bands_.end() && band->first <= own + 1; ++band) {
            for (Index edge = boundary.begin_of(layer); edge < boundary.end_of(layer); ++edge) {
                if (boundary.edges[edge].is_wall()) {
                    band->second.walls.push_back(edge);
                }
            }
        }
    }
    for (auto& [number, band] : bands_) {
        Vector<Box> boxes;
        boxes.reserve(band.walls.size());
        for (const Index wall : band.walls) {
            boxes.push_back(Box::of(boundary.edges[wall].from, boundary.edges[wall].to));
        }
        band.grid = BoxGrid(std::move(boxes));
    }
}

bool NearWalls::may_face(const BoundaryEdge& wall, const BoundaryEdge& other, double along) const {
    return std::abs(height_beside(patch_->layer(wall.layer), wall.from, wall.to, 1) -
                    height_beside(patch_->layer(other.layer), other.from, other.to, along)) <= most_rise_;
}

} // namespace wend::detail
