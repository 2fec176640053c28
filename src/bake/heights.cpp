#include "bake/heights.hpp"

#include "bake/scanline.hpp"
#include "geometry/simplify.hpp"

#include <utility>

namespace wend::detail {
namespace {

// In cells. They leave room, within half a cell, for the ground to curve between samples.
constexpr float contour_tolerance = 0.2F;
constexpr float inner_tolerance = 0.35F;
// A first look at every fourth row finds most of the triangles that need splitting.
constexpr std::int32_t quick_stride = 4;

// Written without branches, so that compilers use vector instructions. Most rows are short and their lengths can't be
// predicted, so it reads whole batches, and ignores what is past the end.
WEND_INLINE bool exceeds_tolerance(const float* heights, std::int32_t size, float start, float rise, float tolerance) {
    std::int32_t found = 0;
    const std::int32_t padded = (size + HeightSamples::batch - 1) / HeightSamples::batch * HeightSamples::batch;
    for (std::int32_t i = 0; i < padded; ++i) {
        found |= static_cast<int>(std::abs(heights[i] - (start + rise * static_cast<float>(i))) > tolerance) &
                 static_cast<int>(i < size);
    }
    return found != 0;
}

} // namespace

void HeightFitter::add_edge(const TileGround& ground, std::span<const ContourPoint> points, Segment edge) {
    profile_.clear();
    for (const ContourPoint& point : points) {
        profile_.push_back(ground.height_near(point.floor, point.at));
    }
    const Vec2d along = points.back().at - points.front().at;
    const auto place = [&](Index point) { return dot(points[point].at - points.front().at, along); };
    const auto error = [&, scale = 1 / (contour_tolerance * ground.rules.cell)](Index from, Index to, Index point) {
        const double before = place(point) - place(from);
        const double after = place(to) - place(point);
        if (before <= 0 || after <= 0) {
            return 0.0;
        }
        return std::abs((profile_[from] * after + profile_[to] * before) / (before + after) - profile_[point]) * scale;
    };
    kept_.clear();
    simplify(0, count(points) - 1, error, kept_);
    HighPoint from{edge.from, profile_.front()};
    for (const Index point : std::span(kept_).subspan(1)) {
        const HighPoint to{rounded(mix(to_vec2d(edge.from), to_vec2d(edge.to), place(point) / squared(along))),
                           profile_[point]};
        contour_.push_back({std::exchange(from, to), to});
    }
    contour_.push_back({from, {edge.to, profile_.back()}});
}

HeightField HeightFitter::finish(const TileGround& ground, const HeightSamples& samples, const Box& box) {
    if (is_level(samples, ground.rules.noise)) {
        return HeightField(contour_.front().from.height);
    }
    triangulate_contour();
    refine(ground, samples);
    return collect(box);
}

bool HeightFitter::is_level(const HeightSamples& samples, float tolerance) const {
    const float level = contour_.front().from.height;
    return std::all_of(contour_.begin(), contour_.end(),
                       [&](const ContourEdge& e) { return std::abs(e.to.height - level) <= tolerance; }) &&
           !exceeds_tolerance(samples.heights.data(), static_cast<std::int32_t>(samples.index(samples.box.max) + 1),
                              level, 0, tolerance);
}

void HeightFitter::triangulate_contour() {
    overlay_.clear();
    for (const ContourEdge& edge : contour_) {
        overlay_.add(edge.from.at, edge.to.at, 0);
    }
    overlay_.arrange();
    overlay_.triangulation().make_delaunay();
    overlay_.label([](const Overlay::Windings& windings) { return windings.of[0] == 1 ? 0 : none; });
    contour_vertices_ = overlay_.triangulation().vertices();
    inner_heights_.clear();
    is_inside_.clear();
    queue_.clear();
    for (Index triangle = 0; triangle < overlay_.triangulation().triangles(); ++triangle) {
        is_inside_.push_back(overlay_.label_of_triangle(triangle) != none ? 1 : 0);
        if (is_inside_.back() != 0) {
            queue_.push_back(triangle);
        }
    }
    is_queued_ = is_inside_;
}

void HeightFitter::refine(const TileGround& ground, const HeightSamples& samples) {
    Triangulation& mesh = overlay_.triangulation();
    const float tolerance = inner_tolerance * ground.rules.cell;
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const Index triangle = queue_[next];
        is_queued_[triangle] = 0;
        const Worst worst = find_worst(triangle, ground.window(), samples, tolerance);
        const Index vertex =
            worst.error > tolerance ? mesh.insert(ground.window().to_lattice(worst.sample), triangle) : none;
        if (vertex == none) {
            continue;
        }
        inner_heights_.push_back(samples.heights[samples.index(worst.sample)]);
        is_inside_.resize(mesh.triangles(), 1);
        is_queued_.resize(mesh.triangles(), 0);
        Index edge = mesh.edge_from(vertex);
        do {
            if (std::exchange(is_queued_[edge / 3], 1) == 0) {
                queue_.push_back(edge / 3);
            }
            edge = mesh.turn_left(edge);
        } while (edge != mesh.edge_from(vertex));
    }
}

HeightFitter::Worst HeightFitter::find_worst(Index triangle, const Window& window, const HeightSamples& samples,
                                             float tolerance) {
    std::array vertices{vertex_at(3 * triangle), vertex_at(3 * triangle + 1), vertex_at(3 * triangle + 2)};
    for (const std::size_t i : {0, 1, 0}) {
        if (std::pair(vertices[i + 1].at.y, vertices[i + 1].at.x) < std::pair(vertices[i].at.y, vertices[i].at.x)) {
            std::swap(vertices[i], vertices[i + 1]);
        }
    }
    const auto in_cells = [&](std::size_t i) {
        return to_vec2d(vertices[i].at - window.origin) * (1.0 / cell_pitches);
    };
    const std::array corners{in_cells(0), in_cells(1), in_cells(2)};
    const Vec2d rise = rise_of(vertices[0], vertices[1], vertices[2]) * cell_pitches;
    Worst worst{{}, tolerance};
    const auto look_along = [&](std::int32_t row, std::int32_t first, std::int32_t end) {
        const float* heights = &samples.heights[samples.index({first, row})];
        const auto start = static_cast<float>(vertices[0].height + dot(rise, to_vec2d({first, row}) - corners[0]));
        const auto step = static_cast<float>(rise.x);
        if (!exceeds_tolerance(heights, end - first, start, step, worst.error)) {
            return;
        }
        for (std::int32_t i = 0; i < end - first; ++i) {
            if (const float error = std::abs(heights[i] - (start + step * static_cast<float>(i)));
                error > worst.error) {
                worst = {{first + i, row}, error};
            }
        }
    };
    for (const std::int32_t stride : {quick_stride, 1}) {
        if (worst.error <= tolerance) {
            each_scanline(corners, samples.box, stride, look_along);
        }
    }
    return worst;
}

// The constraint that leaves the same vertex as `edge`, on the same side of any drop; none for an inner vertex.
Index HeightFitter::contour_edge_at(Index edge) {
    const Triangulation& mesh = overlay_.triangulation();
    if (mesh.origin(edge) >= contour_vertices_) {
        return none;
    }
    while (!mesh.is_fixed(edge)) {
        edge = mesh.turn_right(edge);
    }
    return edge;
}

// Where the two sides of a drop overlap a little, each ends at the other's outline, which has the wrong height.
Index HeightFitter::own_side_of(Index constraint) {
    const Triangulation& mesh = overlay_.triangulation();
    const Point along = mesh.from(mesh.twin(constraint)) - mesh.from(constraint);
    const Vec2d middle = to_vec2d(mesh.from(constraint)) + to_vec2d(along) * 0.5;
    std::pair nearest{0.25 * cell_pitches * cell_pitches, overlay_.source_of(mesh.twin(constraint))};
    for (Index edge = 0; edge < count(contour_); ++edge) {
        const auto& [from, to] = contour_[edge];
        if (dot(to.at - from.at, along) > 0) {
            nearest = std::min(
                nearest, {squared(nearest_on_segment(to_vec2d(from.at), to_vec2d(to.at), middle) - middle), edge});
        }
    }
    return nearest.second;
}

HighPoint HeightFitter::vertex_at(Index edge) {
    const Triangulation& mesh = overlay_.triangulation();
    const Point at = mesh.from(edge);
    const Index contour_edge = contour_edge_at(edge);
    if (contour_edge == none) {
        return {at, inner_heights_[mesh.origin(edge) - contour_vertices_]};
    }
    const Index own = overlay_.source_of(contour_edge);
    const auto& [from, to] = contour_[own != none ? own : own_side_of(contour_edge)];
    const double fraction = nearest_fraction(to_vec2d(from.at), to_vec2d(to.at), to_vec2d(at));
    return {at, static_cast<float>(from.height + (to.height - from.height) * fraction)};
}

HeightField HeightFitter::collect(const Box& box) {
    const Triangulation& mesh = overlay_.triangulation();
    numbers_.assign(mesh.edges(), none);
    Vector<HighPoint> vertices;
    Vector<HeightField::Triangle> triangles;
    const auto number = [&](Index edge) {
        const Index contour_edge = contour_edge_at(edge);
        Index& assigned = numbers_[contour_edge != none ? contour_edge : mesh.edge_from(mesh.origin(edge))];
        if (assigned == none) {
            assigned = count(vertices);
            vertices.push_back(vertex_at(edge));
        }
        return assigned;
    };
    for (Index triangle = 0; triangle < mesh.triangles(); ++triangle) {
        if (is_inside_[triangle] != 0) {
            triangles.push_back({number(3 * triangle), number(3 * triangle + 1), number(3 * triangle + 2)});
        }
    }
    return triangles.empty() ? HeightField(contour_.front().from.height)
                             : HeightField(std::move(vertices), std::move(triangles), box);
}

} // namespace wend::detail
