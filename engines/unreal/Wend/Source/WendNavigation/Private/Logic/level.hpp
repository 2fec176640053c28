// The triangles that a bake reads.
#pragma once

#include "shapes.hpp"

namespace wend_unreal {

/// How a shape's triangles are baked.
struct Finish {
    wend_area area = 0;
    std::optional<double> slope{}; ///< The steepest that is floor, in place of the agents'. Negative if none is.
};

/// Takes the shapes that meet its bounds, and cuts them off at the four upright sides.
class Level {
public:
    /// The slope and the climb are the agents'.
    Level(const Box& bounds, double slope, double climb)
        : bounds_(bounds), wanted_(bounds), slope_(slope), climb_(climb) {}

    /// From now on it takes only shapes that also meet this region, as a partial rebake needs.
    void narrow_to(const wend_region& region);
    /// What a shape must meet to be taken.
    const Box& wanted() const { return wanted_; }

    double agent_slope() const { return slope_; }
    /// For the shapes that are added next.
    void set_finish(const Finish& finish) { finish_ = finish; }
    void add(const Shape& shape, const Frame& frame);

    bool is_empty() const { return indices_.empty(); }
    /// What a bake must take as its slope, so that the most lenient shape gets its floor.
    double steepest_slope() const;
    /// For a bake with that slope: what it would wrongly take as floor has the unwalkable area. Valid until the next
    /// call.
    wend_triangles triangles(double baked_slope);

private:
    Box bounds_;
    Box wanted_;
    double slope_;
    double climb_;
    Finish finish_;
    std::vector<Finish> finishes_; ///< Of each triangle.
    std::vector<wend_area> areas_;
    std::vector<wend_vec3> vertices_;
    std::vector<std::uint32_t> indices_;
};

} // namespace wend_unreal
