#include "grid/cell_store.hpp"

#include "base/assert.hpp"
#include "base/checks.hpp"

namespace wend::detail {

Error invalid_cell(Point cell, const CellData& data) {
    Error error = std::abs(data.height) <= max_cell_height
                      ? out_of_range("cost", data.cost, text("from ", min_cost, " to ", max_cost))
                      : out_of_range("height", data.height, text("within ±", double{max_cell_height}));
    error.message = text("cell (", cell.x, ", ", cell.y, "): ", error.message);
    return error;
}

template <class Value> void CellStore::fill_values(Vector<Value>& values, Value usual, const Box& box, Value value) {
    if (values.empty() && value != usual) {
        values.assign(cells(), usual);
    }
    for (std::int32_t y = box.min.y; y <= box.max.y && !values.empty(); ++y) {
        std::fill_n(values.data() + index_of({box.min.x, y}), box.size().x + 1, value);
    }
}

void CellStore::fill(const Box& box, const CellData& data) {
    WEND_ASSERT(open_.box().holds(box.min) && open_.box().holds(box.max));
    // Cells that are alike leave the census together.
    CellData leaving;
    std::int64_t alike = 0;
    BitPlane::each_word(box, [&](Point first, std::uint64_t mask) {
        const Place place = open_.place_of(first);
        const std::uint64_t were_open = open_.word(place) & mask;
        each_bit(were_open, [&](int i) {
            if (const CellData old = at(first + Point{i, 0}); old != leaving) {
                census_.add(leaving, -alike);
                leaving = old;
                alike = 0;
            }
            ++alike;
        });
        open_.flip(place, data.open ? were_open ^ mask : were_open);
    });
    census_.add(data, std::int64_t{box.size().x + 1} * (box.size().y + 1));
    census_.add(leaving, -alike);
    fill_values(areas_, Area{0}, box, data.area);
    fill_values(costs_, 1.0F, box, data.cost);
    fill_values(heights_, 0.0F, box, data.height + 0.0F);
}

} // namespace wend::detail
