#include "grid/scan_stops.hpp"

namespace wend::detail {

ScanStops::ScanStops(const BitPlane& open, Rule rule) : rule_(rule) {
    const BitIndex columns = open.size().x + 2;
    const BitIndex rows = open.size().y + 2;
    const BitIndex size = columns * rows;
    frames_ = {Frame{columns + 1, 1, columns}, Frame{size + rows + 1, rows, 1},
               Frame{3 * size - columns - 2, -1, -columns}, Frame{4 * size - rows - 2, -rows, -1}};
    bits_ = Bits(4 * size);
    mark(open, open.box().grown(1));
}

void ScanStops::update(const BitPlane& open, const Box& changed) {
    each_cell(changed.grown(1), [this](Point cell) { assign(cell, false); });
    mark(open, changed.grown(1));
}

void ScanStops::assign(Point cell, bool value) {
    for (Heading heading = 0; heading < 8; heading += 2) {
        bits_.assign(bit_of(heading, cell), value);
    }
}

// A run meets only the first cell of a wall, so the rest needn't be marked.
void ScanStops::mark(const BitPlane& open, const Box& box) {
    BitPlane::each_word(box, [&](Point first, std::uint64_t mask) {
        const Surroundings cells(open, first);
        for (Heading heading = 0; heading < 8; heading += 2) {
            each_bit(cells[heading + 4] & (~cells.here | rule_(cells, heading)) & mask,
                     [&](int i) { bits_.assign(bit_of(heading, first + Point{i, 0}), true); });
        }
    });
}

} // namespace wend::detail
