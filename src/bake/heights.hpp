// Simplifies a layer's heights to few triangles, by adding the worst sample of each triangle until all are near
// enough (after Garland and Heckbert, 1995). The outline's edges are constraints, so a drop within a layer stays sharp.
#pragma once

#include "bake/contour.hpp"
#include "surface/layer.hpp"

namespace wend::detail {

/// The heights of one layer at its samples, in rows; `no_height` where it has none.
struct HeightSamples {
    static constexpr std::int32_t batch = 8; ///< So many without a height follow the last.

    Box box; ///< In the window's coordinates.
    Vector<float> heights;

    [[nodiscard]] Index index(Point sample) const {
        return (sample.y - box.min.y) * (box.size().x + 1) + sample.x - box.min.x;
    }
};

class HeightFitter {
public:
    void start() { contour_.clear(); }
    /// Adds one edge of the outline. `points` are those that were traced along it, its ends included.
    void add_edge(const TileGround& ground, std::span<const ContourPoint> points, Segment edge);
    HeightField finish(const TileGround& ground, const HeightSamples& samples, const Box& box);

private:
    struct ContourEdge {
        HighPoint from;
        HighPoint to;
    };
    struct Worst {
        Point sample;
        float error = 0;
    };

    [[nodiscard]] bool is_level(const HeightSamples& samples, float tolerance) const;
    void triangulate_contour();
    void refine(const TileGround& ground, const HeightSamples& samples);
    [[nodiscard]] Worst find_worst(Index triangle, const Window& window, const HeightSamples& samples, float tolerance);
    [[nodiscard]] Index contour_edge_at(Index edge);
    [[nodiscard]] Index own_side_of(Index constraint);
    [[nodiscard]] HighPoint vertex_at(Index edge);
    HeightField collect(const Box& box);

    Vector<ContourEdge> contour_;
    Vector<float> profile_;
    Vector<Index> kept_;
    Overlay overlay_;
    Index contour_vertices_ = 0;
    Vector<float> inner_heights_; ///< Of the vertices after those of the contour.
    Vector<std::uint8_t> is_inside_;
    Vector<std::uint8_t> is_queued_;
    Vector<Index> queue_;
    Vector<Index> numbers_;
};

} // namespace wend::detail
