// The ground of a grid's layer. Each cell is a fan of triangles: it has its own height at its centre, and meets its
// neighbours at their mean.

#include "bake/from_grid.hpp"
#include "bake/weld.hpp"

namespace wend::detail {
namespace {

// The open cells round one corner.
struct Junction {
    double height_sum = 0;
    int cells = 0;
    Point first;
    Point last;
    Index vertex = none;
};

class GroundBuilder {
public:
    GroundBuilder(const CellStore& cells, const Box& some_cells) : cells_(&cells) {
        each_cell(some_cells, [&](Point cell) {
            if (cells.open().at(cell)) {
                open_.push_back(cell);
                for (const Vec2d corner : cells.tessellation().corners(cell)) {
                    corners_.push_back({to_grid_lattice(corner), 0});
                }
            }
        });
        junction_of_corner_ = weld(corners_);
        junctions_.resize(corners_.size());
        for (Index corner = 0; corner < count(corners_); ++corner) {
            Junction& junction = junctions_[junction_of_corner_[corner]];
            junction.last = open_[corner / sides()];
            junction.first = junction.cells++ == 0 ? junction.last : junction.first;
            junction.height_sum += cells.height(junction.last);
        }
    }

    /// Of the cells that reach inside `bounds`.
    HeightField build(const Box& bounds) {
        for (Index cell = 0; cell < count(open_); ++cell) {
            Box own;
            for (Index corner = cell * sides(); corner < (cell + 1) * sides(); ++corner) {
                own.add(corners_[corner].at);
            }
            if (own.grown(-1).meets(bounds)) {
                add_fan(cell);
            }
        }
        const float level = vertices_.empty() ? 0 : vertices_.front().height;
        const bool is_level =
            std::all_of(vertices_.begin(), vertices_.end(), [&](HighPoint v) { return v.height == level; });
        return is_level ? HeightField(level) : HeightField(std::move(vertices_), std::move(triangles_), bounds);
    }

private:
    [[nodiscard]] Index sides() const { return cells_->tessellation().is_hex() ? 6 : 4; }

    void add_fan(Index cell) {
        const float height = cells_->height(open_[cell]);
        const Index centre = count(vertices_);
        vertices_.push_back({to_grid_lattice(cells_->tessellation().centre(open_[cell])), height});
        const Index first = vertex_at(cell * sides(), height);
        Index previous = first;
        for (Index side = 1; side <= sides(); ++side) {
            const Index next = side < sides() ? vertex_at(cell * sides() + side, height) : first;
            triangles_.push_back({centre, previous, next});
            previous = next;
        }
    }

    // Two squares that share only this corner aren't joined, so each keeps its own height there.
    Index vertex_at(Index corner, float own_height) {
        Junction& junction = junctions_[junction_of_corner_[corner]];
        const bool is_pinch = sides() == 4 && junction.cells == 2 && junction.first.x != junction.last.x &&
                              junction.first.y != junction.last.y;
        if (junction.vertex == none || is_pinch) {
            junction.vertex = count(vertices_);
            vertices_.push_back({corners_[corner].at,
                                 is_pinch ? own_height : static_cast<float>(junction.height_sum / junction.cells)});
        }
        return junction.vertex;
    }

    const CellStore* cells_;
    Vector<Point> open_;
    Vector<HighPoint> corners_; ///< Of each open cell in turn.
    Vector<Index> junction_of_corner_;
    Vector<Junction> junctions_;
    Vector<HighPoint> vertices_;
    Vector<HeightField::Triangle> triangles_;
};

} // namespace

HeightField heights_of_cells(const CellStore& cells, const Layer& layer) {
    const Box bounds = bounds_of(layer.outline);
    return GroundBuilder(cells, cells_under(cells, bounds)).build(bounds);
}

} // namespace wend::detail
