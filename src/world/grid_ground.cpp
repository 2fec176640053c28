#include "world/grid_ground.hpp"

#include "base/digest.hpp"

namespace wend::detail {

Result<> GridGround::fill(Cell first, Cell last, const CellData& data) {
    // A game may well write the same cells every frame.
    const Box box = Box::of(point_of(first), point_of(last)).within(cells().box());
    Box differing;
    each_cell(box, [&](Point cell) {
        const CellData old = cells().at(cell);
        if (old.open != data.open || (data.open && old != data)) {
            differing.add(cell);
        }
    });
    const std::uint64_t before = digest_ ? digest_of(box) : 0;
    auto filled = grid_.fill(first, last, data);
    if (digest_) {
        *digest_ += digest_of(box) - before;
    }
    has_had_heights_ = has_had_heights_ || (filled && data.height != 0);
    if (filled && !differing.empty()) {
        const Point tile{differing.min.x / grid_tile_cells, differing.min.y / grid_tile_cells};
        new_to_surface_.add(tile, differing);
        new_to_agents_.add(tile, differing);
    }
    return filled;
}

Vector<Box> GridGround::edits() const {
    Vector<Box> bounds = new_to_agents_.list();
    for (Box& box : bounds) {
        box = lattice_bounds(cells(), box.grown(has_had_heights_ ? 1 : 0).within(cells().box()));
    }
    return bounds;
}

Vector<Box> GridGround::rebuild_surface(const Scheduler& scheduler) {
    Vector<Box> bounds = new_to_surface_.take();
    for (Box& box : bounds) {
        box = bounds_of_edit(cells(), box);
    }
    rebuild_tiles(cells(), surface_->tiles_near(bounds, 0), scheduler, *surface_);
    return bounds;
}

void GridGround::forget_edits() {
    for (const Box& box : new_to_agents_.take()) {
        each_cell(box, [this](Point cell) { was_open_.set(cell, cells().open().at(cell)); });
    }
}

// A sum, so that the order of edits has no say.
std::uint64_t GridGround::digest_of(const Box& box) const {
    std::uint64_t sum = 0;
    each_cell(box, [&](Point cell) {
        const auto [open, area, cost, height] = cells().at(cell);
        Digest digest;
        digest.add(std::uint64_t{cells().index_of(cell)} << 9U | std::uint64_t{area} << 1U | (open ? 1U : 0U));
        digest.add(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U | std::bit_cast<std::uint32_t>(height));
        sum += digest.value();
    });
    return sum;
}

std::uint64_t GridGround::digest() {
    if (!digest_) {
        digest_ = digest_of(cells().box());
    }
    return *digest_;
}

void GridGround::copy_cells(const CellStore& other) {
    for (std::int32_t y = 0; y < other.layout().rows; ++y) {
        for (std::int32_t x = 0; x < other.layout().columns; ++x) {
            if (const CellData data = other.at({x, y}); data != cells().at({x, y})) {
                const Cell first{x, y};
                while (x + 1 < other.layout().columns && other.at({x + 1, y}) == data &&
                       cells().at({x + 1, y}) != data) {
                    ++x;
                }
                (void)fill(first, {x, y}, data);
            }
        }
    }
}

UnseenEdits GridGround::unseen_edits() const {
    Box all;
    for (const Box& box : new_to_agents_.list()) {
        all.add(box);
    }
    return {new_to_agents_.entries(), was_open_.differences(cells().open(), all), has_had_heights_};
}

void GridGround::set_unseen_edits(const UnseenEdits& edits) {
    new_to_agents_ = ChangedBoxes(edits.boxes);
    was_open_ = cells().open().flipped(edits.flipped);
    has_had_heights_ = edits.has_had_heights;
}

} // namespace wend::detail
