#include "navmesh/lanes.hpp"

#include "navmesh/mesh.hpp"

#include <tuple>

namespace wend::detail {
namespace {

// A polygon's lanes are kept in this order, so that searches break ties alike whatever changes led to the mesh.
auto rank_of(const Lane& lane) {
    return std::tuple(lane.from.at.x, lane.from.at.y, lane.to.at.x, lane.to.at.y, lane.weight, lane.tag.area,
                      lane.tag.user_id, lane.tag.id.value);
}

} // namespace

Index Lanes::add(std::span<MeshPolygon> polygons, const Lane& lane) {
    if (unused_.empty()) {
        unused_.push_back(count(lanes_));
        lanes_.emplace_back();
    }
    const Index number = unused_.back();
    unused_.pop_back();
    Index* place = &polygons[lane.from.polygon].first_lane;
    while (*place != none && rank_of(lanes_[*place]) < rank_of(lane)) {
        place = &lanes_[*place].next;
    }
    lanes_[number] = lane;
    lanes_[number].next = std::exchange(*place, number);
    if (lane.has_own_cost) {
        with_own_cost_.push_back(number);
    } else {
        area_counts_.add(lane.tag.area);
    }
    return number;
}

void Lanes::remove(std::span<MeshPolygon> polygons, Index lane) {
    Index* place = &polygons[lanes_[lane].from.polygon].first_lane;
    while (*place != none && *place != lane) {
        place = &lanes_[*place].next;
    }
    if (*place == lane) {
        *place = lanes_[lane].next;
    }
    if (lanes_[lane].has_own_cost) {
        std::erase(with_own_cost_, lane);
    } else {
        area_counts_.remove(lanes_[lane].tag.area);
    }
    lanes_[lane] = {};
    unused_.push_back(lane);
}

} // namespace wend::detail
