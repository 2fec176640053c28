// Where a straight run over open cells must stop, for each of the four straight headings.
//
// Each heading has its own copy of the grid, turned so that its runs go toward higher bits. So one load and one count
// of zeros scan 56 cells, by the same code in every heading.
#pragma once

#include "base/heap_bytes.hpp"
#include "grid/steps.hpp"

namespace wend::detail {

/// Whether a stretch of cells and their neighbours are open, a bit for each cell.
struct Surroundings {
    std::uint64_t here = 0;
    std::array<std::uint64_t, 8> neighbours{};

    Surroundings(const BitPlane& open, Point first) : here(open.word(open.place_of(first))) {
        for (Heading heading = 0; heading < 8; ++heading) {
            neighbours[heading] = open.word(open.place_of(first + step_of(heading)));
        }
    }
    std::uint64_t operator[](Heading heading) const { return neighbours[heading % 8]; }
};

class Stops {
public:
    /// Gives the open cells at which a run in a straight heading stops.
    using Rule = std::uint64_t (*)(const Surroundings&, Heading);

    Stops() = default;
    Stops(const BitPlane& open, Rule rule);

    /// Catches up with changes to the cells in `changed`.
    void update(const BitPlane& open, const Box& changed);
    /// Stops runs in every heading at the cell, whatever the rule says.
    void add(Point cell) { assign(cell, true); }

    [[nodiscard]] Place offset_of(Heading heading, Point step) const {
        const Frame& frame = frames_[heading / 2 % 4];
        return step.x * frame.per_column + step.y * frame.per_row;
    }
    /// The place of the next cell in that heading is one higher.
    [[nodiscard]] Place place_of(Heading heading, Point cell) const {
        return frames_[heading / 2 % 4].origin + offset_of(heading, cell);
    }
    [[nodiscard]] bool is_stop(Place place) const { return bits_.test(place); }
    /// The steps from an open cell to the next one that is a stop or blocked.
    [[nodiscard]] std::int32_t distance(Place place) const { return bits_.run<false>(place + 1) + 1; }

    [[nodiscard]] std::size_t bytes() const { return bits_.bytes(); }

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(bits_); }

private:
    struct Frame {
        Place origin = 0;
        Place per_column = 0;
        Place per_row = 0;
    };

    void assign(Point cell, bool value);
    void mark(const BitPlane& open, const Box& box);

    Rule rule_ = nullptr;
    std::array<Frame, 4> frames_{};
    Bits bits_;
};

} // namespace wend::detail
