#include "bake/layer_builder.hpp"

#include "bake/simplify_contour.hpp"

namespace wend::detail {
namespace {

// An outline enters a wall by at most half of the quarter cell that a path may lose of its clearance.
constexpr ContourTolerance wall_tolerance{.outward = 0.12, .inward = 0.25};
constexpr ContourTolerance area_tolerance{.outward = 0.25, .inward = 2.0 / cell_pitches};

bool has_portal(const Loops& outline) {
    return std::any_of(outline.vertices.begin(), outline.vertices.end(),
                       [](const Loops::Vertex& vertex) { return vertex.tag == portal_tag; });
}

Box bounds_of(std::span<const Pieces::Run> runs) {
    Box bounds;
    for (const Pieces::Run& run : runs) {
        bounds.add(Box{run.start, run.start + Point{static_cast<std::int32_t>(run.end - run.first) - 1, 0}});
    }
    return bounds;
}

// Furniture gives many pieces that aren't worth tracing: even the cells round their samples have too little area.
bool is_clearly_a_small_island(std::span<const Pieces::Run> runs, const Box& bounds, const Box& box,
                               double least_area) {
    const Box inner = box.grown(-1);
    if (!inner.holds(bounds.min) || !inner.holds(bounds.max)) {
        return false;
    }
    double round_runs = 0;
    for (const Pieces::Run& run : runs) {
        round_runs += 2.0 * (run.end - run.first + 1);
    }
    const double round_bounds = (bounds.size().x + 2.0) * (bounds.size().y + 2.0);
    return std::min(round_runs, round_bounds) * cell_pitches * cell_pitches < least_area;
}

} // namespace

void LayerBuilder::start_tile(const TileGround& ground, bool has_areas) {
    ground_ = &ground;
    causes_.start_tile();
    const Floors& floors = ground.floors;
    areas_.assign(has_areas ? floors.size() : 0, 0);
    const auto is_real = [&](Index floor) {
        return floor != none && floors.exists(floor) && floors.triangles[floor] != none;
    };
    for (Index floor = 0; floor < count(areas_); ++floor) {
        // Floor over a steep face takes a neighbour's area.
        Index source = floor;
        for (Direction direction = 0; direction < 4 && !is_real(source); ++direction) {
            source = floors.connections[direction][floor];
        }
        areas_[floor] = is_real(source) ? ground.triangles[floors.triangles[source]].area : 0;
    }
}

void LayerBuilder::start_box(const Box& box) {
    box_ = box;
    tracer_.start(*ground_, box);
    if (!areas_.empty()) {
        area_tracer_.start(*ground_, box, areas_);
    }
}

std::optional<Layer> LayerBuilder::build(std::span<const Pieces::Run> runs, double least_area) {
    samples_.box = bounds_of(runs);
    if (is_clearly_a_small_island(runs, samples_.box, box_, least_area)) {
        return {};
    }
    Layer layer;
    layer.box = {ground_->window().to_lattice(box_.min), ground_->window().to_lattice(box_.max)};
    heights_.start();
    const std::size_t earlier_fringe = tracer_.fringe().size();
    // Every loop passes the start of a run, or else is a slit between two rows.
    const Index* const north = ground_->floors.connections[1].data();
    const auto trace = [&](Index floor) { tracer_.each_new_loop(floor, [&](auto& loop) { add_loop(loop, layer); }); };
    for (const Pieces::Run& run : runs) {
        trace(run.first);
        for (const Index* connection = north + run.first;
             (connection = std::find(connection, north + run.end, none)) != north + run.end; ++connection) {
            trace(static_cast<Index>(connection - north));
        }
    }
    if (layer.outline.loops.empty() || (!has_portal(layer.outline) && area_of(layer.outline) < least_area)) {
        return {};
    }
    add_areas(runs, layer);
    gather_heights(runs, tracer_.fringe().subspan(earlier_fringe));
    layer.heights = heights_.finish(*ground_, samples_, layer.box);
    return layer;
}

// Calls `visit(edge on the lattice, the points traced along it)`.
template <class Visit>
void LayerBuilder::each_simplified_edge(Vector<ContourPoint>& loop, bool is_area, const Visit& visit) {
    simplify_contour(loop, is_area ? area_tolerance : wall_tolerance, kept_);
    for (std::size_t i = 1; i < kept_.size(); ++i) {
        const auto points = std::span<const ContourPoint>(loop).subspan(kept_[i - 1], kept_[i] - kept_[i - 1] + 1);
        const Segment edge{ground_->window().to_lattice(points.front().at),
                           ground_->window().to_lattice(points.back().at)};
        if (edge.from != edge.to) {
            visit(edge, points);
        }
    }
}

void LayerBuilder::add_loop(Vector<ContourPoint>& loop, Layer& layer) {
    const std::size_t earlier_vertices = layer.outline.vertices.size();
    each_simplified_edge(loop, false, [&](Segment edge, std::span<const ContourPoint> points) {
        const bool is_portal = points.front().starts_portal;
        if (!is_portal) {
            causes_.note_edge(*ground_, points.first(points.size() - 1), count(layer.outline.vertices), layer.notes);
        }
        layer.outline.vertices.push_back({edge.from, is_portal ? portal_tag : Overlay::barrier});
        heights_.add_edge(*ground_, points, edge);
    });
    if (layer.outline.vertices.size() > earlier_vertices) {
        layer.outline.close();
    }
}

// The lowest area is the base, since the higher of two that overlap wins.
void LayerBuilder::add_areas(std::span<const Pieces::Run> runs, Layer& layer) {
    if (areas_.empty()) {
        return;
    }
    Area base = areas_[runs.front().first];
    for (const Pieces::Run& run : runs) {
        base = std::min(base, *std::min_element(areas_.begin() + run.first, areas_.begin() + run.end));
    }
    layer.base = Terrain(base);
    for (const Pieces::Run& run : runs) {
        for (Index floor = run.first; floor < run.end; ++floor) {
            if (areas_[floor] == base) {
                continue;
            }
            area_tracer_.each_new_loop(floor, [&](auto& loop) {
                each_simplified_edge(loop, true, [&](Segment edge, auto) {
                    layer.area_edges.push_back({edge.from, edge.to, Terrain(areas_[floor])});
                });
            });
        }
    }
}

void LayerBuilder::gather_heights(std::span<const Pieces::Run> runs, std::span<const Point> fringe) {
    samples_.heights.assign(samples_.index(samples_.box.max) + 1 + HeightSamples::batch, no_height);
    const Vector<float>& heights = ground_->floors.heights;
    for (const Pieces::Run& run : runs) {
        std::copy(heights.begin() + run.first, heights.begin() + run.end,
                  samples_.heights.begin() + samples_.index(run.start));
    }
    for (const Point sample : fringe) {
        samples_.heights[samples_.index(sample)] = no_height;
    }
}

} // namespace wend::detail
