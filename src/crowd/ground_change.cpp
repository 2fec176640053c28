#include "crowd/ground_change.hpp"

#include "grid/search_tree.hpp"

namespace wend::detail {

std::optional<Point> GroundChange::find_refuge(Point from, FunctionRef<bool(Point)> has_room) const {
    SearchTree reached; // Its nodes are numbered as they are found, which makes it the queue too.
    reached.begin(was_open->size());
    reached.node_at(from);
    for (Index next = 0; next < reached.size(); ++next) {
        const Point cell = reached[next].cell;
        if (cells->open().at(cell) && has_room(cell)) {
            return cell;
        }
        const Headings ways = open_round(*was_open, cell) | open_round(cells->open(), cell);
        each_bit(ways & cells->tessellation().sides(cell),
                 [&](Heading heading) { reached.node_at(cell + step_of(heading)); });
    }
    return {};
}

} // namespace wend::detail
