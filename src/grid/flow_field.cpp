#include "grid/flow_field.hpp"

#include "base/checks.hpp"
#include "grid/band_queue.hpp"

namespace wend {

using namespace detail;

FlowField detail::make_flow_field(const Terrain& terrain, std::span<const Point> goals) {
    const CellStore& cells = terrain.cells();
    FlowField field{cells.layout().columns, cells.layout().rows, std::vector(cells.cells(), infinity),
                    std::vector<FlowField::Step>(cells.cells())};
    BandQueue queue(terrain.prices().lowest * straight_length);
    const auto reach = [&](Point cell, double cost, Point back) {
        if (const std::size_t index = cells.index_of(cell); cost < field.costs[index]) {
            field.costs[index] = cost;
            field.steps[index] = {static_cast<std::int8_t>(back.x), static_cast<std::int8_t>(back.y)};
            queue.push({cost, static_cast<Index>(cell.y) << 16U | static_cast<Index>(cell.x)});
        }
    };
    for (const Point goal : goals) {
        reach(goal, 0, {});
    }
    for (Vector<PreciseKey> band; queue.pop_band(band);) {
        for (const PreciseKey key : band) {
            const Point cell{static_cast<std::int32_t>(key.item() & 0xFFFFU),
                             static_cast<std::int32_t>(key.item() >> 16U)};
            if (key.priority() == field.costs[cells.index_of(cell)]) {
                terrain.each_step(cell, true, [&](Heading heading, double cost) {
                    reach(cell + step_of(heading), key.priority() + cost, step_of(heading + 4));
                });
            }
        }
    }
    for (double& cost : field.costs) {
        cost = terrain.in_units(cost);
    }
    return field;
}

double FlowField::cost(Cell cell) const {
    const bool is_inside = cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows;
    return is_inside ? costs[static_cast<std::size_t>(cell.y) * columns + cell.x] : infinity;
}

std::optional<Cell> FlowField::next(Cell cell) const {
    if (cost(cell) == infinity) {
        return {};
    }
    const Step step = steps[static_cast<std::size_t>(cell.y) * columns + cell.x];
    return Cell{cell.x + step.x, cell.y + step.y};
}

} // namespace wend
