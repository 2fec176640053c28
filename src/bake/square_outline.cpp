// The layers of one tile of a grid of squares. A flood fill finds the regions of open cells, and a walk round each,
// with the region on its left, gives the outline.

#include "bake/from_grid.hpp"

namespace wend::detail {
namespace {

// The open cells of a tile, in regions that are joined side by side and have one key.
class Regions {
public:
    template <class KeyOf>
    Regions(const BitPlane& open, const Box& cells, const KeyOf& key_of) : open_(&open), cells_(cells) {
        regions_.fill(none);
        Vector<Point> pending;
        each_cell(cells, [&](Point first) {
            if (!open.at(first) || region_of(first) != none) {
                return;
            }
            const auto enter = [&](Point cell) {
                regions_[slot_of(cell)] = count(firsts_);
                pending.push_back(cell);
            };
            for (enter(first); !pending.empty();) {
                const Point cell = pending.back();
                pending.pop_back();
                for (Heading heading = 0; heading < 8; heading += 2) {
                    const Point next = cell + step_of(heading);
                    if (region_of(next) == none && open.at(next) && cells.holds(next) &&
                        key_of(next) == key_of(first)) {
                        enter(next);
                    }
                }
            }
            firsts_.push_back(first);
        });
    }

    /// The first cell of each region.
    [[nodiscard]] std::span<const Point> firsts() const { return firsts_; }
    [[nodiscard]] Index region_of(Point cell) const { return regions_[slot_of(cell)]; }

    /// The outline of each region. A side with an open cell beyond it is a portal.
    Vector<Loops> trace() {
        Vector<Loops> outlines(firsts_.size());
        each_cell(cells_, [&](Point cell) {
            const Index region = region_of(cell);
            // Every loop has a side that runs along the first axis.
            if (region != none && region_of(cell + step_of(6)) != region && !walked_[slot_of(cell)]) {
                walk_round(cell, outlines[region]);
            }
        });
        return outlines;
    }

private:
    static constexpr std::int32_t side = grid_tile_cells + 2;

    [[nodiscard]] Index slot_of(Point cell) const {
        return static_cast<Index>((cell.y - cells_.min.y + 1) * side + cell.x - cells_.min.x + 1);
    }

    // Keeps the region on its left, and so never passes between two cells that share only a corner.
    void walk_round(const Point first, Loops& outline) {
        constexpr std::array<Point, 4> start_of_side{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        const Index region = region_of(first);
        const auto tag_of = [&](Point cell, Heading heading) {
            return open_->at(cell + step_of(heading + 6)) ? portal_tag : Overlay::barrier;
        };
        Point cell = first;
        Heading heading = 0;
        do {
            walked_[slot_of(cell)] = walked_[slot_of(cell)] || heading == 0;
            const Heading last_heading = heading;
            const Index last_tag = tag_of(cell, heading);
            if (region_of(cell + step_of(heading)) != region) {
                heading = (heading + 2) % 8;
            } else if (region_of(cell + step_of(heading + 7)) != region) {
                cell = cell + step_of(heading);
            } else {
                cell = cell + step_of(heading + 7);
                heading = (heading + 6) % 8;
            }
            if (heading != last_heading || tag_of(cell, heading) != last_tag) {
                outline.vertices.push_back(
                    {(cell + start_of_side[heading / 2]) * grid_cell_pitches, tag_of(cell, heading)});
            }
        } while (cell != first || heading != 0);
        outline.close();
    }

    const BitPlane* open_;
    Box cells_;
    std::array<Index, side * side> regions_{}; ///< With a border that has none.
    std::array<bool, side * side> walked_{};
    Vector<Point> firsts_;
};

void add_areas(const CellStore& cells, const Box& tile_cells, const Regions& pieces, Vector<Layer>& layers) {
    Regions areas(cells.open(), tile_cells, [&](Point cell) { return terrain_of(cells, cell); });
    const Vector<Loops> outlines = areas.trace();
    for (Index region = 0; region < count(outlines); ++region) {
        const Terrain terrain = terrain_of(cells, areas.firsts()[region]);
        const Loops& outline = outlines[region];
        if (Layer& layer = layers[pieces.region_of(areas.firsts()[region])]; terrain != layer.base) {
            outline.each_edge([&](const Loops::Loop&, Index from, Index to) {
                layer.area_edges.push_back({outline.vertices[from].at, outline.vertices[to].at, terrain});
            });
        }
    }
}

} // namespace

Vector<Layer> outline_squares(const CellStore& cells, Point tile, const Box& box) {
    const Point first = tile * grid_tile_cells;
    const Box tile_cells = Box{first, first + Point{grid_tile_cells - 1, grid_tile_cells - 1}}.within(cells.box());
    Regions pieces(cells.open(), tile_cells, [](Point) { return 0; });
    Vector<Loops> outlines = pieces.trace();
    Vector<Layer> layers(outlines.size());
    for (Index piece = 0; piece < count(layers); ++piece) {
        layers[piece].box = box;
        layers[piece].outline = std::move(outlines[piece]);
        layers[piece].base = terrain_of(cells, pieces.firsts()[piece]);
    }
    if (cells.has_areas() || cells.has_costs()) {
        add_areas(cells, tile_cells, pieces, layers);
    }
    return layers;
}

} // namespace wend::detail
